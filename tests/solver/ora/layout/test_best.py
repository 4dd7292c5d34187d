import random
from dataclasses import replace

import pytest

from hortus.games.ora.goods import NOTHING, Good
from hortus.games.ora.land import Side
from hortus.games.ora.picture import read_picture
from hortus.games.ora.puzzle import Puzzle, Task
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora.layout import search, site_solver
from hortus.solver.ora.layout.best import best_layout, rank_spaces
from hortus.solver.ora.layout.dealing import deal_cards, deal_land
from support.ora_layouts import HEART, budget_for, every_total, small_task, task_of
from support.shared import records

ENGINES = ("search", "cp-sat")
SAME_CARDS = Puzzle(rearrange=True, clear=True)


def dealt(seed, tiles, buildings, settlements, puzzle=SAME_CARDS):
    dice = random.Random(seed)
    some, others = deal_cards(dice)
    land = deal_land(dice, tiles, tiles, some[:buildings] + others[:settlements])
    return Task(land, NOTHING, puzzle)


@pytest.fixture
def proof_alone(monkeypatch):
    """Annealing would hide a proof that skips layouts, and small sites would go unpriced."""
    monkeypatch.setattr(search.Search, "_anneal", lambda *_: None)
    monkeypatch.setattr(site_solver, "_FEW_CHOICES", 0)


@pytest.mark.parametrize("seed", range(48))
@pytest.mark.parametrize("engine", ENGINES)
def test_every_mix_of_keys_agrees_with_brute_force(engine, seed, proof_alone):
    task = small_task(seed)
    outcome = best_layout(task, budget_for(engine))
    assert outcome.value == outcome.bound == max(every_total(task).values())
    assert every_total(task)[outcome.layout.land] == outcome.value
    assert outcome.proved_by == engine


@pytest.mark.parametrize("seed", range(16))
def test_ranked_spaces_agree_with_brute_force(seed):
    task = small_task(seed)
    task = replace(task, puzzle=replace(task.puzzle, cards=task.puzzle.cards[:1]))
    best_at = {}
    for land, total in every_total(task).items():
        for space in land.spaces_with(task.offered[0]):
            best_at[space] = max(total, best_at.get(space, total))
    budget = budget_for(ENGINES[seed % 3 == 0])
    ranked = rank_spaces(best_layout(task, budget), 4, budget)
    assert [entry.value for entry in ranked] == sorted(best_at.values(), reverse=True)[:4]
    assert all(best_at[entry.space] == entry.value == entry.bound for entry in ranked)


@pytest.mark.parametrize("seed", range(3))
def test_the_engines_agree_beyond_brute_force(seed, proof_alone):
    task = dealt(seed, tiles=1, buildings=8, settlements=4)
    first, second = (best_layout(task, budget_for(engine)) for engine in ENGINES)
    assert first.value == first.bound == second.value == second.bound


def test_a_fortune_in_goods_makes_no_impossible_space_look_good():
    task = task_of(HEART, cards=["G02"])
    task, budget = replace(task, goods=NOTHING.plus(Good.RELIQUARY, 10**6)), budget_for("search")
    assert rank_spaces(best_layout(task, budget), 5, budget) == [((3, 1), 8_000_004, 8_000_004)]
    assert budget.remaining() > 59


def test_two_workers_prove_the_same_value(proof_alone):
    task = dealt(1, tiles=3, buildings=14, settlements=7)
    alone, together = (best_layout(task, budget_for("search", workers=n)) for n in (1, 2))
    assert alone.value == together.value == together.bound


def test_recorded_lands_reach_their_proved_best():
    for record in records("ora/layouts.jsonl"):
        task = Task(read_picture(record["board"]).land, NOTHING, SAME_CARDS)
        outcome = best_layout(task, budget_for("auto"))
        assert outcome.value == outcome.bound == record["best"], record["id"]


@pytest.mark.parametrize("effort", [1, 10, 40])
@pytest.mark.parametrize("engine", [*ENGINES, "auto"])
def test_a_short_limit_gives_a_legal_layout_and_a_true_bound(engine, effort):
    task = dealt(0, tiles=2, buildings=12, settlements=6)
    optimum = best_layout(task, budget_for("search")).value
    outcome = best_layout(task, budget_for(engine, effort))
    assert task.judge(outcome.layout).total == outcome.value <= optimum <= outcome.bound


def test_a_run_repeats_under_an_effort():
    task = dealt(2, tiles=5, buildings=20, settlements=8)
    first, second = (best_layout(task, budget_for("search", 150)) for _ in range(2))
    assert (first.layout, first.bound) == (second.layout, second.bound)


def test_an_interrupted_search_returns_the_land_as_it_lies():
    task, budget = dealt(0, tiles=2, buildings=12, settlements=6), Budget(Limit(workers=1))
    budget.interrupt()
    outcome = best_layout(task, budget)
    assert outcome.layout.land == task.land
    assert not outcome.proved


@pytest.mark.parametrize("engine", ENGINES)
def test_nothing_to_do_is_proved_at_once(engine):
    outcome = best_layout(task_of(HEART, "RqBo", land=3), budget_for(engine))
    assert outcome.value == outcome.bound == 10
    assert outcome.proved_by == engine


@pytest.mark.parametrize("engine", ENGINES)
def test_no_tile_is_added_and_no_forest_cleared_in_vain(engine):
    # The Stone Merchant scores its 6 anywhere.
    task = task_of(HEART, cards=["G12"], land=18, clear=True)
    outcome = best_layout(task, budget_for(engine))
    assert outcome.value == outcome.bound == 6
    assert outcome.layout.land.without((3, 0), (3, 1)) == task.land


@pytest.mark.parametrize("engine", ENGINES)
def test_the_tenth_plot_is_not_in_the_box(engine):
    task = task_of(HEART, cards=["S04"], land=1)
    land = task.land
    while land.plots < 9:
        land = land.with_tile(land.tiles_for([Side.MOUNTAIN])[0])
    assert best_layout(task, budget_for(engine)).value == 13  # 4 + 6 + water
    assert best_layout(replace(task, land=land), budget_for(engine)).bound == 0
