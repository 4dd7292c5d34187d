"""A move as a player says it, read into plain commands.

What a log could hold is never given another meaning. Anything else is read as a sentence, and
stands for whichever of its meanings the rules allow.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice, pairwise
from typing import TypeVar

from hortus.games.errors import AmbiguousError, HortusError, IllegalError, InputError
from hortus.games.ora.actions import Action
from hortus.games.ora.engine import apply, explicit
from hortus.games.ora.narration import in_clauses
from hortus.games.ora.notation import COMMIT, Command, Verb, read_command, split_commands
from hortus.games.ora.paying import SMALL_CHANGE_FROM
from hortus.games.ora.replay import command_place
from hortus.games.ora.speech.amounts import Reading, check_amounts
from hortus.games.ora.speech.clause import Clause
from hortus.games.ora.speech.grammar import ONE_PASS_OR_TWO, clauses_of
from hortus.games.ora.speech.meanings import readings
from hortus.games.ora.speech.tokens import Named, Person, tokens_of
from hortus.games.ora.state import State
from hortus.games.ora.trading import accepted_goods, is_idle, sells
from hortus.games.words import fold, quote, reading, tidy
from hortus.languages import noun, one_of, tr

T = TypeVar("T")
_Step = Callable[[State], Iterator[Action]]
"""The legal ways to take one part of a move. It raises IllegalError if there is none."""

_CHOICES_SHOWN = 6
_MOST_DEAD_ENDS = 2000
_NOTATION = re.compile(r"[A-Z_]+( ([A-Z][A-Z0-9][0-9]|-?[0-9]+|([A-Z][a-z])+|[A-Z_]{5,}))*")
_SAID_IN_WORDS = re.compile(
    r"(?i)\bpeat coal\b(?! kiln)|(?<![^\s,(])[0-9]+ [^\W\d].*[\s,][0-9]+ [^\W\d]"
)
"""A log would take `peat coal` for two goods, and the counts of `1 sheep 1 wood` for a space."""


def plain_commands(state: State, move: str, log: Sequence[str] = ()) -> tuple[str, ...]:
    """The lines that the log gets for the move. Raises AmbiguousError if it has two meanings."""
    lines: list[str] = []
    passed = ""
    for text in split_commands(move):
        number, mover = len(log) + len(lines) + 1, state.to_move
        try:
            with reading(command_place(number, text)):
                action = _only_meaning(state, text)
                passed = _checked_pass(state, text, action, passed)
                if not _as_in_a_log(text):
                    _check_sales(state, [*(lines or log)[-1:], *action.lines])
        except IllegalError as error:
            raise IllegalError(error.reason, mover.name if mover else None, number, text) from None
        # A command that is already plain keeps the order of its goods.
        is_plain = len(action.lines) == 1 and _is_notation(text)
        lines += [text] if is_plain and sorted(text) == sorted(action.lines[0]) else action.lines
        state = action.state
    return tuple(lines)


def completions(state: State, move: str) -> Iterator[Action]:
    """Each legal way to fill in what one move leaves unsaid, lazily. There is at least one.

    No command is added at the end, so an action may still be open. What only passes with a
    warning is refused.
    """
    texts = split_commands(move)
    steps = [
        partial(_completed, text=text, is_last=at == len(texts)) for at, text in enumerate(texts, 1)
    ]
    found = _sequences(state, steps)
    try:
        with reading("move"):
            first = next(found)
    except IllegalError as error:
        raise IllegalError(error.reason, state.to_move.name if state.to_move else None) from None
    return chain([first], found)


def _checked_pass(state: State, text: str, action: Action, passed: str) -> str:
    """The text, if it passes in words. `pass; commit` after it may be one pass, or two."""
    if action.commands != (COMMIT,) or state.progress.acted or state.progress.settled:
        return ""
    is_named = any(isinstance(token.meaning, Person) for token in tokens_of(text, state.seats))
    if passed and fold(text) != fold(passed) and not is_named:
        raise AmbiguousError(ONE_PASS_OR_TWO())
    return "" if _as_in_a_log(text) else text


def _check_sales(state: State, lines: Sequence[str]) -> None:
    """`sell a wine` right after the Winery may mean its 7 coins, or the 1 of a free trade."""
    for use, trade in pairwise(map(read_command, lines)):
        if use.verb is Verb.USE and trade.verb is Verb.CONVERT:
            for good in SMALL_CHANGE_FROM:
                is_unsold = trade.all_goods[good] and not use.all_goods[good]
                if is_unsold and sells(state.rules.functions[use.card], good):
                    raise AmbiguousError(
                        tr(
                            "the {card} pays more for {good} that is named in its use; for the "
                            "free trade, write `{command}`",
                            card=noun(state.rules.cards[use.card].name),
                            good=noun(good.plural),
                            command=str(trade),
                        )
                    )


def _only_meaning(state: State, text: str) -> Action:
    found = list(islice(_meanings(state, text), _CHOICES_SHOWN + 1))
    if _SAID_IN_WORDS.search(tidy(text)):
        with suppress(HortusError):
            logged = _played(state, Reading((explicit(state, read_command(text)),)))
            found += [logged] * all(logged.state != action.state for action in found)
    found = [action for action in found if not action.state.tolerated] or found
    if len(found) == 1:
        return found[0]
    choices = [
        f"`{'; '.join(action.lines)}` ({in_clauses(state, action.commands)})"
        for action in found[:_CHOICES_SHOWN]
    ]
    if len(found) > _CHOICES_SHOWN:
        raise AmbiguousError(
            tr("this has many meanings; say more, as in {choices}", choices=one_of(choices))
        )
    raise AmbiguousError(tr("say which is meant: {choices}", choices=one_of(choices)))


def _completed(state: State, text: str, is_last: bool) -> Iterator[Action]:
    try:
        found = _meanings(state, text, partial(_is_unfinished, is_last=is_last))
        for action in _legal(found, _without_warning):
            if COMMIT in action.commands[: -1 if is_last else None]:
                raise InputError(tr("a move ends at its first COMMIT"))
            yield action
    except IllegalError as error:
        raise IllegalError(
            tr("{text} cannot be played: {reason}", text=quote(text), reason=error.reason)
        ) from None


def _without_warning(action: Action) -> Action:
    if warning := action.state.warning:
        raise IllegalError(warning)
    return action


def _is_unfinished(state: State, card: str, is_last: bool) -> bool:
    """Whether a bare use is filled in. Before more commands, only a free choice is."""
    function = state.rules.functions.get(card)
    if function is None:
        return False
    has_choice = len(function.produces) > 1 or any(trade.choice for trade in function.trades)
    if has_choice and not accepted_goods(function):
        return True
    return is_last and bool(function.trades)


def _meanings(
    state: State, text: str, is_unfinished: Callable[..., bool] | None = None
) -> Iterator[Action]:
    """Those of a text with no semicolon."""
    refusal: Exception | None = None
    if command := _as_in_a_log(text):
        is_bare = command.verb is Verb.USE and not (command.goods or command.spaces)
        if not (is_bare and is_unfinished and is_unfinished(state, command.card)):
            try:
                return iter([_played(state, Reading((explicit(state, command),)))])
            except (IllegalError, AmbiguousError) as error:
                is_judged = _is_notation(text) and not is_unfinished
                if is_judged or command.verb in (Verb.CONFIG, Verb.START):
                    raise
                refusal = error
    try:
        *first, last = clauses_of(tokens_of(text, state.seats))
        before_more = partial(is_unfinished, is_last=False) if is_unfinished else None
        steps = [partial(_clause, clause=clause, is_unfinished=before_more) for clause in first]
        steps.append(partial(_clause, clause=last, is_unfinished=is_unfinished))
        found = _sequences(state, steps)
        action = next(found)
    except InputError as error:
        raise refusal or error from None
    except IllegalError as error:
        raise (refusal if refusal and _is_notation(text) else error) from None
    if not action.commands:
        raise IllegalError(tr("the owner had no choice, and the clergyman is already placed"))
    return chain([action], found)


def _as_in_a_log(text: str) -> Command | None:
    try:
        command = read_command(text)
    except InputError:
        return None
    return None if _SAID_IN_WORDS.search(tidy(text)) else command


def _is_notation(text: str) -> bool:
    return bool(_NOTATION.fullmatch(text))


def _clause(
    state: State, clause: Clause, is_unfinished: Callable[..., bool] | None
) -> Iterator[Action]:
    source = state.progress.source
    ids = (clause.card or Named((state.card_at(source).id,) if source else ())).ids
    complete = is_unfinished is not None and (
        any(is_unfinished(state, id_) for id_ in ids) or not ids
    )
    actions = _legal(readings(state, clause, complete=complete), partial(_played, state))
    return _without_idle(state, actions) if complete else actions


def _without_idle(state: State, actions: Iterable[Action]) -> Iterator[Action]:
    """A use for nothing completes a move only where the building can do nothing."""
    idle, found = [], False
    for action in actions:
        if action.commands and is_idle(state, action.commands[-1]):
            idle.append(action)
        else:
            found = True
            yield action
    yield from () if found else idle


def _played(state: State, meant: Reading) -> Action:
    now, breach = state.copy(), None
    for command in meant.commands:
        apply(now, command)
        breach = breach or now.tolerated
    now.tolerated = breach
    check_amounts(meant, state, now)
    return Action(meant.commands, now)


def _legal(candidates: Iterable[T], judge: Callable[[T], Action]) -> Iterator[Action]:
    """The candidates that pass. If none does, the first refusal is the reason."""
    refusal, found = None, False
    for candidate in candidates:
        try:
            action = judge(candidate)
        except IllegalError as error:
            refusal = refusal or error
        else:
            found = True
            yield action
    if not found:
        raise refusal or IllegalError(tr("nothing on the table fits these words"))


def _sequences(state: State, steps: Sequence[_Step]) -> Iterator[Action]:
    """Each way through all the steps, to a state of its own. If there is none, the refusal that
    came latest in the move is the reason."""
    stack: list[tuple[Action, Iterator[Action] | None]] = [(Action((), state), None)]
    refusals: dict[int, IllegalError] = {}
    seen: set[Hashable] = set()
    dead_ends = 0
    while stack and dead_ends < _MOST_DEAD_ENDS:
        begun, ways = stack.pop()
        try:
            ways = ways or steps[len(stack)](begun.state)
            step = next(ways, None)
        except IllegalError as error:
            refusals.setdefault(len(stack), error)
            dead_ends += 1
            continue
        if step is None:
            continue
        stack.append((begun, ways))
        if begun.commands and begun.state.tolerated:
            step.state.tolerated = begun.state.tolerated
        action = Action(begun.commands + step.commands, step.state)
        if len(stack) < len(steps):
            stack.append((action, None))
        elif (key := step.state.key()) not in seen:
            seen.add(key)
            yield action
    if not seen:
        raise refusals[max(refusals)]
