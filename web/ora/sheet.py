"""The score sheet, and the spaces that each of its lines lights up."""

from collections.abc import Iterable

from hortus.games.ora.land import Land, Space
from hortus.games.ora.position import Holding
from hortus.games.ora.scoring import SettlementScore, dwelling_value, score_land
from hortus.games.ora.state import Site
from hortus.languages import tr
from hortus.web.game import Detail, Line
from hortus.web.game import Entry as PlainEntry
from hortus.web.ora.entry import Entry
from hortus.web.ora.faces import name_of
from hortus.web.ora.prose import without_codes


def lines(seat: int, holding: Holding) -> list[Line]:
    land, score = holding.land, score_land(holding.land, holding.goods)

    def light(spaces: Iterable[Space]) -> PlainEntry:
        return Entry(seat=seat, lit=tuple(Site(seat, space) for space in spaces)).plain()

    settled = score.each_settlement
    of_goods = score.working[: len(score.working) - len(settled)]
    valued = {space: card for space, card in land.cards.items() if card.economic}
    terms = " + ".join(f"{card.economic} {name_of(card)}" for card in valued.values())
    return [
        Line(tr("Goods"), str(score.goods), light(()), [Detail(w, light(())) for w in of_goods]),
        Line(
            tr("Economic values"),
            str(score.economic),
            light(valued),
            [Detail(terms.replace("+ -", "- "), light(valued))] * bool(valued),
        ),
        Line(
            tr("Settlements"),
            str(score.settlements),
            light(own.space for own in settled),
            [Detail(working(own), light(counted_by(land, own.space))) for own in settled],
        ),
    ]


def working(settlement: SettlementScore) -> str:
    return without_codes(str(settlement))


def counted_by(land: Land, space: Space) -> list[Space]:
    """A settlement's space, and the neighbours that add to it."""
    return [space, *(other for other in land.neighbours(space) if dwelling_value(land, other))]
