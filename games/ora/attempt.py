"""A player's own answer to a layout puzzle: a picture, or steps such as `SR7 3,0; COAST 1`."""

import re
from collections.abc import Iterator, Mapping

from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.cards import TWINS, Card
from hortus.games.ora.land import Land, Side, Space, Tile, space_name
from hortus.games.ora.picture import means_either_twin, read_card, read_picture
from hortus.games.ora.puzzle import Layout, Task
from hortus.games.words import Vocabulary, content_lines, quote, reading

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
_REMARK = re.compile(
    r"(?:, (?:clearing the|and pay) |leave out:|leave the land as it is)[^;.\n]*"
    r"|its best spaces:.*",
    re.I,
)
"""What `solve` prints beside its steps, and what follows from them."""
_LONGEST_STEP = 80


def read_attempt(task: Task, text: str, cards: Mapping[str, Card]) -> Layout:
    """Cards that no step names stay where they are. Added cards are paid for in the best way."""
    text = _REMARK.sub("", text)
    with reading("try"):
        if ":" in text:
            land = read_picture(text.replace(";", "\n"), cards=cards).land
        else:
            land = _after_steps(task, text, cards)
    layout = task.paid_for(land)
    if layout is None:
        names = ", ".join(card.name for card in task.added(land))
        raise IllegalError(f"the goods cannot pay for all of: {names}")
    return layout


def _after_steps(task: Task, text: str, cards: Mapping[str, Card]) -> Land:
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
    return _with_moves(task, land, moves)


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
