"""The uses of a building that a clause could stand for."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from hortus.games.errors import IllegalError
from hortus.games.ora.cards import FOREST, Card
from hortus.games.ora.functions import POINT_GOODS, Function
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.land import Space
from hortus.games.ora.notation import Command, Verb
from hortus.games.ora.paying import as_coins
from hortus.games.ora.speech.amounts import Reading, amount_of, goods_of
from hortus.games.ora.speech.clause import Clause, Item
from hortus.games.ora.speech.lexicon import Word
from hortus.games.ora.speech.places import named_spaces, spaces_meant
from hortus.games.ora.state import State
from hortus.games.ora.trading import (
    POINT_EFFECTS,
    accepted_goods,
    input_and_output,
    made_on_the_way,
    most_forests,
    repeats,
)
from hortus.games.ora.uses import Commands, goods_words, outputs_of, ways_to_use
from hortus.games.ora.using import OFFERS_OF
from hortus.languages import noun, tr


def uses_meant(
    state: State, clause: Clause, card: Card, colour: str | None, *, complete: bool
) -> Iterator[Reading]:
    """With `complete`, a use that names nothing stands for every way to use the building."""
    function, held = state.rules.functions[card.id], state.actor.goods
    paid, gains = _paid_and_gained(function, clause.items)
    bare = Command(Verb.USE, card.id, colour, joker=clause.joker)
    ways: Iterator[Commands]
    clears = most_forests(function) and (clause.has_place or clause.landscape)
    if not (clause.items or clause.times or clears):
        pays_to_lead_on = clause.leads_on and function.effect in OFFERS_OF
        if complete or pays_to_lead_on or (clause.joker and len(function.produces) > 1):
            ways = (w for w in ways_to_use(state, card, colour) if w[-1].joker or not clause.joker)
        else:
            ways = iter([(bare,)])
    elif not paid and gains and all(i.number == function.take[i.good] for i in gains):
        ways = iter([(bare,)])
    elif not paid and accepted_goods(function):
        ways = _with_the_input_left_out(state, card, bare)
    else:
        ways = (
            (bare._replace(goods=words, spaces=spaces),)
            for named in _with_counts_left_out(state, card, paid)
            for given in _with_the_sale_left_out(function, named, gains)
            for words in _words(state, function, paid, given, gains)
            for spaces in _forests(state, function, clause)
        )
    # The wheel may show 0, and "a sheep" from the Farmyard is however many it shows.
    checked = [i for i in gains if i.good not in function.produces or isinstance(i.number, int)]
    found = False
    for commands in ways:
        given, output = input_and_output(function, commands[-1])
        if _takes_what_is_said(function, output, gains) and _repeats_as_said(
            function, commands[-1], held, clause.times
        ):
            found = True
            yield Reading(commands, checked, given)
    if not found:
        raise IllegalError(
            tr(
                "the {card} cannot do this with the goods that are held or named",
                card=noun(card.name),
            )
        )


def yields_of(function: Function) -> frozenset[Good]:
    """Every good that the building can give."""
    outputs = [function.take, *(goods for t in function.trades for goods in (t.get, *t.choice))]
    goods = {good for output in outputs for good, _ in output.items()} | {*function.produces}
    if any(trade.payout for trade in function.trades):
        goods |= {Good.COIN, Good.FIVE_COINS}
    return frozenset(goods | {*POINT_GOODS} if function.effect in POINT_EFFECTS else goods)


def _paid_and_gained(function: Function, items: Sequence[Item]) -> tuple[list[Item], list[Item]]:
    """Where no word says which way goods go, what the building takes and gives decides."""
    yields, accepted = yields_of(function), accepted_goods(function)
    after_for = {item.good for item in items if item.role is Word.FOR}
    roles = {item.role for item in items}
    pays_with_for = not after_for <= yields or roles == {Word.TAKE, Word.FOR}

    def is_gained(item: Item) -> bool:
        if item.role is Word.FOR:
            return not pays_with_for or not after_for <= accepted
        return item.role is Word.TAKE or (item.good in yields and item.good not in accepted)

    paid = [item for item in items if not is_gained(item)]
    gained = [item for item in items if is_gained(item)]
    if not gained and any(t.choice and t.different == len(paid) - 1 for t in function.trades):
        return paid[:-1], paid[-1:]
    if accepted and not paid and roles == {Word.FOR} and not after_for <= yields:
        return gained, []
    return paid, gained


def _with_the_input_left_out(state: State, card: Card, bare: Command) -> Iterator[Commands]:
    for *change, use in ways_to_use(state, card, bare.colour):
        if use.goods or state.rules.functions[card.id].take:
            yield (*change, use._replace(joker=bare.joker))


def _with_counts_left_out(state: State, card: Card, paid: Sequence[Item]) -> list[Goods]:
    """`with grain` does not say how much, though a log's bare `grain` is one tile."""
    function, held = state.rules.functions[card.id], state.actor.goods
    inputs = [goods_of(paid, held)]
    uncounted = [item for item in paid if item.number is None and item.role]
    if not uncounted or any(trade.different for trade in function.trades):
        return inputs
    kinds = {item.good for item in uncounted}
    counted = goods_of((item for item in paid if item not in uncounted), held)
    with_no_more = state.copy()
    with_no_more.actor.goods = counted + Goods.of({good: amount_of(held, good) for good in kinds})
    for *_, use in ways_to_use(with_no_more, card):
        rest = as_coins(input_and_output(function, use)[0]) - as_coins(counted)
        if {good for good, _ in rest.items()} == kinds and all(rest[good] > 0 for good in kinds):
            inputs.append(counted + rest)
    return list(dict.fromkeys(inputs))


def _with_the_sale_left_out(function: Function, given: Goods, gains: Sequence[Item]) -> list[Goods]:
    """`3 grapes for 7 coins` also hands in one of the wines that the grapes make."""
    for trade in function.trades:
        gives = trade.get.plus(Good.COIN, trade.payout)
        for good, _ in trade.give.items():
            is_unsaid = good in made_on_the_way(function) and not given[good]
            if is_unsaid and any(gives[item.good] for item in gains):
                return [given.plus(good, count + 1) for count in range(trade.times or 1)]
    return [given]


def _words(
    state: State, function: Function, paid: Sequence[Item], given: Goods, gains: Sequence[Item]
) -> Iterator[tuple[Goods, ...]]:
    held = state.actor.goods
    if function.tile_by_tile:
        yield tuple(NOTHING.plus(i.good) for i in paid for _ in range(goods_of([i], held).tiles))
    elif gains and function.effect in POINT_EFFECTS:
        yield given, goods_of(gains, held)
    elif gains and len(function.produces) > 1:
        yield goods_words(function, given, Goods.from_tiles({item.good for item in gains}))
    else:
        yield from (goods_words(function, given, out) for out in outputs_of(state, function))


def _forests(state: State, function: Function, clause: Clause) -> Iterator[tuple[Space, ...]]:
    most = most_forests(function)
    if len(named := named_spaces(clause)) > 1 or not most:
        yield tuple(named) if most else ()
        return
    land = state.actor.land
    forests = spaces_meant(clause, land, land.spaces_with(FOREST))
    for count in range(1, 2 if clause.has_place else most + 1):
        yield from combinations(forests, count)


def _takes_what_is_said(function: Function, output: Goods, gains: Sequence[Item]) -> bool:
    if len(function.produces) < 2:
        return True
    return all(output[item.good] for item in gains)


def _repeats_as_said(function: Function, use: Command, held: Goods, times: int | None) -> bool:
    if times is None or not function.trades:
        return times in (None, 1)
    given = input_and_output(function, use)[0]
    made = repeats(function, given, len(use.spaces), held, chosen=True)
    return sum(count for _, count in made) == times
