"""Which buildings a stretch builds and uses, and by what right.

Every use needs a right: an action, the prior bonus, or a building that leads on to another. Rights
are counted, not ordered. Who stands where is heeded in full only if the stretch begins now.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from ortools.sat.python.cp_model import CpModel, IntVar

from hortus.games.ora.cards import Card
from hortus.games.ora.functions import Effect
from hortus.games.ora.neutral import neutral_spaces
from hortus.games.ora.paying import left_after
from hortus.games.ora.state import FollowUp, Site
from hortus.games.ora.using import OFFERS_OF
from hortus.models.ora.counting.outlook import Outlook, Stretch, fresh_cards, is_link
from hortus.models.ora.future.ground import Ground
from hortus.models.sums import Amount, total

Counts = dict[Card, IntVar]

_ONWARD = (
    FollowUp.USE_PRIORED,
    FollowUp.USE_OCCUPIED,
    FollowUp.USE_NEIGHBOUR,
    FollowUp.USE_DISPLAY,
)
_PAID_FOR = {FollowUp.ANSWER, FollowUp.USE_CONTRACTED}


def gathered(counts: Iterable[Counts]) -> dict[Card, list[IntVar]]:
    """Each card with its counts in several tables."""
    lists = defaultdict(list)
    for table in counts:
        for card, count in table.items():
            lists[card].append(count)
    return dict(lists)


class Access:
    def __init__(
        self, model: CpModel, outlook: Outlook, stretch: Stretch, earlier: Sequence["Access"]
    ) -> None:
        self._model, self._outlook, self._stretch = model, outlook, stretch
        self._state, self._earlier = outlook.state, tuple(earlier)
        self._built_before = gathered(access.built for access in earlier)
        self._is_known = stretch.is_now and not stretch.hires_neutral_prior
        self._own = [card for card in outlook.player.land.cards.values() if card.is_building]
        self.must_use = stretch.is_now and stretch.actions > 0 and self._state.progress.with_prior
        """WITH_PRIOR is written, so the action can only place the prior."""
        self.rights: dict[Card, list[Amount]] = defaultdict(list)

        self.built: Counts = {card: model.new_bool_var(card.id) for card in self._buildable()}
        self.placed = self._placements()
        self.hired = self._contracts()
        self.neutral_hired = self._neutral_contracts()
        self.with_new_prior = self._prior_bonuses()
        if stretch.offers & _PAID_FOR:
            self.rights[self._source_card()].append(1)
        self._onward: dict[FollowUp, Counts] = {}
        self._follow_the_links()

    def is_link(self, card: Card) -> bool:
        return is_link(self._outlook.function(card))

    def most_uses(self, card: Card) -> int:
        """A chain comes back to a link only for the Garden's good, or after building something."""
        stretch, effect = self._stretch, self._outlook.function(card).effect
        if effect is Effect.USE_NEIGHBOUR:
            return stretch.openings - (stretch.is_now and self._state.progress.neighbour_used)
        return 2 * stretch.openings + len(self.built) if self.is_link(card) else stretch.openings

    def limit(self, uses: Counts, direct_builds: IntVar, ground: Ground) -> None:
        """Tie the uses to their rights. The stretch's buildings must have been laid."""
        model = self._model
        for card, count in uses.items():
            model.add(count <= total(self.rights[card]))
        for reach, counts in self._onward.items():
            model.add(total(counts.values()) <= self.offered(reach, uses))
        model.add(total(self.built.values()) <= direct_builds + self.offered(FollowUp.BUILD, uses))
        if self._is_known:
            self._neighbours_are_free(ground)
        self._chains_have_a_start(uses, direct_builds, ground)

    def offered(self, follow_up: FollowUp, uses: Counts) -> Amount:
        opened = (count for card, count in uses.items() if self._opens(card, follow_up))
        return total(opened) + (follow_up in self._stretch.offers)

    def can_offer(self, follow_up: FollowUp) -> bool:
        in_reach = any(self._opens(card, follow_up) for card in self.rights)
        return in_reach or follow_up in self._stretch.offers

    def _opens(self, card: Card, follow_up: FollowUp) -> bool:
        effect = self._outlook.function(card).effect
        return effect is not None and follow_up in OFFERS_OF.get(effect, ())

    def _grant(self, cards: Iterable[Card], most: int | None = None) -> Counts:
        counts = {}
        for card in dict.fromkeys(cards):
            counts[card] = self._model.new_int_var(0, most or self.most_uses(card), "")
            self.rights[card].append(counts[card])
        return counts

    def _buildable(self) -> list[Card]:
        stretch, goods = self._stretch, self._outlook.player.goods
        if stretch.phase == "settlement" or not stretch.openings:
            return []
        cards = self._outlook.display(stretch)
        # Nothing that a building costs can be won earlier in the same action.
        return [c for c in cards if not self._is_known or left_after(goods, c.cost) is not None]

    def _standing(
        self, newest: Iterable[Card], *, anywhere: bool, only: Callable[[Card], bool] | None = None
    ) -> Counts:
        """Rights to the player's buildings or to all, and to the `newest` if they are built."""
        sure = [*self._own, *(self._outlook.foreign(self._stretch) if anywhere else ())]
        now = {card: self.built[card] for card in newest}
        counts = self._grant(filter(only, [*sure, *self._built_before, *now]))
        for card in (card for card in counts if card not in sure):
            built = total(self._built_before.get(card, ())) + now.get(card, 0)
            self._model.add(counts[card] <= self.most_uses(card) * built)
        return counts

    def _placements(self) -> Counts:
        stretch = self._stretch
        if not stretch.actions:
            return {}
        newest = self.built if stretch.is_merged else {}
        return self._standing(newest, anywhere=stretch.phase == "bonus")

    def _contracts(self) -> Counts:
        stretch, state = self._stretch, self._state
        if stretch.phase != "action" or not stretch.actions or self.must_use:
            return {}
        if not stretch.is_now:
            return self._grant(self._outlook.foreign(stretch), stretch.actions)
        owners = [n for n, owner in enumerate(state.seats) if state.has_clergy(owner)]
        sites = (s for s in state.sites() if s.seat in owners and s.seat != self._outlook.seat)
        return self._grant((state.card_at(s) for s in sites if not state.is_occupied(s)), 1)

    def _neutral_contracts(self) -> Counts:
        stretch, state = self._stretch, self._state
        if not stretch.hires_neutral_prior:
            return {}
        cards = self._outlook.display(stretch)
        if stretch.is_now or not (stretch.wheel_turns or state.rules.phase_before_wheel):
            # No neutral clergy return before this, so a card with no space will not find one.
            cards = [card for card in cards if neutral_spaces(state, card)]
        if stretch.is_now:
            cards += fresh_cards(state)
        counts = self._grant(cards, 1)
        self._model.add(total(counts.values()) <= 1)
        self._still_unbuilt(counts)
        return counts

    def _prior_bonuses(self) -> Counts:
        counts = self._grant(self.built, 1)
        for card, count in counts.items():
            self._model.add(count <= self.built[card])
        if FollowUp.USE_NEW in self._stretch.offers:
            counts |= self._grant([self._source_card()], 1)
        return counts

    def _still_unbuilt(self, counts: Counts) -> None:
        for card, count in counts.items():
            built = total(self._built_before.get(card, ()))
            self._model.add(count <= self.most_uses(card) * (1 - built))

    def _source_card(self) -> Card:
        assert self._state.progress.source, "a contract and a prior bonus are for one building"
        return self._state.card_at(self._state.progress.source)

    def _follow_the_links(self) -> None:
        """A link that is reached through another may open a further kind of follow-up."""
        while waiting := [r for r in _ONWARD if r not in self._onward and self.can_offer(r)]:
            self._onward[waiting[0]] = counts = self._targets(waiting[0])
            for card in filter(lambda card: self._opens(card, waiting[0]), counts):
                self._model.add(counts[card] == 0)

    def _targets(self, reach: FollowUp) -> Counts:
        stretch, state = self._stretch, self._state
        if reach is FollowUp.USE_DISPLAY:
            counts = self._grant(
                [] if stretch.phase == "settlement" else self._outlook.display(stretch)
            )
            self._still_unbuilt(counts)
            return counts
        newest = [card for card in self.built if stretch.is_merged or self.is_link(card)]
        if reach is FollowUp.USE_NEIGHBOUR:
            if self._is_known:
                return self._grant([*self._neighbours(), *newest])
            return self._standing(newest, anywhere=True, only=self._may_come_beside_garden)
        # Alone, and until the next phase, nobody but the player puts a man anywhere.
        is_undisturbed = state.mode.is_solo and stretch.stages == state.stages_dealt
        if self._is_known or (is_undisturbed and stretch.phase == "action"):
            return self._occupied(by_prior=reach is FollowUp.USE_PRIORED)
        return self._standing(newest, anywhere=True)

    def _entries(self) -> tuple[Counts, ...]:
        return self.placed, self.hired, self.with_new_prior

    def _occupied(self, *, by_prior: bool) -> Counts:
        """Those occupied now or entered since. Within one action, that can only be a link."""
        state, is_merged = self._state, self._stretch.is_merged
        holds = state.has_prior if by_prior else state.is_occupied
        sure = [state.card_at(site) for site in state.sites() if holds(site)]
        if FollowUp.ANSWER in self._stretch.offers:
            sure.append(self._source_card())
        here = (
            {c: n for c, n in e.items() if is_merged or self.is_link(c)} for e in self._entries()
        )
        entered = gathered([*(e for access in self._earlier for e in access._entries()), *here])
        counts = self._grant([*sure, *entered])
        for card in (card for card in counts if card not in sure):
            self._model.add(counts[card] <= self.most_uses(card) * total(entered[card]))
        return counts

    def _may_come_beside_garden(self, card: Card) -> bool:
        """Cards never move, so of those that stand now, only its neighbours ever are."""
        state, home = self._state, self._garden_site()
        if home is None:
            return True
        land = state.seats[home.seat].land
        if card in (land.cards.get(space) for space in land.neighbours(home.space)):
            return True
        if card in map(state.card_at, state.sites()):
            return False
        return home.seat == self._outlook.seat or card in self._outlook.foreign(self._stretch)

    def _garden_site(self) -> Site | None:
        garden = self._garden()
        return next((s for s in self._state.sites() if self._state.card_at(s) == garden), None)

    def _garden(self) -> Card:
        return next(c for c in self._outlook.in_play if self._opens(c, FollowUp.USE_NEIGHBOUR))

    def _neighbours(self) -> dict[Card, Site]:
        """The buildings that may be free and beside the Garden, or the Cottage."""
        state, seat, garden = self._state, self._outlook.seat, self._garden()
        sites = list(state.sites())
        if home := self._garden_site():
            around = state.seats[home.seat].land.neighbours(home.space)
            sites = [site for site in sites if site.seat == home.seat and site.space in around]
        else:
            sites = [site for site in sites if site.seat == seat and garden in self.built]
        leaving = self._outlook.player.prior if self._recalls_prior() else None
        return {state.card_at(s): s for s in sites if s == leaving or not state.is_occupied(s)}

    def _recalls_prior(self) -> bool:
        return self._outlook.has_in_play(Effect.RECALL_PRIOR_AND_BUILD)

    def _neighbours_are_free(self, ground: Ground) -> None:
        counts = self._onward.get(FollowUp.USE_NEIGHBOUR, {})
        sites = self._neighbours() if counts else {}
        for card, count in counts.items():
            if card not in sites:
                self._model.add(count <= self.built[card] * self._recalls_prior())
            elif self._garden() in self.built:
                self._model.add(count <= ground.lies_beside(self._garden(), sites[card].space))
            if not self._recalls_prior():
                self._model.add(count + self.placed.get(card, 0) + self.hired.get(card, 0) <= 1)

    def _chains_have_a_start(self, uses: Counts, direct_builds: IntVar, ground: Ground) -> None:
        """Links could otherwise give each other rights in a ring that no action enters."""
        entries = (self.placed, self.hired, self.neutral_hired)
        entered = total(n for entry in entries for card, n in entry.items() if self.is_link(card))
        newly_built = total(n for card, n in self.with_new_prior.items() if self.is_link(card))
        for card in filter(self.is_link, uses):
            is_garden = self._opens(card, FollowUp.USE_NEIGHBOUR)
            in_one_action = 1 if is_garden else 2 + len(self.built)
            for way_in in (direct_builds, newly_built):
                chains = entered + way_in + bool(self._stretch.offers)
                self._model.add(uses[card] <= in_one_action * chains)
        for card in filter(self.is_link, self.built):
            others = newly_built - self.with_new_prior[card]
            ground.lay_first(card, unless=entered + others + bool(self._stretch.offers))
