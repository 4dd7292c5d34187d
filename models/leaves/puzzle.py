"""The exact model of a puzzle: the slots, and the rules that its objective counts."""

from collections.abc import Callable, Iterable

from ortools.sat.python import cp_model

from hortus.games.leaves.garden import OBJECTIVES
from hortus.games.leaves.layout import Point
from hortus.games.leaves.notation import Mark, Move
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import orientations
from hortus.models.leaves.bees import bees
from hortus.models.leaves.dwellers import CARD_RULES
from hortus.models.leaves.hummingbirds import hummingbirds
from hortus.models.leaves.logic import Key, Lit
from hortus.models.leaves.slots import Slot
from hortus.models.leaves.variables import Variables
from hortus.models.stoppable import ShouldStop

Truth = Callable[[Lit], bool]
"""A solution: the value of each literal."""


class PuzzleModel:
    """Its solutions are the legal lines, and `value` is what the plain rules give for them.

    Only for thoughtful under bga may `value` be higher, and then `is_exact` is false.
    """

    def __init__(self, task: Task, should_stop: ShouldStop | None = None) -> None:
        self._task = task
        variables = Variables(task, should_stop)
        self.slots = variables.slots.new
        self.model = variables.logic.model

        self._cards = {str(kind): card for kind, card in task.garden.cards.dwellers.items()}
        rules = {kind: CARD_RULES[card] for kind, card in self._cards.items()}
        rules |= {"bees": bees, "hummingbirds": hummingbirds}
        self._shares = {name: rules[name](variables) for name in OBJECTIVES[task.objective]}
        self.counts = {
            name: cp_model.LinearExpr.sum(
                [share.held, *filter(variables.logic.possible, share.points)]
            )
            for name, share in self._shares.items()
        }
        self.value = cp_model.LinearExpr.sum(list(self.counts.values()))
        self.is_exact = all(share.is_exact for share in self._shares.values())
        self.model.finish()

    def forbid(self, truth: Truth) -> None:
        """Rule out a solution's line, and no other: one may have the same pieces and more."""
        decisions = [
            literal
            for slot in self.slots
            for choice in (slot.face, slot.turn, slot.site)
            for literal in choice.values()
        ]
        decisions += [p.placed for share in self._shares.values() for p in share.pieces or ()]
        self.model.add_bool_or(~literal if truth(literal) else literal for literal in decisions)

    def line(self, truth: Truth) -> tuple[Move, ...]:
        """A solution's moves. The plain rules add the suffixes that the model left open."""
        garden, line = self._task.garden, []
        for slot in self.slots:
            tile = orientations(_chosen(slot.face.items(), truth))[
                _chosen(slot.turn.items(), truth)
            ]
            decided = self._suffixes(slot, truth)
            move, garden = next(
                (move, after)
                for move, after in garden.ways(tile, _chosen(slot.site.items(), truth))
                if all(_spaces(move.marks, card) == spaces for card, spaces in decided.items())
            )
            line.append(move)
        return tuple(line)

    def _suffixes(self, laid: Slot, truth: Truth) -> dict[str, list[Point]]:
        def space(slot: Slot, point: Point) -> Point:
            x, y = _chosen(slot.site.items(), truth)
            return 2 * x + point[0], 2 * y + point[1]

        return {
            self._cards[kind]: sorted(
                space(piece.slot, piece.point)
                for piece in share.pieces
                if piece.move == laid.move and truth(piece.placed)
            )
            for kind, share in self._shares.items()
            if share.pieces is not None
        }


def _chosen(choice: Iterable[tuple[Key, Lit]], truth: Truth) -> Key:
    return next(option for option, literal in choice if truth(literal))


def _spaces(marks: Iterable[Mark], card: str) -> list[Point]:
    return sorted(mark.space for mark in marks if mark.card == card)
