"""`score` and `verify` on logs and pictures."""

import json
import subprocess
import sys

import pytest

import hortus
from hortus.games.errors import IllegalError
from hortus.games.ora.position import GamePosition
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from support.ora_games import recorded_games
from support.shared import records

START = ["CONFIG 2 france short", "START R G"]
KILN = [*START, "BUILD G07 3 0", "COMMIT"]
BOARD = ["P P P P H:L01", "P P P:L02 P P:L03"]


def logged(log, rules="printed", **keys):
    return hortus.loads(json.dumps({"game": "ora", "rules": rules, "log": log, **keys}))


def pictured(*players):
    seats = [{"board": BOARD, **player} for player in players]
    return hortus.loads(json.dumps({"game": "ora", "players": seats}))


def test_an_unfinished_game_scores_as_it_stands():
    score = hortus.score(logged(KILN))
    assert [(player.name, player.total) for player in score.players] == [("R", 4), ("G", 0)]
    assert (score.finished, score.winners) == (False, None)


def test_the_neutral_player_is_not_listed():
    assert len(hortus.score(logged(["CONFIG 1 ireland long", "START R B"])).players) == 1


def test_all_who_tie_for_the_highest_total_win():
    passes = ["CONFIG 3 france short", "START W B G", *["COMMIT"] * (12 * 4 + 3 + 5 * 3)]
    assert hortus.score(logged(passes)).winners == ("W", "B", "G")
    table = pictured({"goods": "Or"}, {"goods": "Ce"}, {"goods": "BoPnPnPnPnWn"})
    assert hortus.score(table).winners == ("1", "3")


def test_the_working_shows_each_settlement_and_the_closing_trade():
    board = ["P P P P:S03 H:L01", BOARD[1]]
    (player,) = hortus.score(pictured({"board": board, "goods": "PnPnPnWh"})).players
    assert player.parts == {"goods": 2, "economic": 2, "settlements": 5}
    assert "Closing trade" in player.working[0]
    assert player.working[-1] == "Market Town at 3,0: 2 own + 3 Clay Mound = 5"


def test_verify_says_which_part_of_a_claim_is_off():
    claims = [{"name": "G", "claim": 0}, {"name": "R", "claim": {"total": 4, "economic": 3}}]
    answer = hortus.verify(logged(KILN, players=claims))
    assert [player.verdict for player in answer.players] == ["refuted", "confirmed"]
    assert (answer.verdict, answer.players[0].reason) == ("refuted", "economic is 4, not 3")
    assert hortus.verify(logged(KILN, players=claims), [4, 0]).verdict == "confirmed"


def test_a_refusal_gives_number_text_rule_and_figures():
    log = [*START, *["COMMIT"] * 12, "SETTLE SR2 3 0 ShGnPt", "COMMIT"]
    at = hortus.verify(logged(log)).at
    assert (at.player, at.move, at.text) == ("R", 15, "SETTLE SR2 3 0 ShGnPt")
    assert at.reason == "the Farming Village needs 3 energy, 2 paid"
    with pytest.raises(IllegalError, match="move 15"):
        hortus.score(logged(log))


def test_an_illegal_picture_has_no_move():
    answer = hortus.verify(pictured({}, {"board": ["P:F04 P P P H:L01", BOARD[1]]}))
    assert (answer.verdict, answer.at.player, answer.at.move) == ("illegal", "2", None)


def test_a_refusal_says_when_the_other_rules_allow_the_log():
    twice = [*START, "USE LR1", "COMMIT", "USE LR1"]
    assert hortus.verify(logged(twice)).at.reason.endswith('legal under rules = "kennerspiel"')
    assert "but refuses move 6" in hortus.verify(logged([*twice, "USE LR1"])).at.reason
    priory = ["CONFIG 2 france long", "START R G", "BUILD G01 3 1"]
    assert 'legal under rules = "printed"' in hortus.verify(logged(priory, "kennerspiel")).at.reason


def test_a_tolerated_move_is_a_note():
    answer = hortus.verify(logged([*START, "USE LR1", "COMMIT", "USE LR1"], "kennerspiel"))
    assert answer.verdict == "confirmed"
    assert answer.notes[0].startswith("Move 5 (USE LR1) breaks a rule")


def test_the_recorded_games_hold_seven_tolerated_moves():
    games = (GamePosition(log=tuple(g["log"]), rules=KENNERSPIEL) for g in recorded_games()[:6])
    assert sum(len(position.warnings) for position in games) == 7


def test_recorded_illegal_commands_are_reported_at_their_place():
    logs = {game["id"]: game["log"] for game in recorded_games()}
    for case in records("ora/illegal.jsonl.gz")[::40]:
        log = [*logs[case["game"]][: case["after"]], case["command"], "COMMIT"]
        for rules in (PRINTED, KENNERSPIEL):
            assert hortus.verify(logged(log, rules.name)).at.move == case["after"] + 1


def test_scoring_a_log_loads_no_search_library():
    code = (
        f"import sys, hortus; hortus.score(hortus.loads({json.dumps(KILN)!r}));"
        "print({'numpy', 'numba', 'ortools', 'networkx'} & set(sys.modules))"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert loaded.stdout.strip() == "set()"
