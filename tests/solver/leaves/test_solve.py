from dataclasses import replace

import pytest

import hortus
from hortus.games.errors import IllegalError, InputError
from hortus.games.leaves.notation import read_move, read_tile
from hortus.games.leaves.picture import read_picture
from hortus.games.leaves.position import LeavesPosition, Player, Puzzle
from hortus.games.leaves.sentences import read_line
from hortus.solver import questions
from hortus.solver.leaves.generate import greedy_value
from hortus.solver.leaves.histories.posed import pose
from support.leaves import midgame, player, recorded_puzzle
from support.shared import records


def puzzle(*tiles, **keys):
    return LeavesPosition(
        players=(player("WP/VY*"),), puzzle=Puzzle(tiles=tuple(map(read_tile, tiles)), **keys)
    )


def replayed(position, solution):
    return pose(position).task.value(map(read_move, solution.play))


@pytest.mark.parametrize("engine", ["auto", "search", "cp-sat"])
def test_each_engine_proves_a_small_puzzle(engine):
    # The pink pair joins the start tile's pink, and the yellow pair its yellow: a bee each.
    position = puzzle("WG/PP", "WO/YY", maximize="bees")
    solution = hortus.solve(position, engine=engine, workers=1)
    assert (solution.status, solution.value, solution.bound) == ("optimal", 2, 2)
    assert solution.proved_by == ("cp-sat" if engine == "cp-sat" else "search")
    assert replayed(position, solution) == 2


def test_recorded_puzzles_of_up_to_five_tiles_are_proved():
    for record in records("leaves/puzzles.jsonl"):
        if record["puzzle"]["place"] <= 5:
            solution = hortus.solve(recorded_puzzle(record), engine="search", workers=1)
            assert solution.status == "optimal"
            assert solution.value == record["best"] or not record["proved"]
            assert solution.value >= record["best"]


@pytest.mark.parametrize("maximize", ["total", "bees", "hummingbirds", "dwellers"])
@pytest.mark.parametrize("order", ["free", "fixed"])
def test_a_whole_garden_beats_greedy_play_and_repeats(maximize, order):
    start = midgame(3, 0, players=1)
    position = replace(start, puzzle=Puzzle(tiles=start.bag[:12], order=order, maximize=maximize))
    first, again = (hortus.solve(position, effort=150, workers=1, engine="search") for _ in "12")
    assert first.play == again.play
    assert greedy_value(pose(position).task) <= first.value == replayed(position, first)
    assert (first.proved_by is None) == (first.value < first.bound)


def test_no_time_at_all_still_gives_a_line_and_a_bound():
    position = replace(midgame(1, 0, players=1), puzzle=Puzzle(tiles=None))
    solution = hortus.solve(position, time=1e-6)
    assert solution.status == "feasible"
    assert replayed(position, solution) == solution.value < solution.bound


def test_nothing_to_lay_is_worth_the_garden():
    position = replace(midgame(1, 12, players=1), puzzle=Puzzle(tiles=None))
    solution = hortus.solve(position)
    assert (solution.status, solution.play) == ("optimal", ())
    assert solution.value == hortus.score(position).players[0].total


def test_an_unknown_past_gives_the_lowest_value_and_the_highest_bound():
    # The pink is one zone worth 1 bee, or was two zones worth 3.
    picture = read_picture("W P P V W P P Y\nV Y* P W G G P W\n. . P P P P P O*\n. . W O G W P V")
    position = LeavesPosition(
        players=(Player(name="1", picture=picture),),
        cards=replace(midgame(0, 0).cards, leaf="restless", mushroom="loner", puddle="shy"),
        puzzle=Puzzle(tiles=(read_tile("WO/YY"),), maximize="bees"),
    )
    solution = hortus.solve(position)
    assert (solution.status, solution.bound - solution.value) == ("feasible", 2)
    assert "lowest" in solution.notes[0]


def test_a_position_with_no_puzzle_says_so():
    with pytest.raises(InputError, match=r"no \[puzzle\]"):
        hortus.solve(midgame(0, 4))


@pytest.mark.parametrize(
    "text", ["PP/WG 1,0; YY/OW 0,1", "PP/WG 1,0\nYY/OW 0,1", '["pp/wg (1, 0)", "yy/ow 0,1"]']
)
def test_an_attempt_is_read_however_its_moves_are_set_apart(text):
    assert list(map(str, read_line(text))) == ["PP/WG 1,0", "YY/OW 0,1"]


def test_an_attempt_must_keep_to_the_puzzle():
    position = puzzle("WG/PP", "WO/YY", order="fixed")
    assert questions.attempt(position, "PP/WG 1,0; YY/OW 0,1").value == 2
    with pytest.raises(IllegalError, match="the order is fixed"):
        questions.attempt(position, "YY/OW 0,1; PP/WG 1,0")
    with pytest.raises(IllegalError, match="takes 1 tile, not 2"):
        questions.attempt(puzzle("WG/PP", "WO/YY", place=1), "PP/WG 1,0; YY/OW 0,1")


def test_a_generated_puzzle_is_proved_and_defeats_greedy_play():
    position, solution = questions.generate("leaves", 2, seed=4)
    assert solution.status == "optimal"
    assert greedy_value(pose(position).task) < solution.value
    assert questions.generate("leaves", 2, seed=4)[0] == position


def test_an_answer_leaves_a_legal_position_though_its_tiles_ignore_the_bag():
    start = midgame(4, 6)
    position = replace(start, puzzle=Puzzle(tiles=start.bag[-1:]))
    solution = hortus.solve(position)
    attempt = questions.attempt(position, solution.play[0])
    assert hortus.verify(solution.after).verdict == "confirmed"
    assert attempt.after == solution.after
