"""What happens between commands: set-up, the opening of a round, phases and the end."""

from collections.abc import Sequence

from hortus.games.ora.cards import FOREST, MOOR
from hortus.games.ora.land import HEARTLAND, Land
from hortus.games.ora.modes import NEUTRAL_START, Mode
from hortus.games.ora.state import Player, Progress, State
from hortus.games.ora.wheel import FIRST_INDICATORS, turned


def new_game(mode: Mode, colours: Sequence[str]) -> State:
    """The game before its first action. In a solo game, the second colour is the neutral one."""
    seats = [Player(c, c, mode.heartland, mode.start_goods) for c in colours[: mode.players]]
    if mode.is_solo:
        seats.append(Player(colours[1], colours[1], neutral_heartland(mode)))
    wheel = dict.fromkeys(FIRST_INDICATORS, 0)
    state = State(mode, seats, wheel, mode.dealt("start"), last_round=mode.last_round)
    _turn_wheel(state)
    return state


def neutral_heartland(mode: Mode) -> Land:
    bare = HEARTLAND.without(*HEARTLAND.spaces_with(FOREST), *HEARTLAND.spaces_with(MOOR))
    return bare.with_card(mode.rules.cards[NEUTRAL_START], (0, 0))


def pass_the_turn(state: State) -> None:
    """Go on from a COMMIT to the next decision."""
    committed_by = state.acting_seat
    state.progress = Progress()
    state.done += 1
    if state.phase == "action":
        _test_the_end(state)
    if state.done < len(state.order):
        same_turn = state.acting_seat == committed_by and not state.rules.land_per_action
        state.bought = state.bought and same_turn
        return
    state.done, state.bought = 0, False
    if state.phase == "settlement":
        _close_phase(state)
    elif state.round != state.last_round:
        _open_round(state)
    else:
        state.phase = "settlement" if state.mode.phase_e else "over"


def _test_the_end(state: State) -> None:
    mode = state.mode
    is_due = state.last_round is None and state.done == mode.end_tested_after
    if is_due and mode.triggers_end(state.round, len(state.display)):
        state.last_round = state.round + mode.closing_action


def _open_round(state: State) -> None:
    state.round += 1
    if state.mode.bonus_round and state.round == state.last_round:
        _open_bonus_round(state)
        return
    if state.mode.phase_opening(state.round):
        state.phase = "settlement"
    waits_for_phase = state.phase == "settlement" and state.rules.phase_before_wheel
    if state.mode.is_solo or not waits_for_phase:
        _return_clergy(state, state.seats)
    if not waits_for_phase:
        _turn_wheel(state)


def _open_bonus_round(state: State) -> None:
    state.phase = "bonus"
    if not state.mode.priors_return_first:
        _return_clergy(state, state.seats)
    _turn_wheel(state)
    for player in state.seats:
        player.prior = None


def _close_phase(state: State) -> None:
    stage = state.mode.phase_opening(state.round)
    if stage is None:
        state.phase = "over"
        return
    state.phase = "action"
    state.display += state.mode.dealt(stage)
    if state.rules.phase_before_wheel:
        _return_clergy(state, state.seats)
        _turn_wheel(state)
    elif state.neutral:
        _return_clergy(state, [state.neutral])


def _return_clergy(state: State, players: Sequence[Player]) -> None:
    for player in players:
        if not state.has_clergy(player):
            player.recall_clergy()


def _turn_wheel(state: State) -> None:
    mode = state.mode
    state.wheel = turned(state.wheel, drop_off=mode.indicators_drop_off)
    for good, (when, step) in mode.entries.items():
        if when == state.round:
            state.wheel = {**state.wheel, good: step}
    if state.round <= len(mode.income):
        for player in state.players:
            player.goods += mode.income[state.round - 1]
