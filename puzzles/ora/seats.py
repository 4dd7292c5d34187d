"""The keys that every kind of Ora file has for a player: land, goods and claim."""

import re
from collections.abc import Mapping, Sequence

from hortus.games.errors import InputError
from hortus.games.ora.cards import Card
from hortus.games.ora.goods import GOOD_NAMES, NOTHING, Good, Goods
from hortus.games.ora.land import Space
from hortus.games.ora.notation import COLOUR_WORDS
from hortus.games.ora.picture import Picture, read_picture
from hortus.games.position import Claim, find_seat, seat_named
from hortus.games.words import content_lines, quote, reading, tidy
from hortus.languages import noun, tr
from hortus.puzzles.game import Words, text_of
from hortus.puzzles.ora.schema import Seat
from hortus.puzzles.seats import read_claim

LONGEST_NAME = 200
LONGEST_LIST = 200
LONGEST_TEXT = 20_000

_ORIGIN = re.compile(r"[(\[]? ?([-+]?[0-9]{1,6}) ?[, ] ?([-+]?[0-9]{1,6}) ?[)\]]?")


def player_named(word: str, names: Sequence[str], colours: Sequence[str | None]) -> int:
    """The seat of the player with this name, or else with this colour."""
    if find_seat(word, names) is None and (colour := COLOUR_WORDS.get(word)) and colour in colours:
        return colours.index(colour)
    return seat_named(word, names)


def listed(words: Words | None) -> list[str]:
    """The items of a list, or of a text that has commas or line ends between them."""
    if isinstance(words, str):
        lines = (line for _, line in content_lines(text_of(words, LONGEST_TEXT)))
        words = [word for line in lines for word in re.split("[,;]", line) if word.strip()]
    if words and (len(words) > LONGEST_LIST or max(map(len, words)) > LONGEST_NAME):
        raise InputError(
            tr(
                "too long: a list may have {longest_list} items of {longest_name} letters",
                longest_list=LONGEST_LIST,
                longest_name=LONGEST_NAME,
            )
        )
    return [tidy(word) for word in words or ()]


def picture_of(
    board: Words | None, origin: Space | str | None, cards: Mapping[str, Card]
) -> Picture:
    if board is None:
        raise InputError(tr("give a picture as `board`, or a whole game as `log`"))
    with reading("origin"):
        corner = _read_origin(origin) if isinstance(origin, str) else origin
    with reading("board"):
        return read_picture(text_of(board, LONGEST_TEXT), corner, cards)


def goods_of(seat: Seat) -> Goods:
    with reading("goods"):
        if isinstance(seat.goods, str):
            return sum(map(_counted_goods, listed(seat.goods)), NOTHING)
        counts: dict[Good, int] = {}
        for word, count in (seat.goods or {}).items():
            if (good := GOOD_NAMES.read(word)) in counts:
                raise InputError(tr("{good} is given twice", good=noun(good.plural)))
            counts[good] = count
        return Goods.of(counts)


def claims_of(seats: Sequence[Seat], names: Sequence[str]) -> dict[str, Claim]:
    claims = {name: read_claim(seat.claim) for seat, name in zip(seats, names, strict=True)}
    return {name: claim for name, claim in claims.items() if claim}


def _counted_goods(text: str) -> Goods:
    """The goods of `3 wood`, `wine` or `WoWoCl`."""
    if counted := re.fullmatch(r"([0-9]{1,6}) (?:[x×] )?(.+)", text):
        return NOTHING.plus(GOOD_NAMES.read(counted[2]), int(counted[1]))
    return Goods.named(text)


def _read_origin(text: str) -> Space:
    if found := _ORIGIN.fullmatch(tidy(text)):
        return int(found[1]), int(found[2])
    raise InputError(
        tr("expected a column and a row such as [-2, 0], not {text}", text=quote(text))
    )
