"""The ends of Ora et Labora games, made up so that they are small and rich in chains."""

import random
from itertools import islice

from hortus.games.ora.actions import steps_by_kind
from hortus.games.ora.cards import SETTLEMENTS
from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.modes import Config, mode_of
from hortus.games.ora.notation import read_command, split_commands
from hortus.games.ora.rounds import new_game
from hortus.games.ora.rules import PRINTED
from hortus.games.ora.state import Site
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora.proof.lines import passing

_CHAINS = {"G01", "F09", "I10", "F10", "I23", "F27", "I27", "G28", "F40", "I40", "I37", "F32"}


def effort(amount=20_000, engine="auto"):
    return Budget(Limit(effort=amount, workers=1, engine=engine))


def commands(text):
    return tuple(map(read_command, split_commands(text)))


def bare_ending(players, country, length="long", rules=PRINTED, *, goods="", display=""):
    """A game in which nothing has happened, at the last action of all. Its player holds `goods`."""
    mode = mode_of(Config(players, country, length), rules)
    state = new_game(mode, "RGBW")
    state.round = state.last_round = mode.last_round or 30
    state.phase = "bonus" if mode.bonus_round else "action"
    state.done = len(state.order) - 1
    state.display = tuple(rules.cards[card] for card in display.split())
    for player in state.seats:
        player.goods = Goods()
    state.actor.goods = Goods.read(goods)
    return state


def lay(state, seat, card, space, man=None):
    """Put a card on a land, whatever lies there, and maybe a "prior" or a "brother" on it."""
    player = state.seats[seat]
    player.land = player.land.with_card(state.rules.cards[card], space)
    if man:
        player.place(Site(seat, space), prior=man == "prior")


def random_ending(config, rules, seed, rounds=0, kinds=5):
    """The last action, or the start of a round so many before the last, on a crowded table."""
    chance = random.Random(f"{config} {seed}")
    state = bare_ending(*config, rules)
    if rounds:
        state.round, state.phase, state.done = state.round - rounds, "action", 0
    cards = sorted(state.mode.buildings, key=lambda c: chance.random() - (c.id in _CHAINS) / 2)
    cards = chance.sample(cards[:14], 14)
    if state.mode.is_solo and state.mode.phase_e:
        # Only D buildings are left for the neutral prior.
        cards = [*chance.sample(state.mode.dealt("D"), 4), *(c for c in cards if c.stage != "D")]
    state.display = tuple(cards[:4])
    for card in (*cards[4:], *chance.sample(SETTLEMENTS, 2)):
        seats = [state.acting_seat] + [chance.randrange(len(state.seats))] * card.is_building
        _lay_at_random(state, state.seats[chance.choice(seats)], rules.cards[card.id], chance)
    for site in state.sites():
        owner, prior = state.seats[site.seat], chance.random() < 0.5
        at_hand = owner.prior is None if prior else state.brothers_at_hand(owner)
        own_bonus = state.phase == "bonus" and prior and owner is state.actor
        if at_hand and not own_bonus and chance.random() < 0.25:
            owner.place(site, prior=prior)
    state.wheel = {indicator: chance.randrange(8) for indicator in state.wheel}
    state.districts_sold, state.plots_sold = chance.randrange(10), chance.randrange(10)
    goods = [g for g in Good if g.country in (None, config.country) and g is not Good.WONDER]
    for player in state.players:
        player.goods = Goods.of({g: chance.choice([1, 2, 4]) for g in chance.sample(goods, kinds)})
        player.goods += chance.choice(state.display).cost + Goods.read("PnPn")
    return state


def _lay_at_random(state, player, card, chance):
    for _ in range(4):
        land = player.land
        if spaces := land.without_landscape().spaces_for(card):
            player.land = land.with_card(card, chance.choice(spaces))
            return
        if player is not state.neutral:
            player.land = land.with_tile(chance.choice(land.tiles_for()))


def wander(state, chance):
    """Each state and its next commands, on a way to the end that seldom lets a chance go."""
    while not state.is_over:
        kinds = [steps for kind in steps_by_kind(state) if (steps := list(islice(kind, 4)))]
        weights = [_eagerness(steps[0]) for steps in kinds]
        step = chance.choice(chance.choices(kinds, weights)[0]) if kinds else None
        played = step.commands if step else passing(state)
        yield state, played
        state = after(state, played)


def _eagerness(step):
    command = step.commands[-1]
    if command.verb == "COMMIT" or command.tile:
        return 0.3
    return 6 if command.card in _CHAINS or command.verb in ("BUILD", "SETTLE") else 1
