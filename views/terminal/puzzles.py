"""`solve`: a solution, the user's own try, or a hint."""

from hortus.games.position import Position
from hortus.solver.results import Attempt, Hint, Solution
from hortus.views import wording
from hortus.views.game import view
from hortus.views.page import Page


def solution(page: Page, answer: Solution) -> None:
    page.say(wording.outcome(answer), "bold")
    for step in answer.steps:
        page.item(step)


def attempt(page: Page, answer: Attempt) -> None:
    page.say(wording.judgement(answer), "bold")


def hint(page: Page, answer: Hint) -> None:
    if not answer.hint:
        searched = answer.status != "unknown"
        page.say("There is no move to give away." if searched else "No hint was found in the time.")
        return
    page.say(f"Hint: {answer.hint}")
    if answer.status == "feasible":
        page.say("It comes from the best answer found, which is not proved.")


def drawing(page: Page, answer: Solution | Attempt, position: Position) -> None:
    if answer.after:
        view(position.game).whole(answer.after, position).write(page)
