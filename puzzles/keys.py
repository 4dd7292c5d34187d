"""From a table to a schema's structs, with keys and words in any case."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, reduce
from itertools import chain
from typing import Any, TypeVar, cast

from msgspec import Struct, inspect

from hortus.games.errors import InputError
from hortus.games.words import Vocabulary, fold, in_english, nearest, quote, reading, tidy
from hortus.languages import Phrase, one_of, tr

S = TypeVar("S", bound=Struct)

LARGEST_NUMBER = 1_000_000

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")
_TRUTHS = Vocabulary("word", {"true": True, "false": False})
_EXPECTED: dict[type[inspect.Type], Phrase] = {
    inspect.BoolType: Phrase("true or false"),
    inspect.IntType: Phrase("a whole number"),
    inspect.StrType: Phrase("text in quotes"),
    inspect.ListType: Phrase("a list in [brackets]"),
    inspect.VarTupleType: Phrase("a list in [brackets]"),
    inspect.TupleType: Phrase("a list in [brackets]"),
    inspect.DictType: Phrase("a table of keys"),
    inspect.StructType: Phrase("a table of keys"),
}


def convert(table: Mapping[str, Any], schema: type[S]) -> S:
    """Check `table` against `schema`, which is made of structs, lists, tuples, dicts, unions,
    literals, text, whole numbers and booleans. Of `Meta`, it heeds `ge`, `le` and `max_length`."""
    return cast(S, _convert(table, _type_of(schema)))


def spelled(table: Mapping[str, Any], key: str) -> str:
    """`key` as the table spells it, in any language; unchanged if the table lacks it."""
    spellings = chain(
        (own for own in table if fold(own) == fold(key)),
        (own for own in table if fold(key) in in_english(fold(own))),
    )
    return next(spellings, key)


def known_keys(table: Mapping[str, Any], schema: type[Struct]) -> int:
    """How many of the table's keys the schema knows, at any depth."""
    return _known(table, _type_of(schema))


@cache
def _type_of(schema: type[Struct]) -> inspect.Type:
    return inspect.type_info(schema)


@cache
def _keys_of(schema: type[Struct]) -> Vocabulary[inspect.Field]:
    fields = cast(inspect.StructType, _type_of(schema)).fields
    return Vocabulary("key", {field.encode_name: field for field in fields})


def _choices(kind: inspect.Type) -> list[inspect.Type]:
    if isinstance(kind, inspect.Metadata):
        return _choices(kind.type)
    if isinstance(kind, inspect.UnionType):
        return [choice for part in kind.types for choice in _choices(part)]
    return [] if isinstance(kind, inspect.NoneType) else [kind]


def _known(value: Any, kind: inspect.Type) -> int:
    for choice in _choices(kind):
        if isinstance(choice, inspect.StructType) and isinstance(value, Mapping):
            fields = ((_keys_of(choice.cls).get(key), item) for key, item in value.items())
            return sum(1 + _known(item, field.type) for field, item in fields if field)
        if isinstance(choice, inspect.CollectionType) and isinstance(value, list):
            return sum(_known(item, choice.item_type) for item in value)
    return 0


def _convert(value: Any, kind: inspect.Type) -> Any:
    choices = _choices(kind)
    for candidate in _spellings(value):
        for choice in choices:
            if _fits(candidate, choice) and not _is_other_word(candidate, choice, choices):
                return _take(candidate, choice)
    expected = reduce(_either, dict.fromkeys(map(_expected, choices)))
    raise InputError(
        tr("expected {expected}, not {value}", expected=expected, value=_describe(value))
    )


def _is_other_word(value: Any, kind: inspect.Type, choices: list[inspect.Type]) -> bool:
    """Whether a word is so far from those allowed that another kind of value was meant."""
    if len(choices) == 1 or not (isinstance(kind, inspect.LiteralType) and isinstance(value, str)):
        return False
    words = _words_of(kind)
    return words.get(value) is None and nearest(value, words.names) is None


def _words_of(kind: inspect.LiteralType) -> Vocabulary[Any]:
    return Vocabulary("word", {str(word): word for word in kind.values})


def _spellings(value: Any) -> Iterator[Any]:
    """The value, and then a number that was typed as text, or the reverse."""
    yield value
    if isinstance(value, str):
        word = tidy(value).lower()
        yield int(word) if _WHOLE_NUMBER.fullmatch(word) else _TRUTHS.get(word)
    elif isinstance(value, float) and value.is_integer():
        yield int(value)
    elif type(value) is int and abs(value) <= LARGEST_NUMBER:
        yield str(value)


def _fits(value: Any, kind: inspect.Type) -> bool:
    match kind:
        case inspect.StructType() | inspect.DictType():
            return isinstance(value, Mapping)
        case inspect.CollectionType() | inspect.TupleType():
            return isinstance(value, list)
        case inspect.LiteralType(values=(str(), *_)) | inspect.StrType():
            return isinstance(value, str)
        case inspect.LiteralType(values=values):
            return type(value) is int and value in values
        case inspect.IntType():
            return type(value) is int
        case inspect.BoolType():
            return isinstance(value, bool)
    raise TypeError(f"a file cannot hold {kind}")


def _take(value: Any, kind: inspect.Type) -> Any:
    match kind:
        case inspect.StructType():
            return _struct(value, kind)
        case inspect.DictType():
            return {
                _text(key): _within(quote(key), item, kind.value_type)
                for key, item in value.items()
            }
        case inspect.CollectionType():
            items = _items(value, [kind.item_type] * len(value))
            return items if isinstance(kind, inspect.ListType) else tuple(items)
        case inspect.TupleType(item_types=kinds):
            if len(value) != len(kinds):
                raise InputError(
                    tr(
                        "expected a list of {kinds}, not of {value}",
                        kinds=len(kinds),
                        value=len(value),
                    )
                )
            return tuple(_items(value, list(kinds)))
        case inspect.LiteralType(values=(str(), *_)):
            return _words_of(kind).read(value)
        case inspect.IntType():
            return _number(value, kind)
        case inspect.StrType(max_length=longest):
            if longest is not None and len(value) > longest:
                raise InputError(tr("too long: this may have {longest:,} letters", longest=longest))
            return _text(value)
    return value


def _struct(table: Mapping[str, Any], kind: inspect.StructType) -> Struct:
    values: dict[str, Any] = {}
    for key, value in table.items():
        field = _keys_of(kind.cls).read(key)
        if field.name in values:
            raise InputError(tr("the key {field} is given twice", field=quote(field.encode_name)))
        if value is not None:
            values[field.name] = _within(field.encode_name, value, field.type)
    for field in kind.fields:
        if field.required and field.name not in values:
            raise InputError(tr("the key {field} is missing", field=quote(field.encode_name)))
    return kind.cls(**values)


def _items(items: list[Any], kinds: list[inspect.Type]) -> list[Any]:
    pairs = enumerate(zip(items, kinds, strict=True), 1)
    return [
        _within(tr("item {number}", number=number), item, kind) for number, (item, kind) in pairs
    ]


def _within(place: str, value: Any, kind: inspect.Type) -> Any:
    with reading(place):
        return _convert(value, kind)


def _number(value: int, kind: inspect.IntType) -> int:
    lowest = -LARGEST_NUMBER if kind.ge is None else kind.ge
    highest = LARGEST_NUMBER if kind.le is None else kind.le
    if not lowest <= value <= highest:
        raise InputError(
            tr("must be from {lowest:,} to {highest:,}", lowest=lowest, highest=highest)
        )
    return value


def _text(value: str) -> str:
    """JSON can spell half of a character, which could not be printed."""
    return value.encode("utf-8", "replace").decode("utf-8")


def _expected(kind: inspect.Type) -> str:
    if isinstance(kind, inspect.LiteralType):
        return reduce(_either, map(repr, kind.values))
    return _EXPECTED[type(kind)]()


def _either(first: str, second: str) -> str:
    return one_of([first, second])


def _describe(value: Any) -> str:
    match value:
        case str():
            return quote(value)
        case list():
            return tr("a list")
        case dict():
            return tr("a table")
        case int() if abs(value) > LARGEST_NUMBER:
            return tr("so large a number")
    return "null" if value is None else str(value).lower()
