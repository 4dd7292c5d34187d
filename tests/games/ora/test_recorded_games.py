"""The engine against games recorded with Kennerspiel."""

from itertools import groupby
from operator import itemgetter

import pytest

from hortus.games.errors import IllegalError
from hortus.games.ora.engine import after, apply
from hortus.games.ora.goods import Good
from hortus.games.ora.notation import read_command
from hortus.games.ora.replay import opening
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from support.ora_games import recorded_games, replayed
from support.shared import records

CONFIGS = [(n, length) for n in (1, 2, 3, 4) for length in ("short", "long")]


def games_of(players, length):
    return [
        game
        for game in recorded_games()
        if (game["config"]["players"], game["config"]["length"]) == (players, length)
    ]


def snapshot(state, like):
    """The state in the form of a recorded step."""
    scores = [player.score for player in state.players]
    wheel = {getattr(name, "code", name): amount for name, amount in state.amounts.items()}
    late = (Good.GRAPES.code, Good.STONE.code) if state.mode.players > 2 else ()
    seen = {
        "round": state.round,
        "phase": state.phase,
        "to_move": state.to_move and state.to_move.colour,
        "goods": [player.goods.by_code() for player in state.players],
        "score": [[*score.parts.values(), score.total] for score in scores],
        "wheel": {c: n for c, n in wheel.items() if c in like.get("wheel", ()) or c not in late},
        "clergy": ["L" * state.brothers_at_hand(p) + "P" * (not p.prior) for p in state.seats],
    }
    return {key: seen[key] for key in like}


def board_of(player):
    names = {"forest": "LFO", "moor": "LMO"}
    cards = {at: names.get(c.id, c.id_for(player.colour)) for at, c in player.land.cards.items()}
    return [
        {"row": row, "col": col, "terrain": str(terrain), "card": cards.get((col, row))}
        for (col, row), terrain in player.land.terrain.items()
    ]


def check_steps(game, rules):
    state = opening(game["log"], rules)
    for index in range(1, len(game["log"])):
        if index > 1:
            apply(state, read_command(game["log"][index]))
        step = game["steps"][index]
        assert snapshot(state, step) == step, (game["id"], index, game["log"][index])
    return state


def check_final(state, final):
    assert (state.is_over, state.round) == (final["finished"], final["round"])
    assert {card.id for card in state.display} == set(final["buildings_left"])
    assert state.wonders_left == final["wonders_left"]
    for player, recorded in zip(state.players, final["players"], strict=True):
        assert (player.colour, player.goods.by_code()) == (recorded["color"], recorded["goods"])
        assert board_of(player) == recorded["board"]
        hand = {card.id_for(player.colour) for card in state.hand(player)}
        assert hand == set(recorded["settlements_in_hand"])
        each = [settlement.points for settlement in player.score.each_settlement]
        assert each == recorded["score"]["settlements"]
    if state.neutral:
        assert board_of(state.neutral) == final["neutral"]["board"]


@pytest.mark.parametrize(("players", "length"), CONFIGS)
def test_games_match_at_every_step(players, length):
    for game in games_of(players, length):
        check_final(check_steps(game, KENNERSPIEL), game["final"])


def test_games_that_depart_from_nothing_match_under_printed_rules():
    games = [game for game in recorded_games() if not game["departs"]][::2]
    assert games
    for game in games:
        check_final(check_steps(game, PRINTED), game["final"])


def test_generated_games_are_legal_in_print_but_for_the_coal_harbor():
    for game in records("ora/games-generated.jsonl.gz"):
        if "coal-harbor" in game["departs"]:
            with pytest.raises(IllegalError, match="Coal Harbor takes no peat"):
                replayed(game["log"], PRINTED)
        else:
            state = replayed(game["log"], PRINTED)
            if state.is_over:
                totals = [player["score"]["total"] for player in game["final"]["players"]]
                assert [player.score.total for player in state.players] == totals, game["id"]


@pytest.mark.parametrize("rules", [PRINTED, KENNERSPIEL], ids=lambda rules: rules.name)
def test_illegal_commands_are_refused(rules):
    logs = {game["id"]: game["log"] for game in recorded_games()}
    cases = sorted(records("ora/illegal.jsonl.gz"), key=itemgetter("game", "after"))
    for name, in_game in groupby(cases, itemgetter("game")):
        state, played = opening(logs[name], rules), 2
        for case in in_game:
            state, played = after(state, logs[name][played : case["after"]]), case["after"]
            with pytest.raises(IllegalError):
                after(state, [case["command"]])
