"""The form for one use of a building, made from the description of what it does."""

from collections.abc import Iterator, Sequence

from hortus.games.ora.cards import FOREST, Card
from hortus.games.ora.engine import attempted
from hortus.games.ora.functions import Trade
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.land import Space
from hortus.games.ora.notation import WITH_PRIOR, Command, Verb
from hortus.games.ora.paying import left_after, loose_coins
from hortus.games.ora.payments import change_for, coins_from
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.trading import is_idle, made_on_the_way, repeats, written_choice
from hortus.games.ora.uses import Commands, goods_words, jokers, outputs_of
from hortus.games.ora.wheel import JOKER, indicator_for
from hortus.languages import tr, trn
from hortus.web.ora.controls import Act, Choice, Dock, Option, Stepper
from hortus.web.ora.entry import Entry
from hortus.web.ora.faces import Amount, amounts, icon_of, nourishment
from hortus.web.ora.lands import Canvas
from hortus.web.ora.paying import Due, offer_payment, proposed

Times = tuple[int, ...]
"""How often each trade is made."""
_MOST_TIMES = 60


def bare_use(card: Card, colour: str | None) -> Command:
    return Command(Verb.USE, card.id, colour if card.is_basic else None)


def offer_production(
    dock: Dock, entry: Entry, state: State, goods: Sequence[Good], may_choose_joker: bool = True
) -> tuple[Good, bool]:
    """Which good is taken from the wheel, and whether by the joker."""
    ways = [(g, j) for g in goods for j in (jokers(state, g) if may_choose_joker else (False,))]
    ways.sort(key=lambda way: not _amount(state, *way))  # What gives nothing is not proposed.
    chosen, options = min(entry.option, len(ways) - 1), []
    for number, (good, joker) in enumerate(ways):
        count = _amount(state, good, joker)
        words, shown = good.counted(count), [Amount(icon_of(good), str(count), "")]
        if indicator_for(state.wheel, good, joker=joker) == JOKER:
            words = tr("{goods} by the joker", goods=words)
            shown.append(Amount(icon_of(JOKER), "", ""))
        options.append(Option(words, entry.but(option=number), number == chosen, shown))
    if len(options) > 1:
        dock.choices.append(Choice(tr("What to take"), options))
    return ways[chosen]


def _amount(state: State, good: Good, joker: bool) -> int:
    indicator = indicator_for(state.wheel, good, joker=joker)
    return 0 if indicator is None else state.amounts[indicator]


class Use:
    """The commands are put together here, and the rules then have the last word on them."""

    def __init__(self, state: State, bare: Command, entry: Entry) -> None:
        self._state, self._bare, self._entry = state, bare, entry
        self._function = state.rules.functions[bare.card]
        self._trades = [trade for trade in self._function.trades if not trade.own]
        self._held = state.actor.goods
        self._outputs = outputs_of(state, self._function)

    @property
    def clears_forests(self) -> bool:
        return any(trade.forests for trade in self._trades)

    def offer(self, dock: Dock, canvas: Canvas) -> Commands:
        """Fill in the form, and return the use as it stands."""
        times = self._fitted(self._entry.times or ())
        if self._trades:
            commands = self._offer_trades(dock, canvas, times)
        elif produces := self._function.produces:
            good, joker = offer_production(dock, self._entry, self._state, produces)
            named = (NOTHING.plus(good),) if len(produces) > 1 else ()
            commands = (self._bare._replace(goods=named, joker=joker),)
        else:
            commands = (self._bare,)
        if is_idle(self._state, commands[-1]):
            dock.notes.append(tr("Nothing is traded, so this gives nothing."))
        return (*commands[:-1], *self._offer_clergy(dock), commands[-1])

    def _offer_trades(self, dock: Dock, canvas: Canvas, times: Times) -> Commands:
        if len(self._trades) > 1 or self._trades[0].times != 1 or not any(times):
            dock.steppers += (self._stepper(times, number) for number in range(len(times)))
        else:  # A clergyman may go there only to occupy it.
            dock.links.append(Act(tr("Trade nothing"), self._entry.but(times=(0,)), look="quiet"))
        if not any(times):
            return (self._bare,)
        chosen = offer_payment(dock, self._entry, self._spare(times), self._due(times))
        forests = self._forests(times)
        if forests:
            dock.notes.append(tr("The lit forests are cleared. Tap another to take it instead."))
            canvas.lit = set(forests)
            for space in set(canvas.land.spaces_with(FOREST)) - canvas.lit:
                canvas.acts[space] = Act(entry=self._entry.but(forests=(space, *forests[:-1])))
        return self._commands(times, chosen, self._offer_outputs(dock))

    def _offer_outputs(self, dock: Dock) -> Goods:
        entry, function = self._entry, self._function
        if function.produces:
            good, _ = offer_production(dock, entry, self._state, function.produces, False)
            return NOTHING.plus(good)
        chosen = min(entry.option, len(self._outputs) - 1)
        whole = {written_choice(one): one for trade in self._trades for one in trade.choice}
        shown = [whole.get(output, output) for output in self._outputs]
        options = [
            Option(str(goods), entry.but(option=number), number == chosen, amounts(goods))
            for number, goods in enumerate(shown)
        ]
        if len(options) > 1:
            dock.choices.append(Choice(tr("What to take"), options))
        return self._outputs[chosen]

    def _offer_clergy(self, dock: Dock) -> Commands:
        state, entry = self._state, self._entry
        has_both = state.phase == "action" and state.brothers_at_hand(state.actor)
        is_new = FollowUp.USE_NEW in state.progress.offers
        if is_new or not (has_both and attempted(state, [WITH_PRIOR])):
            return ()
        dock.choices.append(clergy_choice(entry))
        return (WITH_PRIOR,) if entry.prior else ()

    def _stepper(self, times: Times, number: int) -> Stepper:
        def leading_to(change: int) -> Entry | None:
            wanted = [*times]
            wanted[number] += change
            if sum(wanted) > (self._function.limit or sum(wanted)):
                # The trades share one limit, so another gives way.
                others = [n for n in range(len(times)) if n != number and times[n]]
                wanted[others[0] if others else number] -= 1
            fitted = self._fitted(wanted) if wanted[number] >= 0 else times
            is_made = fitted[number] == times[number] + change
            return self._entry.but(times=fitted, paid=None) if is_made else None

        trade = self._trades[number]
        gives, gets = [*_inputs(trade)], amounts(trade.get + loose_coins(trade.payout))
        given, got = (", ".join(one.words for one in side) for side in (gives, gets))
        label = tr("{paid} for {gained}", paid=given, gained=got)
        return Stepper(label, times[number], leading_to(-1), leading_to(1), gives, gets)

    def _fitted(self, wanted: Sequence[int]) -> Times:
        """As near to that as the goods allow, trade by trade. With no wish, the most."""
        times = [0] * len(self._trades)
        for number, trade in enumerate(self._trades):
            most = min(trade.times or _MOST_TIMES, *wanted[number:][:1], _MOST_TIMES)
            while times[number] < most:
                times[number] += 1
                if not self._is_possible(tuple(times)):
                    times[number] -= 1
                    break
        return tuple(times)

    def _is_possible(self, times: Times) -> bool:
        due, felled = self._due(times), self._felled(times)
        chosen = proposed(self._spare(times), due, at_once=True) if any(due) else NOTHING
        if chosen is None or felled > len(self._forests(times)):
            return False
        given = self._given(times, chosen)
        made = dict(repeats(self._function, given, felled, self._held, chosen=True))
        is_made = all(made.get(t, 0) >= n for t, n in zip(self._trades, times, strict=True))
        commands = self._commands(times, chosen, self._outputs[0])
        return is_made and attempted(self._state, commands) is not None

    def _commands(self, times: Times, chosen: Goods, output: Goods) -> Commands:
        if self._function.tile_by_tile:
            tiles = (
                t.give for t, count in zip(self._trades, times, strict=True) for _ in range(count)
            )
            return (self._bare._replace(goods=tuple(tiles)),)
        given = self._given(times, chosen)
        words = goods_words(self._function, given, output)
        use = self._bare._replace(goods=words, spaces=self._forests(times))
        change = change_for(self._held, given)
        return (Command(Verb.CONVERT, goods=(change,)), use) if change else (use,)

    def _total(self, times: Times, key: str) -> int:
        return sum(getattr(t, key) * count for t, count in zip(self._trades, times, strict=True))

    def _due(self, times: Times) -> Due:
        return Due(*(self._total(times, key) for key in Due._fields))

    def _felled(self, times: Times) -> int:
        return self._total(times, "forests")

    def _fixed(self, times: Times) -> Goods:
        return sum((t.give * n for t, n in zip(self._trades, times, strict=True)), NOTHING)

    def _given(self, times: Times, chosen: Goods) -> Goods:
        coins = coins_from(self._held - chosen, self._total(times, "coins"))
        return self._fixed(times) + coins + chosen

    def _spare(self, times: Times) -> Goods:
        """What is left to choose from, once the fixed inputs are put aside."""
        fixed = self._fixed(times)
        made = Goods.of({good: fixed[good] for good in made_on_the_way(self._function)})
        coins = loose_coins(self._total(times, "coins"))
        return left_after(self._held, fixed - made + coins) or NOTHING

    def _forests(self, times: Times) -> tuple[Space, ...]:
        standing = self._state.actor.land.spaces_with(FOREST)
        picked = [space for space in self._entry.forests if space in standing]
        return tuple(dict.fromkeys([*picked, *standing]))[: self._felled(times)]


def clergy_choice(entry: Entry) -> Choice:
    names = {False: tr("Lay brother"), True: tr("Prior")}
    options = [Option(name, entry.but(prior=p), p == entry.prior) for p, name in names.items()]
    return Choice(tr("Who goes"), options)


def _inputs(trade: Trade) -> Iterator[Amount]:
    yield from amounts(trade.give + loose_coins(trade.coins))
    yield from nourishment(trade.food, trade.half_energy)
    if trade.forests:
        words = trn("{count} forest", "{count} forests", trade.forests)
        yield Amount("forest", str(trade.forests), words)
