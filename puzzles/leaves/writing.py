"""From an Under the Leaves position to the keys of its file."""

from collections.abc import Iterable
from typing import Any

from hortus.games.leaves.picture import write_picture
from hortus.games.leaves.position import LeavesPosition, Player, Puzzle
from hortus.puzzles.seats import write_claim


def write(position: LeavesPosition) -> dict[str, Any]:
    players = [_player(player) for player in position.players]
    return {
        "cards": position.cards.names,
        "rules": position.rules,
        "market": _texts(position.market),
        "earlier_markets": [*map(_texts, position.earlier_markets)] or None,
        "bag": _texts(position.bag),
        "turn": None if position.turn is None else position.names[position.turn],
        "burly": None if position.burly is None else position.names[position.burly],
        "players": players,
        "puzzle": position.puzzle and _puzzle(position.puzzle),
    }


def _player(player: Player) -> dict[str, Any]:
    return {
        "name": player.name,
        "start": player.start and str(player.start),
        "garden": player.picture and write_picture(player.picture),
        "pieces": player.pieces or None,
        "marks": _texts(player.marks),
        "moves": _texts(player.moves) if player.moves or player.start else None,
        "claim": write_claim(player.claim),
    }


def _puzzle(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "tiles": "box" if puzzle.tiles is None else _texts(puzzle.tiles),
        "order": puzzle.order,
        "place": puzzle.place,
        "maximize": puzzle.maximize,
    }


def _texts(items: Iterable[object] | None) -> list[str] | None:
    return None if items is None else [str(item) for item in items]
