"""`play`: the final score, and the way there round by round."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from hortus.games.position import Position
from hortus.solver.results import Playout, Step
from hortus.views.game import view
from hortus.views.page import Page
from hortus.views.terminal.scores import score_sheet

_ASK_AGAIN = (
    "To ask again from any round, play with `--save plan.toml`. Then run"
    " `hortus best plan.toml` with the `--at` that stands beside the round."
)


def result(page: Page, answer: Playout) -> None:
    score_sheet(page, answer.players, answer.winners)


def rounds(page: Page, answer: Playout, position: Position) -> None:
    for _, steps in groupby(answer.steps, attrgetter("round")):
        _round(page, list(steps), is_solo=len(answer.players) == 1)
    if any(step.at is not None for step in answer.steps):
        page.gap()
        page.say(_ASK_AGAIN)
    if answer.after:
        page.gap()
        view(position.game).whole(answer.after).write(page)


def _round(page: Page, steps: Sequence[Step], *, is_solo: bool) -> None:
    number, at = steps[0].round, steps[0].at
    page.heading(f"Round {number}" if at is None else f"Round {number} (--at {at})")
    for step in steps:
        who = "Neutral" if step.neutral else None if is_solo else step.player
        words = f"{who}: {step.words}" if who else step.words
        page.item(words, "italic" if step.neutral else "", indent=2)
    for player, goods in {step.player: step.goods for step in steps if step.goods}.items():
        page.item(f"Goods: {goods}" if is_solo else f"Goods of {player}: {goods}", "dim", indent=2)
