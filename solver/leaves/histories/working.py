"""How each part of a player's score came about, in words."""

from collections import Counter
from collections.abc import Iterator

from hortus.games.leaves.cards import KINDS
from hortus.games.leaves.histories.contests import Sheet
from hortus.games.leaves.histories.histories import Histories
from hortus.games.leaves.layout import Layout
from hortus.games.leaves.phrases import either, listing, places
from hortus.games.leaves.table import BURLY_POINTS, FIRST_RECORD, MAJORITY_POINTS
from hortus.games.leaves.tiles import COLOURS

_LONE = "a lone garden has no rival to beat"


def working(histories: Histories, seat: int) -> Iterator[str]:
    """A line for each part, with every value that it can have."""
    garden, sheets = histories.table.gardens[seat], histories.contests.sheets[seat]
    has_past = not histories.pasts[seat].player.picture
    reasons = {"bees": _zones(garden.layout), "hummingbirds": _complete_tiles(garden.layout)}
    for kind, card in garden.cards.dwellers.items():
        pieces = garden.pieces[kind]
        reasons[kind] = f"{card} at {places(pieces)}" if has_past and pieces else card
    if garden.cards.burly:
        reasons["burly"] = _burly(histories, seat)
    reasons["majority"] = _majorities(sheets) if len(histories.pasts) > 1 else _LONE

    scores = [sheet.parts for sheet in sheets]
    for part, reason in reasons.items():
        yield f"{part} {either(parts[part] for parts in scores)}: {reason}"


def _zones(layout: Layout) -> str:
    zones = Counter(map(layout.colour, layout.pollinated_zones))
    found = [f"{zones[letter]} {colour}" for letter, colour in COLOURS.items() if zones[letter]]
    return f"the pollinated zones are now {listing(found)}" if found else "no zone is pollinated"


def _complete_tiles(layout: Layout) -> str:
    birds = layout.hummingbirds
    found = [
        f"{count} on {places(at for at in birds if birds[at] == count)}"
        for count in sorted(set(birds.values()))
    ]
    return f"by tile, {'; '.join(found)}" if found else "no tile is complete"


def _burly(histories: Histories, seat: int) -> str:
    if len(histories.pasts) == 1:
        return _LONE
    size = histories.table.gardens[seat].layout.largest_zone
    largest = f"the largest zone has {size} spaces"
    if not histories.contenders:
        return f"{largest}, and it takes {FIRST_RECORD + 1}"
    if seat not in histories.contenders:
        return f"{largest}, and the record is {histories.table.record}"
    if len(histories.contenders) > 1:
        return f"{largest}; {BURLY_POINTS} go to whoever first reached that record"
    return f"{largest}, which is the record"


def _majorities(sheets: list[Sheet]) -> str:
    sure = [kind for kind in KINDS if all(sheet.leads(kind) for sheet in sheets)]
    unsure = [k for k in KINDS if k not in sure and any(sheet.leads(k) for sheet in sheets)]
    kinds = listing([*sure, *(f"perhaps {kind}" for kind in unsure)])
    return f"{MAJORITY_POINTS} for the most pieces of a kind, won for {kinds or 'none'}"
