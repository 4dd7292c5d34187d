"""How answers read, from answers that are made by hand."""

import re
from dataclasses import replace

import pytest

import hortus
from hortus.solver.results import (
    Advice,
    Attempt,
    Hint,
    PlayedScore,
    PlayerLoss,
    PlayerVerdict,
    Playout,
    RatedMove,
    Review,
    Step,
    Turn,
    Verification,
)
from hortus.views import pictures, terminal

POSITION = hortus.load("leaves-midgame")
MOVE = RatedMove(play=("a",), gain=1, expected=40.0, bound=None, exact=False, margin=0.5)


@pytest.fixture
def printed(capsys, monkeypatch):
    def run(answer):
        terminal.print_answer(answer, POSITION, None)
        return capsys.readouterr().out

    monkeypatch.setenv("COLUMNS", "200")
    return run


def advice(*moves, **fields):
    return Advice(game="leaves", player="Ana", moves=moves, **fields)


def test_advice_gives_reasons_plans_and_parts_and_says_what_is_too_close(printed):
    first = replace(MOVE, why="Keeps the lead.", prepares=("Build.", "Settle."))
    first = replace(first, parts={"bees": 30.0, "leaf": 10.0, "burly": 0.0})
    second = replace(first, close=True, expected=39.5, parts={**first.parts, "bees": 29.5})
    text = printed(advice(first, second, replace(MOVE, expected=30.0)))
    assert text.index("Too close to call: moves 1 and 2.") < text.index("1. a")
    assert "Keeps the lead.\n   It prepares:\n   Build.\n   Settle." in text
    assert (text.count("Build."), text.count("Settle.")) == (2, 1)
    assert re.search(r"bees +30.0 +29.5\nleaf +10.0 +10.0\ntotal +40.0 +39.5", text)
    assert "close" not in printed(advice(first, replace(MOVE, expected=30.0)))


def test_own_moves_below_the_list_are_given_no_rank(printed):
    own = replace(MOVE, yours=True)
    text = printed(advice(MOVE, own, MOVE, own, replace(own, close=True)))
    headings = re.findall(r"(?m)^(?:\d|Your).*", text)
    assert headings == ["1. a", "2. a  (your move)", "3. a", "Your move A: a", "Your move B: a"]
    assert "moves 1 and B." in text


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"win": 0.42, "win_margin": 0.081}, "wins 42% ± 8"),
        ({"win": 0.42, "win_margin": 0.001}, "wins 42% ± 1"),
        ({"win": 0.998, "win_margin": 0.002}, "wins over 99%"),
        ({"win": 1.0}, "wins over 99%"),
        ({"win": 0.0, "exact": True, "win_margin": 0.01}, "wins under 1%"),
        ({"win": 0.003, "exact": True}, "wins under 1%"),
        ({"win": 1.0, "exact": True}, "wins 100%"),
    ],
)
def test_only_a_proved_chance_reads_as_certain(fields, words, printed):
    assert f"{words}\n" in printed(advice(replace(MOVE, **fields)))


def test_a_search_that_was_cancelled_at_once_says_that_it_has_nothing(printed):
    stopped = {"game": "leaves", "interrupted": True}
    unreviewed = Review(**stopped, players=(PlayerLoss(name="Ana", lost=0.0),), turns=())
    unplayed = Playout(**stopped, players=(), winners=None)
    assert "Interrupted before there was any answer." in printed(advice(interrupted=True))
    assert "No hint was found" in printed(Hint(**stopped, hint=None, status="unknown"))
    assert "Ana: no turn was reviewed.\nInterrupted" in printed(unreviewed)
    assert "Interrupted before there was any answer." in printed(unplayed)
    for answer in (advice(interrupted=True), unreviewed, unplayed):
        assert "0.0<" not in pictures.of_answer(answer, POSITION)


def test_a_review_names_only_clear_losses_by_the_number_that_saves_them(printed):
    noise = Turn(player="Ana", move=7, play=("n",), best=("m",), lost=5.0, clear=False)
    slip = Turn(player="Ana", move=31, round=4, play=("p",), best=("b",), lost=3.0, margin=0.5)
    slip = replace(slip, words="Pass.", best_words="Build.", why="It pays for the Hamlet.")
    players = (PlayerLoss(name="Ana", lost=8.0, summary="One slip."), PlayerLoss(name="Bo", lost=0))
    review = Review(game="leaves", players=players, turns=(noise, slip))
    assert [line.strip() for line in printed(review).splitlines()[1:] if line] == [
        "Ana: One slip.",
        "·█",
        "Bo: no turn was reviewed.",
        "Each bar is a turn's loss, in the order of play.",
        "The costliest turns",
        "1. Ana, round 4, move 31: lost 3.0 ± 0.5 (--turn 2)",
        "Played: p",
        "Pass.",
        "Better: b",
        "Build.",
        "It pays for the Hamlet.",
    ]
    assert "No turn clearly lost points." in printed(replace(review, turns=(noise,)))


def test_a_plan_goes_round_by_round_without_the_log(printed):
    step = Step(round=1, player="R", play=("USE LR1",), words="Dig.", goods="2 clay", at=2)
    steps = (
        step,
        replace(step, words="Trade.", goods="1 stone", at=4),
        replace(step, round=2, words="Put the Inn there.", neutral=True, goods="1 wine", at=6),
        replace(step, round=2, phase="bonus", at=8),
        replace(step, round=2, phase="E", at=10),
    )
    players = (PlayedScore(name="R", total=9, parts={"goods": 9}),)
    text = printed(Playout(game="ora", players=players, winners=("R",), steps=steps, log=("USE",)))
    assert "Round 1 (--at 2)\n  Dig.\n  Trade.\n  Goods: 1 stone\n" in text
    assert "Round 2 (--at 6)\n  [neutral land] Put the Inn there.\n  Goods: 1 wine\n" in text
    assert "Bonus round (--at 8)\n  Dig.\n" in text
    assert "Round 2, settlement phase E (--at 10)\n  Dig.\n" in text
    assert "--save" in text
    assert "USE" not in text


def test_neither_a_missing_claim_nor_a_conflict_reads_as_a_verdict_on_one_player(printed):
    silent = PlayerVerdict(name="A", claim=None, total=9, verdict="confirmed", has_claim=False)
    rival = PlayerVerdict(name="B", claim=8, total=None, verdict="refuted", in_conflict=True)
    legal = printed(Verification(game="leaves", verdict="confirmed", players=(silent,)))
    assert "nothing was claimed\n   Player A: no claim (scores 9)" in legal
    assert "confirmed" not in legal.lower()
    disputed = printed(Verification(game="leaves", verdict="refuted", players=(silent, rival)))
    assert "Refuted: the claims conflict" in disputed
    assert "Player B: in conflict (claims 8)" in disputed


def test_a_win_on_equal_totals_is_called_a_tie_break(printed):
    players = tuple(PlayedScore(name=name, total=9, parts={"bees": 9}) for name in "AB")
    assert "B wins on the tie-break." in printed(Playout(game="", players=players, winners=("B",)))


@pytest.mark.parametrize(
    ("optimal", "reachable", "words"),
    [
        (None, True, "So far: 4 points. The optimum is still in reach."),
        (None, None, "So far: 4 points. The search could not tell"),
        (
            False,
            False,
            "Your answer scores 4. More is possible. The optimum is no longer in reach.",
        ),
    ],
)
def test_first_moves_are_told_whether_the_optimum_is_in_reach(optimal, reachable, words, printed):
    fields = {"optimal": optimal, "reachable": reachable, "complete": False}
    assert words in printed(Attempt(game="leaves", value=4, **fields))


def test_french_has_its_decimal_comma_and_says_that_v_is_violet(printed):
    after = POSITION.after("GO/P*O 2,0")
    with hortus.language("fr"):
        text = printed(advice(replace(MOVE, after=after)))
    assert "total attendu 40,0 ± 0,5" in text
    assert "V violet (pas vert)" in text
