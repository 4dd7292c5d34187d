"""One stretch of a player's game: what it pays, lays and receives, in the order of play."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ortools.sat.python.cp_model import CpModel, IntVar

from hortus.games.ora.cards import FOREST, MOOR, Card
from hortus.games.ora.engine import CLEARINGS
from hortus.games.ora.functions import Effect
from hortus.games.ora.goods import Good
from hortus.games.ora.land import Space, Tile
from hortus.games.ora.notation import Verb
from hortus.games.ora.state import FollowUp
from hortus.games.ora.trading import POINT_EFFECTS
from hortus.games.ora.using import contract_payments
from hortus.models.ora.counting.outlook import DEAREST_CONTRACT, Outlook, Stretch
from hortus.models.ora.counting.wealth import MOST_LANDSCAPE, most_point_goods
from hortus.models.ora.future.access import Access, Counts
from hortus.models.ora.future.ground import Ground
from hortus.models.ora.future.stock import Stock, Tiles
from hortus.models.ora.future.supply import Clergy, Pile, Production
from hortus.models.ora.future.usage import PointWorth, Usage
from hortus.models.sums import Amount, total

Slots = list[Mapping[Tile, IntVar]]


@dataclass(kw_only=True)
class Estate:
    """What one stretch hands on to the next."""

    model: CpModel
    outlook: Outlook
    stock: Stock
    ground: Ground
    production: Production
    piles: tuple[Pile, Pile]
    clergy: Clergy
    neutral_clergy: Clergy | None
    accesses: list[Access] = field(default_factory=list)
    districts: list[Amount] = field(default_factory=list)
    unused_purchases: list[Amount] = field(default_factory=list)
    phases: int = 0


class Turn:
    """In one action all costs come before the last building works, and land may be bought after."""

    def __init__(self, estate: Estate, stretch: Stretch) -> None:
        self._estate, self._model, self._stock = estate, estate.model, estate.stock
        self._outlook, self._state, self.stretch = estate.outlook, estate.outlook.state, stretch
        self._ground = estate.ground
        self._bought: list[Amount] = []
        self._open_the_choices()
        self._take_income()
        self._play_the_action()
        self._close()
        self._count_actions_and_purchases()
        self._place_clergy()
        self._place_neutral_clergy()

    def _open_the_choices(self) -> None:
        model, outlook = self._model, self._outlook
        self.access = access = Access(model, outlook, self.stretch, self._estate.accesses)
        self._estate.accesses.append(access)
        self.usages = {
            card: Usage(model, self._stock, outlook.function(card), access.most_uses(card))
            for card in access.rights
        }
        self.uses = {card: usage.count for card, usage in self.usages.items()}
        self._direct_builds = model.new_int_var(0, self.stretch.actions * (not access.must_use), "")
        self.clearings = self._clearings()

    def _play_the_action(self) -> None:
        """Merged actions get all their land first, and may pay with what they receive."""
        is_merged = self.stretch.is_merged
        self.early_tiles = self._buy_land() if self._may_buy_first() else []
        self.free_tiles = self._take_free_land() if is_merged else []
        landscape = self._landscape_worth()
        self.carpentry = self._clear(FOREST, self._forests(links=True))
        self.by_castle = self._settlements(FollowUp.SETTLE)
        self.presents = self._pay_for_the_action()
        self.fuel: Tiles = {} if is_merged else self._stock.balance()
        self.by_joker = self._receive(landscape)
        forests = self._forests(links=False) + self.clearings.get(Verb.FELL_TREES, 0)
        self.felled = self._clear(FOREST, forests)
        self.cut = self._clear(MOOR, self.clearings.get(Verb.CUT_PEAT, 0))
        if not is_merged:
            self.free_tiles = self._take_free_land()

    def _close(self) -> None:
        self.late_tiles = [] if self.stretch.is_merged else self._buy_land()
        self.in_phase = self._settlements(None)
        self._ground.lay(self.in_phase)
        self.provisions = self._stock.balance()

    def _with_effect(self, effect: Effect) -> Amount:
        return total(u.count for u in self.usages.values() if u.function.effect is effect)

    def _take_income(self) -> None:
        stretch, model = self.stretch, self._model
        self.wages: Amount = model.new_int_var(0, stretch.wages, "") if stretch.wages else 0
        self._stock.gain(stretch.income)
        self._stock.gain_of(Good.COIN, self.wages)
        goods = self._outlook.gifts if stretch.rivals else []
        gifts = {good: model.new_int_var(0, stretch.rivals, "") for good in goods}
        for good, count in gifts.items():
            self._stock.gain_of(good, count)
        # An action produces once, but for the Calefactory, which brings wood and peat.
        for second in (Good.WOOD, Good.PEAT) if gifts else ():
            model.add(total(n for good, n in gifts.items() if good is not second) <= stretch.rivals)

    def _clearings(self) -> dict[Verb, IntVar]:
        stretch = self.stretch
        is_action = stretch.phase == "action" and stretch.actions and not self.access.must_use
        return {
            verb: self._model.new_int_var(0, stretch.openings, "")
            for verb, (_, _, follow_up) in CLEARINGS.items()
            if is_action or self.access.can_offer(follow_up)
        }

    def _may_buy_first(self) -> bool:
        """A purchase ends an action under way, and by print forgoes the neutral prior."""
        before_hiring = (
            self.stretch.hires_neutral_prior and self._state.rules.land_any_time_in_phase
        )
        return bool(self.stretch.actions) or before_hiring

    def _buy_land(self) -> Slots:
        if not self.stretch.may_buy:
            return []
        most = max(1, self.stretch.actions)
        (districts, paid), (plots, more) = (pile.take(most) for pile in self._estate.piles)
        self._stock.gain_of(Good.COIN, -paid - more)
        self._bought.append(districts + plots)
        self._estate.districts.append(districts)
        self._keep_piles_in_order()
        return self._ground.add_tiles(districts, plots, most)

    def _take_free_land(self) -> Slots:
        kinds, most = (FollowUp.DISTRICT, FollowUp.PLOT), self.stretch.openings
        if not any(map(self.access.can_offer, kinds)):
            return []
        counts = []
        for kind, pile in zip(kinds, self._estate.piles, strict=True):
            leaves_pile = self._state.rules.free_land_leaves_piles
            counts.append(
                pile.take(most)[0] if leaves_pile else self._model.new_int_var(0, most, "")
            )
            self._model.add(counts[-1] <= self.access.offered(kind, self.uses))
        self._keep_piles_in_order()
        self._estate.districts.append(counts[0])
        return self._ground.add_tiles(counts[0], counts[1], len(kinds) * most)

    def _keep_piles_in_order(self, *, at_the_end: bool = False) -> None:
        """Among merged actions, free and paid tiles may come in any order."""
        if at_the_end == self.stretch.is_merged:
            for pile in self._estate.piles:
                pile.keep_order()

    def _forests(self, *, links: bool) -> Amount:
        usages = (u for card, u in self.usages.items() if self.access.is_link(card) == links)
        return total(u.forests for u in usages)

    def _clear(self, landscape: Card, count: Amount) -> Mapping[Space, IntVar]:
        return self._ground.clear(landscape, count) if self.stretch.openings else {}

    def _settlements(self, follow_up: FollowUp | None) -> Counts:
        """Those of the Castle's follow-up, or else the one of the phase."""
        if not (self.access.can_offer(follow_up) if follow_up else self.stretch.settles):
            return {}
        cards = {card: self._model.new_bool_var("") for card in self._outlook.hand(self.stretch)}
        allowed = self.access.offered(follow_up, self.uses) if follow_up else 1
        self._model.add(total(cards.values()) <= allowed)
        for card, is_built in cards.items():
            self._stock.owe(card.food, 2 * card.energy, is_built)
        return cards

    def _pay_for_the_action(self) -> Amount:
        """Returns how many contracts are paid with a present."""
        access, stock = self.access, self._stock
        for card, is_built in access.built.items():
            stock.spend(card.cost, is_built)
        self._ground.lay(access.built | self.by_castle)
        access.limit(self.uses, self._direct_builds, self._ground)
        for usage in self.usages.values():
            usage.pay()
        if not (contracts := [*access.hired.values(), *access.neutral_hired.values()]):
            return 0
        presents = self._model.new_int_var(0, self.stretch.openings, "")
        self._model.add(presents <= total(contracts))
        coins, present = contract_payments(self._state)
        stock.spend(coins, total(contracts) - presents)
        stock.spend(present, presents)
        return presents

    def _receive(self, landscape: PointWorth) -> dict[Good, IntVar]:
        produced: dict[Good, list[Amount]] = defaultdict(list)
        for usage in self.usages.values():
            usage.receive()
            for good, count in zip(usage.function.produces, usage.produced, strict=True):
                produced[good].append(count)
            if usage.function.effect in POINT_EFFECTS:
                by_landscape = usage.function.effect is Effect.POINTS_FOR_LANDSCAPE
                worth = landscape if by_landscape else self._cloister_worth()
                usage.take_point_goods(worth, most_point_goods(self._outlook, usage.function))
        for verb, count in self.clearings.items():
            produced[CLEARINGS[verb][1]].append(count)
        times = {good: total(counts) for good, counts in produced.items()}
        return self._estate.production.produce(self.stretch, times)

    def _landscape_worth(self) -> PointWorth:
        now = sum(card.is_landscape for card in self._outlook.player.land.cards.values())
        added = sum(MOST_LANDSCAPE.values()) * total(self._estate.districts)
        return PointWorth(2 * now, 2 * added, 2 * self._ground.landscape())

    def _cloister_worth(self) -> PointWorth:
        each, accesses = self._state.mode.half_points_per_cloister, self._estate.accesses
        now = each * sum(card.cloister for card in self._outlook.player.land.cards.values())
        added = each * total(n for a in accesses for card, n in a.built.items() if card.cloister)
        return PointWorth(now, added, now + added)

    def _count_actions_and_purchases(self) -> None:
        model, access, stretch = self._model, self.access, self.stretch
        taken = [self._direct_builds, *access.placed.values(), *access.hired.values()]
        taken += self._direct_clearings()
        model.add(total(taken) <= stretch.actions)
        if access.must_use:
            model.add(total(access.placed.values()) == 1)
        unused = self._estate.unused_purchases
        unused.append(stretch.new_purchases - total(self._bought))
        model.add(total(unused) >= 0)
        model.add(total(self._bought) <= stretch.new_purchases + (stretch.phase == "action"))
        model.add(total(self._bought) <= max(1, stretch.actions))
        self._keep_piles_in_order(at_the_end=True)

    def _direct_clearings(self) -> Iterator[IntVar]:
        is_action = self.stretch.phase == "action" and not self.access.must_use
        for verb, count in self.clearings.items():
            direct = self._model.new_int_var(0, self.stretch.actions * is_action, "")
            self._model.add(count <= direct + self.access.offered(CLEARINGS[verb][2], self.uses))
            yield direct

    def _place_clergy(self) -> None:
        clergy, access, stretch = self._estate.clergy, self.access, self.stretch
        prior_recalls = self._with_effect(Effect.RECALL_PRIOR_AND_BUILD)
        if stretch.phase == "bonus":
            at_hand = bool(stretch.actions) or self._outlook.player.prior is None
            priors = [*access.placed.values(), *access.with_new_prior.values()]
            self._model.add(total(priors) <= at_hand + prior_recalls)
            return
        hired_out = clergy.hire_out(stretch.rivals)
        if not stretch.is_merged:
            clergy.may_return(stretch.wheel_turns)
        if stretch.wages:
            self._wages_take_men(hired_out)
        for card, count in access.placed.items():
            clergy.place(card, count, prior=access.must_use)
        if access.placed and not stretch.is_merged:
            clergy.check()
        for card, count in access.with_new_prior.items():
            clergy.place(card, count, prior=True)
        clergy.recall(prior_recalls, prior_only=True)
        if access.with_new_prior and not stretch.is_merged:
            clergy.check()
        clergy.recall(self._with_effect(Effect.RECALL_CLERGY), prior_only=False)
        if stretch.is_merged:
            clergy.may_return(stretch.wheel_turns)
            clergy.check()

    def _wages_take_men(self, hired_out: IntVar) -> None:
        """A work contract pays only with one of the owner's men, who must be at hand."""
        self._model.add(self.wages <= DEAREST_CONTRACT * hired_out)
        if not self.stretch.is_merged:
            self._estate.clergy.check()

    def _place_neutral_clergy(self) -> None:
        estate, access, stretch = self._estate, self.access, self.stretch
        if (clergy := estate.neutral_clergy) is None:
            return
        # They are also checked after a phase, or under Kennerspiel's rules before it.
        is_phase, comes_first = stretch.phase == "settlement", self._state.rules.phase_before_wheel
        chances = (
            stretch.wheel_turns + estate.phases + (is_phase and comes_first and not stretch.is_now)
        )
        estate.phases += is_phase
        if not stretch.is_merged:
            clergy.may_return(chances)
        for card, count in access.hired.items():
            clergy.place(card, count)
        for card, count in access.neutral_hired.items():
            clergy.place(card, count, prior=True)
        clergy.may_return(chances)
        if access.hired or access.neutral_hired:
            clergy.check()
