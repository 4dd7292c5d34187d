"""The compiled game against the plain rules."""

import random

import numpy as np
import pytest

from hortus.games.ora.actions import steps_by_kind
from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.modes import Config, mode_of
from hortus.games.ora.notation import Verb
from hortus.games.ora.replay import opening
from hortus.games.ora.rounds import new_game
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.games.ora.state import FollowUp
from hortus.solver.ora.codec.encoding import Codec
from hortus.solver.ora.codec.weights import net_for
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.search import advance, expand, play_on
from support.ora_games import ALL_CONFIGS, ALL_MODES, random_log

WORK, NO_NET, GO_ON = np.zeros(1, r.WORK), np.zeros(1, r.NET), np.zeros(1, np.int64)
SHARED_FIELDS = (
    *("goods", "owned", "brothers", "brothers_out", "prior", "display", "dealt", "wheel"),
    *("sold", "price", "moment", "end", "actor"),
)


def assert_same(game, expected, players):
    for field in SHARED_FIELDS:
        assert np.array_equal(game[field], expected[field]), field
    assert np.array_equal(game["lands"]["cells"], expected["lands"]["cells"])
    assert np.array_equal(game["lands"][0, :players], expected["lands"][0, :players])


def moves_of(codec, state, breadth=r.WIDE):
    kept = np.zeros(r.MOST_MOVES + 1, r.MOVE)
    found, _ = expand(codec.rules(breadth), NO_NET, codec.encode(state), WORK, kept, GO_ON)
    return kept[:found]


def test_goods_are_numbered_as_in_the_plain_rules():
    named = [good for good in Good if hasattr(r, good.name)]
    assert len(named) == 14
    assert [getattr(r, good.name) for good in named] == named
    assert len(Good) == r.GOODS


@pytest.mark.parametrize("rules", [PRINTED, KENNERSPIEL], ids=lambda rules: rules.name)
@pytest.mark.parametrize("config", ALL_CONFIGS, ids=str)
def test_a_noisy_game_matches_the_plain_rules_throughout(config, rules):
    state = new_game(mode_of(config, rules), "RGBW")
    codec, net, seed = Codec(state), net_for(state.mode), np.array([config.players])
    game, totals = codec.encode(state), np.zeros(config.players, np.int64)
    table, decisions = codec.rules(r.MEDIUM), np.zeros(1, r.DECISION)
    while game["moment"] < game["end"]:
        moment, moves = game["moment"][0], []
        while game["moment"] == moment:
            play_on(table, net, game, WORK, decisions, totals, seed, 2.0, GO_ON)
            moves.append(decisions["move"][0].copy())
        state = codec.decode(state, moves).state
        assert state.warning is None
        if game["moment"] < game["end"]:
            assert_same(game, codec.encode(state), config.players)
    assert totals.tolist() == [player.score.total for player in state.players]
    assert state.is_over == (state.last_round is not None)


def sampled_states(config, rules, every):
    """Points of a random plain game, many in mid-action, with the mover made rich at some."""
    log, chance = random_log(config, rules, 0), random.Random(str(config))
    state = opening(log, rules)
    for command in log[2:-1]:
        state = after(state, [command])
        drawn = chance.random() * every < (4 if state.progress.offers else 1)
        if drawn and FollowUp.ANSWER not in state.progress.offers:
            sample = state.copy()
            goods = [g for g in Good if g.country in (None, config.country) and g != Good.WONDER]
            most = chance.choice((0, 2, 6))
            sample.actor.goods += Goods.of({good: chance.randint(0, most) for good in goods})
            yield sample


@pytest.mark.parametrize(("config", "rules"), ALL_MODES, ids=str)
def test_moves_from_any_point_are_legal_and_move_the_same_goods(config, rules):
    chance = random.Random(1)
    for state in sampled_states(config, rules, every=90):
        codec = Codec(state)
        moves = moves_of(codec, state)
        assert len(moves)
        for index in chance.sample(range(len(moves)), min(8, len(moves))):
            child, move = np.zeros(1, r.GAME), moves[index : index + 1]
            advance(codec.rules(r.WIDE), codec.encode(state), WORK, move, child)
            reached = codec.decode(state, move).state
            assert reached.warning is None
            if not reached.is_over:
                assert_same(child, codec.encode(reached), config.players)


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize("country", ["france", "ireland"])
def test_no_card_that_can_be_laid_or_worked_is_left_out(players, country):
    kinds = {r.BUILD: Verb.BUILD, r.BUILD_NEUTRAL: Verb.BUILD, r.SETTLE: Verb.SETTLE}
    for state in sampled_states(Config(players, country, "long"), PRINTED, every=40):
        if state.progress.offers:
            continue
        if state.in_neutral_phase and not state.display:
            state.progress = state.progress._replace(acted=True)
        codec = Codec(state)
        firsts = set((moves_of(codec, state)["steps"][:, 0] & 1023).tolist())
        found = {
            (kinds.get(step & 15, Verb.USE), codec.tables.cards[step >> 4].id) for step in firsts
        }
        for kind in steps_by_kind(state, buying=False):
            step = next(kind, None)
            command = step and step.commands[-1]
            if command and command.verb in (Verb.BUILD, Verb.SETTLE, Verb.USE):
                idle = command.verb is Verb.USE and step.state.actor.goods == state.actor.goods
                assert idle or (command.verb, command.card) in found, step.lines
