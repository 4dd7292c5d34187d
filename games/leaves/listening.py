"""Taking a player's sentence apart into tiles, places, pieces and draws. No rule is checked."""

import re
from dataclasses import dataclass, field
from enum import Enum

from hortus.games.errors import AmbiguousError, InputError
from hortus.games.leaves.cards import CARDS
from hortus.games.leaves.layout import START, Point
from hortus.games.leaves.notation import NUMBER, POINT, Mark, in_letters, read_tile, write_point
from hortus.games.leaves.tiles import Tile, faces
from hortus.games.words import content_lines, fold, in_english, meant_by, quote
from hortus.languages import Phrase, noun, tr

EXAMPLE = Phrase("lay PP/OG* at 1,0 and draw WV/YY")


class Role(Enum):
    """What a word does, with the English words that do it. The first wins a word with two."""

    DRAW = "draw draws drew drawn drawing refill refills refilled reveal reveals revealed"
    LAY = (
        "lay lays laid laying place places placed placing put puts putting play plays played"
        " playing add adds added set sets take takes taking took pick picks picked choose chooses"
        " chose use uses used goes"
    )
    TURN = "turn turned rotate rotated flip flipped mirror mirrored upside clockwise"
    LEFT = "left west"
    RIGHT = "right east"
    TOP = "top north"
    BOTTOM = "bottom south"
    ABOVE = "above"
    BELOW = "below beneath under underneath"
    BESIDE = "beside near"
    FIRST = "first 1st"
    SECOND = "second 2nd middle"
    THIRD = "third 3rd"
    START = "start starting"
    COLUMN = "x column col"
    ROW = "y row"
    MINUS = "minus"
    TILE = "tile tiles"
    SPACE = "space spaces"
    OF = "of"
    AT = "at on onto in into to"
    SMALL = (
        "a an the this that it its my his her their i ll we he she they is was will want please"
        " and then next now also from with for as down out piece pieces dweller dwellers garden"
        " market bag position spot move new just directly"
    )


_ROLES = {word: role for role in Role for word in role.value.split()}
_SIDES = {Role.LEFT: (-1, 0), Role.RIGHT: (1, 0), Role.TOP: (0, -1), Role.BOTTOM: (0, 1)}
_STEPS = {**_SIDES, Role.ABOVE: _SIDES[Role.TOP], Role.BELOW: _SIDES[Role.BOTTOM]}
_ORDINALS = (Role.FIRST, Role.SECOND, Role.THIRD)

_SPACE = r"[a-z](?: ?\*)?"
_WORD = r"[0-9]?[^\W\d]+(?:-[^\W\d]+)*"
_BEFORE_MUSHROOM = re.compile(r"(?<=\b[A-Z] )(?:[a-z]+ ){1,2}(?=\*)")
_ITEM = re.compile(
    rf"(?P<tile>{_SPACE} ?{_SPACE} ?/ ?{_SPACE} ?{_SPACE}(?![^\W\d]))"
    rf"|(?P<point>{POINT})|(?P<word>next to|{_WORD})|(?P<number>{NUMBER})"
    r"|(?P<pause>[,;])|(?P<sign>[^\s.:=!|@()\[\]'\"])",
    re.IGNORECASE,
)


@dataclass
class Said:
    """What the words tell of one turn. Any part may be missing."""

    tile: Tile | None = None
    ordinal: int | None = None
    """The tile's place in the market, from 0."""
    at: Point | None = None
    marks: list[Mark] = field(default_factory=list)
    drawn: Tile | None = None


def turns_said(text: str) -> list[Said]:
    return _Listener(" ; ".join(line for _, line in content_lines(text))).turns()


def role_of(word: str) -> Role | None:
    """English comes first, then any other language."""
    folded = fold(word)
    if folded in _ROLES:
        return _ROLES[folded]
    roles = {_ROLES.get(english) for english in in_english(folded)}
    return next((role for role in Role if role in roles), None)


class _Listener:
    """Takes the items of a text in order. A word may wait for the tile or the point after it."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._turns = [Said()]
        self._previous: Role | None = None
        self._waiting: Role | None = None
        """A draw, a direction, or one half of a place."""
        self._half: dict[Role, int] = {}
        """A column that still lacks its row, or the reverse."""
        self._card: str | None = None
        """The card whose pieces are being listed."""
        self._lacks_mark = False

    def turns(self) -> list[Said]:
        lettered = _BEFORE_MUSHROOM.sub(_unless_small, in_letters(self._text))
        signed = re.sub(r"\b([^\W\d]+) (?=[0-9])", _as_sign, lettered)
        for item in _ITEM.finditer(signed):
            if item["tile"]:
                self._tile(read_tile(item[0]))
            elif item["point"]:
                x, y = map(int, re.findall(NUMBER, item[0]))
                self._point(x, y)
            elif item["number"]:
                self._number(item[0])
            elif item["pause"]:
                self._refuse_direction()
            else:
                self._word(item[0])
            if not item["word"]:
                self._previous = None
        self._close()
        return [said for said in self._turns if said != Said()]

    @property
    def _said(self) -> Said:
        return self._turns[-1]

    def _tile(self, tile: Tile) -> None:
        if self._waiting is Role.DRAW:
            if self._said.drawn:
                raise two_draws(self._said.drawn, tile)
            self._said.drawn, self._waiting = tile, None
            return
        self._expect_nothing()
        # In `take G*O/PP and lay it as PP/OG*`, the tile is named again as it lies.
        if self._said.tile and (self._said.at or faces([tile]) != faces([self._said.tile])):
            self._turns.append(Said())
        self._said.tile, self._card = tile, None

    def _point(self, x: int, y: int) -> None:
        if self._card:
            self._said.marks.append(Mark(self._card, (x, y)))
            self._lacks_mark = False
            return
        if self._waiting in _STEPS:
            if self._previous in _SIDES:  # "Right 1,0" need not be "right of 1,0".
                self._refuse_direction()
            dx, dy = _STEPS[self._waiting]
            x, y, self._waiting = x + dx, y + dy, None
        self._expect_nothing()
        said = self._said
        if said.at and not said.tile:
            places = {"one": write_point(said.at), "other": write_point((x, y))}
            raise AmbiguousError(tr("is the place {one} or {other}? Name only one", **places))
        if said.drawn and not said.tile and said.ordinal is None:
            raise AmbiguousError(
                tr(
                    "was {tile} laid, or drawn for the market? Write as in {example!r}",
                    tile=said.drawn,
                    example=EXAMPLE(),
                )
            )
        if said.at:
            self._turns.append(Said())
        self._said.at = x, y

    def _number(self, digits: str) -> None:
        if self._waiting in (Role.COLUMN, Role.ROW) and self._waiting not in self._half:
            self._half[self._waiting], self._waiting = int(digits), None
            if len(self._half) == 2:
                self._point(self._half.pop(Role.COLUMN), self._half.pop(Role.ROW))
        elif self._previous is Role.TILE and digits in ("1", "2", "3"):
            self._ordinal(int(digits) - 1)
        else:
            raise self._unknown(digits)

    def _ordinal(self, index: int) -> None:
        self._refuse_direction()
        if self._said.ordinal not in (None, index):
            raise AmbiguousError(tr("which tile of the market is laid? Name only one"))
        self._said.ordinal = index

    def _word(self, word: str) -> None:
        role = Role.BESIDE if word.lower() == "next to" else role_of(word)
        match role:
            case None:
                self._name_card(word)
            case Role.DRAW if self._waiting is Role.DRAW:
                pass
            case _ if role is Role.DRAW or role in _STEPS:
                self._expect_nothing()
                self._waiting, self._card = role, None
            case Role.COLUMN | Role.ROW if self._waiting is None:
                self._waiting = role
            case Role.FIRST | Role.SECOND | Role.THIRD:
                self._ordinal(_ORDINALS.index(role))
            case Role.START if self._waiting in _STEPS:
                self._point(*START)
            case Role.START | Role.BESIDE:
                raise AmbiguousError(
                    tr("on which side? Say left, right, above or below, or give x,y")
                )
            case Role.TURN:
                raise AmbiguousError(
                    tr("how does the tile lie in the end? Write it so, as top row/bottom row")
                )
            case Role.AT if self._previous is not Role.TILE:
                self._refuse_direction()  # "On the right at 1,0" is not "right of 1,0".
            case Role.LAY if not self._lacks_mark:
                self._card = None
            case Role.SPACE if not self._card:
                raise AmbiguousError(
                    tr(
                        "places are counted in tiles, not in spaces; write as in {example!r}",
                        example=EXAMPLE(),
                    )
                )
            case Role.COLUMN | Role.ROW | Role.MINUS:
                raise self._unknown(word)
        self._previous = role

    def _name_card(self, word: str) -> None:
        if (card := CARDS.get(word)) is None:
            raise self._unknown(word)
        self._expect_nothing()
        self._card, self._lacks_mark = card, True

    def _close(self) -> None:
        said = self._said
        if self._waiting is Role.DRAW and said.tile and not said.at:  # "WV/YY was drawn."
            self._turns = self._turns[:-1] or [Said()]
            self._tile(said.tile)
        self._expect_nothing()

    def _refuse_direction(self) -> None:
        if self._waiting in _STEPS:
            raise AmbiguousError(
                tr("beside which tile? Write as in 'left of the start tile' or 'below 1,0'")
            )

    def _expect_nothing(self) -> None:
        self._refuse_direction()
        if self._waiting is Role.DRAW:
            raise AmbiguousError(
                tr("which tile was drawn? Name it, as in {example!r}", example=EXAMPLE())
            )
        if self._waiting or self._half:
            raise AmbiguousError(tr("a place needs both a column and a row, as in '1,0'"))
        if self._card and self._lacks_mark:
            raise AmbiguousError(
                tr(
                    "where does the {card} piece go? Write it as in '{mark}'",
                    card=noun(self._card),
                    mark=Mark(self._card, (1, 0)),
                )
            )

    def _unknown(self, word: str) -> InputError:
        text, word, meant = quote(self._text), quote(word), meant_by(word, CARDS.names)
        if meant:
            return InputError(
                tr(
                    "{text} is no move: {word} is not known; did you mean {card!r}?",
                    text=text,
                    word=word,
                    card=meant,
                )
            )
        return InputError(
            tr(
                "{text} is no move: {word} is not known; write as in {example!r}",
                text=text,
                word=word,
                example=EXAMPLE(),
            )
        )


def two_draws(one: Tile, other: Tile) -> AmbiguousError:
    return AmbiguousError(
        tr("which tile was drawn, {one} or {other}? Name only one", one=one, other=other)
    )


def _unless_small(found: re.Match[str]) -> str:
    """The words between a colour and its mushroom, as in `green with a mushroom`."""
    return "" if all(role_of(word) is Role.SMALL for word in found[0].split()) else found[0]


def _as_sign(found: re.Match[str]) -> str:
    return "-" if role_of(found[1]) is Role.MINUS else found[0]
