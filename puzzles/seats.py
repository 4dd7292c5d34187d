"""What the players' keys of all games share: the list of seats, names and claims."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import TypeVar, cast

from msgspec import Struct, defstruct
from msgspec.structs import asdict, fields

from hortus.games.errors import InputError
from hortus.games.position import Claim, find_seat
from hortus.games.words import quote
from hortus.languages import tr

S = TypeVar("S", bound=Struct)


def with_lone_player(seat: type[Struct]) -> Callable[[type[S]], type[S]]:
    """Let a file have the keys of one `seat` at its top level, in place of `players`."""

    def extend(file: type[S]) -> type[S]:
        keys = [(key.name, key.type, key.default) for key in fields(seat)]
        about = {"__doc__": file.__doc__}
        made = defstruct(
            file.__name__,
            keys,
            bases=(file,),
            module=file.__module__,
            namespace=about,
            kw_only=True,
        )
        return cast(type[S], made)

    return extend


def seats_of(file: Struct, players: list[S] | None, seat: type[S], most: int) -> list[S]:
    """The file's `players`, or else the one whose keys stand at the top level."""
    if players is None:
        return [seat(**{key: getattr(file, key) for key in seat.__struct_fields__})]
    refuse_keys(file, seat.__struct_fields__, tr("this key belongs under one of the [[players]]"))
    if not 1 <= len(players) <= most:
        raise InputError(
            tr("1 to {most} can play, not {players}", most=most, players=len(players)), "players"
        )
    return players


def refuse_keys(section: Struct, keys: Iterable[str], cause: str) -> None:
    for key in keys:
        if getattr(section, key) is not None:
            raise InputError(cause, key)


def names_of(written: Iterable[str | None], defaults: Iterable[str] | None = None) -> list[str]:
    """A distinct name for each seat: as written, else its default, else its number."""
    names: list[str] = []
    for own, default in zip(written, defaults or map(str, count(1)), strict=False):
        name = " ".join((own or "").split()) or default
        if find_seat(name, names) is not None:
            raise InputError(tr("two players are named {name}", name=quote(name)), "players")
        names.append(name)
    return names


def counts_of(section: Struct) -> dict[str, int]:
    """The keys that a table of counts gives."""
    return {key: value for key, value in asdict(section).items() if value is not None}


def read_claim(claim: int | Struct | None) -> Claim | None:
    if isinstance(claim, Struct):
        return counts_of(claim) or None
    return None if claim is None else {"total": claim}


def write_claim(claim: Claim | None) -> Claim | int | None:
    return claim["total"] if claim and claim.keys() == {"total"} else claim
