"""Answers as JSON, and the JSON Schemas that describe them."""

import json
import types
from collections.abc import Mapping
from dataclasses import Field, dataclass, fields, is_dataclass
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from hortus.games.catalogue import CardText
from hortus.games.position import GAMES
from hortus.solver import results
from hortus.solver.game import adapter


@dataclass(frozen=True)
class Shown:
    """A position as an answer, with the keys of its file."""

    game: str
    position: Mapping[str, Any]


@dataclass(frozen=True)
class Receipt(Shown):
    """The position after a move, and what the move did."""

    words: str
    player_to_move: str | None
    notes: tuple[str, ...]


FORMAT = 1
ANSWERS: dict[str, tuple[type, ...]] = {
    "score": (results.Score,),
    "verify": (results.Verification,),
    "best": (results.Advice,),
    "solve": (results.Attempt, results.Hint),
    "bound": (results.Bounds,),
    "review": (results.Review,),
    "play": (results.Playout,),
    "show": (Shown,),
    "move": (Receipt,),
    "generate": (Shown,),
    "cards": (CardText,),
}
"""The answers of each command. Those of `solve` also include each game's own solution."""

DIALECT = "https://json-schema.org/draft/2020-12/schema"

_DECIMALS = 4
_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}


def line(file: str, game: str | None, content: object) -> str:
    """The JSON line of one file. `content` is an answer, or a mapping of keys."""
    keys = {"format": FORMAT, "file": file, "game": game, **plain(content)}
    return json.dumps(keys, allow_nan=False)


def plain(value: Any) -> Any:
    """An answer as dicts, lists, text and numbers."""
    if is_dataclass(value):
        pairs = ((field, getattr(value, field.name)) for field in _json_fields(value))
        return {f.name: plain(v) for f, v in pairs if v is not None or _is_always_written(f)}
    if isinstance(value, Mapping):
        return {key: plain(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [plain(entry) for entry in value]
    return round(value, _DECIMALS) if isinstance(value, float) else value


def answer_types(command: str) -> list[type]:
    solutions = [get_type_hints(adapter(g).solve)["return"] for g in GAMES if command == "solve"]
    return [*solutions, *ANSWERS[command]]


def line_schema(command: str, answers: list[type]) -> dict[str, Any]:
    """The schema of a line that `command --json` prints: one of `answers`, or an error."""
    head = {"format": {"const": FORMAT}, "file": {"type": "string"}}
    failure = {"game": {"enum": [*GAMES, None]}, "error": {"type": "string"}}
    details = {"details": _schema(list[str])}
    lines = [*map(_schema, answers), _object("Error", failure | details, list(failure))]
    return {
        "title": f"A line of `hortus {command} --json`",
        "anyOf": [
            _object(one["title"], head | one["properties"], [*head, *one["required"]])
            for one in lines
        ],
    }


def _json_fields(answer: Any) -> list[Field[Any]]:
    return [field for field in fields(answer) if field.metadata.get("json") != "never"]


def _is_always_written(field: Field[Any]) -> bool:
    return "json" not in field.metadata


def _object(title: str, properties: dict[str, Any], required: list[str]) -> dict[str, Any]:
    return {"title": title, "type": "object", "properties": properties, "required": required}


def _schema(kind: Any) -> dict[str, Any]:
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(kind, type) and is_dataclass(kind):
        hints, written = get_type_hints(kind), _json_fields(kind)
        properties = {field.name: _schema(hints[field.name]) for field in written}
        return _object(
            kind.__name__, properties, [f.name for f in written if _is_always_written(f)]
        )
    if origin in (Union, types.UnionType):
        return {"anyOf": [*map(_schema, parts)]}
    if origin is Literal:
        return {"enum": list(parts)}
    if origin in (Mapping, dict):
        return {"type": "object", "additionalProperties": _schema(parts[1])}
    if origin is list or (origin is tuple and parts[-1] is ...):
        return {"type": "array", "items": _schema(parts[0])}
    if origin is tuple:
        return {"type": "array", "prefixItems": [*map(_schema, parts)], "items": False}
    return {} if kind is Any else {"type": _SCALARS[kind]}
