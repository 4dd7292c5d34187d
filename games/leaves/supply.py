"""Where each tile of the box is: in a garden, in the market, or unseen."""

from collections.abc import Iterable
from dataclasses import dataclass

from hortus.games.errors import IllegalError
from hortus.games.leaves.layout import ROUNDS, Layout
from hortus.games.leaves.notation import write_point
from hortus.games.leaves.picture import layout_of
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition, Player
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, Tile, face
from hortus.languages import tr


@dataclass(frozen=True)
class Supply:
    """Tiles by their faces. The market is None where neither it nor the bag is written."""

    market: tuple[Tile, ...] | None
    in_no_garden: tuple[Tile, ...]
    draws: tuple[Tile, ...]
    """What the written bag has still to give, in order. Advice never looks at it."""

    @property
    def unseen(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.in_no_garden if tile not in (self.market or ()))


class Box:
    """Hands out each tile once, and remembers where it went."""

    def __init__(self) -> None:
        self.taken: dict[Tile, str] = {}

    def take(self, tile: Tile, place: str, *, start: bool = False) -> Tile:
        found = face(tile)
        if found is None:
            raise IllegalError(tr("the box has no tile {tile}", tile=tile))
        if (found in START_TILES) != start:
            if start:
                raise IllegalError(tr("{tile} is no start tile", tile=tile))
            raise IllegalError(tr("{tile} is a start tile", tile=tile))
        if found in self.taken:
            raise IllegalError(
                tr(
                    "the box has one tile {tile}, and it is {where}",
                    tile=tile,
                    where=self.taken[found],
                )
            )
        self.taken[found] = place
        return found

    def take_all(self, tiles: Iterable[Tile], place: str) -> tuple[Tile, ...]:
        try:
            return tuple(self.take(tile, tr("already in {place}", place=place)) for tile in tiles)
        except IllegalError as error:
            raise IllegalError(
                tr("in {place}: {reason}", place=place, reason=error.reason)
            ) from None


def first_layout(player: Player) -> Layout:
    """The garden before the player's written moves."""
    if player.start:
        return Layout({(0, 0): player.start})
    try:
        return layout_of(player.picture or {})
    except IllegalError as error:
        raise IllegalError(error.reason, player.name) from None


class Dealer:
    """Follows the tiles through a game, from the box and the written bag into the gardens."""

    def __init__(self, position: LeavesPosition) -> None:
        self._position = position
        self._box = Box()
        self._bag = Box().take_all(position.bag or (), tr("the bag"))
        self._drawn = MARKET_SIZE + sum(player.pictured_moves for player in position.players)
        for player in position.players:
            for at, tile in first_layout(player).tiles.items():
                try:
                    self._box.take(tile, _lying(player, at), start=at == (0, 0))
                except IllegalError as error:
                    raise IllegalError(error.reason, player.name) from None

    def deal(self, tile: Tile, player: Player, at: tuple[int, int]) -> None:
        market = self._market_from_bag()
        if self._box.take(tile, _lying(player, at)) not in (market or [face(tile)]):
            offer = ", ".join(map(str, market or ()))
            raise IllegalError(
                tr(
                    "by the tiles drawn so far, the market holds {tiles}, and not {tile}",
                    tiles=offer,
                    tile=tile,
                )
            )
        self._drawn += 1

    def supply(self) -> Supply:
        """What is left once every written move has been dealt."""
        in_no_garden = tuple(tile for tile in GARDEN_TILES if tile not in self._box.taken)
        market = self._market_from_bag()
        if self._position.market:
            market = self._box.take_all(self._position.market, tr("the market"))
            if len(market) > MARKET_SIZE:
                raise IllegalError(
                    tr(
                        "the market holds {size} tiles, not {given}",
                        size=MARKET_SIZE,
                        given=len(market),
                    )
                )
        draws = (tile for tile in self._bag if tile in in_no_garden and tile not in (market or ()))
        return Supply(market, in_no_garden, tuple(draws))

    def _market_from_bag(self) -> tuple[Tile, ...] | None:
        """None where the bag is not written this far, or the pictures do not bear it out."""
        whole_bag = ROUNDS * len(self._position.players) + MARKET_SIZE - 1
        if len(self._bag) < min(self._drawn, whole_bag):
            return None
        market = tuple(tile for tile in self._bag[: self._drawn] if tile not in self._box.taken)
        return market if len(market) <= MARKET_SIZE else None


def _lying(player: Player, at: tuple[int, int]) -> str:
    return tr("at {at} in the garden of player {name}", at=write_point(at), name=player.name)
