"""How each part of a player's score came about, in words."""

from collections import Counter
from collections.abc import Iterator

from hortus.games.clauses import clauses
from hortus.games.leaves.cards import KINDS
from hortus.games.leaves.histories.contests import Sheet
from hortus.games.leaves.histories.histories import Histories
from hortus.games.leaves.layout import Layout
from hortus.games.leaves.phrases import part_name, places
from hortus.games.leaves.table import BURLY_POINTS, FIRST_RECORD, MAJORITY_POINTS
from hortus.games.leaves.tiles import COLOURS
from hortus.games.numbers import either
from hortus.languages import Phrase, all_of, noun, tr

_LONE = Phrase("a lone garden has no rival to beat")


def working(histories: Histories, seat: int) -> Iterator[str]:
    """A line for each part, with every value that it can have."""
    garden, sheets = histories.table.gardens[seat], histories.contests.sheets[seat]
    has_past = not histories.pasts[seat].player.picture
    reasons = {"bees": _zones(garden.layout), "hummingbirds": _complete_tiles(garden.layout)}
    for kind, card in garden.cards.dwellers.items():
        pieces = garden.pieces[kind]
        reasons[kind] = (
            tr("{card} at {spaces}", card=noun(card), spaces=places(pieces))
            if has_past and pieces
            else noun(card)
        )
    if garden.cards.burly:
        reasons["burly"] = _burly(histories, seat)
    reasons["majority"] = _majorities(sheets) if len(histories.pasts) > 1 else _LONE()

    scores = [sheet.parts for sheet in sheets]
    for part, reason in reasons.items():
        yield tr(
            "{part} {points}: {reason}",
            part=part_name(part),
            points=either(parts[part] for parts in scores),
            reason=reason,
        )


def _zones(layout: Layout) -> str:
    zones = Counter(map(layout.colour, layout.pollinated_zones))
    found = [
        tr("{zones} {colour}", zones=zones[letter], colour=noun(colour))
        for letter, colour in COLOURS.items()
        if zones[letter]
    ]
    return (
        tr("the pollinated zones are now {zones}", zones=all_of(found))
        if found
        else tr("no zone is pollinated")
    )


def _complete_tiles(layout: Layout) -> str:
    birds = layout.hummingbirds
    found = [
        tr(
            "{birds} on {tiles}",
            birds=count,
            tiles=places(at for at in birds if birds[at] == count),
        )
        for count in sorted(set(birds.values()))
    ]
    return tr("by tile, {counts}", counts=clauses(found)) if found else tr("no tile is complete")


def _burly(histories: Histories, seat: int) -> str:
    if len(histories.pasts) == 1:
        return _LONE()
    size = histories.table.gardens[seat].layout.largest_zone
    if not histories.contenders:
        return tr(
            "the largest zone has {size} spaces, and it takes {least}",
            size=size,
            least=FIRST_RECORD + 1,
        )
    if seat not in histories.contenders:
        return tr(
            "the largest zone has {size} spaces, and the record is {record}",
            size=size,
            record=histories.table.record,
        )
    if len(histories.contenders) > 1:
        return tr(
            "the largest zone has {size} spaces; {points} go to whoever first reached that record",
            size=size,
            points=BURLY_POINTS,
        )
    return tr("the largest zone has {size} spaces, which is the record", size=size)


def _majorities(sheets: list[Sheet]) -> str:
    sure = [kind for kind in KINDS if all(sheet.leads(kind) for sheet in sheets)]
    unsure = [k for k in KINDS if k not in sure and any(sheet.leads(k) for sheet in sheets)]
    won = [*map(part_name, sure), *(tr("perhaps {kind}", kind=part_name(kind)) for kind in unsure)]
    if not won:
        return tr("{points} for the most pieces of a kind, won for none", points=MAJORITY_POINTS)
    return tr(
        "{points} for the most pieces of a kind, won for {kinds}",
        points=MAJORITY_POINTS,
        kinds=all_of(won),
    )
