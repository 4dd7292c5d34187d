import random
from itertools import product

import numpy as np
import pytest

from hortus.games.leaves.cards import DWELLERS, Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.tiles import GARDEN_TILES
from hortus.solver.leaves.codec import encoding
from support.leaves import random_garden, recorded_position, unused_tiles
from support.shared import records

FIELDS = (
    "zone colour held letter mushrooms pollinated complete zones pieces bees birds largest waiting"
)
TWO_COLOURS = [tile for tile in GARDEN_TILES if tile.bottom_left in "PY"]
"""Gardens of these have large zones, merges and overlapping squares."""


def contents(record):
    lines = sorted(record["lines"][: record["line_count"]].tolist())
    return repr([lines, *(record[field].tolist() for field in FIELDS.split())])


@pytest.mark.parametrize(("index", "rules"), list(product(range(4), ["table", "bga"])))
@pytest.mark.parametrize("tiles", [GARDEN_TILES, TWO_COLOURS], ids=["box", "two colours"])
def test_the_kernel_offers_the_same_moves_as_the_plain_rules(index, rules, tiles):
    cards = Cards(*(cards[index] for cards in DWELLERS.values()))
    for seed in range(4):
        rng = random.Random(seed)
        garden, _ = random_garden(rng, rng.randrange(6, 12), cards, rules, tiles)
        tile = rng.choice([tile for tile in unused_tiles(garden) if tile in tiles])
        encoded = encoding.encode_garden(garden)
        moves = encoding.moves_of(encoded, encoding.encode_faces([tile])[0])
        plain = [encoding.encode_garden(after)[0] for _, after in garden.legal_moves(tile)]
        made = encoding.gardens_after(encoded, moves)
        assert sorted(map(contents, made)) == sorted(map(contents, plain))


def test_the_kernel_follows_recorded_games():
    for game in records("leaves/games.jsonl.gz")[::5]:
        position = recorded_position(game)
        player = position.players[0]
        garden = Garden.begin(player.start, position.cards, "bga")
        encoded = encoding.encode_garden(garden)
        for move in player.moves:
            code = encoding.encode_move(garden, move)
            encoded = encoding.gardens_after(encoded, np.array([code]))
            garden = garden.after(move)
        counts = [encoded[0]["bees"], encoded[0]["birds"], *encoded[0]["pieces"]]
        assert counts == game["players"][0]["after"][-1]
