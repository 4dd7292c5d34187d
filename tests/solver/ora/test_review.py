import threading

import pytest

import hortus
from hortus.games.errors import InputError
from hortus.games.ora.position import GamePosition, TablePosition
from hortus.games.ora.replay import opening
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from support.ora_endings import bare_ending, lay


def review(start, *log):
    position = GamePosition(typed=start, log=log, rules=start.rules)
    return hortus.review(position, effort=300, workers=1)


def test_a_missed_wonder_is_an_exact_loss():
    state = bare_ending(1, "france", rules=KENNERSPIEL, goods="BoCeOrRq")
    lay(state, 0, "G34", (3, 1))
    answer = review(state, "USE LR1", "COMMIT")
    (turn,) = answer.turns
    assert (turn.move, turn.play, turn.lost, turn.exact) == (1, ("USE LR1", "COMMIT"), 13, True)
    assert turn.best == ("USE G34 CeBoRqOr", "COMMIT")
    assert turn.puzzle.state().key() == state.key()
    assert [(player.name, player.lost) for player in answer.players] == [("R", 13)]


def test_the_worst_turn_comes_first_and_the_best_move_loses_nothing():
    state = bare_ending(3, "france", goods="MtCo")
    state.phase, state.done = "settlement", 1
    answer = review(state, "COMMIT", "COMMIT")
    assert [(turn.move, turn.player) for turn in answer.turns] == [(2, "B"), (1, "G")]
    # A Hamlet needs 6 energy. The Artist's Colony at 3,1 scores -1 + 5 + 2 + 2.
    assert [turn.lost for turn in answer.turns] == [8, 0]
    assert answer.turns[1].best == answer.turns[1].play


def test_the_notes_say_what_the_cards_could_have_scored():
    state = bare_ending(1, "france", rules=KENNERSPIEL)
    lay(state, 0, "S03", (0, 0))
    # The Market Town scores 2 + 2, and 2 + 2 more between the Farmyard and the Cloister Office.
    assert "would score 8 in place of 4" in review(state).notes[0]


def test_a_contract_is_three_decisions_and_an_unfinished_move_is_none():
    log = ("CONFIG 2 france short", "START R G", "WORK_CONTRACT LG1 Pn", "WITH_PRIOR", "USE LG1")
    position = GamePosition(log=(*log, "COMMIT", "USE LR1"))
    answer = hortus.review(position, effort=30, workers=1)
    turns = sorted(answer.turns, key=lambda turn: turn.move)
    assert [(turn.move, turn.player) for turn in turns] == [(3, "R"), (4, "G"), (5, "R")]
    assert [turn.play for turn in turns] == [log[2:3], log[3:4], (log[4], "COMMIT")]
    assert not any(turn.exact for turn in turns)
    assert turns[0].puzzle.state().key() == opening(log, PRINTED).key()


def test_pictures_cannot_be_reviewed():
    with pytest.raises(InputError, match="needs a log"):
        hortus.review(TablePosition(players=()))


def test_a_turn_is_saved_with_the_cards_placed_next_as_its_puzzle():
    moves = ["BUILD G07 3 0", "COMMIT", "COMMIT", "COMMIT", "BUILD G12 3 1", "COMMIT"]
    log = "\n".join(["CONFIG 3 france long", "START R G B", *moves])
    turns = hortus.review(hortus.loads(log), effort=1, workers=1).turns
    first = hortus.loads(hortus.dumps(next(turn for turn in turns if turn.move == 3).puzzle))
    assert (first.puzzle_player, first.puzzle.words) == ("R", ("G07", "G12"))
    # With no settlement, the two cards add their economic values.
    assert hortus.solve(first).value == hortus.score(first).players[0].total + 4 + 6


def test_the_saved_turn_of_a_named_player_loads_back():
    state = bare_ending(1, "france", goods="MtCo")
    state.phase, state.done, state.actor.name = "settlement", 0, "Anna"
    (turn,) = review(state, "SETTLE SR5 3 1 MtCo", "COMMIT").turns
    # The card was written SAnna5.
    assert hortus.loads(hortus.dumps(turn.puzzle)).puzzle.words == ("SR5",)


def opening_with_a_pass():
    log = ["CONFIG 3 france short", "START R G B", "USE LR1", "COMMIT", "COMMIT", "USE LB3"]
    return GamePosition(log=(*log, "COMMIT"))


def test_one_player_is_reviewed_in_words_with_a_summary():
    answer = hortus.review(opening_with_a_pass(), player="G", effort=300, workers=1)
    ((turn,), (player,)) = answer.turns, answer.players
    assert (turn.round, turn.words, player.name, player.reviewed) == (1, "Pass.", "G", 1)
    assert turn.lost > turn.margin > 1
    assert turn.clear == (turn.lost > 2 * turn.margin) == ("is clear" in player.summary)
    assert turn.best_words not in ("", turn.words)
    assert turn.why.startswith("Compared with the move played")


def test_a_cancelled_review_keeps_its_turns_and_says_where_it_stopped():
    stop = threading.Event()

    def listen(progress):
        if progress.answer and progress.answer.turns:
            stop.set()

    answer = hortus.review(opening_with_a_pass(), effort=5, cancel=stop, on_progress=listen)
    assert [player.reviewed for player in answer.players] == [1, 0, 0]
    assert "stopped at command 5" in answer.notes[0]
