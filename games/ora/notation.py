"""The commands of a log, read and written in Kennerspiel's notation."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.cards import CARD_WORDS, CARDS, COLOURS, TWINS
from hortus.games.ora.goods import NOTHING, Country, Good, Goods
from hortus.games.ora.land import DISTRICT_SIDES, PLOT_SIDES, Side, Space, Tile
from hortus.games.ora.modes import Config, Length
from hortus.games.ora.seating import seat
from hortus.games.words import Vocabulary, content_lines, fold, nearest, quote, tidy

LONGEST_COMMAND = 2000


class Verb(StrEnum):
    CONFIG = "CONFIG"
    START = "START"
    USE = "USE"
    BUILD = "BUILD"
    FELL_TREES = "FELL_TREES"
    CUT_PEAT = "CUT_PEAT"
    WORK_CONTRACT = "WORK_CONTRACT"
    WITH_PRIOR = "WITH_PRIOR"
    WITH_LAYBROTHER = "WITH_LAYBROTHER"
    BUY_DISTRICT = "BUY_DISTRICT"
    BUY_PLOT = "BUY_PLOT"
    SETTLE = "SETTLE"
    CONVERT = "CONVERT"
    COMMIT = "COMMIT"


class Command(NamedTuple):
    """One line of a log. `str` writes it."""

    verb: Verb
    card: str = ""
    """The card's id, with no colour."""
    colour: str | None = None
    """Whose basic building or settlement is meant, if the command says."""
    spaces: tuple[Space, ...] = ()
    goods: tuple[Goods, ...] = ()
    """One for each word of goods."""
    joker: bool = False
    with_prior: bool = False
    tile: Tile | None = None
    either_twin: bool = False
    """The card is `Quarry` or `Grapevine` by name, which may mean either copy."""

    @property
    def card_word(self) -> str:
        return CARDS[self.card].id_for(self.colour) if self.card else ""

    @property
    def all_goods(self) -> Goods:
        return sum(self.goods, NOTHING)

    def __str__(self) -> str:
        if self.tile:
            return self.tile.command
        words = [self.verb, self.card_word, *(f"{column} {row}" for column, row in self.spaces)]
        words.append(" ".join(goods.word for goods in self.goods) + "Jo" * self.joker)
        return " ".join(filter(None, [*words, Verb.WITH_PRIOR * self.with_prior]))


class Setup(NamedTuple):
    """What the first two lines of a log say."""

    config: Config
    colours: tuple[str, ...]
    """In seat order, and then a solo game's neutral colour."""


class _Shape(NamedTuple):
    """What may follow a verb. `spaces` and `goods` are None where any number will do.

    Goods or a joker where none belong can be read, and it is the rules that refuse them.
    """

    usage: str
    card: bool = False
    spaces: int | None = 0
    goods: int | None = 0
    joker: bool = False


_SHAPES = {
    Verb.USE: _Shape("USE id [goods or spaces]", card=True, spaces=None, goods=None, joker=True),
    Verb.BUILD: _Shape("BUILD id column row", card=True, spaces=1),
    Verb.FELL_TREES: _Shape("FELL_TREES column row [Jo]", spaces=1, joker=True),
    Verb.CUT_PEAT: _Shape("CUT_PEAT column row [Jo]", spaces=1, joker=True),
    Verb.WORK_CONTRACT: _Shape("WORK_CONTRACT id payment", card=True, goods=1),
    Verb.SETTLE: _Shape("SETTLE id column row goods", card=True, spaces=1, goods=1),
    Verb.CONVERT: _Shape("CONVERT goods", goods=1),
}
_SIDES = {
    Verb.BUY_DISTRICT: Vocabulary("district side", {side.name: side for side in DISTRICT_SIDES}),
    Verb.BUY_PLOT: Vocabulary("plot side", {side.name: side for side in PLOT_SIDES}),
}
_VERBS = Vocabulary("command", {verb.value: verb for verb in Verb})
_PLAYERS = Vocabulary("number of players", {str(count): count for count in range(1, 5)})
_COLOUR_NAMES = dict(zip(("red", "green", "blue", "white"), COLOURS, strict=True))
_NUMBER = re.compile(r"[-+]?[0-9]{1,6}")
_SEED = re.compile(r"[0-9]{1,20}")

COLOUR_WORDS = Vocabulary("colour", {colour: colour for colour in COLOURS} | _COLOUR_NAMES)
_COUNTRIES: Vocabulary[Country] = Vocabulary("country", {"france": "france", "ireland": "ireland"})
_LENGTHS: Vocabulary[Length] = Vocabulary("length", {"short": "short", "long": "long"})

COMMIT = Command(Verb.COMMIT)
WITH_PRIOR = Command(Verb.WITH_PRIOR)
WITH_LAYBROTHER = Command(Verb.WITH_LAYBROTHER)


def buy(tile: Tile) -> Command:
    return Command(Verb.BUY_DISTRICT if tile.side.is_district else Verb.BUY_PLOT, tile=tile)


@lru_cache(maxsize=4096)
def read_command(text: str) -> Command:
    verb, words = _split(text)
    if verb in _SIDES:
        return buy(_read_tile(verb, words, _SIDES[verb]))
    if verb in (Verb.CONFIG, Verb.START):
        return Command(verb)
    shape = _shape_of(verb)
    card, colour, either_twin = "", None, False
    if shape.card:
        if not words:
            raise InputError(f"write {shape.usage}")
        name, words = CARD_WORDS.split(words)
        card, colour = CARD_WORDS.read(name)
        either_twin = card in TWINS and fold(name) != fold(card)
    with_prior = verb is Verb.WORK_CONTRACT and fold("".join(words[-1:])) == fold(Verb.WITH_PRIOR)
    spaces, goods, joker = _read_parameters(words[: len(words) - with_prior], shape)
    return Command(verb, card, colour, spaces, goods, joker, with_prior, either_twin=either_twin)


def check_goods_belong(command: Command) -> None:
    if command.goods or command.joker:
        shape = _shape_of(command.verb)
        if (command.goods and shape.goods == 0) or (command.joker and not shape.joker):
            named = "joker" if command.joker and not shape.joker else "goods"
            raise IllegalError(f"{command.verb} names no {named}: write {shape.usage}")


def commands_in(text: str) -> tuple[str, ...]:
    """The commands of a text that has semicolons or line ends between them."""
    parts = (part.strip() for _, line in content_lines(text) for part in line.split(";"))
    return tuple(filter(None, parts))


def split_commands(move: str) -> tuple[str, ...]:
    if commands := commands_in(move):
        return commands
    raise InputError("the move has no command")


def read_config(text: str) -> Config:
    first = text.partition(" ")[0]
    if first != Verb.CONFIG and not nearest(first, Verb):
        raise InputError("expected `key = value`, or a log that opens with CONFIG")
    verb, words = _split(text)
    if verb is not Verb.CONFIG or len(words) != 3:
        raise InputError("a log opens with CONFIG players country length: CONFIG 1 france long")
    return Config(_PLAYERS.read(words[0]), _COUNTRIES.read(words[1]), _LENGTHS.read(words[2]))


def read_start(text: str, config: Config) -> Setup:
    verb, words = _split(text)
    if verb is not Verb.START:
        raise InputError("CONFIG is followed by START [seed] colours: START R G")
    seed = int(words[0]) if words and _SEED.fullmatch(words[0]) else None
    colours = tuple(map(COLOUR_WORDS.read, words if seed is None else words[1:]))
    names_neutral = config.players == 1 and seed is None
    needed = config.players + names_neutral
    if len(colours) != needed or len(set(colours)) != needed:
        whose = ": the player's, then the neutral one" * names_neutral
        raise InputError(f"this game needs {needed} different colours of R, G, B and W{whose}")
    return Setup(config, colours if seed is None else seat(colours, seed))


def _shape_of(verb: Verb) -> _Shape:
    return _SHAPES.get(verb) or _Shape(f"{verb} alone")


def _split(text: str) -> tuple[Verb, Sequence[str]]:
    if len(text) > LONGEST_COMMAND:
        raise InputError(f"a command has at most {LONGEST_COMMAND} characters")
    words = re.sub("[(),]", " ", tidy(text)).split()
    if not words:
        raise InputError("the command is empty")
    verb, rest = _VERBS.split(words)
    return _VERBS.read(verb), rest


def _read_tile(verb: Verb, words: Sequence[str], sides: Vocabulary[Side]) -> Tile:
    if len(words) != 2 or not _NUMBER.fullmatch(words[0]):
        raise InputError(f"write {verb} row side")
    return Tile(sides.read(words[1]), int(words[0]))


def _read_parameters(
    words: Sequence[str], shape: _Shape
) -> tuple[tuple[Space, ...], tuple[Goods, ...], bool]:
    numbers = [int(word) for word in words if _NUMBER.fullmatch(word)]
    read = [_read_goods(word) for word in words if not _NUMBER.fullmatch(word)]
    goods = [tiles for tiles, _ in read if tiles]
    joker = any(joker for _, joker in read)
    if shape.goods == 1 and goods:
        goods = [sum(goods, NOTHING)]
    lacks_goods = shape.goods and not (goods or joker)
    if len(numbers) % 2 or shape.spaces not in (None, len(numbers) // 2) or lacks_goods:
        raise InputError(f"write {shape.usage}")
    return tuple(zip(numbers[::2], numbers[1::2], strict=True)), tuple(goods), joker


def _read_goods(word: str) -> tuple[Goods, bool]:
    """The tiles of a word such as `ShJo` or `wood+wood`, and whether it picks the joker."""
    goods, joker = NOTHING, False
    for part in map(fold, word.split("+")):
        if not part or part[0].isdigit():
            raise InputError(f"{quote(word)} is neither goods nor a column or row")
        codes = ["jo"] if part == "joker" else re.findall("..?", part)
        joker = joker or "jo" in codes
        goods += Goods.named("".join(code for code in codes if code != "jo"))
    if goods[Good.WONDER]:
        raise InputError("a command never names a Wonder")
    return goods, joker
