"""What advice says about its moves: endings, reasons, margins, rivals and moves in words."""

import threading
from dataclasses import replace
from functools import partial

import pytest

import hortus
from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.goods import Goods
from hortus.games.ora.position import GamePosition
from hortus.games.ora.rules import PRINTED
from hortus.games.ora.state import Site
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora.best import best
from hortus.solver.ora.search.prospects import Feat, Prospect, Rival
from hortus.solver.ora.search.reasons import why
from hortus.solver.results import Advice, Playout
from support.ora_endings import bare_ending, lay

QUICK = {"effort": 60, "workers": 1}


def set_up(mode):
    colours = " ".join("RGBW"[: max(2, int(mode[0]))])
    return GamePosition(log=(f"CONFIG {mode}", f"START {colours}"))


def yours(advice):
    return [move for move in advice.moves if move.yours]


def before_the_bonus_round(goods):
    """Four players with nothing, at the last action before the bonus round."""
    state = bare_ending(4, "france", "long")
    state.round, state.phase, state.done = 24, "action", 4
    state.actor.goods = Goods.read(goods)
    return state


def test_goods_fetched_for_a_wonder_are_rated_with_the_wonder():
    state = before_the_bonus_round("WoPtGnShPnSnGpFlSwCoMtBr")
    lay(state, state.acting_seat, "F25", (3, 1))
    advice = hortus.best(GamePosition(typed=state), move=["use the clay mound", "pass"], **QUICK)
    clay, nothing = yours(advice)
    # Clay is the thirteenth kind of good, for the Chamber of Wonders in the bonus round.
    assert clay.parts["goods"] >= 30
    assert clay.expected > nothing.expected + 10
    assert "Wonder" in clay.prepares[0]
    assert "goes on to gain 1 Wonder in 0% of the games, against 100%" in nothing.why
    assert not nothing.close


def test_a_margin_keeps_the_models_error_and_a_chance_is_never_certain():
    advice = hortus.best(GamePosition(typed=before_the_bonus_round("Rq" * 9)), **QUICK)
    assert advice.samples > 20
    for move in advice.moves:
        assert move.margin > 1
        assert (move.win, move.win_margin) == (0.99, 0.01)


def test_a_solo_plan_made_in_haste_has_a_wider_margin():
    position = hortus.load("ora-solo-france").at(150)
    hasty, calm = (hortus.best(position, top=1, effort=e, workers=1).moves[0] for e in (1, 400))
    assert hasty.margin > 1.1 * calm.margin


def test_moves_that_few_games_cannot_separate_are_close():
    moves = hortus.best(set_up("4 france long"), effort=30, workers=1).moves
    assert [move.close for move in moves[:2]] == [False, True]


def test_a_reason_names_only_what_stands_out():
    player = bare_ending(3, "france").actor
    hamlet = Feat("Hamlet", "C")
    own = Prospect(player, (40, 80, 70), (1, 3, 1), {hamlet: 0.9}, games=40)
    other = Prospect(player, (41, 76, 62), (1, 3, 1), {hamlet: 0.2}, games=40)
    assert why(own, 190, other, 179, "it") == (
        "Compared with it, it should end with about 8 more points from settlements; "
        "the player pays for the Hamlet in phase C in 90% of the games, against 20%."
    )
    few = why(own._replace(games=2), 190, other, 179, "it")
    assert few == "Compared with it, it is rated 11 points higher; no single cause stands out."


def test_a_drawback_is_never_given_as_the_reason_for_a_better_rating():
    state = bare_ending(3, "france", goods="")
    poor, rich = state.actor, replace(state.actor, goods=Goods.read("WoWo"))
    own = Prospect(poor, (40, 80, 70), (1, 9, 9), {Feat("Inn"): 0.1}, games=40)
    other = Prospect(rich, (46, 72, 62), (1, 9, 9), {Feat("Inn"): 0.9}, games=40)
    assert why(own, 190, other, 180, "it") == (
        "Compared with it, it is rated 10 points higher, although it immediately gives up 2 wood; "
        "no single cause stands out."
    )
    assert why(other, 180, own, 190, "it") == (
        "Compared with it, it is rated 10 points lower, although it immediately gains 2 wood; "
        "no single cause stands out."
    )
    assert why(other._replace(games=0), 180, own, 190, "it").endswith("its total is only a guess.")


def test_a_reason_sets_the_parts_that_explain_before_those_that_do_not():
    player = bare_ending(3, "france").actor
    own = Prospect(player, (20, 86, 76), games=40, rival=Rival(170, 0.5))
    other = Prospect(player, (30, 80, 70), games=40, rival=Rival(176, 0.5))
    assert why(own, 182, other, 180, "it") == (
        "Compared with it, it should end with about 6 more economic points and 6 more points from "
        "settlements, but 10 fewer points from goods; the best rival ends about 6 points lower."
    )


def test_a_reason_counts_spaces_and_the_prior_and_nets_coins():
    here, there = (bare_ending(3, "france", goods=goods) for goods in ("Ni", "PnPnPnPnPnPn"))
    lay(here, here.acting_seat, "F04", (4, 1))
    lay(there, there.acting_seat, "F04", (3, 1))
    there.actor.place(Site(there.acting_seat, (3, 1)), prior=True)
    own, other = (Prospect(state.actor, (40, 80, 70), games=3) for state in (here, there))
    said = why(own, 190, other, 190, "it")
    assert "the Windmill at 4,1 and a prior in reserve, although" in said
    assert said.endswith("the Windmill at 3,1 and 1 coin.")


def test_the_list_shows_different_settlements_and_spaces():
    state = set_up("3 france long").state()
    state.round, state.phase, state.done = 11, "settlement", 0
    state.actor.goods = Goods.read("WoWoWoPtPtPtGnGnGnShShShShNi")
    moves = hortus.best(GamePosition(typed=state), **QUICK).moves
    settled = [line.split()[1:4] for move in moves for line in move.play if "SETTLE" in line]
    assert len({tuple(words) for words in settled}) == len(settled) >= 4
    assert len({tuple(words[1:]) for words in settled}) > 1


def test_advice_speaks_french():
    state = before_the_bonus_round("WoPtGnShPnSnGpFlSwCoMtBr")
    lay(state, state.acting_seat, "F25", (3, 1))
    with hortus.language("fr"):
        first, last = hortus.best(GamePosition(typed=state), move="COMMIT", top=1, **QUICK).moves
    assert last.why.startswith("En comparaison avec le premier coup, il devrait finir avec")
    assert first.prepares[0].startswith("Manche bonus")


def test_a_last_move_with_no_time_is_the_quick_searchs():
    state = bare_ending(3, "france", goods="BoCeOrRq")
    lay(state, 0, "G34", (3, 1))
    budget = Budget(Limit(workers=1))
    budget.interrupt()
    (move,) = best(GamePosition(typed=state), Options(top=1), budget).moves
    assert "Wonder" in move.words


def test_a_rival_is_advised_as_if_the_others_passed():
    advice = hortus.best(set_up("3 france long"), player="B", **QUICK)
    assert advice.player == "B"
    assert advice.moves[0].after.log[2:] == ("COMMIT", "COMMIT", *advice.moves[0].play)
    assert "not the turn of B" in advice.notes[0]
    state = bare_ending(3, "france")
    state.phase, state.done = "settlement", 2
    with pytest.raises(InputError, match="R has no move left"):
        hortus.best(GamePosition(typed=state), player="R", **QUICK)


def test_unfinished_moves_in_words_are_all_completed_and_rated():
    asked = ["USE Farmyard", "build the cloister courtyard", "hire G's farmyard for sheep"]
    own = yours(hortus.best(set_up("3 france long"), move=asked[::2], top=1, **QUICK))
    assert sorted(move.play[0].split()[0] for move in own) == ["USE", "WORK_CONTRACT"]
    assert all("take 2" in move.words for move in own)
    with pytest.raises(IllegalError, match="wood"):
        hortus.best(set_up("3 france long"), move=asked[1], **QUICK)


def test_a_last_settlement_is_completed_with_its_best_space_and_payment():
    state = bare_ending(3, "france", goods="")
    state.phase, state.done = "settlement", 2
    state.actor.goods = Goods.read("NiShShGnCo")
    (own,) = yours(hortus.best(GamePosition(typed=state), move="settle Artists Colony", **QUICK))
    # At 3,1 it scores -1 + 5 + 2 + 2, and the 5-coin tile keeps its 2 points.
    assert (own.play[0], own.gain) == ("SETTLE SB5 3 1 GnShShCo", 8)


def test_a_plan_comes_in_steps_that_can_be_asked_about_again():
    start = hortus.load("ora-solo-france").at(2)
    plan = hortus.play(start, portable=True, effort=1, workers=1)
    assert tuple(line for step in plan.steps for line in step.play) == plan.log[2:]
    assert [step.round for step in plan.steps if step.neutral] == [12, 16, 22, 26, 32]
    assert [step.phase for step in plan.steps if step.neutral] == [*"ABCDE"]
    assert not any("of B" in step.words or "of G" in step.words for step in plan.steps)
    for step in plan.steps[::9]:
        assert plan.after.at(step.at).state().round == step.round
        reached = plan.after.at(step.at + len(step.play) - 1).state()
        assert step.goods == str(reached.players[0].goods)
    stop = next(step.at for step in plan.steps if step.round == 32)
    online = hortus.score(replace(plan.after.at(stop), rules=PRINTED.other))
    assert online.finished
    assert (
        f"with {online.players[0].total} points: stop there, after command {stop}" in plan.notes[0]
    )


@pytest.mark.parametrize("mode", ["1 france long", "3 ireland short"])
@pytest.mark.parametrize(
    ("ask", "kind"),
    [(partial(hortus.best, top=500), Advice), (hortus.play, Playout)],
    ids=["best", "play"],
)
def test_the_first_answer_comes_before_any_real_search_and_a_cancel_ends_it(mode, ask, kind):
    stop, answers = threading.Event(), []

    def listen(progress):
        if progress.answer:
            answers.append(progress.answer)
            stop.set()

    answer = ask(set_up(mode), time=3600, cancel=stop, on_progress=listen)
    assert isinstance(answers[0], kind)
    assert answer.interrupted
    assert answer.moves if kind is Advice else answer.after.is_finished


@pytest.mark.parametrize("mode", ["1 ireland long", "2 france long"])
def test_listening_changes_nothing(mode):
    heard = hortus.best(set_up(mode), on_progress=lambda progress: progress.answer, **QUICK)
    assert heard.moves == hortus.best(set_up(mode), **QUICK).moves
