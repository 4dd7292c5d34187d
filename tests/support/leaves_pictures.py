"""Pictures of Leaves gardens, and their histories by brute force over the plain rules."""

from dataclasses import replace

from hortus.games.leaves.cards import KIND_OF, MARKED_CARDS, Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.layout import START, spaces_of
from hortus.games.leaves.notation import Mark, read_move
from hortus.games.leaves.picture import read_picture, write_picture
from hortus.games.leaves.position import LeavesPosition, Player
from hortus.games.leaves.replay import replay
from hortus.games.leaves.tiles import GARDEN_TILES, Tile, orientations


def drawn(text, name="1", **keys):
    return Player(name=name, picture=read_picture(text), **keys)


def pictured(garden, name="1", **keys):
    return drawn(write_picture(garden.layout.spaces), name, **keys)


def as_pictures(position):
    table, _ = replay(position)
    return replace(position, players=tuple(map(pictured, table.gardens, position.names)))


def crowded_garden(rng, garden, moves, worth, tiles=GARDEN_TILES, tries=60):
    """Grow a garden by random moves that favour the `worth` of its layout. Gives the moves too."""
    line, left = [], list(tiles)
    for _ in range(moves):
        layout, openings = garden.layout, garden.layout.openings()
        tried = [(rng.choice(left), rng.randrange(8), rng.choice(openings)) for _ in range(tries)]
        tile, turn, at = max(
            tried, key=lambda way: worth(layout.with_tile(way[2], orientations(way[0])[way[1]]))
        )
        left.remove(tile)
        move, garden = rng.choice(list(garden.ways(orientations(tile)[turn], at)))
        line.append(move)
    return garden, line


def marked_pieces(garden):
    return tuple(
        tuple(sorted(garden.pieces[kind])) if card in MARKED_CARDS else ()
        for kind, card in garden.cards.dwellers.items()
    )


def marks_of(garden):
    cards = garden.cards.dwellers.values()
    pieces = zip(cards, marked_pieces(garden), strict=True)
    return tuple(Mark(card, space) for card, spaces in pieces for space in spaces)


def every_history(final):
    """Each garden that some order and choices make of these tiles, with its largest zone's move."""
    tiles = final.layout.tiles
    layer = [(Garden.begin(tiles[START], final.cards, final.rules), 0)]
    for number in range(1, len(tiles)):
        grown = {}
        for garden, peak in layer:
            for at in tiles.keys() & garden.layout.openings():
                for _, after in garden.ways(tiles[at], at):
                    larger = after.layout.largest_zone > garden.layout.largest_zone
                    new_peak = number if larger else peak
                    laid = frozenset(after.layout.tiles)
                    key = (laid, *after.counts.values(), marked_pieces(after), new_peak)
                    grown[key] = after, new_peak
        layer = list(grown.values())
    return layer


def lay(text, turns, card=None, rules="table", start=(0, 0)):
    """The garden after each turn, such as `1,0 flirty@1,0`, with the tiles taken from a drawing.

    The drawing's tile `start` is at 0,0. The tiles need not be those of the box.
    """
    spaces = read_picture(text)

    def tile_at(x, y):
        return Tile(*(spaces[space] for space in spaces_of((x + start[0], y + start[1]))))

    cards = Cards(**{"leaf": "restless", **({KIND_OF[card]: card} if card else {})})
    gardens = [Garden.begin(tile_at(0, 0), cards, rules)]
    for turn in turns:
        x, y = map(int, turn.split()[0].split(","))
        gardens.append(gardens[-1].after(read_move(f"{tile_at(x, y)} {turn}")))
    return gardens[1:]


# The mushroom at 2,2 touches those at 1,1 and 3,1, and is laid last: 1 or 2 collector pieces at
# the table, and 2 on BGA. The pink at the top earns a bee.
TWO_PARTNERS = """
W P   P  P
V Y*  O  G*
. .   Y* V
. .   P  P
"""
# The same mushrooms in another garden, with no bee.
TWO_MORE_PARTNERS = """
W O   Y  Y
Y P*  V  O*
. .   P* O
. .   V  V
"""
COLLECTOR = Cards("runner", "collector", "shy")


def collecting(first=None, second=None, **keys):
    """Ana's picture, and Bo's beside it if his keys are given."""
    players = [drawn(TWO_PARTNERS, "Ana", **(first or {}))]
    if second is not None:
        players.append(drawn(TWO_MORE_PARTNERS, "Bo", **second))
    return LeavesPosition(players=tuple(players), **{"cards": COLLECTOR, **keys})


# Each has a zone of 5. It needs two of the three moves, so it is there after move 2 or move 3.
FIVE_PINK = """
W O  W P   P P  P Y
G G  V Y*  O W  P W
"""
FIVE_ORANGE = """
W Y  W O   O O  O V
G G  Y P*  G W  O W
"""


def racing(first=None, second=None, **keys):
    """Two pictures that tie for burly, and earn one bee and one restless piece each."""
    players = (drawn(FIVE_PINK, "Ana", **(first or {})), drawn(FIVE_ORANGE, "Bo", **(second or {})))
    return LeavesPosition(players=players, cards=Cards("restless", "host", "shy", True), **keys)
