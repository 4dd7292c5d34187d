"""A player's own answer to a layout puzzle: a picture, or steps such as `SR7 3,0; COAST 1`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from hortus.games.errors import AmbiguousError, IllegalError, InputError
from hortus.games.ora.cards import TWINS, Card
from hortus.games.ora.land import Land, Side, Space, Tile, space_name
from hortus.games.ora.layout_steps import says_that_is_all, without_remarks
from hortus.games.ora.legality import cut_off_cloister
from hortus.games.ora.picture import means_either_twin, read_card, read_picture
from hortus.games.ora.puzzle import Layout, Task
from hortus.games.ora.speech.clause import Clause
from hortus.games.ora.speech.grammar import clauses_of
from hortus.games.ora.speech.lexicon import Word
from hortus.games.ora.speech.places import spaces_meant, tiles_meant
from hortus.games.ora.speech.tokens import tokens_of
from hortus.games.words import Vocabulary, content_lines, quote, reading, tidy
from hortus.languages import noun, one_of, tr

_SIDES = Vocabulary("side", {side.name: side for side in Side})
_NUMBER = r"[-+]?\d{1,4}(?!\d)"
_VERB = re.compile(r"^(build|settle|lay|add|move|buy[_ ]?(district|plot)?) (the |a )?", re.I)
_CARD_STEP = re.compile(
    rf"(?P<card>.+?)(?: from \(?(?P<from_column>{_NUMBER})[ ,]+(?P<from_row>{_NUMBER})\)?)?"
    rf"(?: at| to| on)?[ @(]+(?P<column>{_NUMBER})[ ,]+(?P<row>{_NUMBER}) ?\)?( \w+)?"
)
_TILE_STEPS = (
    re.compile(
        rf"(?P<side>\w+)(?: district| plot)?(?: in rows?)? (?P<row>{_NUMBER})(?: and {_NUMBER})?",
        re.I,
    ),
    re.compile(rf"(?P<row>{_NUMBER}) (?P<side>\w+)"),
)
_BETWEEN_STEPS = re.compile(r";|\. |(?<=[\d)]), ?(?=[^\W\d])")
_LONGEST_STEP = 200


@dataclass(frozen=True)
class FirstMoves:
    """Steps that leave a card unnamed, taken as the start of an answer."""

    layout: Layout
    """As it lies so far. A lifted card whose space was taken is in hand."""
    rest: Task
    """Its answers are those that begin so."""


def read_attempt(task: Task, text: str, cards: Mapping[str, Card]) -> Layout:
    """Cards that no step names stay where they are. Added cards are paid for in the best way."""
    text = _without_remarks(text)
    with reading("try"):
        if ":" in text:
            land = read_picture(text.replace(";", "\n"), cards=cards).land
        else:
            land = _with_moves(task, *_read_steps(task, text, cards))
    return _paid_for(task, land)


def read_first_moves(task: Task, text: str, cards: Mapping[str, Card]) -> FirstMoves | None:
    """None if the text leaves nothing open: a picture, or steps that account for every card."""
    steps = _without_remarks(text)
    if ":" in steps or says_that_is_all(tidy(text)):
        return None
    with reading("try"):
        land, moves = _read_steps(task, steps, cards)
    waiting = [card for card in task.lifted if card not in moves]
    if (not moves and land == task.land) or moves.keys() >= {*task.lifted, *task.offered}:
        return None
    taken = (space for space in moves.values() if land.cards.get(space) in waiting)
    so_far = _with_moves(task, land.without(*taken), moves)
    if cut_off_cloister(so_far) and not any(card.cloister for card in waiting):
        return None
    layout = _paid_for(task, so_far)
    task.judge_so_far(layout)
    puzzle = replace(task.puzzle, land=task.puzzle.land - len(task.tiles_added(land)))
    pinned = tuple(move for move in moves.items() if move[0] in (*task.lifted, *task.offered))
    return FirstMoves(layout, replace(task, land=land, puzzle=puzzle, pinned=pinned))


def _without_remarks(text: str) -> str:
    """A picture's lines stay as they are, since their spacing may tell the columns."""
    lines = ((line, tidy(line)) for line in text.splitlines())
    return "\n".join(
        line if (bare := without_remarks(plain)) == plain else bare for line, plain in lines
    )


def _paid_for(task: Task, land: Land) -> Layout:
    layout = task.paid_for(land)
    if layout is None:
        names = ", ".join(noun(card.name) for card in task.added(land))
        raise IllegalError(tr("the goods cannot pay for all of: {cards}", cards=names))
    return layout


def _read_steps(task: Task, text: str, cards: Mapping[str, Card]) -> tuple[Land, dict[Card, Space]]:
    """The land with the tiles that are added, and where each named card goes."""
    reader = _StepReader(task, cards)
    for step in _steps(text):
        reader.read(step)
    return reader.land, reader.moves


class _StepReader:
    def __init__(self, task: Task, cards: Mapping[str, Card]) -> None:
        self._task, self._cards = task, cards
        self.land = task.land
        self.moves: dict[Card, Space] = {}

    def read(self, step: str) -> None:
        """The short forms come first. Anything else is taken for a player's own words."""
        try:
            self._read_short_form(_VERB.sub("", step))
        except InputError as error:
            try:
                clauses = clauses_of(tokens_of(step))
            except InputError:
                raise error from None
            for clause in clauses:
                if clause.verb in (Word.USE, Word.HIRE):
                    raise
                if clause.card:
                    self._read_card_clause(clause, clause.card.ids)
                elif clause.tile or clause.terrain:
                    self._read_tile_clause(clause, step)
                elif clause.verb not in (Word.COMMIT, Word.CLEAR, Word.FELL, Word.CUT):
                    raise

    def _read_short_form(self, step: str) -> None:
        if tile := _read_tile(step):
            self._add(tile, step)
        elif match := _CARD_STEP.fullmatch(step):
            card = _card_meant(self._task, match["card"], self._cards, self.moves)
            if match["from_row"]:
                was = int(match["from_column"]), int(match["from_row"])
                card = _card_lying(self._task, card, was)
            self._lay(card, (int(match["column"]), int(match["row"])))
        else:
            raise InputError(
                tr("{step} is neither like `SR7 3,0` nor like `COAST 1`", step=quote(step))
            )

    def _read_card_clause(self, clause: Clause, ids: Sequence[str]) -> None:
        task, named = self._task, [self._cards[id_] for id_ in ids]
        free = [c for c in (*task.offered, *task.lifted) if c in named and c not in self.moves]
        names = {noun(card.name): card for card in reversed(free or named)}
        if len(names) > 1:
            raise AmbiguousError(
                tr("say which card is meant: {cards}", cards=one_of(sorted(names)))
            )
        (card,) = names.values()
        if len(clause.spaces) == 2 and card not in task.offered:
            card = _card_lying(task, card, clause.spaces.pop(0))
        land = self.land.without(*(at for at, c in self.land.cards.items() if c in self.moves))
        land = Land(land.ground, {**land.cards, **{at: c for c, at in self.moves.items()}})
        lying = land.cards
        open_spaces = (at for at in land.terrain if at not in lying or task.gives_way(lying[at]))
        suitable = (at for at in open_spaces if land.terrain[at] in card.terrains)
        spaces = spaces_meant(
            clause, land, (at for at in suitable if at not in self.moves.values())
        )
        if not spaces:
            raise IllegalError(tr("the land has no space for the {card}", card=noun(card.name)))
        if len(spaces) > 1:
            places = one_of(map(space_name, spaces))
            raise AmbiguousError(
                tr("say where the {card} goes: {spaces}", card=noun(card.name), spaces=places)
            )
        self._lay(card, spaces[0])

    def _read_tile_clause(self, clause: Clause, step: str) -> None:
        tiles = tiles_meant(clause, self.land, district_by_coast=self._task.district_by_coast)
        if not tiles:
            raise IllegalError(tr("no such tile can be added"), text=step)
        if len(tiles) > 1:
            raise AmbiguousError(
                tr("say which tile is meant: {tiles}", tiles=one_of(map(str, tiles)))
            )
        self._add(tiles[0], step)

    def _add(self, tile: Tile, step: str) -> None:
        if fault := self.land.why_not_tile(tile, district_by_coast=self._task.district_by_coast):
            raise IllegalError(fault, text=step)
        self.land = self.land.with_tile(tile)

    def _lay(self, card: Card, space: Space) -> None:
        if card in self.moves:
            raise IllegalError(tr("the {card} is laid twice", card=noun(card.name)))
        self.moves[card] = space


def _steps(text: str) -> Iterator[str]:
    for _, line in content_lines(text):
        for step in filter(None, (part.strip(" .") for part in _BETWEEN_STEPS.split(line))):
            if len(step) > _LONGEST_STEP:
                raise InputError(
                    tr("{step} is too long for one step; put `;` between steps", step=quote(step))
                )
            if step.upper() != "COMMIT":
                yield step


def _read_tile(step: str) -> Tile | None:
    for pattern in _TILE_STEPS:
        if (match := pattern.fullmatch(step)) and (side := _SIDES.get(match["side"])):
            return Tile(side, int(match["row"]))
    return None


def _card_meant(
    task: Task, word: str, cards: Mapping[str, Card], moved: Mapping[Card, Space]
) -> Card:
    card, word = read_card(word, cards)
    if means_either_twin(card, word):
        twins = (card.id, TWINS[card.id])
        free = (c for c in (*task.offered, *task.lifted) if c.id in twins and c not in moved)
        return next(free, card)
    return card


def _card_lying(task: Task, named: Card, space: Space) -> Card:
    """Of twins, the one on that space."""
    lying = task.land.cards.get(space)
    if lying is None or lying.name != named.name:
        raise IllegalError(
            tr("no {card} lies at {at}", card=noun(named.name), at=space_name(space))
        )
    return lying


def _with_moves(task: Task, land: Land, moves: Mapping[Card, Space]) -> Land:
    """The cloister may be in parts on the way, so that rule is left to the judge."""
    land = land.without(*(space for space, card in land.cards.items() if card in moves))
    for card, space in moves.items():
        lying = land.cards.get(space)
        if lying and lying.is_landscape and task.puzzle.clear:
            land = land.without(space)
        if space not in land.terrain or space in land.cards:
            raise IllegalError(str(land.why_not_card(card, space)))
        land = land.with_card(card, space)
    return land
