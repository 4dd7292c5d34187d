"""JSON Schemas of position files, made from the structs that read them."""

from collections.abc import Iterable
from typing import Any

import msgspec

from hortus.games.position import GAMES
from hortus.puzzles.game import file_format


def file_schema(games: Iterable[str]) -> dict[str, Any]:
    """The files of these games in their plain spelling. The reader forgives more."""
    named = list(games)
    files, definitions = msgspec.json.schema_components(
        [file_format(game).schema for game in named], ref_template="#/$defs/{name}"
    )
    return {
        "title": f"A position of {' or '.join(GAMES[game] for game in named)}",
        "anyOf": [
            {**file, "properties": {"game": {"const": game}}}
            for game, file in zip(named, files, strict=True)
        ],
        "$defs": definitions,
    }
