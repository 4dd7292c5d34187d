"""`review`: how each player did, and the turns that clearly lost points."""

from hortus.languages import tr
from hortus.solver.results import Review, Turn
from hortus.views import wording
from hortus.views.page import INDENT, Page

_WORST_TURNS = 5
_BARS = "▁▂▃▄▅▆▇█"


def review(page: Page, answer: Review) -> None:
    losses = wording.clear_losses(answer)
    most = max((turn.lost for turn in losses.values()), default=0.0)
    for player in answer.players:
        turns = wording.turns_of(player, answer)
        page.item(wording.player_loss(player, turns), indent=0)
        if any(map(wording.is_clear_loss, turns)):
            page.say("".join(_bar(turn, most) for turn in turns), indent=2)
    if losses:
        page.say(tr("Each bar is a turn's loss, in the order of play."), "dim")
    if answer.turns:
        page.heading(tr("The costliest turns") if losses else wording.NO_CLEAR_LOSS())
    for rank, (number, turn) in enumerate([*losses.items()][:_WORST_TURNS], 1):
        page.gap()
        option = "" if number == rank else f" (--turn {number})"
        page.say(f"{rank}. {wording.loss(turn)}{option}", "bold", hang=INDENT)
        for move, words in wording.both_moves(turn):
            page.item(move)
            page.say(words, indent=INDENT + 2)
        page.item(turn.why, "dim")


def _bar(turn: Turn, most: float) -> str:
    if not wording.is_clear_loss(turn):
        return "·"
    return _BARS[round(turn.lost / most * (len(_BARS) - 1))]
