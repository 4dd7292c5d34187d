"""What a player is told after a move: what happened, what it earned, and how the game goes on."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hortus.games.errors import HortusError
from hortus.games.ora.engine import CLEARINGS, after, attempted
from hortus.games.ora.goods import Good
from hortus.games.ora.narration import in_clauses
from hortus.games.ora.neutral import owed_to_neutral
from hortus.games.ora.notation import COMMIT, Command, Verb, read_command
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.trading import is_idle, surplus
from hortus.games.ora.uses import ways_to_use
from hortus.games.ora.wheel import indicator_for
from hortus.languages import Phrase, all_of, noun, one_of, tr, trn

_MOST_EXAMPLES = 2
_STILL_OFFERED = {
    FollowUp.USE_CONTRACTED: Phrase("{name} has yet to use the hired {card}."),
    FollowUp.USE_NEW: Phrase("{name} may still put the prior on the new {card}."),
    FollowUp.USE_PRIORED: Phrase("{name} may still use a building that has a prior on it."),
    FollowUp.USE_NEIGHBOUR: Phrase("{name} may still use a free building beside this one."),
    FollowUp.USE_OCCUPIED: Phrase("{name} may still use an occupied building."),
    FollowUp.USE_DISPLAY: Phrase("{name} may still use a building in the display."),
    FollowUp.BUILD: Phrase("{name} may still build."),
    FollowUp.SETTLE: Phrase("{name} may still build a settlement."),
    FollowUp.FELL: Phrase("{name} may still fell trees."),
    FollowUp.CUT: Phrase("{name} may still cut peat."),
    FollowUp.DISTRICT: Phrase("{name} may still take a district."),
    FollowUp.PLOT: Phrase("{name} may still take a plot."),
}


class _Run(NamedTuple):
    """Commands of one player, up to a COMMIT or another's turn."""

    before: State
    commands: tuple[Command, ...]
    after: State


def receipt_for(state: State, lines: Sequence[str]) -> str:
    runs = list(_runs(state, lines))
    now = runs[-1].after
    return " ".join([*map(_deed, runs), *_earnings(runs), *_how_it_goes_on(now)])


def receipt_for_undo(state: State, lines: Sequence[str]) -> str:
    """`state` is where the game stands again, once the lines are taken back."""
    try:
        move = in_clauses(state, lines)
    except HortusError:  # Taking back is also how a log that breaks a rule is mended.
        move = "; ".join(lines)
    taken = tr("Taken back: {move}.", move=move)
    return " ".join([taken, *_how_it_goes_on(state)])


def notes_on(state: State, lines: Sequence[str]) -> Iterator[str]:
    """What is legal, and probably not what the player meant."""
    for at, command in enumerate(map(read_command, lines)):
        progress, name = state.progress, state.actor.name
        if is_idle(state, command):
            yield _on_an_idle_use(state, command)
        elif (good := _produced(state, command)) is not None and _shows_zero(state, command, good):
            yield tr(
                "The wheel showed 0, so it gave no {good}. If that was not meant, take this back "
                "with --undo.",
                good=noun(good.plural),
            )
        elif (wasted := surplus(state, command)) is not None:
            yield tr(
                "Some of the {good} bought nothing at the {card}, and is lost. If that was not "
                "meant, take this back with --undo.",
                good=noun(wasted.plural),
                card=noun(state.rules.cards[command.card].name),
            )
        elif command == COMMIT and FollowUp.USE_CONTRACTED in progress.offers and progress.source:
            yield tr(
                "{name} paid for the {card} and never used it. If that was not meant, take this "
                "back with --undo, and use it before COMMIT.",
                name=name,
                card=noun(state.card_at(progress.source).name),
            )
        elif (
            at == 0
            and command.tile
            and progress.acted
            and not (progress.offers - {FollowUp.USE_NEW})
        ):
            yield tr(
                "The land went to {name}, whose action was still open. If it was for the next "
                "player, take this back with --undo, and type COMMIT first.",
                name=name,
            )
        state = after(state, [command])


def _produced(state: State, command: Command) -> Good | None:
    """What the command takes from the wheel."""
    if command.verb in CLEARINGS:
        return CLEARINGS[command.verb][1]
    goods = state.rules.functions[command.card].produces if command.verb is Verb.USE else ()
    return next((good for good in goods if len(goods) == 1 or command.all_goods[good]), None)


def _shows_zero(state: State, command: Command, good: Good) -> bool:
    indicator = indicator_for(state.wheel, good, joker=command.joker)
    return indicator is None or not state.amounts[indicator]


def _on_an_idle_use(state: State, command: Command) -> str:
    card = state.rules.cards[command.card]
    ways = (
        way for way in ways_to_use(state, card, command.colour) if way[-1].goods or way[-1].spaces
    )
    legal = (way for way in ways if not way[-1].joker and attempted(state, way))
    examples = [f"`{'; '.join(map(str, way))}`" for way in islice(legal, _MOST_EXAMPLES)]
    if not examples:
        return tr(
            "Nothing was taken at the {card}, and {name} has nothing that it takes. "
            "If that was not meant, take this back with --undo.",
            card=noun(card.name),
            name=state.actor.name,
        )
    return tr(
        "Nothing was taken at the {card}, since no goods were named. If that was not meant, take "
        "this back with --undo, and name them, as in {examples}.",
        card=noun(card.name),
        examples=one_of(examples),
    )


def _runs(state: State, lines: Sequence[str]) -> Iterator[_Run]:
    before, commands = state, []
    for command in map(read_command, lines):
        commands.append(command)
        state = after(state, [command])
        if command.verb is Verb.COMMIT or state.seat_to_move != before.seat_to_move:
            yield _Run(before, tuple(commands), state)
            before, commands = state, []
    if commands:
        yield _Run(before, tuple(commands), state)


def _deed(run: _Run) -> str:
    assert run.before.to_move
    move = in_clauses(run.before, run.commands)
    return tr("{name}: {move}.", name=run.before.to_move.name, move=move)


def _earnings(runs: Sequence[_Run]) -> Iterator[str]:
    first, last = runs[0].before, runs[-1].after
    for seat in dict.fromkeys(run.before.acting_seat for run in runs):
        name, total = last.seats[seat].name, last.seats[seat].score.total
        if change := total - first.seats[seat].score.total:
            yield trn(
                "{name} now has {count} point ({change:+}).",
                "{name} now has {count} points ({change:+}).",
                total,
                name=name,
                change=change,
            )
        else:
            yield trn(
                "{name} still has {count} point.",
                "{name} still has {count} points.",
                total,
                name=name,
            )


def _how_it_goes_on(state: State) -> Iterator[str]:
    progress = state.progress
    if state.to_move is None:
        yield tr("The game is over.")
        return
    name = state.to_move.name
    if FollowUp.ANSWER in progress.offers:
        yield tr(
            "The action is still open: {name} must choose who goes, with WITH_LAYBROTHER or "
            "WITH_PRIOR.",
            name=name,
        )
    elif owed := owed_to_neutral(state):
        cards = all_of(noun(card.name) for card in owed)
        yield tr("{name} must put these on the neutral land: {cards}.", name=name, cards=cards)
    elif progress.with_prior:
        yield tr("The action is still open: {name} must use a building with the prior.", name=name)
    elif progress.acted or progress.settled:
        yield from _offers(state)
        yield tr("The action of {name} is still open: COMMIT, or `done`, ends it.", name=name)
    else:
        yield _whose_turn(state, name)


def _offers(state: State) -> Iterator[str]:
    progress, player = state.progress, state.actor
    card = noun(state.card_at(progress.source).name) if progress.source else ""
    for offer, sentence in _STILL_OFFERED.items():
        is_lost = progress.lapsed or (offer is FollowUp.USE_NEW and player.prior)
        if offer in progress.offers and not is_lost:
            yield sentence(name=player.name, card=card)


def _whose_turn(state: State, name: str) -> str:
    # With one or two players, the purchase may belong to the first action of the same turn.
    has_begun = state.bought and (state.done == 0 or state.mode.players > 2)
    if state.phase == "settlement":
        if state.bought or state.progress.fresh:
            return tr("The turn of {name} is still open: settle, or end it with COMMIT.", name=name)
        return tr(
            "{name} is next, in settlement phase {phase}.", name=name, phase=state.phase_letter
        )
    if has_begun:
        return tr("The turn of {name} is still open, with the action yet to take.", name=name)
    if state.phase == "bonus":
        return tr("{name} is next, in the bonus round.", name=name)
    return tr("{name} is next, in round {round}.", name=name, round=state.round)
