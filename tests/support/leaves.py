"""Small gardens, random positions and brute force for Under the Leaves."""

import random

from hortus.games.leaves.cards import DWELLERS, Cards, read_cards
from hortus.games.leaves.garden import OBJECTIVES, Garden
from hortus.games.leaves.notation import read_move, read_tile
from hortus.games.leaves.position import LeavesPosition, Player, Puzzle
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, face, orientations


def player(start, *moves, name="1", **keys):
    return Player(name=name, start=read_tile(start), moves=tuple(map(read_move, moves)), **keys)


def recorded_position(game, rules="bga"):
    """A game of games.jsonl.gz."""
    return LeavesPosition(
        players=tuple(
            player(seat["start"], *seat["moves"], name=str(number))
            for number, seat in enumerate(game["players"], 1)
        ),
        cards=read_cards(game["cards"]),
        rules=rules,
        bag=tuple(map(read_tile, game["bag"])),
    )


def recorded_puzzle(record):
    """A puzzle of puzzles.jsonl."""
    keys = record["puzzle"]
    tiles = None if keys["tiles"] == "box" else tuple(map(read_tile, keys["tiles"]))
    return LeavesPosition(
        players=(player(record["start"], *record["moves"]),),
        cards=read_cards(record["cards"]),
        puzzle=Puzzle(**{**keys, "tiles": tiles}),
    )


def random_cards(rng, burly=False):
    return Cards(*(rng.choice(cards) for cards in DWELLERS.values()), burly)


def random_move(rng, garden, tile, tries=6):
    """The best of a few random moves, so that gardens have zones and dwellers to test."""
    tried = [
        rng.choice(
            list(garden.ways(rng.choice(orientations(tile)), rng.choice(garden.layout.openings())))
        )
        for _ in range(tries)
    ]
    return max(tried, key=lambda way: way[1].value() + 2 * way[1].value("dwellers"))


def random_garden(rng, moves, cards=None, rules=None, tiles=GARDEN_TILES):
    """A garden and the moves that grew it."""
    rules = rules or rng.choice(["table", "bga"])
    garden = Garden.begin(rng.choice(START_TILES), cards or random_cards(rng), rules)
    line = []
    for tile in rng.sample(tiles, moves):
        move, garden = random_move(rng, garden, tile)
        line.append(move)
    return garden, line


def unused_tiles(garden):
    laid = {face(tile) for tile in garden.layout.tiles.values()}
    return [tile for tile in GARDEN_TILES if tile not in laid]


def random_task(seed, moves, place, spare=0, **garden_keys):
    rng = random.Random(seed)
    garden, _ = random_garden(rng, moves, **garden_keys)
    fixed = not spare and rng.random() < 0.5
    pool = [tile for tile in unused_tiles(garden) if tile in garden_keys.get("tiles", [tile])]
    tiles = tuple(rng.sample(pool, place + spare))
    return Task(garden, tiles, place, fixed, rng.choice(["total", "total", *OBJECTIVES]))


def brute_force(task):
    """The optimum by the plain rules alone. Two tiles take about two seconds."""

    def best(garden, tiles, place):
        if not place:
            return garden.value(task.objective)
        return max(
            best(after, [other for other in tiles if other != tile], place - 1)
            for tile in (tiles[:1] if task.fixed else tiles)
            for _, after in garden.legal_moves(tile)
        )

    return best(task.garden, task.tiles, task.place)


def midgame(seed, moves, players=2, burly=True):
    """A legal game after `moves` moves in all, with its bag."""
    rng = random.Random(seed)
    cards, bag = random_cards(rng, burly), rng.sample(GARDEN_TILES, 12 * players + 2)
    starts = rng.sample(START_TILES, players)
    gardens = [Garden.begin(start, cards) for start in starts]
    lines, market = [[] for _ in starts], bag[:2]
    for turn in range(moves):
        seat = turn % players
        market.append(bag[turn + 2])
        tile = market.pop(rng.randrange(3))
        move, gardens[seat] = random_move(rng, gardens[seat], tile)
        lines[seat].append(move)
    seats = (
        Player(name=str(seat + 1), start=starts[seat], moves=tuple(lines[seat]))
        for seat in range(players)
    )
    return LeavesPosition(players=tuple(seats), cards=cards, bag=tuple(bag))
