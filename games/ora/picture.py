"""Lands typed as pictures: reading and writing them. `legality.py` checks their rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from hortus.games.errors import InputError
from hortus.games.ora.cards import CARD_WORDS, CARDS, CLAY_MOUND, FOREST, MOOR, TWINS, Card, Terrain
from hortus.games.ora.land import Ground, Land, Space, space_name
from hortus.games.ora.terrains import implied_terrain
from hortus.games.words import Vocabulary, content_lines, fold, meant_by, quote, reading
from hortus.languages import tr

MOST_ROWS = MOST_COLUMNS = 100

_NO_LAND, _LOWER_HALF = ".", "^"
_TERRAINS = Vocabulary("terrain", {t.value: t for t in Terrain} | {str(t): t for t in Terrain})
_EMPTY = Vocabulary("word", {"empty": True, "free": True})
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
    unsure: tuple[Space, ...] = ()
    """Spaces typed with no terrain, and taken for plains though they may be hillside."""

    def check_sure(self, *, under_cards: bool = False) -> None:
        """Refuse a terrain that is not known, where a card could still be laid."""
        for space in self.unsure:
            if under_cards or space not in self.land.cards:
                at = space_name(space)
                raise InputError(
                    tr("{space} may be plains or hillside; write P or H there", space=at), "board"
                )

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
    typed: dict[Space, Terrain | None] = {}
    laid: dict[Space, Card] = {}
    words: dict[Space, str] = {}
    lower_halves: set[Space] = set()
    for space, token in _tokens(text, origin):
        if token == _LOWER_HALF:
            lower_halves.add(space)
        elif token != _NO_LAND:
            with reading(_place(space)):
                typed[space], word = _read_terrain(token)
                if landscape := _LANDSCAPES.get(word):
                    laid[space] = landscape
                elif word:
                    _CONTENTS.read(word)  # Its hint may be a forest or a moor too.
                    laid[space], words[space] = read_card(word, cards)
    if not typed:
        raise InputError(tr("the picture has no land"))
    left, top = origin or _default_origin(laid)

    def moved(space: Space) -> Space:
        return space[0] + left, space[1] + top

    on_land = {moved(space): card for space, card in laid.items()}
    terrain, unsure = {}, []
    for space, kind in typed.items():
        found, is_sure = (kind, True) if kind else implied_terrain(moved(space), on_land)
        if found is None:
            raise InputError(tr("this space needs its terrain: W, C, P, H, M or ^"), _place(space))
        terrain[moved(space)] = found
        unsure += [] if is_sure else [moved(space)]
    picture = Picture(
        Land(Ground(terrain), on_land),
        {moved(space): word for space, word in words.items()},
        tuple(_unpaired(terrain, set(map(moved, lower_halves)))),
        tuple(unsure),
    )
    return tell_twins_apart([picture])[0]


def _place(space: Space) -> str:
    return tr("row {row}, space {space}", row=space[1] + 1, space=space[0] + 1)


class _Row(NamedTuple):
    indent: int
    tokens: list[str]
    has_gap: bool
    """Somewhere inside, blanks may stand for missing land."""


def _tokens(text: str, origin: Space | None) -> Iterator[tuple[Space, str]]:
    rows: list[_Row] = []
    lines = text.splitlines()
    for number, line in content_lines(text):
        words = re.sub(" ?: ?", ":", line).split()
        if len(rows) >= MOST_ROWS or len(words) > MOST_COLUMNS:
            raise InputError(
                tr(
                    "a picture has at most {most_rows} rows of {most_columns} spaces",
                    most_rows=MOST_ROWS,
                    most_columns=MOST_COLUMNS,
                )
            )
        raw = lines[number - 1].partition("#")[0].expandtabs().rstrip()
        has_gap = bool(re.search(r"\S\s{3}", raw))
        rows.append(_Row(len(raw) - len(raw.lstrip()), list(_with_names_joined(words)), has_gap))
    for row, tokens in enumerate(_with_dots(rows, origin)):
        yield from (((column, row), token) for column, token in enumerate(tokens))


def _with_dots(rows: Sequence[_Row], origin: Space | None) -> Iterator[list[str]]:
    """Blanks may stand for dots. How many follows from the terrain, which has fixed columns."""
    if not rows:
        return
    outermost = min(rows, key=lambda row: row.indent)
    left = origin[0] if origin else _first_column(outermost.tokens)
    for indent, tokens, has_gap in rows:
        if has_gap and len(tokens) == 4 and _first_column(tokens) == -2 and _is_mountain(tokens[3]):
            tokens[2:2] = [_NO_LAND] * 5
        is_indented = indent > (0 if origin else outermost.indent) and tokens[0] != _NO_LAND
        yield [_NO_LAND] * (_first_column(tokens) - left) * is_indented + tokens


def _first_column(tokens: Sequence[str]) -> int:
    """Where a row begins, if it is made of whole tiles."""
    dots = len(list(takewhile(_NO_LAND.__eq__, tokens)))
    land = [token for token in tokens if token != _NO_LAND]
    if not land or Terrain.WATER in _terrains_of(land[0]):
        return -2 - dots
    return (5 if len(land) == 2 and _is_mountain(land[1]) else 0) - dots


def _is_mountain(token: str) -> bool:
    return token == _LOWER_HALF or Terrain.MOUNTAIN in _terrains_of(token)


def _terrains_of(token: str) -> tuple[Terrain, ...]:
    if terrain := _TERRAINS.get(token.partition(":")[0]):
        return (terrain,)
    card = CARD_WORDS.get(token)
    return CARDS[card[0]].terrains if card else ()


def _with_names_joined(words: Sequence[str]) -> Iterator[str]:
    """The tokens of a row, where a card's name may run over several words."""
    while words:
        token, words = words[0], words[1:]
        terrain, colon, first = token.partition(":")
        loose = list(takewhile(lambda word: ":" not in word, words))
        if first or not (colon or _TERRAINS.get(token) or _EMPTY.get(token) or not fold(token)):
            name, rest = _CONTENTS.split([first or token, *loose])
            _refuse_two_readings(name, rest)
            token, words = f"{terrain}:{name}" if first else name, words[len(loose) - len(rest) :]
        yield token


def _refuse_two_readings(name: str, rest: Sequence[str]) -> None:
    """`Market Town Estate` is two cards, in two ways."""
    first, _, last = name.rpartition(" ")
    if rest and fold(rest[0]) and _CONTENTS.get(first) and _CONTENTS.get(last + rest[0]):
        both = quote(f"{name} {rest[0]}")
        raise InputError(
            tr("{both} can be read in two ways; join a card's words with hyphens", both=both)
        )


def _read_terrain(token: str) -> tuple[Terrain | None, str]:
    """The terrain, if it is given, and the word for what lies there."""
    letter, colon, word = token.partition(":")
    if colon and not word:
        raise InputError(tr("{token} needs a card after the colon", token=quote(token)))
    if not colon and not _TERRAINS.get(token):
        if _EMPTY.get(token):
            return None, ""
        if _CONTENTS.get(token) or meant_by(token, _CONTENTS.names):
            return None, token
    return _TERRAINS.read(letter), "" if _EMPTY.get(word) else word


def _default_origin(laid: Mapping[Space, Card]) -> Space:
    for (column, row), card in laid.items():
        if card == CLAY_MOUND:
            return 4 - column, -row
    raise InputError(
        tr("the picture has no Clay Mound (H:LR1) to fix its place; add it, or an origin")
    )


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
    land: Land,
    spellings: Mapping[str, str] | None = None,
    colour: str | None = None,
    unsure: Sequence[Space] = (),
) -> tuple[str, Space]:
    """The picture and its origin. A card with no spelling is written as its id in `colour`,
    and an `unsure` space with no terrain."""
    tokens: dict[Space, str] = {}
    for (column, row), terrain in land.terrain.items():
        card = land.cards.get((column, row))
        word = card and ((spellings or {}).get(card.id) or card.id_for(colour))
        tokens[column, row] = f"{terrain.value}:{word}" if word else terrain.value
        if (column, row) in unsure:
            tokens[column, row] = word or "empty"
        if terrain is Terrain.MOUNTAIN:
            tokens.setdefault((column, row + 1), _LOWER_HALF)
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*tokens, strict=True))
    widths = {c: max(len(tokens.get((c, r), _NO_LAND)) for r in rows) for c in columns}
    lines = (
        "  ".join(tokens.get((c, r), _NO_LAND).ljust(widths[c]) for c in columns) for r in rows
    )
    return "\n".join(line.rstrip() for line in lines), (columns[0], rows[0])
