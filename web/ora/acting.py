"""A move by taps. Every step on offer has been played by the rules first."""

from collections.abc import Iterator
from functools import cached_property

from hortus.games.errors import IllegalError
from hortus.games.ora.cards import Card
from hortus.games.ora.engine import CLEARINGS, after, attempted
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.land import Space, Tile
from hortus.games.ora.neutral import neutral_spaces, owed_to_neutral
from hortus.games.ora.notation import COMMIT, WITH_LAYBROTHER, WITH_PRIOR, Command, Verb, buy
from hortus.games.ora.paying import SMALL_CHANGE_FROM, as_coins, convert, left_after
from hortus.games.ora.state import NEUTRAL_SEAT, FollowUp, Site, State
from hortus.games.ora.turns import is_offered
from hortus.games.ora.uses import Commands
from hortus.games.ora.using import contract_payments
from hortus.languages import Phrase, noun, tr
from hortus.web.ora.controls import Act, Choice, Dock, Option, Outcome, Stepper, choose_tile
from hortus.web.ora.entry import Entry
from hortus.web.ora.faces import amounts, capitalised, card_info
from hortus.web.ora.lands import Canvas, gain_of
from hortus.web.ora.paying import Due, offer_payment, paying, proposed
from hortus.web.ora.prose import without_codes
from hortus.web.ora.using import Use, bare_use, clergy_choice, offer_production

_FOLLOW_UPS = {
    FollowUp.USE_CONTRACTED: Phrase("Use the building that you hired."),
    FollowUp.USE_NEW: Phrase("You may put your prior on the new building."),
    FollowUp.USE_PRIORED: Phrase("Tap a building with a prior on it, on any land."),
    FollowUp.USE_NEIGHBOUR: Phrase("You may use a free building beside it."),
    FollowUp.USE_OCCUPIED: Phrase("Tap an occupied building, on any land."),
    FollowUp.USE_DISPLAY: Phrase("Tap a building in the display to use it."),
    FollowUp.BUILD: Phrase("Tap a building in the display to build it."),
    FollowUp.SETTLE: Phrase("Tap a settlement in your hand."),
    FollowUp.FELL: Phrase("You may tap a forest."),
    FollowUp.CUT: Phrase("You may tap a moor."),
    FollowUp.DISTRICT: Phrase("Take your free district."),
    FollowUp.PLOT: Phrase("Take your free plot."),
}
_ON_THE_SOURCE = (FollowUp.ANSWER, FollowUp.USE_CONTRACTED, FollowUp.USE_NEIGHBOUR)
_FREE_TRADES = (
    NOTHING.plus(Good.GRAIN),
    NOTHING.plus(Good.COIN, 5),
    *map(NOTHING.plus, SMALL_CHANGE_FROM),
)


class Acting:
    """The game as the player to move sees it, with one entry half made."""

    def __init__(self, state: State, entry: Entry) -> None:
        self.state = state
        self.entry = self._first_step() if entry == Entry() else entry
        self.seat = self._seat_in_view() % len(state.seats)

    def is_open(self, site: Site) -> bool:
        """Whether the card there can be used, hired or cleared now."""
        return bool(self._use_of(site) or self._contracts(site) or self._clearing(site))

    def is_playable(self, card: Card) -> bool:
        """Whether a card of the display or of the mover's hand can be laid or used now."""
        return bool(self._spaces_for(card) or self._use_in_display(card))

    def offer(self, canvas: Canvas) -> Dock:
        """The controls for the entry. What belongs on the land in view goes on the canvas."""
        entry, dock = self.entry, Dock(close=Entry(seat=self.seat))
        if self.card:
            self._offer_card(dock, canvas, self.card)
        elif entry.site and self._card_at(entry.site):
            self._offer_site(dock, canvas, entry.site)
        elif entry.doing == "land" and self._tiles:
            self._offer_land(dock, canvas)
        elif entry.doing == "trade":
            self._offer_trades(dock)
        else:
            return self._at_rest()
        return dock

    @cached_property
    def card(self) -> Card | None:
        return self.state.rules.cards.get(self.entry.card or "")

    def _first_step(self) -> Entry:
        """What must come next, or most likely does, is opened without a tap."""
        state = self.state
        if owed := owed_to_neutral(state):
            return Entry(card=owed[0].id)
        if {*_open_offers(state)} & {FollowUp.USE_CONTRACTED, FollowUp.USE_NEW}:
            return Entry(site=state.progress.source)
        if {*_open_offers(state)} & {FollowUp.DISTRICT, FollowUp.PLOT}:
            return Entry(doing="land")
        return Entry()

    def _seat_in_view(self) -> int:
        state, entry, source = self.state, self.entry, self.state.progress.source
        if self.card and self._spaces_for(self.card):
            return NEUTRAL_SEAT if self._is_for_neutral(self.card) else state.acting_seat
        use = (entry.site and self._use_of(entry.site)) or self._use_in_display(self.card)
        if entry.doing or (use and Use(state, use, entry).clears_forests):
            return state.acting_seat
        if entry.site or entry.seat is not None:
            return entry.site.seat if entry.site else entry.seat or 0
        if source and any(is_offered(state, offer) for offer in _ON_THE_SOURCE):
            return source.seat
        return state.acting_seat

    def _at_rest(self) -> Dock:
        state, progress = self.state, self.state.progress
        if progress.source and FollowUp.ANSWER in progress.offers:
            prompt = tr(
                "{hirer} hires the {card}. Whom does {owner} send?",
                hirer=state.actor.name,
                card=noun(state.card_at(progress.source).name),
                owner=state.seats[progress.source.seat].name,
            )
            answers = {tr("Lay brother"): WITH_LAYBROTHER, tr("Prior"): WITH_PRIOR}
            return Dock(prompt, acts=[Act(who, play=str(one)) for who, one in answers.items()])
        can_trade = any(attempted(state, [_trade(given)]) for given in _FREE_TRADES)
        acts = [
            Act(tr("Buy land"), Entry(doing="land") if self._tiles else None),
            Act(tr("Trade"), Entry(doing="trade") if can_trade else None),
            self._ending(),
        ]
        return Dock(self._prompt(), acts=acts)

    def _prompt(self) -> str:
        state, progress = self.state, self.state.progress
        if owed_to_neutral(state):
            return tr("Put each building of the display on the neutral land.")
        if offers := [_FOLLOW_UPS[offer]() for offer in _open_offers(state)]:
            return " ".join(offers)
        if state.phase == "settlement" and not progress.settled:
            if any(self._contracts(Site(NEUTRAL_SEAT, space)) for space in progress.fresh):
                return tr("You may hire a new neutral building, buy land, and then settle.")
            return tr("You may buy land, and then tap a settlement in your hand.")
        if progress.acted or progress.settled:
            return tr("You may still buy land.") if self._tiles else tr("Nothing is left to do.")
        if state.phase == "bonus":
            return tr("Build, or put your prior on any building of any land.")
        return tr("Tap a building, a forest, a moor or a card of the display.")

    def _ending(self) -> Act:
        state, progress = self.state, self.state.progress
        play = str(COMMIT) if attempted(state, [COMMIT]) else None
        if state.phase == "settlement" and not progress.settled:
            return Act(tr("No settlement"), play=play)
        if not (progress.acted or progress.settled):
            return Act(tr("Pass"), play=play)
        is_done = not any(_open_offers(state))
        return Act(tr("End the action"), play=play, look="primary" if is_done else "plain")

    def _offer_card(self, dock: Dock, canvas: Canvas, card: Card) -> None:
        state, entry, spaces = self.state, self.entry, self._spaces_for(card)
        dock.card = card_info(card, state.rules, state.mode.half_points_per_cloister)
        if use := self._use_in_display(card):
            self._confirm(dock, Use(state, use, entry).offer(dock, canvas))
            return
        if not spaces:
            dock.notes += self._why_not_laid(card)
            return
        canvas.open = set(spaces)
        if self._is_for_neutral(card):
            dock.prompt = tr("Tap its space on the neutral land.")
            canvas.acts |= {at: Act(play=str(self._laying(card, at))) for at in spaces}
            return
        canvas.gains = {space: gain_of(canvas.land, card, space) for space in spaces}
        canvas.acts |= {space: Act(entry=entry.but(space=space)) for space in spaces}
        if entry.space is None or entry.space not in spaces:
            dock.prompt = tr("Tap a space. Each shows the points that it adds now.")
            return
        canvas.show_card(card, entry.space)
        del canvas.gains[entry.space]
        paid = offer_payment(dock, entry, state.actor.goods, _due_for(card))
        self._confirm(dock, (self._laying(card, entry.space, paid),))

    def _offer_site(self, dock: Dock, canvas: Canvas, site: Site) -> None:
        state, entry, card = self.state, self.entry, self.state.card_at(site)
        dock.card = card_info(card, state.rules, state.mode.half_points_per_cloister)
        if clearing := self._clearing(site):
            _, joker = offer_production(dock, entry, state, [CLEARINGS[clearing.verb][1]])
            self._confirm(dock, (clearing._replace(joker=joker),))
        elif use := self._use_of(site):
            if is_offered(state, FollowUp.USE_NEW):
                dock.prompt = _FOLLOW_UPS[FollowUp.USE_NEW]()
                dock.links.append(Act(tr("End without it"), play=str(COMMIT), look="quiet"))
            self._confirm(dock, Use(state, use, entry).offer(dock, canvas))
        elif contracts := self._contracts(site):
            self._offer_contracts(dock, site, contracts)
        elif card.is_building and state.phase == "action" and not state.progress.acted:
            dock.notes.append(self._why_not_used(site))

    def _why_not_used(self, site: Site) -> str:
        state, owner = self.state, self.state.seats[site.seat]
        if state.is_occupied(site):
            return tr("It is occupied.")
        if not state.has_clergy(owner):
            return tr("Its owner has no clergyman at hand.")
        return tr("{name} cannot pay for a work contract.", name=state.actor.name)

    def _offer_contracts(self, dock: Dock, site: Site, contracts: list[Command]) -> None:
        state, entry = self.state, self.entry
        chosen, owner = contracts[min(entry.option, len(contracts) - 1)], state.seats[site.seat]
        dock.prompt = tr("Hire it with a work contract. You use it next.")
        options = [
            Option(str(one.all_goods), entry.but(option=n), one is chosen, amounts(one.all_goods))
            for n, one in enumerate(contracts)
        ]
        dock.choices += [Choice(tr("What to pay"), options)] * (len(options) > 1)
        with_prior = chosen._replace(with_prior=True)
        if (
            state.phase == "action"
            and state.brothers_at_hand(owner)
            and attempted(state, [with_prior])
        ):
            dock.choices.append(clergy_choice(entry))
            chosen = with_prior if entry.prior else chosen
        self._confirm(dock, (chosen,))

    def _offer_land(self, dock: Dock, canvas: Canvas) -> None:
        dock.prompt = tr("Choose the land, and where it goes.")
        tile = choose_tile(dock, self._tiles, self.entry.tile, lambda t: self.entry.but(tile=t))
        canvas.show_tile(tile)
        self._confirm(dock, (buy(tile),), may_end=False)

    def _offer_trades(self, dock: Dock) -> None:
        entry, given = self.entry, Goods.of(dict(self.entry.paid or ()))
        dock.prompt = tr("These trades are free, and take no action.")
        for step in _FREE_TRADES:
            ((good, count),) = step.items()
            can_add = attempted(self.state, [_trade(given + step)])
            if given[good] or can_add:
                gets = convert(step, step)
                dock.steppers.append(
                    Stepper(
                        label=tr("{paid} for {gained}", paid=str(step), gained=str(gets)),
                        value=given[good] // count,
                        less=paying(entry, given - step) if given.covers(step) else None,
                        more=paying(entry, given + step) if can_add else None,
                        gives=amounts(step),
                        gets=amounts(gets),
                    )
                )
        is_legal = given and attempted(self.state, [_trade(given)])
        play = str(_trade(given)) if is_legal else None
        dock.acts.append(Act(tr("Confirm"), play=play, look="primary"))

    def _confirm(self, dock: Dock, commands: Commands, may_end: bool = True) -> None:
        """Show what the commands would do, and offer to play them."""
        state, seat = self.state, self.state.acting_seat
        try:
            reached = after(state, commands)
        except IllegalError as error:
            dock.problem = capitalised(without_codes(error.reason))
            dock.acts.append(Act(tr("Confirm"), look="primary"))
            return
        was, now = state.seats[seat], reached.seats[seat]
        change = as_coins(now.goods - was.goods)
        paid = Goods.of({good: -count for good, count in change.items() if count < 0})
        dock.outcome = Outcome(
            amounts(paid), amounts(change + paid), now.score.total - was.score.total
        )
        dock.rate = play = "\n".join(map(str, commands))
        ends = may_end and not any(_open_offers(reached)) and attempted(reached, [COMMIT])
        if ends and (reached.phase != "settlement" or reached.progress.settled):
            dock.acts.append(Act(tr("Confirm"), play=play))
            dock.acts.append(Act(tr("Confirm and end"), play=f"{play}\n{COMMIT}", look="primary"))
        else:
            dock.acts.append(Act(tr("Confirm"), play=play, look="primary"))

    def _card_at(self, site: Site) -> Card | None:
        seats = self.state.seats
        return seats[site.seat].land.cards.get(site.space) if 0 <= site.seat < len(seats) else None

    def _use_of(self, site: Site) -> Command | None:
        if not ((card := self._card_at(site)) and card.is_building):
            return None
        use = bare_use(card, self.state.seats[site.seat].colour)
        return use if attempted(self.state, [use]) else None

    def _use_in_display(self, card: Card | None) -> Command | None:
        if card and card in self.state.display and is_offered(self.state, FollowUp.USE_DISPLAY):
            return use if attempted(self.state, [use := bare_use(card, None)]) else None
        return None

    def _contracts(self, site: Site) -> list[Command]:
        state, card = self.state, self._card_at(site)
        if site.seat == state.acting_seat or not (card and card.is_building):
            return []
        hire = bare_use(card, state.seats[site.seat].colour)._replace(verb=Verb.WORK_CONTRACT)
        offers = (hire._replace(goods=(paid,)) for paid in contract_payments(state))
        return [contract for contract in offers if attempted(state, [contract])]

    def _clearing(self, site: Site) -> Command | None:
        verbs = [verb for verb, (card, _, _) in CLEARINGS.items() if card == self._card_at(site)]
        if not verbs or site.seat != self.state.acting_seat:
            return None
        clearing = Command(verbs[0], spaces=(site.space,))
        return clearing if attempted(self.state, [clearing]) else None

    def _is_for_neutral(self, card: Card) -> bool:
        return self.state.in_neutral_phase and card.is_building

    def _laying(self, card: Card, space: Space, paid: Goods = NOTHING) -> Command:
        if card.is_settlement:
            return Command(Verb.SETTLE, card.id, self.state.actor.colour, (space,), (paid,))
        return Command(Verb.BUILD, card.id, spaces=(space,))

    def _spaces_for(self, card: Card) -> list[Space]:
        """Where the card can be laid now, paid for and all."""
        state = self.state
        if card.is_settlement and self.entry.seat not in (None, state.acting_seat):
            return []  # It is a rival's copy.
        is_neutral = self._is_for_neutral(card)
        spaces = neutral_spaces(state, card) if is_neutral else state.actor.land.spaces_for(card)
        paid = proposed(state.actor.goods, _due_for(card), at_once=True)
        if spaces and paid is not None and attempted(state, [self._laying(card, spaces[0], paid)]):
            return spaces
        return []

    def _why_not_laid(self, card: Card) -> Iterator[str]:
        state, player = self.state, self.state.actor
        if self.entry.seat not in (None, state.acting_seat) and card.is_settlement:
            return
        if card.is_settlement and state.phase != "settlement":
            yield tr("Settlements are built in a settlement phase, or through the Castle.")
        if not player.land.spaces_for(card):
            yield tr("{name} has no space for it.", name=player.name)
        is_fed = proposed(player.goods, _due_for(card), at_once=True) is not None
        if left_after(player.goods, card.cost) is None or not is_fed:
            yield tr("{name} cannot pay for it.", name=player.name)

    @cached_property
    def _tiles(self) -> list[Tile]:
        state = self.state
        tiles = state.actor.land.tiles_for(district_by_coast=state.rules.district_by_coast)
        free = {FollowUp.DISTRICT: True, FollowUp.PLOT: False}
        kinds = [free[offer] for offer in _open_offers(state) if offer in free] or [True, False]
        return [t for t in tiles if t.side.is_district in kinds and attempted(state, [buy(t)])]


def _open_offers(state: State) -> Iterator[FollowUp]:
    for offer in FollowUp:
        if is_offered(state, offer) and not (offer is FollowUp.USE_NEW and state.actor.prior):
            yield offer


def _due_for(card: Card) -> Due:
    return Due(card.food, 2 * card.energy)


def _trade(given: Goods) -> Command:
    return Command(Verb.CONVERT, goods=(given,))
