"""The searches that only this game has: a solo plan, and the best layout of a land's cards."""

from dataclasses import replace
from functools import partial

import hortus
from hortus.games.errors import InputError
from hortus.games.ora.engine import after
from hortus.games.ora.position import OraPosition
from hortus.languages import tr
from hortus.solver.ora.layout.posed import SAME_CARDS
from hortus.solver.ora.layout.solution import OraSolution
from hortus.solver.results import Playout
from hortus.web.calls import Job, search
from hortus.web.ora.lands import Canvas, grid
from hortus.web.ora.moves import mark
from hortus.web.ora.prose import without_codes
from hortus.web.ora.scene import key_of
from hortus.web.shell.asking import Question
from hortus.web.shell.texts import read


class OfPlayer(Question, kw_only=True):
    player: str


def plan(call: Question) -> Job:
    position = _read(call.text)
    start = position.state()
    if not start.mode.is_solo:
        raise InputError(tr("only a solo game has a plan"))

    def present(answer: Playout) -> dict[str, object]:
        state, steps = start, []
        for step in answer.steps:
            steps.append(
                {
                    "key": key_of(state),
                    "round": step.round,
                    "words": without_codes(step.words),
                    "play": "\n".join(step.play),
                    "mark": mark(state, 0, step.play),
                }
            )
            state = after(state, step.play)
        return {"total": answer.players[0].total, "steps": steps}

    return Job(partial(hortus.play, position), present)


def layout(call: OfPlayer) -> Job:
    position = _read(call.text)
    holding = position.holdings()[position.seat_of(call.player)]

    def present(answer: OraSolution) -> dict[str, object] | None:
        if not isinstance(answer.after, OraPosition):
            return None
        land, real = answer.after.holdings()[0].land, holding.land.cards
        moved = {at for at, card in land.cards.items() if real.get(at) != card}
        keys = {name: getattr(answer, name) for name in ("now", "value", "bound")}
        return keys | {"land": grid(Canvas(land, changed=moved))}

    puzzle = replace(position, puzzle=SAME_CARDS, puzzle_player=holding.name)
    return Job(partial(hortus.solve, puzzle), present)


def _read(text: str) -> OraPosition:
    if not isinstance(position := read(text), OraPosition):
        raise InputError(tr("this file is of another game"))
    return position


ROUTES = [search("/api/ora/plan", Question, plan), search("/api/ora/layout", OfPlayer, layout)]
