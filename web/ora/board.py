"""Ora et Labora on the board."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from hortus.games.ora.position import GamePosition, OraPosition
from hortus.solver.ora.layout.solution import OraSolution
from hortus.solver.results import Solution, Turn
from hortus.web.game import Board, Clue, Drawing, Entry, Line, Mark, Moment, Prose, Setup, typed
from hortus.web.ora import cover, draft, moves, puzzle, scene, setup, sheet
from hortus.web.ora import entry as own
from hortus.web.ora.prose import without_codes


class OraBoard:
    def cover(self) -> Drawing:
        return cover.cover()

    def scene(self, position: OraPosition, before: OraPosition | None, entry: Entry) -> scene.Scene:
        if self.task(position):
            return puzzle.Trying(position, typed(entry, own.Entry)).scene()
        return scene.scene(position, before, typed(entry, own.Entry))

    def timeline(self, position: OraPosition) -> Sequence[Moment]:
        return moves.moments(position) if isinstance(position, GamePosition) else ()

    def sheet(self, position: OraPosition) -> Sequence[Sequence[Line]]:
        return [sheet.lines(seat, holding) for seat, holding in enumerate(position.holdings())]

    def mark(self, position: OraPosition, seat: int, play: Sequence[str]) -> Mark:
        return moves.mark(position.state(), seat, play)

    def prose(self, text: str) -> Prose:
        return [words] if (words := without_codes(text)) else []

    def draw(self, position: OraPosition, chance: Random) -> None:
        return None

    def draft(self, position: OraPosition | None, dealt: bool) -> draft.Draft:
        return draft.draft_of(position) if position else draft.Draft()

    def set_up(self, draft: Entry, tap: Entry | None) -> Setup[OraPosition]:
        return setup.set_up(draft, tap)

    def retry(self, turn: Turn) -> OraPosition:
        assert isinstance(turn.puzzle, OraPosition)
        return replace(turn.puzzle, puzzle=None, puzzle_player=None)

    def task(self, position: OraPosition) -> str | None:
        return puzzle.task_of(position.puzzle)

    def tried(self, position: OraPosition, move: str) -> None:
        return None

    def attempt(self, posed: OraPosition, position: OraPosition, entry: Entry) -> str:
        return puzzle.Trying(posed, typed(entry, own.Entry)).attempt()

    def clue(self, position: OraPosition, solution: Solution, level: int) -> Clue:
        assert isinstance(solution, OraSolution)
        return puzzle.clue(position, solution, level)


BOARD: Board[OraPosition] = OraBoard()
