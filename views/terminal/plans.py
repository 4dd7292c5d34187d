"""`play`: the final score, and the way there round by round."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from hortus.games.position import Position
from hortus.languages import Phrase, tr
from hortus.solver.results import Playout, Step
from hortus.views import wording
from hortus.views.game import view
from hortus.views.page import Page
from hortus.views.terminal.scores import score_sheet

_INDENT = 2
_ASK_AGAIN = Phrase(
    "To ask again from any round, play with `--save plan.toml`. Then run"
    " `hortus best plan.toml` with the `--at` that stands beside the round."
)


def result(page: Page, answer: Playout) -> None:
    if answer.players:
        score_sheet(page, answer.players, answer.winners)


def rounds(page: Page, answer: Playout, position: Position) -> None:
    for _, steps in groupby(answer.steps, attrgetter("round", "phase")):
        _round(page, list(steps), is_solo=len(answer.players) == 1)
    if any(step.at is not None for step in answer.steps):
        page.gap()
        page.say(_ASK_AGAIN())
    if answer.after:
        page.gap()
        view(position.game).whole(answer.after).write(page)


def _round(page: Page, steps: Sequence[Step], *, is_solo: bool) -> None:
    heading = _when(steps[0])
    page.heading(heading if steps[0].at is None else f"{heading} (--at {steps[0].at})")
    for step in steps:
        words = step.words if is_solo else wording.labelled(step.player, step.words)
        if step.neutral:
            words = tr("[neutral land] {step}", step=words)
        page.item(words, "italic" if step.neutral else "", _INDENT)
    held = Phrase("Goods: {goods}") if is_solo else Phrase("Goods of {name}: {goods}")
    for name, goods in {step.player: step.goods for step in steps if step.goods}.items():
        page.listing(held(name=name, goods=goods), "dim", _INDENT)


def _when(step: Step) -> str:
    if step.phase == "bonus":
        return tr("Bonus round")
    if step.phase:
        return tr("Round {round}, settlement phase {phase}", round=step.round, phase=step.phase)
    return tr("Round {round}", round=step.round)
