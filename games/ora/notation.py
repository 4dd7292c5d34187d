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
from hortus.languages import Phrase, tr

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

    usage: Phrase
    card: bool = False
    spaces: int | None = 0
    goods: int | None = 0
    joker: bool = False


_SHAPES = {
    Verb.USE: _Shape(
        Phrase("USE id [goods or spaces]"), card=True, spaces=None, goods=None, joker=True
    ),
    Verb.BUILD: _Shape(Phrase("BUILD id column row"), card=True, spaces=1),
    Verb.FELL_TREES: _Shape(Phrase("FELL_TREES column row [Jo]"), spaces=1, joker=True),
    Verb.CUT_PEAT: _Shape(Phrase("CUT_PEAT column row [Jo]"), spaces=1, joker=True),
    Verb.WORK_CONTRACT: _Shape(Phrase("WORK_CONTRACT id payment"), card=True, goods=1),
    Verb.SETTLE: _Shape(Phrase("SETTLE id column row goods"), card=True, spaces=1, goods=1),
    Verb.CONVERT: _Shape(Phrase("CONVERT goods"), goods=1),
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
            raise InputError(tr("write {usage}", usage=shape.usage()))
        name, words = CARD_WORDS.split(words)
        card, colour = CARD_WORDS.read(name)
        either_twin = card in TWINS and fold(name) != fold(card)
    with_prior = verb is Verb.WORK_CONTRACT and fold("".join(words[-1:])) == fold(Verb.WITH_PRIOR)
    spaces, goods, joker = _read_parameters(verb, words[: len(words) - with_prior], shape)
    return Command(verb, card, colour, spaces, goods, joker, with_prior, either_twin=either_twin)


def check_goods_belong(command: Command) -> None:
    if command.goods or command.joker:
        shape = _shape_of(command.verb)
        if (command.goods and shape.goods == 0) or (command.joker and not shape.joker):
            usage = shape.usage(verb=command.verb)
            if command.joker and not shape.joker:
                raise IllegalError(
                    tr(
                        "{verb} names no joker: write {usage}",
                        verb=command.verb,
                        usage=usage,
                    )
                )
            raise IllegalError(
                tr("{verb} names no goods: write {usage}", verb=command.verb, usage=usage)
            )


def commands_in(text: str) -> tuple[str, ...]:
    """The commands of a text that has semicolons or line ends between them."""
    parts = (part.strip() for _, line in content_lines(text) for part in line.split(";"))
    return tuple(filter(None, parts))


def split_commands(move: str) -> tuple[str, ...]:
    if commands := commands_in(move):
        return commands
    raise InputError(tr("the move has no command"))


def read_config(text: str) -> Config:
    first = text.partition(" ")[0]
    if first != Verb.CONFIG and not nearest(first, Verb):
        raise InputError(tr("expected `key = value`, or a log that opens with CONFIG"))
    verb, words = _split(text)
    if verb is not Verb.CONFIG or len(words) != 3:
        raise InputError(tr("a log opens with CONFIG players country length: CONFIG 1 france long"))
    return Config(_PLAYERS.read(words[0]), _COUNTRIES.read(words[1]), _LENGTHS.read(words[2]))


def read_start(text: str, config: Config) -> Setup:
    verb, words = _split(text)
    if verb is not Verb.START:
        raise InputError(tr("CONFIG is followed by START [seed] colours: START R G"))
    seed = int(words[0]) if words and _SEED.fullmatch(words[0]) else None
    colours = tuple(map(COLOUR_WORDS.read, words if seed is None else words[1:]))
    names_neutral = config.players == 1 and seed is None
    needed = config.players + names_neutral
    if len(colours) != needed or len(set(colours)) != needed:
        if names_neutral:
            raise InputError(
                tr(
                    "this game needs 2 different colours of R, G, B and W: the player's, then the "
                    "neutral one"
                )
            )
        raise InputError(
            tr("this game needs {needed} different colours of R, G, B and W", needed=needed)
        )
    return Setup(config, colours if seed is None else seat(colours, seed))


def _shape_of(verb: Verb) -> _Shape:
    return _SHAPES.get(verb) or _Shape(Phrase("{verb} alone"))


def _split(text: str) -> tuple[Verb, Sequence[str]]:
    if len(text) > LONGEST_COMMAND:
        raise InputError(
            tr(
                "a command has at most {longest_command} characters",
                longest_command=LONGEST_COMMAND,
            )
        )
    words = re.sub("[(),]", " ", tidy(text)).split()
    if not words:
        raise InputError(tr("the command is empty"))
    verb, rest = _VERBS.split(words)
    return _VERBS.read(verb), rest


def _read_tile(verb: Verb, words: Sequence[str], sides: Vocabulary[Side]) -> Tile:
    if len(words) != 2 or not _NUMBER.fullmatch(words[0]):
        raise InputError(tr("write {verb} row side", verb=verb))
    return Tile(sides.read(words[1]), int(words[0]))


def _read_parameters(
    verb: Verb, words: Sequence[str], shape: _Shape
) -> tuple[tuple[Space, ...], tuple[Goods, ...], bool]:
    numbers = [int(word) for word in words if _NUMBER.fullmatch(word)]
    read = [_read_goods(word) for word in words if not _NUMBER.fullmatch(word)]
    goods = [tiles for tiles, _ in read if tiles]
    joker = any(joker for _, joker in read)
    if shape.goods == 1 and goods:
        goods = [sum(goods, NOTHING)]
    lacks_goods = shape.goods and not (goods or joker)
    if len(numbers) % 2 or shape.spaces not in (None, len(numbers) // 2) or lacks_goods:
        raise InputError(tr("write {usage}", usage=shape.usage(verb=verb)))
    return tuple(zip(numbers[::2], numbers[1::2], strict=True)), tuple(goods), joker


def _read_goods(word: str) -> tuple[Goods, bool]:
    """The tiles of a word such as `ShJo` or `wood+wood`, and whether it picks the joker."""
    goods, joker = NOTHING, False
    for part in map(fold, word.split("+")):
        if not part or part[0].isdigit():
            raise InputError(tr("{word} is neither goods nor a column or row", word=quote(word)))
        codes = ["jo"] if part == "joker" else re.findall("..?", part)
        joker = joker or "jo" in codes
        goods += Goods.named("".join(code for code in codes if code != "jo"))
    if goods[Good.WONDER]:
        raise InputError(tr("a command never names a Wonder"))
    return goods, joker
