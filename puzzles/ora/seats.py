"""The keys that every kind of Ora file has for a player: name, land, goods and claim."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from hortus.games.errors import InputError
from hortus.games.ora.cards import Card
from hortus.games.ora.goods import GOOD_NAMES, NOTHING, Good, Goods
from hortus.games.ora.land import Space
from hortus.games.ora.notation import COLOUR_WORDS
from hortus.games.ora.picture import Picture, read_picture
from hortus.games.position import Claim
from hortus.games.words import content_lines, quote, reading, tidy, unknown
from hortus.puzzles.ora.schema import ClaimedParts, OraFile, Seat, Words

MOST_PLAYERS = 4
LONGEST_NAME = 200
LONGEST_LIST = 200
LONGEST_TEXT = 20_000

_ORIGIN = re.compile(r"[(\[]? ?([-+]?[0-9]{1,6}) ?[, ] ?([-+]?[0-9]{1,6}) ?[)\]]?")


def seats_of(file: OraFile) -> list[Seat]:
    """The file's players. Keys at the top level are a single player's."""
    at_top = Seat(**{key: getattr(file, key) for key in Seat.__struct_fields__})
    if file.players is None:
        return [at_top]
    refuse_keys(at_top, Seat.__struct_fields__, "this key belongs under one of the [[players]]")
    if not 1 <= len(file.players) <= MOST_PLAYERS:
        raise InputError(f"1 to {MOST_PLAYERS} can play, not {len(file.players)}", "players")
    return file.players


def refuse_keys(section: Struct, keys: Sequence[str], cause: str) -> None:
    for key in keys:
        if getattr(section, key) is not None:
            raise InputError(cause, key)


def names_of(seats: Sequence[Seat], defaults: Sequence[str]) -> list[str]:
    names = [tidy(seat.name or "") or name for seat, name in zip(seats, defaults, strict=False)]
    for place, name in enumerate(names):
        if len(name) > LONGEST_NAME:
            raise InputError(f"too long: a name may have {LONGEST_NAME} letters", "name")
        if name.casefold() in map(str.casefold, names[:place]):
            raise InputError(f"two players are named {quote(name)}", "players")
    return names


def player_named(word: str, names: Sequence[str], colours: Sequence[str | None] = ()) -> int:
    """The seat of the player with this name, or else with this colour."""
    for seat, name in enumerate(names):
        if name.casefold() == tidy(word).casefold():
            return seat
    if (colour := COLOUR_WORDS.get(word)) and colour in colours:
        return colours.index(colour)
    raise unknown("player", word, names)


def listed(words: Words | None) -> list[str]:
    """The items of a list, or of a text that has commas or line ends between them."""
    if isinstance(words, str):
        _check_length(words)
        lines = (line for _, line in content_lines(words))
        words = [word for line in lines for word in re.split("[,;]", line) if word.strip()]
    if words and (len(words) > LONGEST_LIST or max(map(len, words)) > LONGEST_NAME):
        raise InputError(
            f"too long: a list may have {LONGEST_LIST} items of {LONGEST_NAME} letters"
        )
    return [tidy(word) for word in words or ()]


def picture_of(
    board: Words | None, origin: Space | str | None, cards: Mapping[str, Card]
) -> Picture:
    if board is None:
        raise InputError("give a picture as `board`, or a whole game as `log`")
    with reading("origin"):
        corner = _read_origin(origin) if isinstance(origin, str) else origin
    with reading("board"):
        text = board if isinstance(board, str) else "\n".join(board)
        _check_length(text)
        return read_picture(text, corner, cards)


def goods_of(seat: Seat) -> Goods:
    with reading("goods"):
        if isinstance(seat.goods, str):
            _check_length(seat.goods)
            return sum(map(_counted_goods, listed(seat.goods)), NOTHING)
        counts: dict[Good, int] = {}
        for word, count in (seat.goods or {}).items():
            if (good := GOOD_NAMES.read(word)) in counts:
                raise InputError(f"{good.plural} is given twice")
            counts[good] = count
        return Goods.of(counts)


def claims_of(seats: Sequence[Seat], names: Sequence[str]) -> dict[str, Claim]:
    claims = {name: _claim(seat.claim) for seat, name in zip(seats, names, strict=True)}
    return {name: claim for name, claim in claims.items() if claim}


def _claim(claim: int | ClaimedParts | None) -> Claim:
    parts = asdict(claim) if isinstance(claim, ClaimedParts) else {"total": claim}
    return {part: points for part, points in parts.items() if points is not None}


def _counted_goods(text: str) -> Goods:
    """The goods of `3 wood`, `wine` or `WoWoCl`."""
    if counted := re.fullmatch(r"([0-9]{1,6}) (?:[x×] )?(.+)", text):
        return NOTHING.plus(GOOD_NAMES.read(counted[2]), int(counted[1]))
    return Goods.named(text)


def _read_origin(text: str) -> Space:
    if found := _ORIGIN.fullmatch(tidy(text)):
        return int(found[1]), int(found[2])
    raise InputError(f"expected a column and a row such as [-2, 0], not {quote(text)}")


def _check_length(text: str) -> None:
    if sum(len(line) + 1 for _, line in content_lines(text)) > LONGEST_TEXT:
        raise InputError(f"too long: this may have {LONGEST_TEXT:,} letters")
