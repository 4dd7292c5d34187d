"""What a drawing of Under the Leaves shows, for the terminal and for SVG alike."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from hortus.games.leaves.cards import KINDS, Cards, Kind
from hortus.games.leaves.garden import COUNTS
from hortus.games.leaves.layout import ROUNDS, Layout, Point
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition, Puzzle
from hortus.games.leaves.tiles import Tile, face
from hortus.languages import Phrase, noun, tr, trc
from hortus.solver.leaves.histories.standing import Standing, standing_of
from hortus.views.wording import part_name

AXES = Phrase("Tiles are numbered above and left, spaces below and right.")
LETTERS = (
    Phrase("P pink"),
    Phrase("Y yellow"),
    Phrase("O orange"),
    Phrase("V violet"),
    Phrase("G green"),
    Phrase("W puddle"),
)
DWELLER_NAMES = {
    "leaf": Phrase("leaf dweller"),
    "mushroom": Phrase("mushroom dweller"),
    "puddle": Phrase("puddle dweller"),
}
_CARDS = {
    "table": Phrase("Cards: {cards} (table rules)"),
    "bga": Phrase("Cards: {cards} (bga rules)"),
}
_GOALS = {
    "total": Phrase("the most points"),
    "bees": Phrase("the most bees"),
    "hummingbirds": Phrase("the most hummingbirds"),
    "dwellers": Phrase("the most dwellers"),
}


@dataclass(frozen=True)
class Bed:
    """One player's garden."""

    heading: str
    tallies: tuple[str, ...]
    layout: Layout
    cards: Cards
    dwellers: Mapping[Point, list[Kind]]
    new: tuple[Point, ...]
    """The tiles to mark, in the order they were laid."""
    advised: Mapping[Point, Tile] = field(default_factory=dict)
    """A tile that is not laid yet, and so has earned nothing."""

    @property
    def tiles(self) -> Mapping[Point, Tile]:
        return {**self.layout.tiles, **self.advised}

    @property
    def marked(self) -> tuple[Point, ...]:
        return (*self.new, *self.advised)


@dataclass(frozen=True)
class LeavesScene:
    setting: tuple[str, ...]
    beds: tuple[Bed, ...]
    offers: Mapping[str, tuple[Tile, ...]]
    """Rows of loose tiles, by their names."""
    to_take: Tile | None = None
    """The loose tile to mark."""


def scene_of(position: LeavesPosition, before: LeavesPosition | None) -> LeavesScene:
    standing = standing_of(position, strict=False)
    setting = [_CARDS[position.rules](cards=", ".join(map(noun, position.cards.names)))]
    if position.puzzle:
        setting.append(_task(position.puzzle))
    if position.has_pictures and any(any(g.pieces.values()) for g in standing.table.gardens):
        setting.append(tr("On a picture, dwellers are drawn in one of the ways they could lie."))
    market = () if standing.table.finished else position.market or standing.supply.market or ()
    offers = {
        trc("tiles", "Market") if len(market) == MARKET_SIZE else tr("Left in the market"): market,
        tr("To lay"): position.puzzle and position.puzzle.tiles,
    }
    return LeavesScene(
        tuple(setting),
        tuple(_bed(position, before, standing, seat) for seat in range(len(position.players))),
        {name: tiles for name, tiles in offers.items() if tiles},
    )


def scene_of_advice(position: LeavesPosition, after: LeavesPosition) -> LeavesScene:
    """The garden of the player who is advised comes first."""
    scene = scene_of(position, None)
    (seat,) = _movers(position, after)
    move = after.players[seat].moves[-1]
    own = replace(scene.beds[seat], advised={move.at: move.tile})
    beds = (own, *scene.beds[seat + 1 :], *scene.beds[:seat])
    return replace(scene, beds=beds, to_take=face(move.tile))


def scene_of_change(before: LeavesPosition, after: LeavesPosition) -> LeavesScene:
    scene = scene_of(after, before)
    beds = tuple(scene.beds[seat] for seat in _movers(before, after))
    return replace(scene, setting=(), beds=beds)


def _movers(before: LeavesPosition, after: LeavesPosition) -> list[int]:
    pairs = enumerate(zip(before.players, after.players, strict=True))
    return [seat for seat, (then, now) in pairs if then.moves_made != now.moves_made]


def _task(puzzle: Puzzle) -> str:
    if puzzle.place in (None, len(puzzle.tiles or ())):
        tiles = Phrase("the box's tiles") if puzzle.tiles is None else Phrase("the tiles below")
    elif puzzle.tiles is None:
        tiles = Phrase("{number} of the box's tiles")
    else:
        tiles = Phrase("{number} of the tiles below")
    if puzzle.order == "fixed":
        task = Phrase("Puzzle: lay {tiles}, in that order, for {goal}.")
    else:
        task = Phrase("Puzzle: lay {tiles}, in any order, for {goal}.")
    return task(tiles=tiles(number=puzzle.place), goal=_GOALS[puzzle.maximize]())


def _bed(
    position: LeavesPosition, before: LeavesPosition | None, standing: Standing, seat: int
) -> Bed:
    player, garden = position.players[seat], standing.table.gardens[seat]
    fewest, most = standing.fewest[seat], standing.most[seat]
    dwellers: dict[Point, list[Kind]] = {}
    for kind in KINDS:
        for space in garden.pieces[kind] if fewest[kind] == most[kind] else ():
            dwellers.setdefault(space, []).append(kind)

    counts = [f"{part_name(name)} {_span(fewest[name], most[name])}" for name in COUNTS]
    remarks = [
        tr("Player {name}", name=player.name),
        tr("to move")
        if not before and seat == position.to_move and player.moves_made < ROUNDS
        else "",
        tr("holds burly") if standing.burly_holders == {seat} else "",
    ]
    laid_before = before.players[seat].moves_made if before else player.moves_made
    new = player.moves[max(0, laid_before - player.pictured_moves) :]
    return Bed(
        ", ".join(filter(None, remarks)),
        (", ".join(counts[:2]), ", ".join(counts[2:])),
        garden.layout,
        garden.cards,
        dwellers,
        tuple(move.at for move in new),
    )


def _span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"
