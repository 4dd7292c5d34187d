"""What is left of a game for one player: the decisions to come, and the cards within reach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from hortus.games.ora.cards import SETTLEMENTS, Card, Stage
from hortus.games.ora.functions import Effect, Function
from hortus.games.ora.goods import ALL_GOODS, NOTHING, Good, Goods
from hortus.games.ora.modes import PHASES
from hortus.games.ora.rounds import pass_the_turn
from hortus.games.ora.state import NEUTRAL_SEAT, FollowUp, Phase, Player, Site, State
from hortus.games.ora.using import OFFERS_OF, USE_OFFERS

DEAREST_CONTRACT = 2
FEW_ACTIONS = 8
"""With no more left, a search lowers a ceiling well below its linear relaxation."""


@dataclass(frozen=True, kw_only=True)
class Stretch:
    """One decision of the player, or several actions in a row, with what comes in before it."""

    phase: Phase
    """`over` for the wait after the player's last decision."""
    stages: tuple[Stage, ...]
    wheel_turns: int
    """How often the wheel has turned from now until the stretch ends."""
    rounds: int = 1
    is_now: bool = False
    """It begins in the given state, so that everything about its start is known."""

    actions: int = 0
    offers: frozenset[FollowUp] = frozenset()
    hires_neutral_prior: bool = False
    settles: bool = False
    new_purchases: int = 0
    may_buy: bool = False
    """Also true for the second action of a turn, which may use the purchase of the first."""

    income: Goods = NOTHING
    rivals: int = 0
    """How many actions other players take before it."""
    wages: int = 0
    """The most coins that their work contracts could bring."""

    @property
    def openings(self) -> int:
        """How many chains of uses can start here. Each ends in at most one working building."""
        return self.actions + self.hires_neutral_prior + bool(self.offers)

    @property
    def is_merged(self) -> bool:
        return self.actions > 1


def has_fixed_end(state: State) -> bool:
    """Once the D buildings are out the display only shrinks, so a small one fixes the end."""
    if state.last_round is not None:
        return True
    return PHASES[-1] in state.stages_dealt and len(state.display) <= (state.mode.end_display or 0)


def outlook_of(state: State, seat: int, horizon: int | None = None) -> "Outlook | None":
    """To the end of the game. With no fixed end: up to the action after `horizon`, or None."""
    if has_fixed_end(state):
        return outlook_to_the_end(state, seat)
    if horizon is None:
        return None
    return Outlook(state, seat, tuple(_stretches(state, seat, horizon)))


def outlook_to_the_end(state: State, seat: int) -> "Outlook":
    assert has_fixed_end(state), "passing would never end this game"
    return Outlook(state, seat, tuple(_stretches(state, seat, None)))


@dataclass(frozen=True)
class Outlook:
    state: State
    seat: int
    stretches: tuple[Stretch, ...]

    @property
    def player(self) -> Player:
        return self.state.seats[self.seat]

    @property
    def actions(self) -> int:
        return sum(stretch.actions for stretch in self.stretches)

    @property
    def openings(self) -> int:
        return sum(stretch.openings for stretch in self.stretches)

    @property
    def purchases(self) -> int:
        return sum(stretch.new_purchases for stretch in self.stretches)

    @property
    def phases(self) -> int:
        return sum(stretch.settles for stretch in self.stretches)

    @property
    def is_last_move(self) -> bool:
        """At most one action is left, and after it at most the closing phase."""
        turns = [s for s in self.stretches if s.phase in ("action", "bonus")]
        decisions = [s for s in self.stretches if s.phase != "over"]
        return len(turns) <= 1 and len(decisions) <= 2 and self.phases <= 1

    def undisturbed(self) -> "Outlook":
        """The outlook if all other players pass."""
        return replace(self, stretches=tuple(replace(s, rivals=0, wages=0) for s in self.stretches))

    def if_others_pass(self) -> "Outlook":
        """As `undisturbed`, but for what another player has begun and cannot take back."""
        progress, (first, *later) = self.state.progress, self.undisturbed().stretches
        is_bound = not first.is_now and (progress.with_prior or FollowUp.ANSWER in progress.offers)
        return replace(self, stretches=(replace(first, rivals=int(is_bound)), *later))

    def merged(self) -> "Outlook":
        """The outlook with the later actions between two phases taken together."""
        stretches: list[Stretch] = []
        for mergeable, group in groupby(self.stretches, _can_merge):
            run = list(group)
            stretches += [_together(run)] if mergeable else run
        return replace(self, stretches=tuple(stretches))

    def function(self, card: Card) -> Function:
        return self.state.rules.functions[card.id]

    def display(self, stretch: Stretch) -> list[Card]:
        """The buildings that could be in the display. In a solo phase they go to the neutral."""
        if self.state.mode.is_solo and stretch.stages != self.state.stages_dealt:
            return list(self.state.mode.dealt(stretch.stages[-1]))
        return self._unbuilt(stretch)

    def foreign(self, stretch: Stretch) -> list[Card]:
        """The buildings that could stand on another land."""
        state = self.state
        cards = [state.card_at(site) for site in state.sites() if site.seat != self.seat]
        if state.mode.is_solo:
            waiting = self.display(stretch) if stretch.phase == "action" else []
            cards += (card for card in self._unbuilt(stretch) if card not in waiting)
        elif not stretch.is_now:
            cards += self._unbuilt(stretch)
        return list(dict.fromkeys(cards))

    def hand(self, stretch: Stretch) -> list[Card]:
        built, cards = self.player.land.cards.values(), self.state.rules.cards
        return [cards[c.id] for c in SETTLEMENTS if c.stage in stretch.stages and c not in built]

    @cached_property
    def unbuilt(self) -> list[Card]:
        """Every building that the player could still build."""
        cards = (
            c
            for s in self.stretches
            if s.openings and s.phase != "settlement"
            for c in self.display(s)
        )
        return list(dict.fromkeys(cards))

    @cached_property
    def in_play(self) -> list[Card]:
        """Every building that the player could still use."""
        return self.usable(self.stretches[-1]) if self.openings else []

    def usable(self, stretch: Stretch) -> list[Card]:
        standing = map(self.state.card_at, self.state.sites())
        return list(dict.fromkeys([*standing, *self._unbuilt(stretch)]))

    def has_in_play(self, *effects: Effect) -> bool:
        return any(self.function(card).effect in effects for card in self.in_play)

    @property
    def builds_again(self) -> bool:
        """Whether the Carpentry or the Locutory could let one action build more than once."""
        return self.has_in_play(Effect.BUILD, Effect.RECALL_PRIOR_AND_BUILD)

    @property
    def most_buildings(self) -> int:
        return len(self.unbuilt) if self.builds_again else self.actions

    @property
    def most_settlements(self) -> int:
        return self.phases + self.openings * self.has_in_play(Effect.SETTLE)

    @cached_property
    def gifts(self) -> list[Good]:
        """What bonus production can bring."""
        if not self.state.mode.bonus_production:
            return []
        cards = (*self.state.mode.buildings, *map(self.state.card_at, self.state.sites()))
        made = {good for card in cards for good in self.function(card).produces}
        return [good for good in ALL_GOODS if good in made or good in (Good.WOOD, Good.PEAT)]

    @cached_property
    def most_income(self) -> Goods:
        """No less of any good than comes in without an action of the player's."""
        gifts = Goods.from_tiles(self.gifts) * sum(s.rivals for s in self.stretches)
        return sum((s.income.plus(Good.COIN, s.wages) for s in self.stretches), gifts)

    def _unbuilt(self, stretch: Stretch) -> list[Card]:
        coming = stretch.stages[len(self.state.stages_dealt) :]
        return [*self.state.display, *(c for s in coming for c in self.state.mode.dealt(s))]


def is_link(function: Function) -> bool:
    """Whether another building can be used after this one, in the same action."""
    offers = OFFERS_OF.get(function.effect, ()) if function.effect else ()
    return FollowUp.BUILD in offers or not USE_OFFERS.isdisjoint(offers)


def fresh_cards(state: State) -> list[Card]:
    """The uncovered buildings that the neutral player has got in this phase."""
    return [state.card_at(Site(NEUTRAL_SEAT, at)) for at in sorted(state.progress.fresh)]


def wheel_round(state: State) -> int:
    """The last round for which the wheel has turned."""
    return state.round - (state.rules.phase_before_wheel and state.phase_letter in PHASES)


def _stretches(now: State, seat: int, horizon: int | None) -> Iterator[Stretch]:
    """Let everybody pass: who decides when does not depend on what is played."""
    state, is_now, actions = now.copy(), True, 0
    held, wages, rivals, has_purchase = state.seats[seat].goods, 0, 0, False
    while True:
        is_own = not state.is_over and state.acting_seat == seat
        is_action = state.phase in ("action", "bonus")
        actions += is_own and is_action and not state.progress.acted
        is_past = state.is_over or (horizon is not None and actions > horizon)
        if is_own or is_past:
            waiting = Stretch(
                phase="over",
                stages=state.stages_dealt,
                wheel_turns=wheel_round(state) - wheel_round(now),
                is_now=is_now,
                income=state.seats[seat].goods - held,
                wages=wages,
                rivals=rivals,
            )
            if is_past:
                yield waiting
                return
            decision = _decision(waiting, state, has_purchase and state.bought)
            yield decision
            held, wages, rivals, has_purchase = state.seats[seat].goods, 0, 0, decision.may_buy
        elif is_action:
            wages += _wage(state, seat, is_now)
            rivals += 1
        # A purchase that is still used up after the pass is one that two actions share.
        state.bought, is_now = True, False
        pass_the_turn(state)


def _decision(waiting: Stretch, state: State, shares_purchase: bool) -> Stretch:
    progress, any_time = state.progress, state.rules.land_any_time_in_phase
    in_phase = state.phase == "settlement"
    purchase = not state.bought and (any_time or not progress.settled)
    prior_waits = not (progress.acted or progress.settled) and (any_time or not state.bought)
    return replace(
        waiting,
        phase=state.phase,
        actions=int(not in_phase and not progress.acted),
        offers=frozenset() if progress.lapsed else progress.offers,
        hires_neutral_prior=state.in_neutral_phase and prior_waits,
        settles=in_phase and not progress.settled,
        new_purchases=int(purchase),
        may_buy=purchase or shares_purchase,
    )


def _wage(state: State, seat: int, is_now: bool) -> int:
    """The most that the action of another player could pay the one on `seat`."""
    if state.phase != "action" or state.progress.acted or state.progress.with_prior:
        return 0
    if not is_now:
        return DEAREST_CONTRACT
    can_pay = state.actor.goods.money >= state.contract_price
    return state.contract_price if can_pay and state.has_clergy(state.seats[seat]) else 0


def _can_merge(stretch: Stretch) -> bool:
    return stretch.phase == "action" and not stretch.is_now


def _together(run: Sequence[Stretch]) -> Stretch:
    return replace(
        run[-1],
        rounds=len({stretch.wheel_turns for stretch in run}),
        actions=sum(stretch.actions for stretch in run),
        new_purchases=sum(stretch.new_purchases for stretch in run),
        may_buy=any(stretch.may_buy for stretch in run),
        income=sum((stretch.income for stretch in run), NOTHING),
        wages=sum(stretch.wages for stretch in run),
        rivals=sum(stretch.rivals for stretch in run),
    )
