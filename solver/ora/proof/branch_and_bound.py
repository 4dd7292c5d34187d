"""Last moves by the plain rules alone: branch and bound over the legal steps."""

from collections.abc import Hashable, Iterator

from hortus.games.ora.actions import Action, steps_by_kind
from hortus.games.ora.engine import after, attempted
from hortus.games.ora.functions import Effect
from hortus.games.ora.land import Land
from hortus.games.ora.neutral import owed_to_neutral
from hortus.games.ora.notation import COMMIT, WITH_PRIOR, Command, Verb, buy
from hortus.games.ora.scoring import goods_points, score_land
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.uses import Commands
from hortus.games.ora.using import contract_payments
from hortus.models.ora.counting.outlook import Outlook, fresh_cards, is_link, outlook_to_the_end
from hortus.models.ora.future.draft import Theme, theme_of
from hortus.solver.limits import Budget
from hortus.solver.ora.proof.arithmetic import best_gain, quick_ceiling
from hortus.solver.ora.proof.lines import Line, Ranking, line_of, next_turn, passing
from hortus.solver.ora.proof.neutral import neutral_building
from hortus.solver.ora.proof.settlement import settlings

_SECONDS_PER_STEP = 0.00015
_TO_A_STANDING_BUILDING = (Effect.USE_PRIORED, Effect.USE_NEIGHBOUR, Effect.USE_OCCUPIED)
_ON_THE_LAND = (Effect.SETTLE, Effect.FELL_AND_CUT, Effect.FREE_LAND, Effect.POINTS_FOR_LANDSCAPE)


class _OutOfTimeError(Exception):
    pass


def best_lines(outlook: Outlook, count: int, budget: Budget) -> Ranking:
    """The best line of each of the `count` best themes. It has a bound only if it is complete."""
    search = _Search(outlook.state, outlook.seat, count, budget)
    try:
        search.run()
    except _OutOfTimeError:
        return Ranking(search.lines(), None)
    if _neutral_prior_can_lead_on(outlook.state):
        return Ranking(search.lines(), None)
    lines = [line._replace(bound=line.total) for line in search.lines()]
    return Ranking(lines, lines[0].total)


def _neutral_prior_can_lead_on(state: State) -> bool:
    """The search ignores where neutral cards lie and which man is placed. That is safe for the D
    buildings, but a typed game may have an older one in its display."""
    cards = (*state.display, *fresh_cards(state)) if state.display else ()
    effects = (state.rules.functions[card.id].effect for card in cards)
    return _may_hire(state) and any(effect in _TO_A_STANDING_BUILDING for effect in effects)


def _may_hire(state: State) -> bool:
    """Whether the game ends with a chance to hire the neutral prior."""
    return state.mode.is_solo and state.mode.phase_e


class _Search:
    def __init__(self, state: State, seat: int, count: int, budget: Budget) -> None:
        self._state, self._seat, self._count, self._budget = state, seat, count, budget
        self._best: dict[Theme, Line] = {}
        self._threshold: int | None = None
        self._land_ceilings: dict[Land, int] = {}
        self._neutral: dict[Hashable, Action] = {}

    def lines(self) -> list[Line]:
        best = sorted(self._best.values(), key=lambda line: -line.total)[: self._count]
        for line in best:
            if line_of(self._state, self._seat, line.decisions) != line:
                raise AssertionError(f"the plain rules do not confirm {line}")
        return best

    def run(self) -> None:
        start, first = Action((), self._state), passing(self._state)
        if self._state.phase == "settlement":
            self._close((), self._state, hiring=False)
            self._close((), self._state, hiring=True)
            return
        self._end_action(Action(first, after(self._state, first)), hiring=False)
        self._try(self._stops(start, set(), on_new_land=True))
        for purchase in _purchases(start):
            self._try(self._stops(purchase, set(), on_new_land=False))

    def _try(self, stops: Iterator[Action]) -> None:
        """First each action with a plain ending, then the likeliest ones with every ending."""
        rated = []
        for stop in stops:
            if not self._falls_short(stop.state) and (ended := _committed(stop)):
                rated.append((self._end_action(ended, hiring=False), stop))
        for _, stop in sorted(rated, key=lambda entry: -entry[0]):
            self._tick()
            if self._cannot_matter(stop):
                continue
            for action in (stop, *_purchases(stop)):
                if ended := _committed(action):
                    self._end_action(ended, hiring=True)

    def _falls_short(self, state: State) -> bool:
        """A test that costs less than `_cannot_matter`, and takes any settlement to be free."""
        if self._threshold is None or _may_hire(state):
            return False
        player = state.seats[self._seat]
        if player.land not in self._land_ceilings:
            cards = state.hand(player) if state.mode.phase_e else []
            gain = max([0, *(best_gain(player.land, card, state.rules) for card in cards)])
            self._land_ceilings[player.land] = score_land(player.land).total + gain
        return self._land_ceilings[player.land] + goods_points(player.goods) <= self._threshold

    def _cannot_matter(self, stop: Action) -> bool:
        ended = stop.state.copy()
        ended.progress = ended.progress._replace(acted=True, offers=frozenset())
        outlook = outlook_to_the_end(ended, self._seat)
        rival = self._best.get(theme_of(self._state, stop.commands))
        floors = [n for n in (self._threshold, rival and rival.total) if n is not None]
        return bool(floors) and quick_ceiling(outlook.undisturbed()) <= max(floors)

    def _stops(self, begun: Action, seen: set[Hashable], *, on_new_land: bool) -> Iterator[Action]:
        """Each point at which the action could end.

        Land that is bought first could as well be bought afterwards, unless the action works on
        it. Until it has, `on_new_land` is false, and buildings that only move goods are skipped.
        """
        yield begun
        state = begun.state
        for kind in steps_by_kind(state, buying=False):
            for step in kind:
                self._tick()
                command = step.commands[-1]
                old = self._state.actor.land.terrain
                is_new = on_new_land or any(at not in old for at in command.spaces)
                is_idle = not is_new and not _heeds_land(state, command)
                if (
                    is_idle
                    or _is_elsewhere(state, command)
                    or self._wastes_the_prior(state, command)
                ):
                    # The other ways to use one building are no different.
                    if command.verb in (Verb.USE, Verb.SETTLE):
                        break
                    continue
                known = len(seen)
                seen.add(step.state.key())
                if len(seen) > known:
                    action = Action(begun.commands + step.commands, step.state)
                    yield from self._stops(action, seen, on_new_land=is_new)

    def _wastes_the_prior(self, state: State, command: Command) -> bool:
        """In a last action, a prior in place of a lay brother helps only the chain of a link."""
        chosen = command.with_prior or state.progress.with_prior > self._state.progress.with_prior
        return chosen and not is_link(state.rules.functions[command.card])

    def _end_action(self, action: Action, *, hiring: bool) -> int:
        state = next_turn(action.state, self._seat)
        if state.is_over:
            return self._offer((action.commands,), state.seats[self._seat].score.total)
        return self._close((action.commands,), state, hiring=hiring)

    def _close(self, before: tuple[Commands, ...], state: State, *, hiring: bool) -> int:
        """The closing phase, after each use of the neutral prior or after none."""
        totals = []
        for stop in self._phase_stops(state) if hiring else [self._with_neutral_built(state)]:
            self._tick()
            player, ways = stop.state.actor, []
            if not stop.state.progress.settled:
                may_buy = not stop.state.bought
                ways = list(settlings(stop.state, self._seat, player.goods, may_buy=may_buy))
            now = player.score.total
            for gain, commands in [(0, ()), *ways]:
                phase = (*stop.commands, *commands, COMMIT)
                totals.append(self._offer((*before, phase), now + gain))
        return max(totals)

    def _phase_stops(self, state: State) -> Iterator[Action]:
        yield from self._stops(self._with_neutral_built(state), set(), on_new_land=True)
        if state.neutral and state.neutral.prior is None and not state.progress.acted:
            for card in (*fresh_cards(state), *owed_to_neutral(state)):
                built = self._with_neutral_built(state, card.id)
                for paid in contract_payments(state):
                    contract = Command(Verb.WORK_CONTRACT, card.id, goods=(paid,))
                    if hired := attempted(built.state, [contract]):
                        begun = Action((*built.commands, contract), hired)
                        yield from self._stops(begun, set(), on_new_land=True)

    def _with_neutral_built(self, state: State, keep: str | None = None) -> Action:
        """The player's own land and goods play no part in this, so it is worked out once."""
        if not (neutral := state.neutral) or not state.display:
            return Action((), state)
        key = state.display, neutral.prior, neutral.brothers, state.contract_price, keep
        if key not in self._neutral:
            building = neutral_building(state, keep)
            self._neutral[key] = Action(building, after(state, building))
        building, known = self._neutral[key]
        built = known.copy()
        built.seats[0] = state.seats[0].copy()
        built.wheel, built.districts_sold = state.wheel, state.districts_sold
        built.plots_sold = state.plots_sold
        return Action(building, built)

    def _offer(self, decisions: tuple[Commands, ...], total: int) -> int:
        if self._threshold is None or total > self._threshold:
            theme = theme_of(self._state, decisions[0])
            if theme not in self._best or total > self._best[theme].total:
                self._best[theme] = Line(decisions, total)
                totals = sorted((line.total for line in self._best.values()), reverse=True)
                self._threshold = totals[self._count - 1] if len(totals) >= self._count else None
        return total

    def _tick(self) -> None:
        self._budget.charge(_SECONDS_PER_STEP)
        if self._best and self._budget.expired():
            raise _OutOfTimeError


def _purchases(action: Action) -> Iterator[Action]:
    state = action.state
    if state.bought:
        return
    for tile in state.actor.land.tiles_for(district_by_coast=state.rules.district_by_coast):
        if (reached := attempted(state, [buy(tile)])) and reached.bought:
            yield Action((*action.commands, buy(tile)), reached)


def _committed(action: Action) -> Action | None:
    reached = attempted(action.state, [COMMIT])
    return Action((*action.commands, COMMIT), reached) if reached else None


def _is_elsewhere(state: State, command: Command) -> bool:
    """Whether another part of the search takes this step, or one that is as good."""
    if state.phase == "settlement" and not state.progress.offers & {FollowUp.SETTLE}:
        return command.verb in (Verb.COMMIT, Verb.SETTLE, Verb.WORK_CONTRACT)
    source = state.progress.source
    if command == WITH_PRIOR and source and FollowUp.ANSWER in state.progress.offers:
        # The owner's choice matters only if a chain can come back through the Priory.
        return not is_link(state.rules.functions[state.card_at(source).id])
    return command == COMMIT


def _heeds_land(state: State, command: Command) -> bool:
    if command.verb not in (Verb.USE, Verb.BUILD, Verb.WORK_CONTRACT):
        return True
    function = state.rules.functions[command.card]
    fells = any(trade.forests for trade in function.trades)
    return fells or is_link(function) or function.effect in _ON_THE_LAND
