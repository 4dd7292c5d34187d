"""The steps worth trying next. `rules.breadth` says how many spaces and payments get a try."""

from hortus.solver.jit.decorators import helper
from hortus.solver.jit.intrinsics import lowest
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.land import (
    CELL_MASK,
    around,
    clearings,
    neighbours,
    open_terrains,
    spaces_for,
    tile_fits,
)
from hortus.solver.ora.kernel.paying import available
from hortus.solver.ora.kernel.records import NEUTRAL, NO_CARD, Record
from hortus.solver.ora.kernel.steps import (
    CARD,
    JOKER,
    PLACE,
    PRIOR,
    STYLE,
    can_buy,
    has_clergy,
    owner_of,
)
from hortus.solver.ora.kernel.vectors import worth_of

_SPACES, _CLEARINGS, _STYLES = (2, 3, 6), (1, 2, 4), (2, 3, r.STYLES)
_BESIDE_OFFICE = r.COLUMNS + r.HEARTLAND_COLUMN + 3
"""The neutral space, from the start of the heartland's row, that the cloister must grow into."""


@helper
def list_steps(rules: Record, game: Record, work: Record, depth: int) -> None:
    """Fill `work.options[depth]`. The depth is the number of steps that the move has so far."""
    work.listed[depth] = work.tried[depth] = 0
    seat, offers, kind = game.actor, game.offers, rules.moments[game.moment].kind
    deciding = not offers and game.stage == r.MAIN and not game.with_prior
    acting = deciding and kind != r.PHASE
    ordinary = acting and (not game.wanted or rules.breadth == r.WIDE)
    if not (depth and (offers == r.USE_CONTRACTED or not offers)) and not game.with_prior:
        if offers or game.stage != r.NEUTRAL_BUILDING:
            _add(work, depth, r.SKIP)
        else:
            _list_neutral_builds(rules, game, work, depth)
    if depth == r.MOST_STEPS - 1:
        return
    if offers & r.MAY_USE or ordinary or game.with_prior:
        _list_uses(rules, game, work, depth)
    if acting or offers & r.MAY_BUILD:
        cards = game.display & ~rules.unbuildable
        _list_cards(rules, game, work, depth, cards if ordinary or offers else cards & game.wanted)
    if offers & r.MAY_SETTLE or (deciding and kind == r.PHASE):
        _list_cards(rules, game, work, depth, game.dealt & ~game.owned[seat])
    ordinary = ordinary and kind == r.ACTION
    for landscape in (r.FOREST, r.MOOR):
        if ordinary or offers & (r.MAY_FELL if landscape == r.FOREST else r.MAY_CUT):
            _list_clearings(rules, game, work, depth, landscape)
    if ordinary or (not offers and game.stage == r.NEUTRAL_PRIOR):
        _list_contracts(rules, game, work, depth)
    if offers >= r.FREE_DISTRICT or (not offers and (deciding or game.stage == r.LAND_PURCHASE)):
        _list_tiles(rules, game, work, depth)


@helper
def _add(work: Record, depth: int, step: int) -> None:
    if work.listed[depth] < r.MOST_OPTIONS:
        work.options[depth, work.listed[depth]] = step
        work.listed[depth] += 1


@helper
def occupied(game: Record) -> int:
    cards = 0
    for seat in range(r.SEATS):
        cards |= game.brothers[seat] | 1 << game.prior[seat]
    return cards & r.BUILDINGS


@helper
def priored(game: Record) -> int:
    cards = 0
    for seat in range(r.SEATS):
        cards |= 1 << game.prior[seat]
    return cards & r.BUILDINGS


@helper
def _within_reach(rules: Record, game: Record) -> int:
    """The buildings that the next step may use."""
    offers, seat = game.offers, game.actor
    if offers & (r.USE_CONTRACTED | r.USE_NEW):
        return int(1 << game.source)
    others: int = ~(1 << game.source)
    if offers & r.USE_PRIORED:
        return priored(game) & others
    if offers & r.USE_OCCUPIED:
        return occupied(game) & others
    if offers & r.USE_DISPLAY:
        return int(game.display)
    if offers:
        owner = owner_of(game, game.source)
        return 0 if owner < 0 else neighbours(game.lands[owner], game.source) & ~occupied(game)
    if rules.moments[game.moment].kind == r.BONUS:
        built = game.owned[0] | game.owned[1] | game.owned[2] | game.owned[3]
        return int(built & r.SHARED | game.owned[seat])
    return game.owned[seat] & ~occupied(game) if has_clergy(rules, game, seat) else 0


@helper
def _list_uses(rules: Record, game: Record, work: Record, depth: int) -> None:
    seat = game.actor
    cards = _within_reach(rules, game) & r.BUILDINGS & ~game.used
    prior = game.with_prior or game.offers == r.USE_NEW or game.brothers_out[seat] >= rules.brothers
    prior = prior or rules.moments[game.moment].kind == r.BONUS
    either = rules.breadth == r.WIDE and not (prior or game.offers) and game.prior[seat] == NO_CARD
    food, energy = _means(rules, game.goods[seat])
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        for style in range(_STYLES[rules.breadth]):
            styled = False
            for index in range(rules.first_recipe[card], rules.first_recipe[card + 1]):
                recipe = rules.recipes[index]
                if (style == 0 or recipe.styled) and _may_use(rules, game, recipe, food, energy):
                    styled = styled or recipe.styled
                    step = r.USE | card << CARD | index << PLACE | style << STYLE
                    for joker in range(_joker_choices(rules, game, recipe.produces)):
                        for who in range(1 + either):
                            _add(work, depth, step | joker << JOKER | (prior + who) << PRIOR)
            if not styled:
                break


@helper
def _means(rules: Record, goods: Record) -> tuple[int, int]:
    food, energy = worth_of(goods, rules.worth[r.FOOD]), worth_of(goods, rules.worth[r.ENERGY])
    return food, energy + goods[r.GRAIN]


@helper
def _may_use(rules: Record, game: Record, recipe: Record, food: int, energy: int) -> bool:
    goods = game.goods[game.actor]
    for need in range(recipe.needs):
        if available(goods, recipe.need_good[need]) < recipe.need_count[need]:
            return False
    if (
        recipe.barred
        or recipe.amount[r.FOOD] > food
        or recipe.amount[r.ENERGY] > energy
        or recipe.forests > game.lands[game.actor].survey[r.FORESTS]
        or not recipe.herd[0] <= goods[r.LIVESTOCK] <= recipe.herd[1]
        or (recipe.offers == r.USE_NEIGHBOUR and game.neighbour_used)
        or (recipe.idle and game.offers != r.USE_NEW and not game.with_prior)
    ):
        return False
    if recipe.gain[r.WONDER]:
        taken = 0
        for seat in range(r.SEATS):
            taken += game.goods[seat, r.WONDER]
        return bool(taken < rules.wonders)
    return not (rules.portable and _differs_online(rules, game, recipe))


@helper
def _differs_online(rules: Record, game: Record, recipe: Record) -> bool:
    in_phase = rules.moments[game.moment].kind == r.PHASE
    if recipe.produces >= 0:
        return bool(in_phase or (recipe.needs + recipe.styled and not game.wheel[r.JOKER]))
    if recipe.effect == r.RECALL_PRIOR:
        return bool(game.prior[game.actor] == NO_CARD and game.offers != r.USE_NEW)
    return bool(in_phase and recipe.offers & r.MAY_FELL)


@helper
def _joker_choices(rules: Record, game: Record, good: int) -> int:
    if good < 0 or rules.indicator[good] == r.JOKER:
        return 1
    return 2 if game.wheel[rules.indicator[good]] and game.wheel[r.JOKER] else 1


@helper
def _can_pay(rules: Record, goods: Record, building: int) -> bool:
    kinds, counts = rules.cost_good[building], rules.cost_count[building]
    first, second = available(goods, kinds[0]), available(goods, kinds[1])
    return bool((first >= counts[0]) & (second >= counts[1]))


@helper
def within_means(rules: Record, game: Record, seat: int, cards: int) -> int:
    """Those of the cards that the player can pay for, and has a space for."""
    goods, found = game.goods[seat], 0
    food, energy = _means(rules, goods)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if card >= r.FIRST_SETTLEMENT:
            paid = (rules.upkeep[card, r.FOOD] <= food) & (rules.upkeep[card, r.ENERGY] <= energy)
        else:
            paid = _can_pay(rules, goods, card)
        found |= (paid & (open_terrains(rules, game.lands[seat], card) != 0)) << card
    return found


@helper
def _list_cards(rules: Record, game: Record, work: Record, depth: int, cards: int) -> None:
    """Buildings or settlements to lay."""
    land, most = game.lands[game.actor], _SPACES[rules.breadth]
    if game.wanted and rules.breadth < r.WIDE:
        most -= 1
    cards = within_means(rules, game, game.actor, cards)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        kind = r.SETTLE if card >= r.FIRST_SETTLEMENT else r.BUILD
        for rank in range(min(most, spaces_for(rules, land, card, work.ranked))):
            step = kind | card << CARD | (work.ranked[rank] & CELL_MASK) << PLACE
            for style in range(_STYLES[rules.breadth] if kind == r.SETTLE else 1):
                _add(work, depth, step | style << STYLE)


@helper
def _list_clearings(rules: Record, game: Record, work: Record, depth: int, landscape: int) -> None:
    found = clearings(rules, game.lands[game.actor], landscape, work.ranked)
    for rank in range(min(found, _CLEARINGS[rules.breadth])):
        for joker in range(_joker_choices(rules, game, landscape - r.FOREST)):
            step = r.CLEAR | 2 * landscape + joker << CARD | joker << JOKER
            _add(work, depth, step | (work.ranked[rank] & CELL_MASK) << PLACE)


@helper
def _list_contracts(rules: Record, game: Record, work: Record, depth: int) -> None:
    """Another player is taken to send a lay brother if there is one."""
    goods, in_phase = game.goods[game.actor], game.stage == r.NEUTRAL_PRIOR
    for owner in range(rules.seats):
        brother = game.brothers_out[owner] < rules.brothers and not in_phase
        prior = game.prior[owner] == NO_CARD
        prior = prior and (not brother or (rules.players == 1 and rules.breadth > r.NARROW))
        cards = game.owned[owner] & r.BUILDINGS & ~occupied(game) if owner != game.actor else 0
        if in_phase:
            cards &= game.fresh
        while cards:
            step = r.HIRE | lowest(cards) << CARD
            cards &= cards - 1
            for who in range(1 - brother, 1 + prior):
                if available(goods, r.COIN) >= game.price:
                    _add(work, depth, step | who << PRIOR)
                if goods[rules.present]:
                    _add(work, depth, step | who << PRIOR | 1 << JOKER)


@helper
def _list_tiles(rules: Record, game: Record, work: Record, depth: int) -> None:
    land = game.lands[game.actor]
    terrains = -1
    if not game.offers and game.stage == r.MAIN and rules.breadth < r.WIDE:
        terrains = _terrains_lacking(rules, game)
    for side in range(r.SIDES):
        pile = side // 2
        if game.offers:
            in_stock = rules.prices[pile, game.sold[pile]] or not rules.free_land_leaves_piles
            for_sale = game.offers & r.FREE_DISTRICT << pile != 0 and in_stock != 0
        else:
            for_sale = can_buy(rules, game, pile) and rules.tile_terrains[side] & terrains != 0
        if for_sale:
            rows = max(1, land.first // r.COLUMNS - 2), min(r.ROWS - 2, land.last // r.COLUMNS + 2)
            for row in range(rows[0], rows[1]):
                if tile_fits(rules, land, side, row, rules.heartland_row[game.actor]):
                    _add(work, depth, r.BUY | side << CARD | row << PLACE)


@helper
def _terrains_lacking(rules: Record, game: Record) -> int:
    """Land is bought ahead of an action only for a building that has no space without it."""
    if rules.moments[game.moment].kind == r.PHASE:
        return -1
    cards, terrains = game.display, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        stranded = not open_terrains(rules, game.lands[game.actor], card)
        if stranded and _can_pay(rules, game.goods[game.actor], card):
            terrains |= rules.terrains[card]
    return terrains


@helper
def _list_neutral_builds(rules: Record, game: Record, work: Record, depth: int) -> None:
    """Each card over each card that it may cover, and on one empty space."""
    land, cards = game.lands[NEUTRAL], game.display
    taken = 0 if rules.covers_occupied else occupied(game)
    kept_free = rules.heartland_row[NEUTRAL] * r.COLUMNS + _BESIDE_OFFICE
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        cloister, empty = rules.is_cloister[r.FIRST_CARD + card], 0
        step, listed = r.BUILD_NEUTRAL | card << CARD, work.listed[depth]
        for cell in range(land.first, land.last + 1):
            code = land.cells[cell]
            if code == r.NO_LAND or (cloister and not around(rules.is_cloister, land, cell)):
                continue
            if code >= r.FIRST_CARD:
                if rules.is_cloister[code] == cloister and not taken >> code - r.FIRST_CARD & 1:
                    _add(work, depth, step | cell << PLACE)
            elif not empty or (cell % r.COLUMNS < empty % r.COLUMNS) != cloister:
                empty = cell
        if empty and (cloister or empty != kept_free or listed == work.listed[depth]):
            _add(work, depth, step | empty << PLACE)
    if not work.listed[depth]:
        _add(work, depth, r.SKIP)
