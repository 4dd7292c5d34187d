"""A layout as an answer: what went where, what was paid, and what was left out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from hortus.games.ora.cards import Card
from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.land import Land, Space, reading_order, space_name
from hortus.games.ora.layout_steps import BEST_SPACES, CLEARING, LEAVE_OUT, NO_CHANGE, PAYING
from hortus.games.ora.picture import Picture, write_picture
from hortus.games.ora.position import Holding, OraPosition, TablePosition
from hortus.games.ora.puzzle import Layout, Task
from hortus.games.ora.scoring import score_land
from hortus.languages import Phrase, noun, tr
from hortus.solver.ora.layout.best import RankedSpace
from hortus.solver.ora.layout.incumbent import Incumbent
from hortus.solver.results import Solution, only_if_known, status_of

_GIVES = Phrase("{at} gives {total}")
_GIVES_AT_LEAST = Phrase("{at} gives {total} or more")


@dataclass(frozen=True, kw_only=True)
class Placed:
    card: str
    at: Space
    paid: Mapping[str, int] | None = only_if_known()
    """What is handed in for this card, after any free trades."""


@dataclass(frozen=True, kw_only=True)
class AddedTile:
    side: str
    row: int


@dataclass(frozen=True, kw_only=True)
class RatedSpace:
    at: Space
    value: int
    exact: bool


@dataclass(frozen=True, kw_only=True)
class OraSolution(Solution):
    player: str
    now: int
    """The total before the puzzle."""
    board: str
    origin: Space
    placed: tuple[Placed, ...]
    """Every card that is added or laid again."""
    skipped: tuple[str, ...]
    paid: Mapping[str, int]
    """The tiles that are given up. One that is broken for change shows as the coins spent."""
    goods: Mapping[str, int]
    """What is left."""
    tiles: tuple[AddedTile, ...]
    cleared: tuple[Space, ...]
    spaces: tuple[RatedSpace, ...] | None = only_if_known()
    """With one card to add: its best spaces."""


class Answering:
    """Puts layouts in the words of the file that asked."""

    def __init__(self, position: OraPosition, holding: Holding, task: Task) -> None:
        self._position, self._holding, self._task = position, holding, task
        written = zip(task.offered, task.puzzle.words, strict=False)
        self._spellings = holding.picture.spellings | {card.id: word for card, word in written}

    def position_after(self, layout: Layout) -> OraPosition:
        cards = layout.land.cards
        words = {at: self._word(card) for at, card in cards.items() if not card.is_landscape}
        picture, goods = Picture(layout.land, words), self._task.goods_left(layout)
        after = replace(self._holding, picture=picture, goods=goods)
        # Alone, as an added card may lie on another player's land too.
        return TablePosition(
            title=self._position.title, rules=self._position.rules, players=(after,)
        )

    def solution(self, incumbent: Incumbent, ranked: Sequence[RankedSpace] | None) -> OraSolution:
        task, layout = self._task, incumbent.layout
        assert layout is not None, "leaving the land as it is answers any puzzle"
        land, left = layout.land, task.goods_left(layout)
        board, origin = write_picture(land, self._spellings, self._holding.colour)
        return OraSolution(
            game="ora",
            status=status_of(incumbent.value, incumbent.bound),
            value=incumbent.value,
            bound=incumbent.bound,
            proved_by=incumbent.proved_by if incumbent.proved else None,
            steps=(*self._steps(layout), *_ranking(ranked or ())),
            clues=self._clues(layout),
            after=self.position_after(layout),
            player=self._holding.name,
            now=score_land(task.land, task.goods).total,
            board=board,
            origin=origin,
            placed=tuple(self._placed(layout, space) for space in self._laid(land)),
            skipped=tuple(map(self._word, self._skipped(land))),
            paid=_given_up(task.goods, left).by_code(),
            goods=left.by_code(),
            tiles=tuple(AddedTile(side=t.side.name, row=t.row) for t in task.tiles_added(land)),
            cleared=tuple(self._cleared(land)),
            spaces=None if ranked is None else tuple(map(_rated, ranked)),
        )

    def _word(self, card: Card) -> str:
        return self._spellings.get(card.id) or card.id_for(self._holding.colour)

    def _laid(self, land: Land) -> list[Space]:
        """In an order that can be played: settlements first, and the cloister from the inside."""
        cards = {*self._task.lifted, *self._task.offered}
        waiting = sorted((at for at, c in land.cards.items() if c in cards), key=reading_order)
        waiting.sort(key=lambda at: not land.cards[at].is_settlement)
        order = []
        while waiting:
            so_far = land.without(*waiting)
            order.append(next(at for at in waiting if not so_far.why_not_card(land.cards[at], at)))
            waiting.remove(order[-1])
        return order

    def _placed(self, layout: Layout, space: Space) -> Placed:
        card = layout.land.cards[space]
        paid = layout.payments[card].by_code() if card in layout.payments else None
        return Placed(card=self._word(card), at=space, paid=paid)

    def _skipped(self, land: Land) -> list[Card]:
        added = self._task.added(land)
        return [card for card in self._task.offered if card not in added]

    def _cleared(self, land: Land) -> dict[Space, Card]:
        before = self._task.land.with_tiles(self._task.tiles_added(land)).cards
        return {at: c for at, c in before.items() if c.is_landscape and land.cards.get(at) != c}

    def _changed(self, land: Land) -> list[Space]:
        return [at for at in self._laid(land) if self._task.land.cards.get(at) != land.cards[at]]

    def _clues(self, layout: Layout) -> tuple[str, str]:
        land = layout.land
        if tiles := self._task.tiles_added(land):
            side, row = tiles[0]
            if side.is_district:
                return tr("Begin by adding a district."), tr(
                    "A district goes in row {row}.", row=row
                )
            where = tr("A plot goes in rows {row} and {lower}.", row=row, lower=row + 1)
            return tr("Begin by adding a plot."), where
        if spaces := self._changed(land):
            space, card = spaces[0], noun(land.cards[spaces[0]].name)
            if land.cards[space] in layout.payments:
                where = tr("The {card} belongs at {at}.", card=card, at=space_name(space))
            else:  # The space would be the whole step.
                where = tr("The {card} belongs in row {row}.", card=card, row=space[1])
            return tr("Begin with the {card}.", card=card), where
        return (tr("No card has to be laid or moved."),) * 2

    def _steps(self, layout: Layout) -> list[str]:
        land, cleared = layout.land, self._cleared(layout.land)
        steps = [tr("Add a {tile}.", tile=tile) for tile in self._task.tiles_added(land)]
        for space in self._changed(land):
            card, at = land.cards[space], space_name(space)
            if was := self._task.land.spaces_with(card):
                step = tr(
                    "Move the {card} from {was} to {at}",
                    card=noun(card.name),
                    was=space_name(was[0]),
                    at=at,
                )
            else:
                step = tr("Lay the {card} at {at}", card=noun(card.name), at=at)
            if space in cleared:
                step = CLEARING(step=step, landscape=noun(cleared[space].name))
            if card in layout.payments:
                step = PAYING(step=step, goods=layout.payments[card])
            steps.append(f"{step}.")
        if skipped := self._skipped(land):
            steps.append(LEAVE_OUT(cards=", ".join(noun(card.name) for card in skipped)))
        return steps or [NO_CHANGE()]


def _given_up(goods: Goods, left: Goods) -> Goods:
    given = goods - left
    for broken in (Good.WHISKEY, Good.FIVE_COINS):
        if given[Good.COIN] < 0 and given[broken]:
            given = given.plus(broken, -1).plus(Good.COIN, broken.money)
    return given


def _rated(entry: RankedSpace) -> RatedSpace:
    return RatedSpace(at=entry.space, value=entry.value, exact=entry.value == entry.bound)


def _ranking(ranked: Sequence[RankedSpace]) -> Iterator[str]:
    totals = [
        (_GIVES if entry.value == entry.bound else _GIVES_AT_LEAST)(
            at=space_name(entry.space), total=entry.value
        )
        for entry in ranked
    ]
    if totals:
        yield BEST_SPACES(totals="; ".join(totals))
