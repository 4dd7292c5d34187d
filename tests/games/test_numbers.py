from hortus.games.numbers import either


def test_runs_of_three_or_more_are_ranges():
    assert either([4]) == "4"
    assert either([5, 4, 4]) == "4 or 5"
    assert either([10, 3, 5, 6, 7, 8]) == "3, 5 to 8 or 10"
