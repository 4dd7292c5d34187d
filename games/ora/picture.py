"""Lands typed as pictures: reading and writing them. `legality.py` checks their rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from hortus.games.errors import InputError
from hortus.games.ora.cards import CARD_WORDS, CARDS, CLAY_MOUND, FOREST, MOOR, TWINS, Card, Terrain
from hortus.games.ora.land import Ground, Land, Space
from hortus.games.words import Vocabulary, content_lines, fold, quote, reading

MOST_ROWS = MOST_COLUMNS = 100

_NO_LAND, _LOWER_HALF = ".", "^"
_TERRAINS = Vocabulary("terrain", {t.value: t for t in Terrain} | {str(t): t for t in Terrain})
_LANDSCAPES = Vocabulary(
    "card",
    dict.fromkeys(("forest", "forêt", "Wald", "LFO"), FOREST)
    | dict.fromkeys(("moor", "tourbière", "LMO"), MOOR),
    plurals=True,
)
_CONTENTS = Vocabulary(
    "card", {name: name for name in (*_LANDSCAPES.names, *CARD_WORDS.names)}, plurals=True
)


@dataclass(frozen=True)
class Picture:
    """A land as it was typed, which may break the rules."""

    land: Land
    words: Mapping[Space, str] = field(default_factory=dict, compare=False)
    """How each building and settlement was written."""
    unpaired: tuple[Space, ...] = ()
    """Each `M` with no `^` below it, and each `^` with no `M` above it."""

    @property
    def spellings(self) -> dict[str, str]:
        """The word for each card id."""
        return {self.land.cards[space].id: word for space, word in self.words.items()}


def read_card(word: str, cards: Mapping[str, Card] = CARDS) -> tuple[Card, str]:
    """The building or settlement that a word names, and the word as a picture can hold it."""
    id_, colour = CARD_WORDS.read(word)
    card = cards[id_]
    written_id = card.id_for(colour)
    return card, written_id if fold(word) == fold(written_id) else "-".join(word.split())


def read_picture(
    text: str, origin: Space | None = None, cards: Mapping[str, Card] = CARDS
) -> Picture:
    """Read a picture whose top left is at `origin`. By default the Clay Mound is at 4,0."""
    terrain: dict[Space, Terrain] = {}
    laid: dict[Space, Card] = {}
    words: dict[Space, str] = {}
    lower_halves: set[Space] = set()
    for (column, row), token in _tokens(text):
        if token == _LOWER_HALF:
            lower_halves.add((column, row))
        elif token != _NO_LAND:
            with reading(f"row {row + 1}, space {column + 1}"):
                terrain[column, row], word = _read_terrain(token)
                if landscape := _LANDSCAPES.get(word):
                    laid[column, row] = landscape
                elif word:
                    _CONTENTS.read(word)  # Its hint may be a forest or a moor too.
                    laid[column, row], words[column, row] = read_card(word, cards)
    if not terrain:
        raise InputError("the picture has no land")
    left, top = origin or _default_origin(laid)

    def moved(space: Space) -> Space:
        return space[0] + left, space[1] + top

    land = Land(
        Ground({moved(space): kind for space, kind in terrain.items()}),
        {moved(space): card for space, card in laid.items()},
    )
    unpaired = tuple(map(moved, _unpaired(terrain, lower_halves)))
    picture = Picture(land, {moved(space): word for space, word in words.items()}, unpaired)
    return tell_twins_apart([picture])[0]


def _tokens(text: str) -> Iterator[tuple[Space, str]]:
    for row, (_, line) in enumerate(content_lines(text)):
        words = re.sub(" ?: ?", ":", line).split()
        if row >= MOST_ROWS or len(words) > MOST_COLUMNS:
            raise InputError(f"a picture has at most {MOST_ROWS} rows of {MOST_COLUMNS} spaces")
        for column, token in enumerate(_with_names_joined(words)):
            yield (column, row), token


def _with_names_joined(words: Sequence[str]) -> Iterator[str]:
    """The tokens of a row, where a card's name may run over several words."""
    while words:
        token, words = words[0], words[1:]
        terrain, _, first = token.partition(":")
        if first:
            loose = list(takewhile(lambda word: ":" not in word, words))
            name, rest = _CONTENTS.split([first, *loose])
            token, words = f"{terrain}:{name}", words[len(loose) - len(rest) :]
        yield token


def _read_terrain(token: str) -> tuple[Terrain, str]:
    letter, colon, word = token.partition(":")
    if not colon and _CONTENTS.get(token):
        raise InputError(f"{quote(token)} needs its terrain in front, as in P:{token[:30]}")
    if colon and not word:
        raise InputError(f"{quote(token)} needs a card after the colon")
    return _TERRAINS.read(letter), word


def _default_origin(laid: Mapping[Space, Card]) -> Space:
    for (column, row), card in laid.items():
        if card == CLAY_MOUND:
            return 4 - column, -row
    raise InputError("the picture has no Clay Mound (H:LR1) to fix its place; add it, or an origin")


def _unpaired(terrain: Mapping[Space, Terrain], lower_halves: set[Space]) -> list[Space]:
    mountains = {space for space, kind in terrain.items() if kind is Terrain.MOUNTAIN}
    tops = [(c, r) for c, r in mountains if (c, r + 1) not in lower_halves]
    return sorted(tops + [(c, r) for c, r in lower_halves if (c, r - 1) not in mountains])


def means_either_twin(card: Card, word: str) -> bool:
    return card.id in TWINS and word != card.id


def free_twin(card: Card, taken: set[str]) -> Card:
    """The copy of the Quarry or the Grapevine whose id is not taken, which it then takes."""
    if card.id in taken and TWINS[card.id] not in taken:
        card = CARDS[TWINS[card.id]]
    taken.add(card.id)
    return card


def tell_twins_apart(pictures: Sequence[Picture]) -> list[Picture]:
    """Give each `Quarry` and `Grapevine` that is written by name an id that no other has."""
    named = [
        [space for space, word in p.words.items() if means_either_twin(p.land.cards[space], word)]
        for p in pictures
    ]
    taken = {
        card.id
        for picture, spaces in zip(pictures, named, strict=True)
        for card in picture.land.without(*spaces).cards.values()
    }
    told_apart = []
    for picture, spaces in zip(pictures, named, strict=True):
        land = picture.land
        for space in spaces:
            land = land.with_card(free_twin(land.cards[space], taken), space)
        told_apart.append(replace(picture, land=land))
    return told_apart


def write_picture(
    land: Land, spellings: Mapping[str, str] | None = None, colour: str | None = None
) -> tuple[str, Space]:
    """The picture and its origin. A card with no spelling is written as its id in `colour`."""
    tokens: dict[Space, str] = {}
    for (column, row), terrain in land.terrain.items():
        card = land.cards.get((column, row))
        word = card and ((spellings or {}).get(card.id) or card.id_for(colour))
        tokens[column, row] = f"{terrain.value}:{word}" if word else terrain.value
        if terrain is Terrain.MOUNTAIN:
            tokens.setdefault((column, row + 1), _LOWER_HALF)
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*tokens, strict=True))
    widths = {c: max(len(tokens.get((c, r), _NO_LAND)) for r in rows) for c in columns}
    lines = (
        "  ".join(tokens.get((c, r), _NO_LAND).ljust(widths[c]) for c in columns) for r in rows
    )
    return "\n".join(line.rstrip() for line in lines), (columns[0], rows[0])
