"""The effect of one step, which is about one command, and what happens between moments.

A step comes from `listing`, so it is legal unless its payment fails.
"""

from hortus.solver.jit.decorators import helper, kernel
from hortus.solver.jit.intrinsics import count
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.land import CELL_MASK, add_tile, clearings, lay, open_terrains, survey
from hortus.solver.ora.kernel.paying import (
    available,
    cover,
    goods_points,
    pay_different,
    spend,
    take_point_goods,
)
from hortus.solver.ora.kernel.records import NEUTRAL, NO_CARD, Record

# A step is one integer, with these fields above its kind. For a tile, the card is its side and
# the place its row. For a USE, the place is the recipe. For a HIRE, the joker means a present.
# For a CLEAR, the card is twice the landscape, plus one for the joker: the prior reads it.
CARD, PLACE, STYLE, JOKER, PRIOR = 4, 10, 20, 22, 23
KIND_MASK, CARD_MASK, PLACE_MASK, STYLE_MASK = 15, 63, 1023, 3
END_MOVE, SURVEY = 0, -1
"""What `take_step` takes beside steps: go on to the next decision, and survey lands just set up."""
_DEAD_END_PENALTY = 200
"""Kennerspiel is stuck on a card with no neutral space, so a portable plan must leave none."""


@helper
def play_step(rules: Record, game: Record, step: int, ranked: Record) -> bool:
    """After False the game is of no further use."""
    kind, card, place = step & KIND_MASK, step >> CARD & CARD_MASK, step >> PLACE & PLACE_MASK
    style, joker, prior = step >> STYLE & STYLE_MASK, step >> JOKER & 1, step >> PRIOR & 1
    offers, goods = game.offers, game.goods[game.actor]
    game.offers = game.wanted = 0
    if kind == r.SKIP:
        _skip(rules, game, offers)
    elif kind == r.BUY:
        _buy(rules, game, card, place, offers)
    elif kind == r.BUILD_NEUTRAL:
        _build_for_neutral(rules, game, card, place)
    elif not offers:
        game.stage += 1
    if kind == r.USE:
        if offers & r.USE_NEW or not offers:
            _place_clergyman(game, game.actor, card, prior)
        game.source, game.with_prior = card, False
        game.used |= 1 << card
        return _use(rules, game, rules.recipes[place], style, joker, ranked)
    if kind == r.HIRE:
        _hire(rules, game, card, joker, prior)
    elif kind == r.CLEAR:
        land = game.lands[game.actor]
        felling = land.cells[place] == r.FOREST
        game.offers = offers & r.MAY_CUT if felling else 0
        land.cells[place] = r.PLAINS
        survey(rules, land)
        _produce(rules, game, r.WOOD if felling else r.PEAT, joker)
    elif kind == r.BUILD:
        for part in range(2):
            spend(goods, rules.cost_good[card, part], rules.cost_count[card, part])
        _take_from_display(rules, game, game.actor, card)
        lay(rules, game.lands[game.actor], card, place)
        game.source = card
        game.offers = r.USE_NEW if game.prior[game.actor] == NO_CARD else 0
    elif kind == r.SETTLE:
        _clear_payment(game)
        for measure in (r.ENERGY, r.FOOD):
            if cover(rules, game, measure, rules.upkeep[card, measure], style) < 0:
                return False
        game.bought = game.bought or not offers
        game.owned[game.actor] |= 1 << card
        lay(rules, game.lands[game.actor], card, place)
    return True


@helper
def _skip(rules: Record, game: Record, offers: int) -> None:
    if offers:
        # A purchase would be read as the free tile that is declined here.
        game.bought = game.bought or offers >= r.FREE_DISTRICT
        return
    if game.stage == r.NEUTRAL_BUILDING:
        game.penalty += _DEAD_END_PENALTY * (rules.portable and game.display != 0)
        game.display = 0
    game.stage += 1


@helper
def _buy(rules: Record, game: Record, side: int, row: int, offers: int) -> None:
    land, pile = game.lands[game.actor], side // 2
    if offers:
        game.offers = 0 if pile else offers & r.FREE_PLOT
        game.bought = game.bought or (pile == 1 and offers & r.FREE_DISTRICT != 0)
        game.sold[pile] += rules.free_land_leaves_piles
    else:
        spend(game.goods[game.actor], r.COIN, rules.prices[pile, game.sold[pile]])
        game.sold[pile] += 1
        game.bought = True
        if game.stage == r.MAIN:
            game.wanted = ~r.SHARED
            for card in range(r.FIRST_BASIC):
                if game.display >> card & 1 and not open_terrains(rules, land, card):
                    game.wanted |= 1 << card
    add_tile(rules, land, side, row)


@helper
def _take_from_display(rules: Record, game: Record, seat: int, card: int) -> None:
    game.display &= ~(1 << card)
    game.owned[seat] |= 1 << card
    if rules.raise_price >> card & 1:
        game.price = 2


@helper
def _build_for_neutral(rules: Record, game: Record, card: int, cell: int) -> None:
    cells = game.lands[NEUTRAL].cells
    if cells[cell] >= r.FIRST_CARD:
        covered = cells[cell] - r.FIRST_CARD
        game.owned[NEUTRAL] &= ~(1 << covered)
        game.fresh &= ~(1 << covered)
        if game.prior[NEUTRAL] == covered:
            game.prior[NEUTRAL] = card
        if game.brothers[NEUTRAL] >> covered & 1:
            game.brothers[NEUTRAL] ^= 1 << covered | 1 << card
    cells[cell] = r.FIRST_CARD + card
    game.fresh |= 1 << card
    _take_from_display(rules, game, NEUTRAL, card)
    game.stage += game.display == 0


@helper
def _place_clergyman(game: Record, seat: int, card: int, prior: int) -> None:
    if prior:
        game.prior[seat] = card
    else:
        game.brothers[seat] |= 1 << card
        game.brothers_out[seat] += 1


@helper
def owner_of(game: Record, card: int) -> int:
    for seat in range(r.SEATS):
        if game.owned[seat] >> card & 1:
            return seat
    return -1


@helper
def _hire(rules: Record, game: Record, card: int, present: int, prior: int) -> None:
    owner = owner_of(game, card)
    if present:
        game.goods[game.actor, rules.present] -= 1
    else:
        spend(game.goods[game.actor], r.COIN, game.price)
        game.goods[owner, r.COIN] += game.price * (owner < rules.players)
    _place_clergyman(game, owner, card, prior)
    game.source, game.offers = card, r.USE_CONTRACTED


@helper
def _clear_payment(game: Record) -> None:
    for good in range(r.GOODS_ROW):
        game.paid[good] = 0


@helper
def _pay(rules: Record, game: Record, recipe: Record, style: int) -> bool:
    goods = game.goods[game.actor]
    for need in range(recipe.needs):
        if available(goods, recipe.need_good[need]) < recipe.need_count[need]:
            return False
        spend(goods, recipe.need_good[need], recipe.need_count[need])
    _clear_payment(game)
    if not recipe.styled:
        return True
    buys_more = recipe.spare[r.FOOD] > 0
    for measure in (r.POINTS, r.ENERGY, r.FOOD):
        if recipe.amount[measure]:
            spare = cover(rules, game, measure, recipe.amount[measure], style)
            if spare < 0:
                return False
            buys_more = buys_more and spare >= recipe.spare[measure]
    if buys_more or (recipe.no_money and game.paid[r.COIN]):
        return False
    return pay_different(rules, game, recipe.different, style)


@helper
def _use(
    rules: Record, game: Record, recipe: Record, style: int, joker: int, ranked: Record
) -> bool:
    if not _pay(rules, game, recipe, style):
        return False
    seat = game.actor
    goods, land = game.goods[seat], game.lands[seat]
    for good in range(r.GOODS_ROW):
        goods[good] += recipe.gain[good]
    if recipe.forests:
        clearings(rules, land, r.FOREST, ranked)
        for forest in range(recipe.forests):
            land.cells[ranked[forest] & CELL_MASK] = r.PLAINS
        survey(rules, land)
    if recipe.produces >= 0:
        _produce(rules, game, recipe.produces, joker)
    if recipe.effect == r.RECALL_CLERGY:
        _recall(game, seat)
    elif recipe.effect == r.RECALL_PRIOR:
        game.prior[seat] = NO_CARD
    elif recipe.effect:
        points = count(game.owned[seat] & rules.cloisters) * rules.half_points_per_cloister // 2
        if recipe.effect == r.POINTS_FOR_LANDSCAPE:
            points = land.survey[r.FORESTS] + land.survey[r.MOORS]
        take_point_goods(rules, goods, points, style)
    game.offers = recipe.offers
    game.neighbour_used = game.neighbour_used or recipe.offers == r.USE_NEIGHBOUR
    return True


@helper
def _produce(rules: Record, game: Record, good: int, joker: int) -> None:
    indicator = rules.indicator[good]
    if joker or not game.wheel[indicator]:
        indicator = r.JOKER
    if game.wheel[indicator]:
        game.goods[game.actor, good] += rules.amounts[game.wheel[indicator]]
        game.wheel[indicator] = 1
    if rules.bonus_production:
        for seat in range(rules.players):
            game.goods[seat, good] += 1


@helper
def _recall(game: Record, seat: int) -> None:
    game.prior[seat], game.brothers[seat], game.brothers_out[seat] = NO_CARD, 0, 0


@helper
def has_clergy(rules: Record, game: Record, seat: int) -> bool:
    return bool(game.prior[seat] == NO_CARD or game.brothers_out[seat] < rules.brothers)


@helper
def can_buy(rules: Record, game: Record, pile: int) -> bool:
    price = rules.prices[pile, game.sold[pile]]
    return bool(not game.bought and 0 < price <= available(game.goods[game.actor], r.COIN))


@helper
def score(rules: Record, game: Record, seat: int) -> int:
    land = game.lands[seat]
    points: int = goods_points(rules, game.goods[seat]) + land.economic + land.settlements
    return points


@helper
def play_move(rules: Record, game: Record, move: Record, ranked: Record) -> None:
    for step in move.steps:
        if not step:
            break
        play_step(rules, game, step, ranked)


@helper
def move_on(rules: Record, game: Record) -> None:
    """After a move, go on to the next decision."""
    game.used = 0
    if game.stage < r.LAND_PURCHASE:
        return
    if game.stage == r.DONE or not (can_buy(rules, game, 0) or can_buy(rules, game, 1)):
        ends_in = rules.moments[game.moment].ends_in
        if ends_in and game.end == rules.last_moment and count(game.display) <= rules.end_display:
            game.end = min(game.end, game.moment + ends_in)
        game.moment += 1
        if game.moment < game.end:
            _open_moment(rules, game, rules.moments[game.moment])


@helper
def _open_moment(rules: Record, game: Record, moment: Record) -> None:
    game.actor, game.stage = moment.seat, r.MAIN
    game.bought = game.bought and moment.same_turn
    game.neighbour_used, game.fresh = False, 0
    game.display |= moment.dealt & r.SHARED
    game.dealt |= moment.dealt & ~r.BUILDINGS
    game.penalty += moment.penalty
    if moment.kind == r.PHASE and rules.players == 1:
        game.stage = r.NEUTRAL_BUILDING
    for seat in range(rules.seats):
        if moment.returning >> seat & 1 and not has_clergy(rules, game, seat):
            _recall(game, seat)
        if moment.recalls_priors:
            game.prior[seat] = NO_CARD
    if moment.turns_wheel:
        for indicator in range(r.INDICATORS):
            step = game.wheel[indicator]
            if step == len(rules.amounts) - 1:
                step *= not rules.drop_off
            elif step:
                step += 1
            game.wheel[indicator] = moment.entering[indicator] or step
        for seat in range(rules.players):
            for good in range(r.GOODS_ROW):
                game.goods[seat, good] += moment.income[good]


@kernel
def take_step(rules: Record, games: Record, work: Record, step: int) -> None:
    """Play one step on the first game."""
    if step == END_MOVE:
        move_on(rules[0], games[0])
    elif step == SURVEY:
        for seat in range(rules[0].players):
            survey(rules[0], games[0].lands[seat])
    else:
        play_step(rules[0], games[0], step, work[0].ranked)
