"""The score sheet, and the spaces that each of its lines lights up."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from hortus.games.leaves.cards import KINDS, Kind
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.histories.histories import histories_of
from hortus.games.leaves.layout import Point, spaces_of, square
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.table import Parts
from hortus.games.leaves.tiles import COLOURS
from hortus.languages import noun, tr, trn
from hortus.views.leaves.pieces import SQUARE_CARDS
from hortus.web.game import Detail, Entry, Line
from hortus.web.leaves.facts import card_name, cards, facts, span

_ZONE_CARDS = ("restless", "runner", "host", "diver")
"""Their pieces are earned by a whole zone, or a whole group of puddles."""


def sheet(position: LeavesPosition) -> list[list[Line]]:
    return [[*_lines(position, seat)] for seat in range(len(position.players))]


def totals(position: LeavesPosition) -> list[str]:
    return [_span(sum(parts.values()) for parts in own) for own in _scores(position)]


def _lines(position: LeavesPosition, seat: int) -> Iterator[Line]:
    table, scores = facts(position).standing.table, _scores(position)[seat]
    garden, has_rivals = table.gardens[seat], len(table.gardens) > 1
    layout, texts = garden.layout, cards()

    def light(spaces: Iterable[Point], *shown: str) -> Entry:
        return {"seat": seat, "lit": sorted(spaces), "shown": shown}

    def line(label: str, part: str, details: list[Detail]) -> Line:
        lit = {space for detail in details for space in detail.light["lit"]}
        shown = sorted({name for detail in details for name in detail.light["shown"]})
        return Line(label, _span(parts[part] for parts in scores), light(lit, *shown), details)

    zones = []
    for letter, colour in COLOURS.items():
        if own := [zone for zone in layout.pollinated_zones if layout.colour(zone) == letter]:
            words = trn(
                "{colour}: {count} pollinated zone",
                "{colour}: {count} pollinated zones",
                len(own),
                colour=noun(colour).capitalize(),
            )
            zones.append(Detail(words, light((space for zone in own for space in zone), "bees")))
    yield line(tr("Bees"), "bees", zones)

    birds = layout.hummingbirds
    words = trn("{count} complete tile", "{count} complete tiles", len(birds))
    complete = light((space for at in birds for space in spaces_of(at)), "hummingbirds")
    yield line(tr("Hummingbirds"), "hummingbirds", [Detail(words, complete)])

    for kind, card in garden.cards.dwellers.items():
        rule = Detail(texts[card].does, light(_homes(garden, kind), kind))
        yield line(card_name(card), kind, [rule])

    if has_rivals and garden.cards.burly:
        largest = max(layout.zones, key=len)
        words = tr("The largest zone has {count} spaces.", count=len(largest))
        yield line(card_name("burly"), "burly", [Detail(words, light(largest))])
    if has_rivals:
        leads = [
            Detail(
                tr("The most pieces of {card}", card=card_name(garden.cards.dwellers[kind])),
                light(_homes(garden, kind), kind),
            )
            for kind in KINDS
            if _surely_leads(position, seat, kind)
        ]
        yield line(tr("Majorities"), "majority", leads)


def _homes(garden: Garden, kind: Kind) -> set[Point]:
    """The spaces that earned a card's pieces."""
    card, held = garden.cards.dwellers[kind], garden.pieces[kind]
    if card in SQUARE_CARDS:
        return {space for top_left in held for space in square(top_left)}
    if card in _ZONE_CARDS:
        groups = (*garden.layout.zones, *garden.layout.puddle_groups)
        return {space for group in groups if not group.isdisjoint(held) for space in group}
    return set(held)


def _surely_leads(position: LeavesPosition, seat: int, kind: Kind) -> bool:
    standing = facts(position).standing
    rivals = (most[kind] for other, most in enumerate(standing.most) if other != seat)
    return standing.fewest[seat][kind] >= max(1, *rivals)


@lru_cache(maxsize=16)
def _scores(position: LeavesPosition) -> list[list[Parts]]:
    """For each seat, every score that it may have."""
    if not position.has_pictures:
        return [[parts] for parts in facts(position).standing.table.parts()]
    return [[own.parts for own in sheets] for sheets in histories_of(position).contests.sheets]


def _span(values: Iterable[int]) -> str:
    ordered = sorted(values)
    return span(ordered[0], ordered[-1])
