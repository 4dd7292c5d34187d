"""The learned value: a player's final total, as the score so far plus a small network's guess.

The network is updated incrementally. Its hidden layer, the accumulator, is a sum of rows: one for
the level of each counter and clock, and one for each card in each set. A move changes few of these
features, so its value comes from its parent's accumulator.
"""

from hortus.solver.jit.decorators import helper, inlined
from hortus.solver.jit.intrinsics import copy, count, lowest
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.land import open_terrains
from hortus.solver.ora.kernel.listing import occupied, priored, within_means
from hortus.solver.ora.kernel.paying import available
from hortus.solver.ora.kernel.records import LEVELS, NO_CARD, Record
from hortus.solver.ora.kernel.steps import has_clergy, score
from hortus.solver.ora.kernel.vectors import (
    add_row,
    differing,
    swapped,
    value_dot,
    value_units,
    word,
    worth_of,
)

FAMILY_BITS = 20
_TOP = LEVELS - 1
_FOOD, _PLAIN_FOOD, _ENERGY, _KINDS, _POINT_KINDS = r.FIVE_COINS, 23, 24, 25, 26
_WHEEL, _LAND = 27, 40
_OWN_PRIOR, _OWN_BROTHERS, _OTHER_PRIORS, _OTHER_BROTHERS = range(36, 40)
_DISTRICTS, _PLOTS, _PRICE, _DISPLAY, _BOUGHT, _STAGES_LEFT, _CLOISTER = range(57, 64)
"""Where the counters lie. The first are the goods, with food in the 5-coin tile's unused place."""
_LEFT, _FURTHER_LEFT, _UNTIL_PHASE, _PHASES_LEFT, _PHASES_PAST = range(r.MODE_CLOCK + 1, 6)
_WAITED, _WHEEL_TURNS, _KIND, _END_IS_FIXED, _COVERS_OCCUPIED = range(6, r.OUTPUT)
"""Where the clocks lie."""
_ON_OFFER, _OWN, _OWN_OCCUPIED, _THEIRS, _SHUT, _PRIORED, _IN_REACH, _COVETED = range(r.CARD_SETS)
_BASICS = 7 << r.FIRST_BASIC
_OPEN_HORIZON = 8
"""A game with no fixed end is taken to last at least so many more moments."""
_MIX = 0x2545F4914F6CDD1D


@helper
def read_clocks(rules: Record, game: Record, view: Record) -> None:
    """The part of a view that holds for a whole moment.

    It counts the player's moments and phases that are left, and what passes before the next one.
    """
    now, end = rules.moments[game.moment], game.end
    if rules.end_display >= 0 and end == rules.last_moment:
        end = min(end, max(rules.usual_end, game.moment + _OPEN_HORIZON))
    left = phases = until_phase = waited = turns = 0
    for index in range(game.moment + 1, end):
        moment = rules.moments[index]
        if until_phase == 0 and (moment.seat != game.actor or moment.kind != r.PHASE):
            turns += moment.turns_wheel
            waited += moment.seat != game.actor and moment.kind != r.PHASE
        if moment.seat == game.actor:
            left += 1
            phases += moment.kind == r.PHASE
            until_phase += phases == 0 or until_phase == 0
    clocks = view.clocks
    clocks[r.MODE_CLOCK], clocks[_COVERS_OCCUPIED] = rules.mode + 1, rules.covers_occupied
    clocks[_LEFT], clocks[_FURTHER_LEFT] = min(left, _TOP), max(0, left - _TOP) // 2
    clocks[_UNTIL_PHASE], clocks[_END_IS_FIXED] = min(until_phase, _TOP), end == game.end
    clocks[_PHASES_LEFT], clocks[_PHASES_PAST] = phases, now.stage
    clocks[_WAITED], clocks[_WHEEL_TURNS], clocks[_KIND] = waited, turns, now.kind
    view.left, view.coveted = min(left, 2 * LEVELS + 6), 0
    for seat in range(rules.players):
        if seat != game.actor:
            view.coveted |= within_means(rules, game, seat, game.display)


@helper
def read_features(rules: Record, game: Record, view: Record) -> None:
    """The rest of the view."""
    seat, counters = game.actor, view.counters
    goods, kinds = game.goods[seat], 0
    for good in range(r.GOODS):
        counters[good] = min(goods[good], _TOP)
        kinds += goods[good] > 0
    food = worth_of(goods, rules.worth[r.FOOD])
    counters[_FOOD] = min(food, _TOP)
    counters[_PLAIN_FOOD] = min((food - goods[r.COIN]) >> 1, _TOP)
    counters[_ENERGY] = min(worth_of(goods, rules.worth[r.ENERGY]) >> 1, _TOP)
    counters[_KINDS], counters[_POINT_KINDS] = kinds, 0
    for good in range(r.CERAMIC, r.ORNAMENT + 1):
        counters[_POINT_KINDS] += goods[good] > 0
    for indicator in range(r.INDICATORS):
        counters[_WHEEL + indicator] = game.wheel[indicator]
    for index in range(r.SURVEYED):
        counters[_LAND + index] = min(game.lands[seat].survey[index], _TOP)
    counters[_DISTRICTS], counters[_PLOTS] = game.sold[0], game.sold[1]
    counters[_PRICE], counters[_DISPLAY] = game.price - 1, min(count(game.display), _TOP)
    counters[_BOUGHT] = game.bought and rules.moments[game.moment + 1].same_turn
    counters[_STAGES_LEFT] = max(0, r.LAND_PURCHASE - game.stage)
    counters[_CLOISTER] = count(game.owned[seat] & rules.cloisters)
    _read_cards(rules, game, view)
    left = view.left + (game.stage < r.LAND_PURCHASE)
    view.clocks[r.OUTPUT] = min((left + 1) >> 1, _TOP)
    view.score = score(rules, game, seat) - game.penalty
    urgency = rules.moments[game.moment].urgency
    if urgency and game.end == rules.last_moment:
        view.score -= int(urgency * _cards_to_go(rules, game))


@helper
def _cards_to_go(rules: Record, game: Record) -> float:
    """How many must be built to end the game, and a part of one for what the easiest lacks."""
    cards, goods, least = game.display, game.goods[game.actor], 1.0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        missing = 0
        for part in range(2):
            held = available(goods, rules.cost_good[card, part])
            missing += max(0, rules.cost_count[card, part] - held)
        stranded = not open_terrains(rules, game.lands[game.actor], card)
        least = min(least, 0.7 * missing / (missing + 3) + 0.3 * stranded)
    to_go = count(game.display) - rules.end_display
    return float(to_go + least) if to_go > 0 else 0.0


@helper
def _read_cards(rules: Record, game: Record, view: Record) -> None:
    """The clergy, and the sets of cards. Another player's is shut if it cannot be hired."""
    seat, taken = game.actor, occupied(game)
    theirs = idle = brothers = priors = 0
    for other in range(rules.seats):
        if other != seat:
            theirs |= game.owned[other] & r.BUILDINGS
            idle |= 0 if has_clergy(rules, game, other) else game.owned[other]
            brothers += game.brothers_out[other]
            priors += game.prior[other] != NO_CARD
    counters, cards = view.counters, view.cards
    counters[_OWN_PRIOR] = game.prior[seat] != NO_CARD
    counters[_OWN_BROTHERS] = game.brothers_out[seat]
    counters[_OTHER_PRIORS], counters[_OTHER_BROTHERS] = priors, brothers
    own = game.owned[seat]
    cards[_ON_OFFER] = game.display | (game.dealt & ~own)
    cards[_IN_REACH] = within_means(rules, game, seat, cards[_ON_OFFER])
    cards[_COVETED] = game.display & view.coveted
    cards[_OWN] = own & ~(_BASICS << r.BASICS_EACH * seat)
    cards[_OWN_OCCUPIED] = own & taken & r.SHARED | (own & taken) >> r.BASICS_EACH * seat & _BASICS
    if rules.players > 1:
        theirs &= r.SHARED
    cards[_THEIRS], cards[_SHUT] = theirs, theirs & (taken | idle)
    cards[_PRIORED] = game.fresh if game.stage <= r.NEUTRAL_PRIOR else priored(game) & r.SHARED


@inlined
def active_rows(view: Record, rows: Record) -> int:
    """List the rows whose sum is the hidden layer, and count them. Every level 0 is all zeros."""
    found = 0
    for counter in range(r.COUNTERS):
        rows[found] = counter * LEVELS + view.counters[counter]
        found += view.counters[counter] != 0
    for clock in range(r.OUTPUT):
        rows[found] = r.FIRST_CLOCK_ROW + clock * LEVELS + view.clocks[clock]
        found += view.clocks[clock] != 0
    for index in range(r.CARD_SETS):
        cards = view.cards[index]
        while cards:
            rows[found] = r.FIRST_CARD_ROW + 64 * index + lowest(cards)
            found += 1
            cards &= cards - 1
    return found


@helper
def refresh_accumulator(net: Record, view: Record, work: Record) -> int:
    """Work out `work.hidden` from nothing. Return how many rows `work.active` then lists."""
    found = active_rows(view, work.active)
    copy(work.hidden, net.rows[0])
    for index in range(found):
        add_row(work.hidden, net.rows[work.active[index]])
    return found


@helper
def value(net: Record, before: Record, hidden: Record, view: Record) -> float:
    """Of a view, from the hidden layer of another in the same moment.

    Once the player has nothing left to decide, this is the score itself.
    """
    level = view.clocks[r.OUTPUT]
    if not level:
        return float(view.score)
    rows, units, changed = net.rows, value_units(hidden), differing(before, view)
    while changed:
        counter = lowest(changed)
        changed &= changed - 1
        first = counter * LEVELS
        units = swapped(
            units, rows[first + view.counters[counter]], rows[first + before.counters[counter]]
        )
    for index in range(r.CARD_SETS):
        cards = before.cards[index] ^ view.cards[index]
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            row, held = r.FIRST_CARD_ROW + 64 * index + card, view.cards[index] >> card & 1
            units = swapped(units, rows[row * held], rows[row * (1 - held)])
    base = net.base[view.clocks[r.MODE_CLOCK] - 1, view.left]
    return float(view.score + base + value_dot(units, rows[r.FIRST_OUTPUT_ROW + level]) / r.ONE**2)


@helper
def key(view: Record) -> int:
    """Equal for the games of one moment that look the same, whatever their scores.

    The top `FAMILY_BITS` depend only on who owns which cards, and on how many Wonders are won.
    """
    mixed = 0
    for index in range(r.COUNTERS // 8 + r.CARD_SETS):
        mixed = (mixed ^ mixed >> 29 ^ word(view, index)) * _MIX
    owners = view.cards[_OWN] * _MIX >> 7 ^ view.cards[_THEIRS]
    family = (owners + view.counters[r.WONDER]) * _MIX
    return int(family & -1 << 64 - FAMILY_BITS | mixed >> FAMILY_BITS & (1 << 64 - FAMILY_BITS) - 1)
