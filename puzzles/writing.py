"""Positions as TOML that loads back."""

import re
from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.items import Array

from hortus.games.arguments import expect
from hortus.games.position import Position
from hortus.puzzles.game import Record, Table, file_format
from hortus.solver.results import Solution

_SECTIONS = ("puzzle", "record")
_LONGEST_LINE = 80
_CONTROL = r"\x00-\x08\x0b-\x1f\x7f-\x9f"
_UNSAFE_IN_LINE = re.compile(rf'[{_CONTROL}\\"]')
_UNSAFE_IN_BLOCK = re.compile(rf'[{_CONTROL}\\]|"(?="|\Z)')


def record_of(solution: Solution) -> Record | None:
    if solution.value is None:
        return None
    proved = solution.status == "optimal"
    return Record(value=solution.value, proved=proved, ceiling=None if proved else solution.bound)


def table_of(position: Position, record: Record | None = None) -> dict[str, Any]:
    """The keys of a file that holds `position`."""
    table = {
        "format": 1,
        "game": position.game,
        "title": position.title,
        "teaches": position.teaches,
        **file_format(position.game).write(position),
        "record": record
        and {"value": record.value, "proved": record.proved, "ceiling": record.ceiling},
    }
    pruned: dict[str, Any] = _pruned(table)
    return pruned


def dumps(position: Position, record: Record | None = None) -> str:
    """The position as a TOML file."""
    expect(position, Position, "position", "what hortus.load or hortus.loads returns")
    table = table_of(position, record)
    blocks = [_keys({key: value for key, value in table.items() if not _is_section(key, value)})]
    for key, value in table.items():
        if _is_section(key, value):
            header, entries = (
                (f"[[{key}]]", value) if type(value) is list else (f"[{key}]", [value])
            )
            blocks += [f"{header}\n{_keys(entry)}" for entry in entries]
    return "\n".join(blocks)


def item(value: Any) -> Any:
    """A value laid out for TOML: text in a block, a long list an item a line, a table inline."""
    if isinstance(value, str):
        return tomlkit.value(_quoted(value))
    if isinstance(value, Mapping):
        inline = tomlkit.inline_table()
        inline.update({key: item(entry) for key, entry in value.items()})
        return inline
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(item, value))
        return array.multiline(len(array.as_string()) > _LONGEST_LINE)
    return tomlkit.item(value)


def put(table: Table, key: str, value: Any) -> None:
    """Set a key in a table under edit, laid out like the rest of the file."""
    items = table.get(key)
    if isinstance(items, Array) and isinstance(value, list) and "#" in items.as_string():
        _refill(items, value)
    else:
        table[key] = value if type(table) is dict else item(value)


def append(table: Table, key: str, value: Any) -> None:
    """Add to a list in a table under edit, which is made if need be."""
    if table.get(key) is None:
        put(table, key, [])
    items = table[key]
    if isinstance(items, Array) and not items and "\n" not in items.as_string():
        items.multiline(True)
    items.append(value)


def drop_last(table: Table, key: str) -> None:
    """Take the last item off a list in a table under edit."""
    items = table[key]
    items.pop()
    if isinstance(items, Array) and not items and "#" not in items.as_string():
        put(table, key, [])


def _refill(items: Array, values: list[Any]) -> None:
    """Item by item, so that the comments between them stay."""
    for index, value in enumerate(values[: len(items)]):
        items[index] = value
    items.extend(values[len(items) :])
    while len(items) > len(values):
        items.pop()


def _escaped(found: re.Match[str]) -> str:
    return f"\\{found[0]}" if found[0] in '\\"' else f"\\u{ord(found[0]):04x}"


def _quoted(text: str) -> str:
    """tomlkit's own escapes include `\\e`, which TOML 1.0 lacks."""
    opening, unsafe = ('"""\n', _UNSAFE_IN_BLOCK) if "\n" in text else ('"', _UNSAFE_IN_LINE)
    return opening + unsafe.sub(_escaped, text) + opening.rstrip()


def _pruned(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _pruned(entry) for key, entry in value.items() if entry is not None}
    return [*map(_pruned, value)] if isinstance(value, list | tuple) else value


def _is_section(key: str, value: Any) -> bool:
    if isinstance(value, list):
        return bool(value) and all(isinstance(entry, Mapping) for entry in value)
    has_picture = isinstance(value, Mapping) and any("\n" in str(v) for v in value.values())
    return key in _SECTIONS or has_picture


def _keys(table: Mapping[str, Any]) -> str:
    return "".join(f"{key} = {item(value).as_string()}\n" for key, value in table.items())
