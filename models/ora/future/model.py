"""The rest of one player's game as a CP-SAT model, whose objective is that player's total."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from ortools.sat.python.cp_model import CpSolver, IntVar

from hortus.games.ora.engine import CLEARINGS
from hortus.games.ora.notation import Command, Verb, buy
from hortus.games.ora.paying import loose_coins
from hortus.games.ora.state import NEUTRAL_SEAT
from hortus.games.ora.using import contract_payments
from hortus.models.ora.counting.outlook import Outlook
from hortus.models.ora.counting.wealth import most_tiles
from hortus.models.ora.future.access import Counts, gathered
from hortus.models.ora.future.draft import Draft, Theme
from hortus.models.ora.future.exact_ground import ExactGround
from hortus.models.ora.future.ground import Ground, LooseGround
from hortus.models.ora.future.stock import Stock, Tiles, read_tiles, trimmed
from hortus.models.ora.future.supply import Clergy, Pile, Production
from hortus.models.ora.future.turn import Estate, Slots, Turn
from hortus.models.stoppable import ShouldStop, StoppableModel
from hortus.models.sums import total

K = TypeVar("K")


class FutureModel:
    """Every legal continuation is a solution that scores no less. The converse need not hold."""

    def __init__(self, outlook: Outlook, should_stop: ShouldStop | None = None) -> None:
        self.model = model = StoppableModel(should_stop)
        self._outlook, state = outlook, outlook.state
        longest = max(stretch.actions for stretch in outlook.stretches)
        stock = Stock(model, outlook.player.goods, most_tiles(outlook), longest)
        districts = Pile(model, state.mode.district_prices[state.districts_sold :])
        estate = Estate(
            model=model,
            outlook=outlook,
            stock=stock,
            ground=self._make_ground(),
            production=Production(model, state, stock),
            piles=(districts, Pile(model, state.mode.plot_prices[state.plots_sold :])),
            clergy=Clergy(model, state, outlook.seat),
            neutral_clergy=Clergy(model, state, NEUTRAL_SEAT) if state.neutral else None,
        )
        self.turns = [Turn(estate, stretch) for stretch in outlook.stretches]
        laid = (cards for t in self.turns for cards in (t.access.built, t.by_castle, t.in_phase))
        for chances in gathered(laid).values():
            model.add_at_most_one(chances)
        wonders = (usage.wonders for turn in self.turns for usage in turn.usages.values())
        model.add(total(wonders) <= state.wonders_left)
        self.total = stock.points() + estate.ground.points()
        model.maximize(self.total)
        model.finish()

    def _make_ground(self) -> Ground:
        return LooseGround(self.model, self._outlook.player.land)


class LastMoveModel(FutureModel):
    """A last action and the closing phase, with every space and tile. Its answers can be played."""

    def _make_ground(self) -> Ground:
        self._ground = ExactGround(self.model, self._outlook)
        return self._ground

    def read(self, solver: CpSolver) -> list[Draft]:
        """One for each decision of the player."""
        return [self._draft(turn, solver) for turn in self.turns if turn.stretch.phase != "over"]

    def exclude(self, theme: Theme) -> None:
        """Forbid the first decision to have this theme."""
        turn = self.turns[0]
        parts: list[tuple[IntVar, bool]] = [
            (n, card.id in theme.built) for card, n in turn.access.built.items()
        ]
        if not theme.built:
            used = [(card, n) for card, n in turn.uses.items() if not turn.access.is_link(card)]
            settled = (*turn.by_castle.items(), *turn.in_phase.items())
            parts += ((n, card.id in theme.used) for card, n in used)
            parts += ((n, verb in theme.cleared) for verb, n in turn.clearings.items())
            parts += ((n, card.id in theme.settled) for card, n in settled)
        size = sum(map(len, theme))
        self.model.add(total(n if is_in else -n for n, is_in in parts) <= size - 1)

    def _draft(self, turn: Turn, solver: CpSolver) -> Draft:
        access = turn.access
        hired = any(map(solver.value, (*access.hired.values(), *access.neutral_hired.values())))
        payments = contract_payments(self._outlook.state)
        built = (
            Command(Verb.BUILD, card.id, spaces=(self._ground.space_of(card, solver),))
            for card in _chosen(access.built, solver)
        )
        action = (
            *built,
            *self._uses(turn, solver),
            *self._clearings(turn, solver),
            *_tiles(turn.free_tiles, solver),
            *self._settlements(turn.by_castle, turn.fuel, solver),
        )
        settling = self._settlements(turn.in_phase, turn.provisions, solver)
        return Draft(
            first=tuple(_tiles(turn.early_tiles, solver)),
            contract=payments[solver.value(turn.presents)] if hired else None,
            neutral_card=next((card.id for card in _chosen(access.neutral_hired, solver)), None),
            action=action,
            last=(*_tiles(turn.late_tiles, solver), *settling),
        )

    def _uses(self, turn: Turn, solver: CpSolver) -> Iterator[Command]:
        joker_goods, wheel = set(_chosen(turn.by_joker, solver)), self._outlook.state.wheel
        for card in _chosen(turn.uses, solver):
            usage, use = turn.usages[card], Command(Verb.USE, card.id)
            function = usage.function
            if turn.access.is_link(card):
                words = tuple(
                    filter(None, (t.give + loose_coins(t.coins) for t in function.trades))
                )
                forests = [(at,) for at in _chosen(turn.carpentry, solver)]
                for number in range(solver.value(usage.count)):
                    spaces = forests[number] if solver.value(usage.forests) else ()
                    yield use._replace(goods=words, spaces=spaces)
                continue
            yield use._replace(
                goods=usage.read(solver, read_tiles(solver, turn.fuel)),
                spaces=tuple(_chosen(turn.felled, solver)) if solver.value(usage.forests) else (),
                joker=not function.trades
                and any(g in joker_goods and g in wheel for g in function.produces),
            )

    def _clearings(self, turn: Turn, solver: CpSolver) -> Iterator[Command]:
        for verb in _chosen(turn.clearings, solver):
            spaces = _chosen(turn.felled if verb is Verb.FELL_TREES else turn.cut, solver)
            joker = CLEARINGS[verb][1] in _chosen(turn.by_joker, solver)
            yield Command(verb, spaces=tuple(spaces), joker=joker)

    def _settlements(self, cards: Counts, paid: Tiles, solver: CpSolver) -> Iterator[Command]:
        for card in _chosen(cards, solver):
            payment = trimmed(read_tiles(solver, paid), card.food, 2 * card.energy)
            space, colour = self._ground.space_of(card, solver), self._outlook.player.colour
            yield Command(Verb.SETTLE, card.id, colour, (space,), (payment,))


def _chosen(counts: Mapping[K, IntVar], solver: CpSolver) -> list[K]:
    return [key for key, count in counts.items() if solver.value(count)]


def _tiles(slots: Slots, solver: CpSolver) -> Iterator[Command]:
    return (buy(tile) for slot in slots for tile in _chosen(slot, solver))
