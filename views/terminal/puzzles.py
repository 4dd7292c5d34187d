"""`solve`: a solution, the user's own try, or a hint."""

from hortus.games.position import Position
from hortus.languages import tr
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
    if answer.hint:
        page.say(tr("Hint: {hint}", hint=answer.hint))
    elif answer.status == "unknown":
        page.say(tr("No hint was found in the time."))
    else:
        page.say(tr("There is no move to give away."))
    if answer.hint and answer.status == "feasible":
        page.say(tr("It comes from the best answer found, which is not proved."))


def drawing(page: Page, answer: Solution | Attempt, position: Position) -> None:
    if answer.after:
        view(position.game).whole(answer.after, position).write(page)
