"""A plain state as the kernel's game, and the kernel's moves as commands."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from hortus.games.errors import InputError
from hortus.games.ora.actions import Action
from hortus.games.ora.cards import FOREST, SETTLEMENTS, Terrain
from hortus.games.ora.engine import after
from hortus.games.ora.functions import POINT_GOODS
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.land import Land, Space, Tile
from hortus.games.ora.notation import (
    COMMIT,
    WITH_LAYBROTHER,
    WITH_PRIOR,
    Command,
    Verb,
    buy,
)
from hortus.games.ora.payments import change_for, coins_from
from hortus.games.ora.state import FollowUp, Player, Site, State
from hortus.games.ora.trading import POINT_EFFECTS
from hortus.games.ora.using import contract_payments
from hortus.languages import tr
from hortus.solver.ora.codec.recipes import Recipe
from hortus.solver.ora.codec.tables import (
    INDICATORS,
    LANDSCAPE_CODES,
    OFFER_BITS,
    SIDES,
    TERRAIN_CODES,
    Moment,
    card_number,
    card_set,
    goods_row,
    tables_for,
)
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel import steps
from hortus.solver.ora.kernel.records import Record

_MOST_GOODS = 9999
"""At the start. It leaves room in 16 bits for every free trade, and for all that a game brings."""
_LAND_ROWS = range(1, r.ROWS - 1)
"""The kernel looks one row past the land, and adds no tile outside these."""
_BAKERY = "F05"
_PATIENCE = 20
"""What each building left in the display is worth to a player who plays for time."""
_NO_WORK = np.zeros(1, r.WORK)
"""For the steps that write nothing in it."""


class Codec:
    """Translates between the two engines, for one state and all that follow from it."""

    def __init__(self, state: State, *, portable: bool = False) -> None:
        self.tables = tables_for(state.mode, portable)
        self._rules, self._moments = self.tables.from_round(state.round)
        self._rows = [heartland_row(player.land) for player in state.seats]
        for seat, player in enumerate(state.seats):
            self._check_fits(seat, player)
            if max(goods_row(player.goods)) > _MOST_GOODS:
                reason = tr("the search counts at most {most} of a good", most=_MOST_GOODS)
                raise InputError(reason, player.name)
        self._rules["heartland_row"][0, : len(self._rows)] = self._rows

    def play_for_time(self, seat: int) -> None:
        """In a game with no fixed end, let this player put the end off, and not work toward it."""
        moments = self._rules["moments"][0]
        moments["urgency"][(moments["seat"] == seat) & (moments["penalty"] > 0)] = -_PATIENCE

    def phase_letter(self, moment: int) -> str | None:
        round_, phase, _ = self._moments[moment]
        if phase != "settlement":
            return None
        is_last = moment >= len(self._moments) - self.tables.mode.players
        return "E" if is_last else self.tables.mode.phase_opening(round_)

    def rules(self, breadth: int, doubt: float = np.inf) -> Record:
        """With a finite doubt, the kernel rates only the moves that the prior finds likely."""
        rules = self._rules.copy()
        rules["breadth"], rules["doubt"] = breadth, doubt
        return rules

    def encode(self, state: State) -> Record:
        """An array of one game. No work contract may be waiting for its answer."""
        games = np.zeros(1, r.GAME)
        game = games[0]
        game["prior"] = r.NO_CARD
        for seat in range(len(state.seats)):
            self._write_player(game, state, seat)
        game["display"] = card_set(state.display)
        game["dealt"] = card_set(card for card in SETTLEMENTS if card.stage in state.stages_dealt)
        game["wheel"] = [state.wheel.get(indicator, -1) + 1 for indicator in INDICATORS]
        game["sold"], game["price"] = (state.districts_sold, state.plots_sold), state.contract_price
        game["end"] = game["moment"] = self._end(state)
        if not state.is_over:
            game["moment"] = self._moments.index(Moment(state.round, state.phase, state.done))
            _write_progress(game, state)
        steps.take_step(self._rules, games, _NO_WORK, steps.SURVEY)
        return games

    def decode(self, state: State, moves: Iterable[Record]) -> Action:
        """The moves as commands, which the plain rules have played. Owners answer contracts."""
        games, played = self.encode(state), list[Command]()
        work = np.zeros(1, r.WORK)  # Its own, since a listener decodes while the search does.
        for move in moves:
            moment = games["moment"][0]
            for step in filter(None, move["steps"].tolist()):
                before = games.copy()
                steps.take_step(self._rules, games, work, step)
                commands = list(self._commands(state, step, before[0], games[0]))
                state = after(state, commands)
                if FollowUp.ANSWER in state.progress.offers:
                    commands.append(WITH_LAYBROTHER)
                    state = after(state, commands[-1:])
                played += commands
            steps.take_step(self._rules, games, work, steps.END_MOVE)
            if games["moment"][0] != moment:
                played.append(COMMIT)
                state = after(state, [COMMIT])
        return Action(tuple(played), state)

    def _end(self, state: State) -> int:
        mode = state.mode
        if state.last_round is None or mode.last_round:
            return len(self._moments)
        played = sum(moment.round <= state.last_round for moment in self._moments)
        return played - mode.closing_action * (len(mode.actions) - 1)

    def _check_fits(self, seat: int, player: Player) -> None:
        if any(row + self._rows[seat] not in _LAND_ROWS for _, row in player.land.terrain):
            reason = tr("the land runs off the search's grid of {rows} rows", rows=len(_LAND_ROWS))
            raise InputError(reason, player.name)

    def _write_player(self, game: Any, state: State, seat: int) -> None:
        player, land = state.seats[seat], game["lands"][seat]
        self._check_fits(seat, player)
        game["goods"][seat] = goods_row(player.goods)
        game["brothers_out"][seat] = len(player.brothers)
        game["brothers"][seat] = sum({1 << _number_at(state, site) for site in player.brothers})
        if player.prior:
            game["prior"][seat] = _number_at(state, player.prior)
        cells = []
        for space, terrain in player.land.terrain.items():
            cell, card = self._cell(seat, space), player.land.cards.get(space)
            cells.append(cell)
            if card is None or card.is_landscape:
                land["cells"][cell] = LANDSCAPE_CODES[card] if card else TERRAIN_CODES[terrain]
                continue
            land["cells"][cell] = r.FIRST_CARD + card_number(card, seat)
            if terrain is Terrain.MOUNTAIN:
                land["cells"][cell + r.COLUMNS] = land["cells"][cell]
            land["economic"] += card.economic
            game["owned"][seat] |= 1 << card_number(card, seat)
        land["first"], land["last"] = min(cells), max(cells)

    def _cell(self, seat: int, space: Space) -> int:
        return (space[1] + self._rows[seat]) * r.COLUMNS + space[0] + r.HEARTLAND_COLUMN

    def _space(self, seat: int, cell: int) -> Space:
        return cell % r.COLUMNS - r.HEARTLAND_COLUMN, cell // r.COLUMNS - self._rows[seat]

    def _commands(self, state: State, step: int, before: Any, game: Any) -> Iterator[Command]:
        kind, number = step & steps.KIND_MASK, step >> steps.CARD & steps.CARD_MASK
        place = step >> steps.PLACE & steps.PLACE_MASK
        joker, prior = bool(step >> steps.JOKER & 1), bool(step >> steps.PRIOR & 1)
        seat, player, card = state.acting_seat, state.actor, self.tables.cards[number]
        owner = (number - r.FIRST_BASIC) // r.BASICS_EACH
        colour = state.seats[owner].colour if card.is_basic else None
        spaces = (self._space(r.NEUTRAL if kind == r.BUILD_NEUTRAL else seat, place),)
        paid = Goods(tuple(game["paid"][: r.GOODS].tolist()))
        if kind == r.BUY:
            yield buy(Tile(SIDES[number], place - self._rows[seat]))
        elif kind in (r.BUILD, r.BUILD_NEUTRAL):
            yield Command(Verb.BUILD, card.id, spaces=spaces)
        elif kind == r.SETTLE:
            yield Command(Verb.SETTLE, card.id, player.colour, spaces, (_named(state, paid),))
        elif kind == r.CLEAR:
            verb = Verb.FELL_TREES if player.land.cards[spaces[0]] == FOREST else Verb.CUT_PEAT
            yield Command(verb, spaces=spaces, joker=joker)
        elif kind == r.HIRE:
            chooses = state.mode.is_solo and state.phase == "action"
            prior = prior and chooses and state.brothers_at_hand(state.seats[r.NEUTRAL]) > 0
            price = (contract_payments(state)[joker],)
            yield Command(Verb.WORK_CONTRACT, card.id, colour, goods=price, with_prior=prior)
        elif kind == r.USE:
            chosen = before["offers"] or before["with_prior"] or state.phase == "bonus"
            if prior and not chosen and state.brothers_at_hand(player):
                yield WITH_PRIOR
            cleared = np.flatnonzero(before["lands"][seat]["cells"] != game["lands"][seat]["cells"])
            spaces_cleared = tuple(self._space(seat, cell) for cell in cleared.tolist())
            gained = (game["goods"][seat] - before["goods"][seat]).tolist()
            use = Command(Verb.USE, card.id, colour, spaces_cleared, joker=joker)
            yield from self._use(state, use, self.tables.recipes[place], paid, gained)

    def _use(
        self, state: State, use: Command, recipe: Recipe, paid: Goods, gained: list[int]
    ) -> Iterator[Command]:
        held, function = state.actor.goods, recipe.function
        if not recipe.sum_of("different"):
            paid = _named(state, paid.plus(Good.COIN, recipe.sum_of("coins")))
        given, output = recipe.give + paid, recipe.output
        change = change_for(held, given)
        if self.tables.portable and use.card == _BAKERY:
            change = change.plus(Good.GRAIN, max(0, given[Good.STRAW] - held[Good.STRAW]))
        if change:
            yield Command(Verb.CONVERT, goods=(change,))
        if function.effect in POINT_EFFECTS:
            output = Goods.of({good: gained[good] for good in POINT_GOODS})
        if function.tile_by_tile:
            words = [trade.give for trade, times in recipe.plan for _ in range(times)]
        else:
            words = [given + output] if recipe.sum_of("half_energy") else [given, output]
        yield use._replace(goods=tuple(filter(None, words)))


def _named(state: State, paid: Goods) -> Goods:
    """The payment with its coins in 5-coin tiles, as far as the player has these."""
    coins = paid[Good.COIN]
    return paid - NOTHING.plus(Good.COIN, coins) + coins_from(state.actor.goods, coins)


def heartland_row(land: Land) -> int:
    """The grid's row for row 0, so that the land lies in the middle."""
    rows = [row for _, row in land.terrain]
    return (r.ROWS - 1 - max(rows) - min(rows)) // 2


def _number_at(state: State, site: Site) -> int:
    return card_number(state.card_at(site), site.seat)


def _write_progress(game: Any, state: State) -> None:
    progress = state.progress
    game["actor"], game["bought"] = state.acting_seat, state.bought or progress.settled
    game["with_prior"], game["neighbour_used"] = progress.with_prior, progress.neighbour_used
    game["source"] = _number_at(state, progress.source) if progress.source else r.NO_CARD
    game["fresh"] = sum(1 << _number_at(state, Site(r.NEUTRAL, at)) for at in progress.fresh)
    offers = progress.offers - ({FollowUp.USE_NEW} if state.actor.prior else set())
    game["offers"] = 0 if progress.lapsed else sum(OFFER_BITS[offer] for offer in offers)
    if state.phase != "settlement":
        game["stage"] = r.LAND_PURCHASE if progress.acted else r.MAIN
    elif progress.settled:
        game["stage"] = r.LAND_PURCHASE
    elif state.mode.is_solo and state.display:
        game["stage"] = r.NEUTRAL_BUILDING
    else:
        hires = state.mode.is_solo and not progress.acted
        too_late = state.bought and not state.rules.land_any_time_in_phase
        game["stage"] = r.NEUTRAL_PRIOR if hires and not too_late else r.MAIN
