"""A layout puzzle, and the plain rules that judge an answer to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.cards import CARDS, Card
from hortus.games.ora.goods import Goods
from hortus.games.ora.land import Land, Space, Tile, space_name, wrong_terrain
from hortus.games.ora.legality import check_cards, check_land, tiles_added
from hortus.games.ora.picture import free_twin, means_either_twin, read_card
from hortus.games.ora.pricing import best_payments, goods_after, why_not_paid
from hortus.games.ora.scoring import LandScore, score_land
from hortus.games.words import reading
from hortus.languages import noun, tr

MOST_CARDS = 200


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """What may be done to a land: the keys of `[puzzle]`."""

    cards: tuple[Card, ...] = ()
    rearrange: bool = False
    clear: bool = False
    pay: bool = False
    land: int = 0
    words: tuple[str, ...] = field(default=(), compare=False)
    """How `cards` were written."""


def read_puzzle(
    cards: Sequence[str] = (),
    rearrange: bool = False,
    clear: bool = False,
    pay: bool = False,
    land: int = 0,
    table: Mapping[str, Card] = CARDS,
) -> Puzzle:
    if land < 0:
        raise InputError(tr("must be 0 or more"), "land")
    if len(cards) > MOST_CARDS:
        raise InputError(tr("at most {most_cards} may be listed", most_cards=MOST_CARDS), "cards")
    with reading("cards"):
        read = [read_card(word, table) for word in cards]
    return Puzzle(
        cards=tuple(card for card, _ in read),
        words=tuple(word for _, word in read),
        rearrange=rearrange,
        clear=clear,
        pay=pay,
        land=land,
    )


@dataclass(frozen=True)
class Layout:
    """An answer: the land at the end, and with `pay` the tiles handed in for each added card."""

    land: Land
    payments: Mapping[Card, Goods] = field(default_factory=dict)


@dataclass(frozen=True)
class Task:
    """A puzzle set on one player's land and goods."""

    land: Land
    goods: Goods
    puzzle: Puzzle
    district_by_coast: bool = False
    required: Card | None = None
    barred: frozenset[Space] = frozenset()
    """To rank one card's spaces: the `required` card must be added, and on none of these."""
    pinned: tuple[tuple[Card, Space], ...] = ()
    """To finish a try: these lifted or offered cards must end on these spaces."""

    @property
    def offered(self) -> tuple[Card, ...]:
        """The cards that may be added. A twin written by name is the copy that is still free."""
        cards, words = self.puzzle.cards, self.puzzle.words
        named = [bool(words) and means_either_twin(c, words[n]) for n, c in enumerate(cards)]
        taken = {card.id for card in self.land.cards.values()}
        taken |= {card.id for card, by_name in zip(cards, named, strict=True) if not by_name}
        return tuple(free_twin(c, taken) if named[n] else c for n, c in enumerate(cards))

    @property
    def lifted(self) -> tuple[Card, ...]:
        """The cards that must be laid again."""
        return tuple(card for card in self.land.cards.values() if self.lifts(card))

    @property
    def compulsory(self) -> tuple[Card, ...]:
        """The cards that an answer must lay, beyond what the puzzle itself asks."""
        return tuple(filter(None, (self.required, *self._pins)))

    @property
    def tiles_allowed(self) -> int:
        return min(self.puzzle.land, self.land.districts_left + self.land.plots_left)

    def lifts(self, card: Card) -> bool:
        return self.puzzle.rearrange and not card.is_basic and not card.is_landscape

    def gives_way(self, card: Card) -> bool:
        """Whether another card may take this card's space."""
        return self.puzzle.clear if card.is_landscape else self.lifts(card)

    def what_stays(self, land: Land) -> Land:
        return land.without(*(at for at, card in land.cards.items() if self.gives_way(card)))

    def after_lifting(self, land: Land) -> Land:
        return land.without(*(at for at, card in land.cards.items() if self.lifts(card)))

    def allows(self, card: Card, space: Space) -> bool:
        if card in self._pins or space in self._pins.values():
            return self._pins.get(card) == space
        return space not in self.barred or card != self.required

    def added(self, land: Land) -> list[Card]:
        """The offered cards that lie on an answer's land."""
        laid = set(land.cards.values())
        return [card for card in self.offered if card in laid]

    def tiles_added(self, land: Land) -> list[Tile]:
        return tiles_added(self.land, land, district_by_coast=self.district_by_coast)

    def check(self) -> None:
        """Raise IllegalError unless the land is legal, and would be with every offered card."""
        check_land(self.land, district_by_coast=self.district_by_coast)
        try:
            check_cards([*self.land.cards.values(), *self.offered])
        except IllegalError as error:
            raise IllegalError(
                tr("with the puzzle's cards, {reason}", reason=error.reason)
            ) from None
        if basic := [card for card in self.offered if card.is_basic]:
            raise IllegalError(
                tr(
                    "the {card} is part of the heartland, and is never added",
                    card=noun(basic[0].name),
                )
            )
        to_lay, staying = (*self.lifted, *self.offered), self.what_stays(self.land).cards.values()
        if any(card.cloister for card in to_lay) and not any(card.cloister for card in staying):
            raise InputError(
                tr("cloister buildings need the Cloister Office, P:LR3 at 4,1"), "board"
            )

    def judge(self, layout: Layout) -> LandScore:
        """The score of an answer. Raises IllegalError if the puzzle does not allow it."""
        check_land(layout.land, district_by_coast=self.district_by_coast)
        self._check_nothing_else_moved(layout.land)
        self._check_compulsory_cards(layout.land)
        self._check_cards_come_from_the_puzzle(layout.land)
        return score_land(layout.land, self.goods_left(layout))

    def judge_so_far(self, layout: Layout) -> LandScore:
        """As `judge`, but lifted cards may still be in hand, and the cloister in parts."""
        self._check_nothing_else_moved(layout.land)
        self._check_cards_come_from_the_puzzle(layout.land)
        for space, card in layout.land.cards.items():
            if (terrain := layout.land.terrain[space]) not in card.terrains:
                raise IllegalError(wrong_terrain(card, space, terrain))
        return score_land(layout.land, self.goods_left(layout))

    def paid_for(self, land: Land) -> Layout | None:
        """The answer that pays least for this land's added cards. None if the goods fall short."""
        payments = best_payments(self.goods, self.added(land)) if self.puzzle.pay else {}
        return None if payments is None else Layout(land, payments)

    def goods_left(self, layout: Layout) -> Goods:
        goods = self.goods
        for card in self.added(layout.land) if self.puzzle.pay else ():
            payment = layout.payments.get(card, Goods())
            if fault := why_not_paid(card, payment):
                raise IllegalError(fault)
            left = goods_after(goods, payment)
            if left is None:
                raise IllegalError(
                    tr(
                        "the {card} takes {payment}, and only {goods} is left",
                        card=noun(card.name),
                        payment=payment,
                        goods=goods,
                    )
                )
            goods = left
        return goods

    @cached_property
    def _pins(self) -> Mapping[Card, Space]:
        return dict(self.pinned)

    def _check_nothing_else_moved(self, land: Land) -> None:
        tiles = self.tiles_added(land)
        if len(tiles) > self.puzzle.land:
            raise IllegalError(
                tr(
                    "land tiles: {tiles} added, {land} allowed",
                    tiles=len(tiles),
                    land=self.puzzle.land,
                )
            )
        districts = sum(tile.side.is_district for tile in tiles)
        if districts > self.land.districts_left or len(tiles) - districts > self.land.plots_left:
            raise IllegalError(tr("more districts or plots are added than the box has"))
        before = self.land.with_tiles(tiles).cards
        for space, card in before.items():
            if land.cards.get(space) != card and not self.gives_way(card):
                raise IllegalError(
                    tr(
                        "the {card} at {space} must stay",
                        card=noun(card.name),
                        space=space_name(space),
                    )
                )
        for space, card in land.cards.items():
            if card.is_landscape and before.get(space) != card:
                raise IllegalError(
                    tr(
                        "there was no {card} at {space}",
                        card=noun(card.name),
                        space=space_name(space),
                    )
                )

    def _check_compulsory_cards(self, land: Land) -> None:
        laid = set(land.cards.values())
        for card in self.lifted:
            if card not in laid:
                raise IllegalError(tr("the {card} must be laid again", card=noun(card.name)))
        if self.required and set(land.spaces_with(self.required)) <= self.barred:
            raise IllegalError(
                tr("the {card} must be laid on another space", card=noun(self.required.name))
            )
        for card, space in self.pinned:
            if land.cards.get(space) != card:
                raise IllegalError(
                    tr(
                        "the {card} must be laid at {space}",
                        card=noun(card.name),
                        space=space_name(space),
                    )
                )

    def _check_cards_come_from_the_puzzle(self, land: Land) -> None:
        available = {*self.land.cards.values(), *self.offered}
        for card in land.cards.values():
            if not card.is_landscape and card not in available:
                raise IllegalError(
                    tr("the {card} is not one of the puzzle's cards", card=noun(card.name))
                )
