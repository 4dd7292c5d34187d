import tomllib
from dataclasses import replace
from importlib.resources import files

import pytest

import hortus
from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.goods import Goods
from hortus.games.ora.picture import Picture, read_picture
from hortus.games.ora.position import Holding, TablePosition
from hortus.games.ora.scoring import score_land
from hortus.solver.game import Options
from hortus.solver.ora import solve as solving
from hortus.solver.ora.bound import bound
from hortus.solver.ora.layout.dealing import greedy_value
from support.ora_layouts import HEART, budget_for, small_task, task_of

LIBRARY = sorted(
    path.name.removesuffix(".toml")
    for path in files("hortus.puzzles").joinpath("library").iterdir()
    if path.name.startswith("ora-") and "[puzzle]" in path.read_text(encoding="utf-8")
)


def position_of(task, picture=None):
    holding = Holding("1", picture or Picture(task.land), task.goods)
    return TablePosition(players=(holding,), puzzle=task.puzzle)


def solve(position, **options):
    return solving.solve(position, Options(**options), budget_for("search"))


def test_the_answer_says_what_went_where_and_what_was_paid():
    task = task_of(HEART, "NiNiGnGn", cards=["sg5", "Palace"], pay=True, land=1)
    answer = solve(position_of(task, read_picture(HEART)))
    # Above the Clay Mound or at 3,0 gives 3; beside the Farmyard and the Office gives 4.
    assert (answer.status, answer.now, answer.value) == ("optimal", 4, 10)
    assert [(entry.card, entry.at) for entry in answer.placed] == [("SG5", (3, 1))]
    assert (answer.skipped, answer.tiles) == (("Palace",), ())
    assert (answer.paid, answer.goods) == ({"Gn": 2, "Ni": 1}, {"Ni": 1})
    assert {"H:LR1", "P:SG5"} < set(answer.board.split())


@pytest.mark.parametrize("engine", ["search", "cp-sat"])
def test_a_land_without_its_office_is_solved_as_typed(engine):
    position = position_of(task_of(HEART.replace("P:LR3", "P"), cards=["SR3"]))
    answer = solving.solve(position, Options(), budget_for(engine))
    assert (answer.status, answer.value) == ("optimal", 2 + 2 + 3)


@pytest.mark.parametrize(("card", "error"), [("G01", InputError), ("LR3", IllegalError)])
def test_a_missing_office_is_neither_built_on_nor_added(card, error):
    with pytest.raises(error, match="Cloister Office"):
        solve(position_of(task_of(HEART.replace("P:LR3", "P"), cards=[card])))


def test_a_tile_broken_for_change_shows_as_coins():
    answer = solve(position_of(task_of(HEART, "Ni", cards=["F09"], pay=True)))
    assert (answer.paid, answer.goods) == ({"Pn": 3}, {"Pn": 2})


@pytest.mark.parametrize("seed", [seed for seed in range(16) if seed % 5])
def test_the_board_loads_back_and_is_accepted_as_an_attempt(seed):
    position = position_of(small_task(seed))
    answer = solve(position)
    land, left = read_picture(answer.board, answer.origin).land, answer.goods.items()
    goods = Goods.read("".join(code * count for code, count in left))
    assert score_land(land, goods).total == answer.value
    assert hortus.score(answer.after).players[0].total == answer.value
    assert solving.attempt(position, answer.board).value == answer.value


def test_one_card_has_its_spaces_ranked():
    answer = solve(position_of(task_of(HEART, cards=["S05"])), top=3)
    assert [(space.at, space.value) for space in answer.spaces] == [((3, 1), 8), ((3, 0), 7)]


def test_with_no_puzzle_the_same_cards_are_laid_again():
    task = task_of(HEART.replace("P  H", "P:S05 H").replace("P:moor", "P:F08", 1))
    position = replace(position_of(task), puzzle=None)
    answer = solve(position)
    assert (answer.now, answer.value) == (12, 21)
    assert "rearrange" in answer.notes[0]
    (player,) = bound(position, Options(), budget_for("search")).players
    assert player.now == player.bound == player.reached == 12


def test_bound_is_about_the_puzzle():
    position = position_of(task_of(HEART, cards=["S05"]))
    (player,) = bound(position, Options(), budget_for("search")).players
    assert (player.now, player.reached, player.bound) == (0, 8, 8)


def test_a_generated_puzzle_repeats_and_defeats_greed():
    (position, answer), (again, _) = (
        hortus.generate("ora", 3, seed=7, engine="search", workers=1) for _ in range(2)
    )
    assert position == again
    assert answer.status == "optimal"
    assert greedy_value(position.task(position.puzzle_holding(), position.puzzle)) < answer.value


@pytest.mark.parametrize("name", LIBRARY[1:])
def test_after_the_first_lesson_greed_is_wrong(name):
    position = hortus.load(name)
    text = files("hortus.puzzles").joinpath("library", f"{name}.toml").read_text(encoding="utf-8")
    greedy = greedy_value(position.task(position.puzzle_holding(), position.puzzle))
    assert greedy < tomllib.loads(text)["record"]["value"]
