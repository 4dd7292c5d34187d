"""The goods, what each is worth, and a holding of them."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from typing import Literal

from hortus.games.errors import InputError
from hortus.games.words import Vocabulary, fold, nearest, quote, unknown
from hortus.languages import Plural, tr

Country = Literal["france", "ireland"]

WONDERS_IN_THE_BOX = 8


class Good(IntEnum):
    """One side of a tile. Its number is its place in a holding."""

    code: str
    singular: str
    plural: str
    food: int
    half_energy: int
    """Energy is counted in halves, as straw gives one half."""
    money: int
    points: int
    country: Country | None

    # code, singular, plural, food, half energy, money, points, country
    WOOD = "Wo", "wood", "wood", 0, 2, 0, 0, None
    PEAT = "Pt", "peat", "peat", 0, 4, 0, 0, None
    GRAIN = "Gn", "grain", "grain", 1, 0, 0, 0, None
    LIVESTOCK = "Sh", "livestock", "livestock", 2, 0, 0, 0, None
    CLAY = "Cl", "clay", "clay", 0, 0, 0, 0, None
    COIN = "Pn", "coin", "coins", 1, 0, 1, 0, None
    FIVE_COINS = "Ni", "5-coin tile", "5-coin tiles", 5, 0, 5, 2, None
    STONE = "Sn", "stone", "stone", 0, 0, 0, 0, None
    GRAPES = "Gp", "grapes", "grapes", 1, 0, 0, 0, "france"
    FLOUR = "Fl", "flour", "flour", 1, 0, 0, 0, "france"
    MALT = "Ma", "malt", "malt", 1, 0, 0, 0, "ireland"
    WHISKEY = "Wh", "whiskey", "whiskey", 2, 0, 2, 1, "ireland"
    PEAT_COAL = "Co", "peat coal", "peat coal", 0, 6, 0, 0, None
    STRAW = "Sw", "straw", "straw", 0, 1, 0, 0, None
    MEAT = "Mt", "meat", "meat", 5, 0, 0, 0, None
    CERAMIC = "Ce", "ceramic", "ceramics", 0, 0, 0, 3, None
    BOOK = "Bo", "book", "books", 0, 0, 0, 2, None
    RELIQUARY = "Rq", "reliquary", "reliquaries", 0, 0, 0, 8, None
    ORNAMENT = "Or", "ornament", "ornaments", 0, 0, 0, 4, None
    WINE = "Wn", "wine", "wine", 1, 0, 1, 1, "france"
    BREAD = "Br", "bread", "bread", 3, 0, 0, 0, "france"
    BEER = "Be", "beer", "beer", 5, 0, 0, 0, "ireland"
    WONDER = "wonders", "Wonder", "Wonders", 0, 0, 0, 30, None

    def __new__(
        cls,
        code: str,
        singular: str,
        plural: str,
        food: int,
        half_energy: int,
        money: int,
        points: int,
        country: Country | None,
    ) -> "Good":
        good = int.__new__(cls, len(cls.__members__))
        good._value_ = int(good)
        good.code, good.singular, good.plural, good.country = code, singular, plural, country
        good.food, good.half_energy, good.money, good.points = food, half_energy, money, points
        return good

    def counted(self, count: int) -> str:
        """`1 coin`, `3 coins`, `2 × 5-coin tiles`."""
        return _COUNTED[self](count)


ALL_GOODS = tuple(Good)
BASIC_GOODS = (Good.WOOD, Good.PEAT, Good.GRAIN, Good.LIVESTOCK, Good.CLAY, Good.COIN)

_COUNTED = {
    Good.WOOD: Plural("{count} wood", "{count} wood"),
    Good.PEAT: Plural("{count} peat", "{count} peat"),
    Good.GRAIN: Plural("{count} grain", "{count} grain"),
    Good.LIVESTOCK: Plural("{count} livestock", "{count} livestock"),
    Good.CLAY: Plural("{count} clay", "{count} clay"),
    Good.COIN: Plural("{count} coin", "{count} coins"),
    Good.FIVE_COINS: Plural("{count} × 5-coin tile", "{count} × 5-coin tiles"),
    Good.STONE: Plural("{count} stone", "{count} stone"),
    Good.GRAPES: Plural("{count} grapes", "{count} grapes"),
    Good.FLOUR: Plural("{count} flour", "{count} flour"),
    Good.MALT: Plural("{count} malt", "{count} malt"),
    Good.WHISKEY: Plural("{count} whiskey", "{count} whiskey"),
    Good.PEAT_COAL: Plural("{count} peat coal", "{count} peat coal"),
    Good.STRAW: Plural("{count} straw", "{count} straw"),
    Good.MEAT: Plural("{count} meat", "{count} meat"),
    Good.CERAMIC: Plural("{count} ceramic", "{count} ceramics"),
    Good.BOOK: Plural("{count} book", "{count} books"),
    Good.RELIQUARY: Plural("{count} reliquary", "{count} reliquaries"),
    Good.ORNAMENT: Plural("{count} ornament", "{count} ornaments"),
    Good.WINE: Plural("{count} wine", "{count} wine"),
    Good.BREAD: Plural("{count} bread", "{count} bread"),
    Good.BEER: Plural("{count} beer", "{count} beer"),
    Good.WONDER: Plural("{count} Wonder", "{count} Wonders"),
}
_OLD_CODES = {"Po": Good.CERAMIC, "Ho": Good.MALT}
_OTHER_NAMES = {
    Good.WOOD: ("timber", "bois", "Holz"),
    Good.PEAT: ("tourbe", "Torf"),
    Good.GRAIN: ("corn", "wheat", "céréale", "Getreide"),
    Good.LIVESTOCK: ("sheep", "cattle", "cow", "bétail", "Vieh"),
    Good.CLAY: ("argile", "Lehm"),
    Good.COIN: ("penny", "money", "pièce", "Münze"),
    Good.FIVE_COINS: ("5 coin", "five coin", "nickel", "tile of 5 coins", "5 pièce"),
    Good.STONE: ("pierre",),
    Good.GRAPES: ("grape", "raisin"),
    Good.FLOUR: ("farine",),
    Good.WHISKEY: ("whisky",),
    Good.PEAT_COAL: ("coal", "charbon de tourbe", "Torfkohle"),
    Good.STRAW: ("hay", "paille"),
    Good.MEAT: ("viande", "Fleisch"),
    Good.CERAMIC: ("pottery", "céramique"),
    Good.BOOK: ("livre",),
    Good.RELIQUARY: ("relic", "reliquaire"),
    Good.ORNAMENT: ("ornement",),
    Good.WINE: ("vin", "Wein"),
    Good.BREAD: ("pain",),
    Good.BEER: ("bière",),
    Good.WONDER: ("merveille",),
}
_CODES = {good.code: good for good in Good if good is not Good.WONDER} | _OLD_CODES
_NAMES = {
    name: good
    for good in Good
    for name in (good.singular, good.plural, *_OTHER_NAMES.get(good, ()))
}
_MISSPELT = 0.7
"""A word this like a name is taken for a slip, and not for a run of codes."""

_GOOD_CODES = Vocabulary("goods code", _CODES)
GOOD_NAMES = Vocabulary("good", _NAMES | _CODES, plurals=True)
"""Codes and names, singular or plural."""


class Goods:
    """An immutable count of each good. A difference may be negative: ask `covers` first."""

    __slots__ = ("counts",)

    def __init__(self, counts: tuple[int, ...] = (0,) * len(Good)) -> None:
        self.counts = counts

    @classmethod
    def of(cls, counts: Mapping[Good, int]) -> "Goods":
        return cls(tuple(counts.get(good, 0) for good in ALL_GOODS))

    @classmethod
    def from_tiles(cls, tiles: Iterable[Good]) -> "Goods":
        counts = [0] * len(ALL_GOODS)
        for good in tiles:
            counts[good] += 1
        return cls(tuple(counts))

    @classmethod
    def read(cls, word: str) -> "Goods":
        """The goods of a word such as `ShPtPt`."""
        letters = fold(word)
        if len(letters) % 2:
            raise InputError(
                tr("{word} is not a run of two-letter goods codes, like WoWoCl", word=quote(word))
            )
        codes = (letters[at : at + 2].title() for at in range(0, len(letters), 2))
        return cls.from_tiles(_CODES[c] if c in _CODES else _GOOD_CODES.read(c) for c in codes)

    @classmethod
    def named(cls, word: str) -> "Goods":
        """The goods of a name such as `wood`, or of a run of codes."""
        if (good := GOOD_NAMES.get(word)) is not None:
            return cls.from_tiles([good])
        try:
            return cls.read(word)
        except InputError:
            has_no_code = len(word) > 2 and _GOOD_CODES.get(word[:2]) is None
            if has_no_code or nearest(word, _NAMES, at_least=_MISSPELT):
                raise unknown("good", word, _NAMES) from None
            raise

    def __getitem__(self, good: Good) -> int:
        return self.counts[good]

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(tuple(map(operator.add, self.counts, other.counts)))

    def __sub__(self, other: "Goods") -> "Goods":
        return Goods(tuple(map(operator.sub, self.counts, other.counts)))

    def __mul__(self, times: int) -> "Goods":
        return Goods(tuple(count * times for count in self.counts))

    def __bool__(self) -> bool:
        return any(self.counts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Goods) and self.counts == other.counts

    def __hash__(self) -> int:
        return hash(self.counts)

    def __repr__(self) -> str:
        return f"Goods({self.by_code()})"

    def __str__(self) -> str:
        return ", ".join(good.counted(count) for good, count in self.items()) or tr("nothing")

    def plus(self, good: Good, count: int = 1) -> "Goods":
        counts = list(self.counts)
        counts[good] += count
        return Goods(tuple(counts))

    def covers(self, other: "Goods") -> bool:
        """Whether every tile of `other` is here, with no trade."""
        return all(map(operator.ge, self.counts, other.counts))

    def items(self) -> Iterator[tuple[Good, int]]:
        """The goods that are here, with their counts."""
        return ((good, n) for good, n in zip(ALL_GOODS, self.counts, strict=True) if n)

    def by_code(self) -> dict[str, int]:
        return {good.code: count for good, count in self.items()}

    @property
    def word(self) -> str:
        """The goods as a log writes them. A log has no code for a Wonder."""
        return "".join(good.code * count for good, count in self.items())

    @property
    def tiles(self) -> int:
        return sum(self.counts)

    @property
    def food(self) -> int:
        return self._worth(_FOOD)

    @property
    def half_energy(self) -> int:
        return self._worth(_HALF_ENERGY)

    @property
    def money(self) -> int:
        return self._worth(_MONEY)

    @property
    def points(self) -> int:
        """The points printed on the tiles, before any closing trade."""
        return self._worth(_POINTS)

    def _worth(self, values: tuple[int, ...]) -> int:
        return sum(map(operator.mul, self.counts, values))


_FOOD = tuple(good.food for good in Good)
_HALF_ENERGY = tuple(good.half_energy for good in Good)
_MONEY = tuple(good.money for good in Good)
_POINTS = tuple(good.points for good in Good)

NOTHING = Goods()


def halves(count: int) -> str:
    """An amount of energy as players write it: 5 halves are `2½`."""
    return f"{count // 2 or ''}½" if count % 2 else str(count // 2)
