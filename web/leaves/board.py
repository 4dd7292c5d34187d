"""Under the Leaves on the board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from hortus.games.leaves.cards import Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.histories.histories import histories_of
from hortus.games.leaves.layout import Layout
from hortus.games.leaves.notation import Move, read_move, read_tile
from hortus.games.leaves.position import LeavesPosition, Puzzle
from hortus.games.leaves.tiles import face
from hortus.languages import Plural, spoken, tr
from hortus.solver.leaves.solution import LeavesSolution
from hortus.solver.leaves.wording import earnings
from hortus.solver.results import Solution, Turn
from hortus.views.leaves.pieces import TILE
from hortus.web.game import Board, Clue, Drawing, Entry, Line, Mark, Moment, Prose, Setup, typed
from hortus.web.leaves import draft, drawing, scene, setup, sheet
from hortus.web.leaves.facts import facts

_COVER = (
    ("WP/VY*", "PP/OG*", "WY/GG", "YY/GW", "VO*/PP", "WO/PP", "OO/GY*"),
    ("VV/YW", "OO/WP", "GG/PV*", "GV/OO", "PW/OO", "PY/VV", "YY/VW"),
)
_TASKS = {
    "total": Plural(
        "Lay {count} tile for the most points.", "Lay {count} tiles for the most points."
    ),
    "bees": Plural("Lay {count} tile for the most bees.", "Lay {count} tiles for the most bees."),
    "hummingbirds": Plural(
        "Lay {count} tile for the most hummingbirds.",
        "Lay {count} tiles for the most hummingbirds.",
    ),
    "dwellers": Plural(
        "Lay {count} tile for the most dwellers.", "Lay {count} tiles for the most dwellers."
    ),
}


class LeavesBoard:
    def cover(self) -> Drawing:
        rows = enumerate(_COVER)
        layout = Layout({(x, y): read_tile(own) for y, row in rows for x, own in enumerate(row)})
        size = len(_COVER[0]) * TILE, len(_COVER) * TILE
        return replace(drawing.garden(layout, {}, Cards()), box=(0, 0, *size))

    def scene(
        self, position: LeavesPosition, before: LeavesPosition | None, entry: Entry
    ) -> scene.Scene:
        return scene.scene(position, before, typed(entry, scene.Entry))

    def timeline(self, position: LeavesPosition) -> Sequence[Moment]:
        return _timeline(position, spoken())

    def sheet(self, position: LeavesPosition) -> Sequence[Sequence[Line]]:
        return sheet.sheet(position)

    def mark(self, position: LeavesPosition, seat: int, play: Sequence[str]) -> Mark:
        move = read_move(play[0])
        return Mark(_preview(seat, move), drawing.tile(move.tile), {"seat": seat, "at": move.at})

    def prose(self, text: str) -> Prose:
        return drawing.prose(text)

    def draw(self, position: LeavesPosition, chance: Random) -> str | None:
        supply = facts(position).standing.supply
        is_open = supply.unseen and not supply.draws and not position.puzzle
        return str(chance.choice(supply.unseen)) if is_open else None

    def draft(self, position: LeavesPosition | None, dealt: bool) -> draft.Draft:
        return draft.of(position) if position else draft.new(dealt)

    def set_up(self, draft: Entry, tap: Entry | None) -> Setup[LeavesPosition]:
        return setup.set_up(draft, tap)

    def retry(self, turn: Turn) -> LeavesPosition:
        assert isinstance(turn.puzzle, LeavesPosition)
        return replace(turn.puzzle, puzzle=None)

    def task(self, position: LeavesPosition) -> str | None:
        puzzle = position.puzzle
        count = _tiles_to_lay(position, puzzle) if puzzle else 0
        return _TASKS[puzzle.maximize](count) if puzzle and count else None

    def tried(self, position: LeavesPosition, move: str) -> LeavesPosition | None:
        """The box is listed for one move, which then keeps the turn and counts toward `place`."""
        puzzle = position.puzzle
        if not puzzle or puzzle.tiles is not None or not (count := _tiles_to_lay(position, puzzle)):
            return None
        box = tuple(facts(position).standing.supply.in_no_garden)
        after = replace(position, puzzle=replace(puzzle, tiles=box, place=count)).after(move)
        return replace(after, puzzle=after.puzzle and replace(after.puzzle, tiles=None))

    def attempt(self, puzzle: LeavesPosition, position: LeavesPosition, entry: Entry) -> str:
        pairs = zip(puzzle.players, position.players, strict=False)
        return "\n".join(str(move) for then, now in pairs for move in now.moves[len(then.moves) :])

    def clue(self, position: LeavesPosition, solution: Solution, level: int) -> Clue:
        assert isinstance(solution, LeavesSolution)
        move, listed = read_move(solution.play[0]), position.puzzle and position.puzzle.tiles
        # As it lies on offer, since how it is turned is the last secret.
        tile = str(next((t for t in listed or () if face(t) == face(move.tile)), face(move.tile)))
        if level == 1:
            return Clue(tr("Begin with the tile that is now in your hand."), {"tile": tile})
        if level == 2:
            words = tr("It goes in the lit place. How to turn it is for you to find.")
            return Clue(words, {"tile": tile, "hinted": move.at})
        return Clue(tr("Lay it like this."), _preview(position.to_move, move))


def _preview(seat: int, move: Move) -> Entry:
    return {"seat": seat, "tile": str(move.tile), "at": move.at, "picks": [*map(str, move.marks)]}


def _tiles_to_lay(position: LeavesPosition, puzzle: Puzzle) -> int:
    room = position.players[position.to_move].moves_left
    most = room if puzzle.tiles is None else min(room, len(puzzle.tiles))
    return most if puzzle.place is None else min(most, puzzle.place)


@lru_cache(maxsize=8)
def _timeline(position: LeavesPosition, _language: str) -> list[Moment]:
    gardens: list[Garden] = [past.first for past in histories_of(position).pasts]
    moments = []
    for at, (seat, index, move) in enumerate(position.history(), 1):
        before, gardens[seat] = gardens[seat], gardens[seat].after(move)
        player = position.players[seat]
        words = earnings(before, gardens[seat])
        moments.append(Moment(at, player.pictured_moves + index + 1, player.name, words))
    return moments


BOARD: Board[LeavesPosition] = LeavesBoard()
