"""The relaxation forbids nothing legal: held to a real game's deeds, it reaches its total."""

import random
from collections import Counter

import pytest

from hortus.games.ora.engine import after, attempted
from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.modes import mode_of
from hortus.games.ora.notation import Verb, read_command
from hortus.games.ora.replay import opening
from hortus.games.ora.rounds import new_game
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.games.ora.wheel import BACK, FRONT
from hortus.models.ora.counting.outlook import has_fixed_end, is_link, outlook_of
from hortus.models.ora.counting.wealth import most_tiles
from hortus.models.ora.future.model import FutureModel, LastMoveModel
from hortus.models.ora.future.supply import lines_above
from hortus.solver.cpsat import maximize
from hortus.solver.game import Options
from hortus.solver.ora.search.endgame import ceiling
from hortus.solver.ora.search.playout import play_out
from support.ora_endings import bare_ending, commands, effort, lay, random_ending, wander
from support.ora_games import ALL_CONFIGS, random_log

WITH_AN_END = [config for config in ALL_CONFIGS if config.players > 1 or config.length == "long"]
QUICK = {"cp_model_probing_level": 0, "linearization_level": 2, "add_lp_constraints_lazily": False}


def deeds_of(steps, seat):
    """For each of the player's decisions: the wages before it, what was built, and the uses
    that moved goods."""
    decisions = [Counter()]
    for state, played in steps:
        command, goods = played[-1], after(state, played).seats[seat].goods
        if state.acting_seat != seat:
            if command.verb is Verb.WORK_CONTRACT:
                decisions[-1]["wages"] += goods.money - state.seats[seat].goods.money
        elif command.verb is Verb.COMMIT:
            decisions.append(Counter())
        elif command.verb is Verb.USE:
            if goods != state.actor.goods and not is_link(state.rules.functions[command.card]):
                decisions[-1]["use", command.card] += 1
        elif command.verb is Verb.SETTLE or (
            command.verb is Verb.BUILD and not state.in_neutral_phase
        ):
            decisions[-1]["lay", command.card] += 1
    return decisions


def reaches_its_total(steps, seat, *, merged):
    start, end = steps[0][0], after(*steps[-1])
    outlook = outlook_of(start, seat)
    model = LastMoveModel if outlook.is_last_move and not merged else FutureModel
    future, decisions = model(outlook.merged() if merged else outlook), deeds_of(steps, seat)
    for turn in future.turns:
        deeds = sum((decisions.pop(0) for _ in range(max(1, turn.stretch.actions))), Counter())
        future.model.add(turn.wages == deeds.pop("wages", 0))
        laid = (turn.access.built, turn.by_castle, turn.in_phase)
        for (kind, id_), count in deeds.items():
            card = start.rules.cards[id_]
            choices = [turn.uses[card]] if kind == "use" else [n[card] for n in laid if card in n]
            assert choices, f"the model cannot {kind} {card}"
            future.model.add(sum(choices) == count)
        for card, is_laid in (item for cards in laid for item in cards.items()):
            future.model.add(is_laid <= deeds["lay", card.id])
        for card, usage in turn.usages.items():
            if not usage.function.effect:
                future.model.add(usage.count <= deeds["use", card.id])
    future.model.add(future.total >= end.seats[seat].score.total)
    future.model.maximize(0)
    return maximize(future.model, effort(), parameters=QUICK).value is not None


@pytest.mark.parametrize("rules", [PRINTED, KENNERSPIEL], ids=lambda rules: rules.name)
@pytest.mark.parametrize("config", WITH_AN_END, ids=str)
def test_the_model_allows_a_random_ending_from_any_moment(config, rules):
    chance = random.Random(f"{config} {rules}")
    steps = list(wander(random_ending(config, rules, rules.name, rounds=2, kinds=12), chance))
    for merged in (False, True):
        rest = steps[chance.randrange(len(steps) // 2) :]
        assert reaches_its_total(rest, chance.randrange(config.players), merged=merged)


def hired_at_every_chance(state, chance):
    """Rich rivals hire the first player whenever they can, who plays on as in `wander`."""
    state.contract_price = 2
    for rival in state.players[1:]:
        rival.goods += Goods.read("Pn" * 40)
    while not state.is_over:
        ids = [state.id_at(site) for site in state.sites() if site.seat == 0]
        contracts = [commands(f"WORK_CONTRACT {id_} PnPn") for id_ in ids if state.acting_seat]
        legal = [contract for contract in contracts if attempted(state, contract)]
        played = chance.choice(legal) if legal else next(wander(state, chance))[1]
        yield state, played
        state = after(state, played)


@pytest.mark.parametrize("rules", [PRINTED, KENNERSPIEL], ids=lambda rules: rules.name)
@pytest.mark.parametrize("config", [c for c in ALL_CONFIGS if c.players > 1][::3], ids=str)
def test_the_model_allows_all_the_wages_that_rivals_can_pay(config, rules):
    chance = random.Random(f"{config} {rules.name}")
    steps = list(hired_at_every_chance(random_ending(config, rules, "hired", rounds=4), chance))
    assert sum(deeds["wages"] for deeds in deeds_of(steps, 0)) >= 6
    for merged in (False, True):
        assert reaches_its_total(steps[chance.randrange(8) :], 0, merged=merged)


def test_a_wage_needs_a_man_at_hand():
    state = bare_ending(4, "france", "short")
    state.round, state.phase, state.done = 10, "action", 1
    future = FutureModel(outlook_of(state, state.start_seat))
    first = future.turns[0]
    future.model.maximize(first.wages)
    # The first rival has no coin. Two others could pay 2 each, but one of the men is out.
    assert first.stretch.wages == maximize(future.model, effort()).value == 4
    lay(state, state.start_seat, "G01", (3, 0), "prior")
    future = FutureModel(outlook_of(state, state.start_seat))
    future.model.maximize(future.turns[0].wages)
    assert maximize(future.model, effort()).value == 2


def assert_whole_game_is_allowed(state, game):
    steps = []
    for command in game:
        steps.append((state, (command,)))
        state = after(state, [command])
    assert reaches_its_total(steps, 0, merged=True)
    assert all(ceiling(earlier, 0) >= state.seats[0].score.total for earlier, _ in steps[::25])
    most = most_tiles(outlook_of(steps[0][0], 0))
    assert all(max(state.seats[0].goods.counts) <= most for state, _ in steps)


@pytest.mark.parametrize("config", [c for c in WITH_AN_END if c.players != 2][::3], ids=str)
def test_the_model_allows_a_whole_random_game(config):
    log = random_log(config, PRINTED, 0)
    assert_whole_game_is_allowed(opening(log, PRINTED), map(read_command, log[2:]))


@pytest.mark.parametrize("rules", [PRINTED, KENNERSPIEL], ids=lambda rules: rules.name)
@pytest.mark.parametrize("config", [WITH_AN_END[1], WITH_AN_END[10]], ids=str)
def test_the_model_allows_a_whole_greedy_game(config, rules):
    state = new_game(mode_of(config, rules), "RGBW")
    assert_whole_game_is_allowed(state, play_out(state, Options(), effort(1)).commands)


def test_merged_actions_may_hand_in_kinds_of_goods_that_they_make():
    state = bare_ending(1, "ireland", rules=KENNERSPIEL)
    state.round, state.done = 30, 0
    lay(state, 0, "G16", (3, 0))
    lay(state, 0, "I32", (3, 1))
    game = commands("COMMIT; USE G16; COMMIT; USE I32 WoPtGnShCl; COMMIT; COMMIT")
    assert_whole_game_is_allowed(state, game)


@pytest.mark.parametrize("amounts", [FRONT, BACK])
def test_the_wheel_lies_under_its_lines_and_touches_each_twice(amounts):
    for scale, per_step, per_reset in lines_above(amounts):
        gaps = [per_step * step + per_reset - scale * n for step, n in enumerate(amounts)]
        assert min(gaps) == 0
        assert gaps.count(0) >= 2


def test_a_solo_outlook_counts_actions_phases_and_purchases():
    log = ["CONFIG 1 france long", "START R G"]
    printed, online = (outlook_of(opening(log, rules), 0) for rules in (PRINTED, KENNERSPIEL))
    assert (printed.actions, printed.phases, printed.purchases) == (64, 5, 32 + 5)
    assert (online.actions, online.phases, online.purchases) == (62, 4, 62 + 4)


def test_a_short_game_counts_the_income_still_to_come():
    outlook = outlook_of(opening(["CONFIG 3 france short", "START R G B"], PRINTED), 0)
    # Rounds 4 to 9 bring one stone each.
    assert outlook.undisturbed().most_income[Good.STONE] == 6


def test_a_small_display_fixes_the_end_only_after_phase_d():
    state = bare_ending(2, "france", display="G34 F35 F37")
    state.last_round = None
    assert has_fixed_end(state)
    state.round = 27
    assert not has_fixed_end(state)
    state.round, state.display = 30, (*state.display, state.rules.cards["F38"])
    assert outlook_of(state, 0) is None
    assert outlook_of(state, 0, horizon=5).actions == 5
