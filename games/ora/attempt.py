"""A player's own answer to a layout puzzle: a picture, or steps such as `SR7 3,0; COAST 1`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.cards import TWINS, Card
from hortus.games.ora.land import Land, Side, Space, Tile, space_name
from hortus.games.ora.legality import cut_off_cloister
from hortus.games.ora.picture import means_either_twin, read_card, read_picture
from hortus.games.ora.puzzle import Layout, Task
from hortus.games.words import Vocabulary, content_lines, quote, reading

_SIDES = Vocabulary("side", {side.name: side for side in Side})
_NUMBER = r"[-+]?\d{1,4}(?!\d)"
_VERB = re.compile(
    r"^((first|then|next|now|and|i|i'll|will),? )*"
    r"((build|settle|found|lay|add|move|put|place|buy[_ ]?(district|plot)?) )?((the|an?|my) )?",
    re.I,
)
_CARD_STEP = re.compile(
    rf"(?P<card>.+?)(?: from \(?(?P<from_column>{_NUMBER})[ ,]+(?P<from_row>{_NUMBER})\)?)?"
    rf"(?: goes| belongs)?(?: at| to| on| onto| in)?(?: space)?[ @(]+"
    rf"(?P<column>{_NUMBER})[ ,]+(?P<row>{_NUMBER}) ?\)?( \w+)?"
)
_TILE_STEPS = (
    re.compile(
        rf"(?P<side>\w+)(?: district| plot)?(?: in rows?)? (?P<row>{_NUMBER})(?: and {_NUMBER})?",
        re.I,
    ),
    re.compile(rf"(?P<row>{_NUMBER}) (?P<side>\w+)"),
)
_BETWEEN_STEPS = re.compile(r";|\. |(?<=[\d)])(?:, ?| (?=(?:and|then) [^\W\d]))(?=[^\W\d])", re.I)
_REMARK = re.compile(
    r"(?:, (?:clearing the|and pay) |leave out:|leave the land as it is)[^;.\n]*"
    r"|its best spaces:.*",
    re.I,
)
"""What `solve` prints beside its steps, and what follows from them."""
_NO_MORE = re.compile(r"leave out:|leave the land as it is", re.I)
_LONGEST_STEP = 80


@dataclass(frozen=True)
class FirstMoves:
    """Steps that leave a card unnamed, taken as the start of an answer."""

    layout: Layout
    """As it lies so far. A lifted card whose space was taken is in hand."""
    rest: Task
    """Its answers are those that begin so."""


def read_attempt(task: Task, text: str, cards: Mapping[str, Card]) -> Layout:
    """Cards that no step names stay where they are. Added cards are paid for in the best way."""
    text = _REMARK.sub("", text)
    with reading("try"):
        if ":" in text:
            land = read_picture(text.replace(";", "\n"), cards=cards).land
        else:
            land = _with_moves(task, *_read_steps(task, text, cards))
    return _paid_for(task, land)


def read_first_moves(task: Task, text: str, cards: Mapping[str, Card]) -> FirstMoves | None:
    """None if the text leaves nothing open: a picture, or steps that account for every card."""
    steps = _REMARK.sub("", text)
    if ":" in steps or _NO_MORE.search(text):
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


def _paid_for(task: Task, land: Land) -> Layout:
    layout = task.paid_for(land)
    if layout is None:
        names = ", ".join(card.name for card in task.added(land))
        raise IllegalError(f"the goods cannot pay for all of: {names}")
    return layout


def _read_steps(task: Task, text: str, cards: Mapping[str, Card]) -> tuple[Land, dict[Card, Space]]:
    """The land with the tiles that are added, and where each named card goes."""
    land = task.land
    moves: dict[Card, Space] = {}
    for step in _steps(text):
        if tile := _read_tile(step):
            if fault := land.why_not_tile(tile, district_by_coast=task.district_by_coast):
                raise IllegalError(fault, text=step)
            land = land.with_tile(tile)
        elif match := _CARD_STEP.fullmatch(step):
            card = _card_meant(task, match["card"], cards, moves)
            if match["from_row"]:
                card = _card_lying(task, card, (int(match["from_column"]), int(match["from_row"])))
            if card in moves:
                raise IllegalError(f"the {card.name} is laid twice")
            moves[card] = int(match["column"]), int(match["row"])
        else:
            raise InputError(f"{quote(step)} is neither like `SR7 3,0` nor like `COAST 1`")
    return land, moves


def _steps(text: str) -> Iterator[str]:
    for _, line in content_lines(text):
        for step in filter(None, (part.strip(" .") for part in _BETWEEN_STEPS.split(line))):
            if len(step) > _LONGEST_STEP:
                raise InputError(f"{quote(step)} is too long for one step; put `;` between steps")
            if step.upper() != "COMMIT":
                yield _VERB.sub("", step)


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
        raise IllegalError(f"no {named.name} lies at {space_name(space)}")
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
