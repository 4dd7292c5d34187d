"""Positions that list and make their moves, and what a player is told of one."""

import random

import pytest

import hortus
from hortus.games.errors import IllegalError, InputError
from hortus.games.ora import replay
from hortus.games.ora.position import GamePosition
from hortus.games.ora.receipt import notes_on, receipt_for
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.languages import speaking
from hortus.puzzles.editing import add_move, undo_move
from hortus.puzzles.game import template
from support.ora_tables import holding, lay, passed_to, play, table

FINISHED = 'game = "ora"\nboard = ["P P P P H:LR1", "P P P:LR2 P P:LR3"]'


def at(state):
    return GamePosition(typed=state, rules=state.rules)


@pytest.mark.parametrize(
    ("state", "count"),
    [
        # 9 uses, 6 fellings, 4 cuts, WITH_PRIOR, 9 contracts and a pass.
        (table(held="Pn"), 9 + 6 + 4 + 1 + 9 + 1),
        (play(table(), "WITH_PRIOR"), 9),
        (play(table(), "WORK_CONTRACT LG2 Pn"), 2),
        (play(table(), "WORK_CONTRACT LG2 Pn; WITH_PRIOR"), 5 + 1),
        # A pass, and each side of a district above or below.
        (play(table(held="PnPn"), "USE LR1"), 1 + 4),
        # 3 of wood, clay, grain and straw, of which grain pays for one, for 6 outputs; and bare.
        (play(table(held="WoWoWoClGn"), "BUILD G02 3 1"), 2 * 6 + 1 + 1),
        (holding(passed_to(table(), 7, "settlement"), "GnWo", seat=2), 2 + 1),
        # 8 plain cards on 9 spaces, and 3 cloister buildings beside the Office.
        (passed_to(table("1 france long"), 12, "settlement"), 8 * 9 + 3),
    ],
)
def test_step_counts(state, count):
    moves = list(at(state).legal_moves())
    assert len(moves) == len(set(moves)) == count


@pytest.mark.parametrize("rules", [PRINTED, KENNERSPIEL], ids=str)
@pytest.mark.parametrize("config", ["1 ireland long", "3 france short"])
def test_a_walk_reaches_the_end_and_plays_each_command_once(config, rules, monkeypatch):
    played, apply = [], replay.apply
    monkeypatch.setattr(replay, "apply", lambda *arguments: played.append(apply(*arguments)))
    log, chance = (
        (f"CONFIG {config}", "START 1 " + " ".join("RGB"[: int(config[0])])),
        random.Random(1),
    )
    position = GamePosition(log=log, rules=rules)
    while not position.is_over:
        position = position.after(chance.choice(list(position.legal_moves())))
    assert len(played) == len(position.log) - 2
    assert (position.player_to_move, list(position.legal_moves())) == (None, [])
    saved = hortus.loads(hortus.dumps(position))
    assert (saved, saved.log) == (position, position.log)


def test_every_step_is_taken_and_leaves_a_way_on():
    position = at(lay(table(held="WoWoClGnPnPnNiWn"), "G01@3,1 F10@3,0"))
    for move in position.legal_moves():
        assert next(position.after(move).legal_moves())


def test_positions_are_values():
    start = hortus.loads(template("ora"))
    one_way = start.after("flip 1 grain").after("take clay")
    assert {one_way, start.after("USE LR1; CONVERT Gn"), start} == {one_way, start}
    assert one_way != start == hortus.loads(template("ora"))
    assert repr(one_way) == "<Ora et Labora: long two-player, round 1, 'Ana' to move>"
    assert len({hortus.loads(FINISHED), hortus.loads(FINISHED), start.extended(["USE F04"])}) == 2


def test_what_cannot_be_played_is_refused():
    start, finished = hortus.loads(template("ora")), hortus.loads(FINISHED)
    assert (finished.is_over, list(finished.legal_moves())) == (True, [])
    with pytest.raises(IllegalError, match="the game is over"):
        finished.after("COMMIT")
    with pytest.raises(TypeError, match="move: expected text, not list"):
        start.after(["COMMIT"])
    with pytest.raises(InputError, match="nothing is drawn"):
        start.after("COMMIT", draw="WV/YY")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (
            "USE LR2 Sh",
            "R: put a lay brother on the Farmyard: take 2 livestock. R still has 0 points. "
            "The action of R is still open: COMMIT, or `done`, ends it.",
        ),
        (
            "BUILD G07 3 0; COMMIT",
            "R: build the Peat Coal Kiln at 3,0 for 1 clay. R now has 4 points (+4). "
            "G is next, in round 1.",
        ),
        ("WORK_CONTRACT LB1 Pn", "The action is still open: B must choose who goes"),
        ("BUILD G07 3 0", "R may still put the prior on the new Peat Coal Kiln."),
    ],
)
def test_the_receipt(move, words):
    assert words in receipt_for(table(), move.split("; "))


@pytest.mark.parametrize(
    ("before", "move", "note"),
    [
        ("CONVERT Gn", "USE LR2; COMMIT", "as in `USE LR2 Gn` or `USE LR2 Sh`"),
        ("WORK_CONTRACT LG1 Pn; WITH_PRIOR", "COMMIT", "paid for the Clay Mound and never used"),
        ("USE LR1", "BUY_DISTRICT 2 PLAINS", "went to R, whose action was still open"),
        ("FELL_TREES 1 0; COMMIT", "FELL_TREES 1 0", "showed 0, so it gave no wood"),
        ("BUILD G12 3 0", "USE G12 ShShWo", "Some of the livestock bought nothing"),
    ],
)
def test_a_likely_slip_gets_a_note(before, move, note):
    (only,) = notes_on(play(table(held="WoWoGnShShPnPn"), before), move.split("; "))
    assert note in only


def test_a_file_gets_plain_commands_and_a_receipt_in_french(tmp_path):
    file = tmp_path / "game.toml"
    file.write_text(template("ora"))
    with speaking("fr"):
        change = add_move(str(file), "utiliser la ferme pour du blé, fini")
    assert change.after.log == ("USE LR2 Gn", "COMMIT")
    assert "sur la Ferme\u00a0: prendre 2 céréales" in change.receipt.words
    assert undo_move(str(file)).receipt.words.startswith(
        "Taken back: put a lay brother on the Farm"
    )


def test_a_warning_is_worded_for_whoever_asks():
    position = at(table("2 france long", KENNERSPIEL)).after("USE LR1; COMMIT; USE LR1")
    assert "the Clay Mound is occupied" in position.warnings[0]
    with speaking("fr"):
        assert "est occupée" in position.warnings[0]
