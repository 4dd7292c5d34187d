import csv

import pytest

from hortus.games.errors import HortusError
from hortus.games.leaves.cards import read_cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import read_move, read_tile
from hortus.games.leaves.replay import replay, supply_of
from hortus.games.leaves.table import Table, winners
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES
from support.leaves import recorded_position
from support.shared import SHARED, records


def test_the_box_holds_the_recorded_tiles():
    path = SHARED / "leaves/tiles.csv"
    if not path.exists():
        pytest.skip("tiles.csv is not beside the checkout")
    listed = [row["tile"] for row in csv.DictReader(path.read_text().splitlines())]
    assert sorted(map(str, START_TILES + GARDEN_TILES)) == sorted(listed)


def test_every_game_scores_as_recorded_move_by_move():
    for game in records("leaves/games.jsonl.gz"):
        position = recorded_position(game)
        supply_of(position)
        table = Table(tuple(Garden.begin(p.start, position.cards, "bga") for p in position.players))
        for seat, index, move in position.history():
            table = table.with_garden(seat, table.gardens[seat].after(move))
            counts = list(table.gardens[seat].counts.values())
            assert counts == game["players"][seat]["after"][index], (game["id"], seat, index)
        for parts, seat in zip(table.parts(), game["players"], strict=True):
            assert {**parts, "total": sum(parts.values())} == {"burly": 0, **seat["final"]}
        assert winners(table.parts()) == game["winners"]


def test_table_rules_refuse_only_games_flagged_to_differ():
    refused = 0
    for game in records("leaves/games.jsonl.gz"):
        try:
            table, _ = replay(recorded_position(game, "table"))
        except HortusError:
            refused += 1
            assert game["table_may_differ"]
        else:
            totals = [table.total(seat) for seat in range(len(table.gardens))]
            assert game["table_may_differ"] or totals == [
                seat["final"]["total"] for seat in game["players"]
            ]
    assert refused == 162


@pytest.mark.parametrize("rules", ["table", "bga"])
def test_reported_cases(rules):
    for case in records("leaves/reported.jsonl"):
        garden = Garden.begin(read_tile(case["start"]), read_cards(case["cards"]), rules)
        for move, counts in zip(case["moves"], case["after"], strict=True):
            garden = garden.after(read_move(move))
            assert list(garden.counts.values()) == counts, case["id"]
