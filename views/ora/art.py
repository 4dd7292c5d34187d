"""Lands, cards and the wheel as SVG."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from textwrap import wrap

from hortus.games.ora.card_texts import price_of
from hortus.games.ora.cards import FOREST, MOOR, Card, Terrain
from hortus.games.ora.land import Space
from hortus.languages import Phrase, noun, tr
from hortus.views.flow import wrapped
from hortus.views.ora.palette import PLAYER_FILLS, banner_fill, ground_fill
from hortus.views.ora.scene import TERRAIN_LETTERS, Clergyman, Estate, OraScene, WheelStep
from hortus.views.svg import (
    ACCENT,
    FAINT,
    INK,
    PAPER,
    Figure,
    caption,
    circle,
    element,
    label,
    paragraphs,
    prose,
    rect,
    rows,
    stack,
)

_WIDE, _HIGH = 104, 96
_CARD_WIDE, _CARD_HIGH = 92, 74
_AXIS = 24
_CARDS_ACROSS = 8
_ESTATES_ACROSS = 2
_STEP_WIDE = 60
_ECONOMIC, _DWELLING = "#fbe9a6", "#f6c6bc"
_LEGEND = Phrase(
    "Yellow banner: cloister. Red banner: settlement, with its score. Disc: economic value."
    " House: dwelling value."
)


def figure(scene: OraScene) -> Figure:
    parts = [paragraphs(scene.setting)] if scene.setting else []
    parts += [_wheel(scene.wheel)] if scene.wheel else []
    parts.append(lands(scene, _ESTATES_ACROSS))
    parts += (_offer(name, cards, scene.to_take) for name, cards in scene.offers.items())
    legend = [", ".join(letter() for letter in TERRAIN_LETTERS) + ".", _LEGEND()]
    legend += [tr("P prior, L lay brother.")] * any(estate.clergy for estate in scene.estates)
    legend += [tr("Red frame: {meaning}.", meaning=scene.mark())] * any(
        estate.changed for estate in scene.estates
    )
    return stack([*parts, paragraphs(legend, 12, fill=FAINT)], 20)


def lands(scene: OraScene, across: int = 1) -> Figure:
    return stack(rows([*map(_estate, scene.estates)], across, 40), 20)


def _estate(estate: Estate) -> Figure:
    land = _land(estate)
    heading = caption(estate.heading, 15, font_weight="bold")
    return stack([heading, *(prose(fact, land.width, 12) for fact in estate.facts), land], 4)


def _land(estate: Estate) -> Figure:
    left = {column: _AXIS + n * _WIDE for n, column in enumerate(estate.columns)}
    top = {row: _AXIS + n * _HIGH for n, row in enumerate(estate.rows)}
    elements = [label(x + _WIDE / 2, 12, str(c), font_weight="bold") for c, x in left.items()]
    elements += (label(10, y + _HIGH / 2, str(r), font_weight="bold") for r, y in top.items())
    elements += (_space(estate, (c, r)).at(left[c], top[r]) for c, r in estate.land.terrain)
    for column, row in sorted(estate.changed):
        box = left[column] + 2, top[row] + 2, _WIDE - 4, _HIGH * estate.height((column, row)) - 4
        elements.append(_frame(*box))
    return Figure(_AXIS + len(left) * _WIDE, _AXIS + len(top) * _HIGH, elements)


def _frame(x: float, y: float, width: float, height: float) -> str:
    return rect(x, y, width, height, rx=5, fill="none", stroke=ACCENT, stroke_width=3)


def _space(estate: Estate, space: Space) -> Figure:
    terrain, card = estate.land.terrain[space], estate.land.cards.get(space)
    high = _HIGH * estate.height(space)
    fill = ground_fill(estate.land, space)
    elements = [
        rect(0, 0, _WIDE, high, fill=fill, stroke=PAPER, stroke_width=2),
        label(8, 10, terrain.value, 10, "start", font_weight="bold"),
        *_scenery(terrain, card, high),
    ]
    if card and card.is_landscape:
        elements.append(label(_WIDE / 2, high - 12, noun(card.name), 11))
    elif card:
        x, y = (_WIDE - _CARD_WIDE) / 2, (high - _CARD_HIGH) / 2 + 5
        points = f"={estate.points[space]}" if space in estate.points else ""
        elements.append(_card(card, points).at(x, y))
        elements.append(label(_WIDE - 8, y - 6, estate.id_of(card), 10, "end"))
        elements += _clergy(estate.clergy.get(space, ()), y + _CARD_HIGH - 18)
    return Figure(_WIDE, high, elements)


def _scenery(terrain: Terrain, card: Card | None, high: float) -> Iterator[str]:
    def stroke(path: str, colour: str) -> str:
        return element("path", d=path, fill="none", stroke=colour, stroke_width=2)

    if card == FOREST:
        for x, y in ((28, 30), (52, 20), (76, 32)):
            yield element("path", d=f"M{x} {y}l13 32h-11v8h-4v-8h-11z", fill="#3f7a4a")
    elif card == MOOR:
        for x, y in ((30, 46), (70, 40), (54, 66)):
            yield stroke(f"M{x - 12} {y}h24m-12 0v-14m0 14l-7 -10m7 10l7 -10", "#6b5b43")
    elif terrain is Terrain.MOUNTAIN:
        for foot in (52, high - 14):
            yield element("path", d=f"M14 {foot}l26 -36l16 20l10 -12l24 28z", fill="#8f8c94")
    elif terrain is Terrain.WATER and not card:
        yield from (stroke(f"M22 {y}q10 -8 20 0t20 0t20 0", "#5c9bd0") for y in (38, 62))
    elif terrain is Terrain.HILLSIDE and not card:
        yield stroke("M18 66q20 -34 40 0m-7 -10q17 -24 35 10", "#b3915f")


def _card(card: Card, middle: str) -> Figure:
    lines, size, y = wrap(noun(card.name), 14), 11, _CARD_HIGH - 18
    if len(lines) > 2:
        lines, size = wrap(noun(card.name), 18), 9
    roof = f"M{_CARD_WIDE - 16} {y - 13}l11 8v15h-22v-15z"
    elements = [
        rect(0, 0, _CARD_WIDE, _CARD_HIGH, rx=4, fill="#fffdf7", stroke=FAINT),
        rect(2, 2, _CARD_WIDE - 4, 34, rx=3, fill=banner_fill(card)),
        *(
            label(_CARD_WIDE / 2, 19 + (size + 2) * (n - (len(lines) - 1) / 2), line, size)
            for n, line in enumerate(lines)
        ),
        circle(16, y, 10.5, fill=_ECONOMIC, stroke=FAINT),
        label(16, y, str(card.economic), 12),
        element("path", d=roof, fill=_DWELLING, stroke=FAINT),
        label(_CARD_WIDE - 16, y + 1, str(card.dwelling), 12),
    ]
    if middle:
        elements.append(label(_CARD_WIDE / 2, y, middle, 13, font_weight="bold"))
    return Figure(_CARD_WIDE, _CARD_HIGH, elements)


def _clergy(clergy: Sequence[Clergyman], y: float) -> Iterator[str]:
    for n, man in enumerate(clergy):
        x = _WIDE / 2 + 13 * (n - (len(clergy) - 1) / 2)
        yield rect(x - 8, y - 12, 16, 24, rx=7, fill=PLAYER_FILLS[man.colour], stroke=INK)
        yield label(x, y, "P" if man.is_prior else "L", 12, font_weight="bold")


def _offer(name: str, cards: Sequence[Card], to_take: frozenset[Card]) -> Figure:
    loose = rows([_loose_card(card, card in to_take) for card in cards], _CARDS_ACROSS, 14)
    return stack([caption(name, 15, font_weight="bold"), *loose], 8)


def _loose_card(card: Card, is_marked: bool) -> Figure:
    terrains = " ".join(terrain.value for terrain in card.terrains)
    lines = [
        tr("{id} on {terrains}", id=card.id, terrains=terrains),
        *wrapped(price_of(card), 16, is_list=True),
    ]
    notes = [label(_CARD_WIDE / 2, 6 + 13 * n, line, 11) for n, line in enumerate(lines)]
    face = _card(card, "")
    if is_marked:
        face = replace(face, elements=[*face.elements, _frame(0, 0, _CARD_WIDE, _CARD_HIGH)])
    return stack([face, Figure(_CARD_WIDE, 13 * len(lines), notes)], 4)


def _wheel(steps: Sequence[WheelStep]) -> Figure:
    """Unrolled: each step's amount, over the indicators that stand there."""
    high = 34 + 15 * max(1, *(len(step.indicators) for step in steps))
    elements = []
    for n, step in enumerate(steps):
        x, fill = n * _STEP_WIDE, _ECONOMIC if step.indicators else "#efeadc"
        middle = x + _STEP_WIDE / 2
        elements.append(rect(x, 0, _STEP_WIDE, high, fill=fill, stroke=PAPER, stroke_width=2))
        elements.append(label(middle, 14, step.amount, 15, font_weight="bold"))
        elements += (label(middle, 36 + 15 * k, name, 12) for k, name in enumerate(step.indicators))
    track = Figure(len(steps) * _STEP_WIDE, high, elements)
    return stack([caption(tr("Wheel"), 15, font_weight="bold"), track], 4)
