"""A game under way: one garden, the tiles on offer, and the move that is being entered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from msgspec import Struct

from hortus.games.leaves.cards import KIND_OF, Kind
from hortus.games.leaves.garden import COUNTS, Garden
from hortus.games.leaves.layout import ROUNDS, Point
from hortus.games.leaves.notation import read_tile
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition
from hortus.games.leaves.tiles import Terrain, Tile, face, faces, orientations
from hortus.solver.leaves.wording import earnings
from hortus.web.game import Drawing
from hortus.web.leaves import drawing
from hortus.web.leaves.choices import Candidate, choice
from hortus.web.leaves.facts import Card, cards, facts
from hortus.web.leaves.picker import Picker, picker
from hortus.web.leaves.sheet import totals

_TURNED, _MIRRORED = 1, 4
"""Places in `orientations`."""


class Entry(Struct, kw_only=True, forbid_unknown_fields=True):
    seat: int | None = None
    """Whose garden is in view. By default that of the player to move."""
    tile: str | None = None
    """The tile in hand, as it is turned."""
    at: Point | None = None
    picks: tuple[str, ...] = ()
    """The dwellers' pieces chosen."""
    tapped: tuple[Terrain, ...] = ()
    """The colours tapped to name a tile."""
    lit: tuple[Point, ...] | None = None
    shown: tuple[str, ...] = COUNTS
    """The kinds of piece to draw."""
    hinted: Point | None = None


@dataclass(frozen=True)
class Seat:
    name: str
    total: str
    is_to_move: bool
    garden: Drawing


@dataclass(frozen=True)
class Offer:
    tile: str
    picture: Drawing
    is_held: bool
    can_take: bool


@dataclass(frozen=True)
class Place:
    at: Point
    label: str
    gain: int | None
    """The most that the tile in hand earns there, as it is turned."""


@dataclass(frozen=True)
class Hand:
    turned: str
    flipped: str
    move: str | None = None
    """The whole move, once nothing is left to choose."""
    gain: int | None = None
    earns: str | None = None
    candidates: Sequence[Candidate] = ()


@dataclass(frozen=True, kw_only=True)
class Scene:
    seats: Sequence[Seat]
    seat: int
    round: int
    rounds: int
    cards: Sequence[Card]
    garden: Drawing
    places: Sequence[Place]
    offers: Sequence[Offer]
    hand: Hand | None
    is_in_doubt: bool
    draw: Picker | None
    """Names the tile that the market lacks."""
    box: Picker | None
    """Names a tile to take, in a puzzle that offers the whole box."""


def scene(position: LeavesPosition, before: LeavesPosition | None, entry: Entry) -> Scene:
    standing, is_in_doubt = facts(position)
    seat = entry.seat if entry.seat in range(len(position.players)) else None
    seat = _default_seat(position, before) if seat is None else seat
    garden, supply = standing.table.gardens[seat], standing.supply
    openings = garden.layout.openings() if garden.moves_left else []

    offered, takeable = _offered(position)
    held = read_tile(entry.tile) if entry.tile and openings and not is_in_doubt else None
    held = held if held and face(held) in faces(takeable) else None
    at = entry.at if held and entry.at in openings else None
    hand, shown = _hand(garden, held, at, entry.picks) if held else (None, garden)

    puzzle, is_open = position.puzzle, not (position.is_over or is_in_doubt or held)
    is_short = len(offered) < MARKET_SIZE and supply.unseen and not puzzle and not _solved(before)
    return Scene(
        seats=_seats(position),
        seat=seat,
        round=min(ROUNDS, position.players[position.to_move].moves_made + 1),
        rounds=ROUNDS,
        cards=[*map(cards().__getitem__, position.cards.names)],
        garden=drawing.garden(
            shown.layout,
            shown.pieces,
            garden.cards,
            room=openings if entry.lit is None else (),
            framed=() if at or entry.lit is not None else _latest(position, before, seat),
            lit=entry.lit,
            shown=entry.shown,
        ),
        places=[
            Place(own, drawing.place_name(own), held and _gain(garden, held, own))
            for own in openings
        ],
        offers=[
            _offer(tile, held, can_take=tile in takeable)
            for tile in (offered if offered or not held else [held])
        ],
        hand=hand,
        is_in_doubt=is_in_doubt,
        draw=picker(supply.unseen, entry.tapped, as_it_lies=False)
        if is_open and is_short
        else None,
        box=picker(takeable, entry.tapped, as_it_lies=False)
        if is_open and puzzle and puzzle.tiles is None
        else None,
    )


@lru_cache(maxsize=4)
def _seats(position: LeavesPosition) -> list[Seat]:
    gardens = facts(position).standing.table.gardens
    return [
        Seat(name, total, name == position.player_to_move, drawing.miniature(garden.layout))
        for name, total, garden in zip(position.names, totals(position), gardens, strict=True)
    ]


def _offered(position: LeavesPosition) -> tuple[Sequence[Tile], Sequence[Tile]]:
    """The tiles that lie out, and those that may be taken."""
    supply, puzzle = facts(position).standing.supply, position.puzzle
    if position.is_over:
        return (), ()
    if puzzle is None:
        market = position.market or supply.market or ()
        return market, market
    if puzzle.tiles is None:
        return (), supply.in_no_garden
    return puzzle.tiles, puzzle.tiles[:1] if puzzle.order == "fixed" else puzzle.tiles


def _offer(tile: Tile, held: Tile | None, *, can_take: bool) -> Offer:
    lying = held if held and face(held) == face(tile) else tile
    return Offer(str(lying), drawing.tile(lying), lying is held, can_take or lying is held)


def _hand(
    garden: Garden, held: Tile, at: Point | None, picks: Sequence[str]
) -> tuple[Hand, Garden]:
    """With the garden as it would be."""
    lyings = orientations(held)
    hand = Hand(str(lyings[_TURNED]), str(lyings[_MIRRORED]))
    if at is None:
        return hand, garden
    ways = list(garden.ways(held, at))
    chosen = choice([move.marks for move, _ in ways], picks)
    hand = replace(hand, candidates=chosen.candidates)
    if chosen.way is not None:
        move, after = ways[chosen.way]
        gain = after.value() - garden.value()
        return replace(hand, move=str(move), gain=gain, earns=earnings(garden, after)), after
    _, after = ways[0]
    open_kinds: set[Kind] = {KIND_OF[mark.card] for move, _ in ways for mark in move.marks}
    sure = {
        kind: (*garden.pieces[kind], *(m.space for m in chosen.sure if KIND_OF[m.card] == kind))
        for kind in open_kinds
    }
    return hand, replace(after, pieces={**after.pieces, **sure})


def _gain(garden: Garden, tile: Tile, at: Point) -> int:
    return max(after.value() for _, after in garden.ways(tile, at)) - garden.value()


def _solved(before: LeavesPosition | None) -> bool:
    """Whether the last change ended a puzzle, after which nothing is drawn."""
    return bool(before and before.puzzle)


def _default_seat(position: LeavesPosition, before: LeavesPosition | None) -> int:
    return before.to_move if before and before.puzzle else position.to_move


def _latest(position: LeavesPosition, before: LeavesPosition | None, seat: int) -> list[Point]:
    """The last tile laid, or all those of a puzzle's answer."""
    player = position.players[seat]
    laid = player.moves_made - before.players[seat].moves_made if before and before.puzzle else 1
    return [move.at for move in player.moves[-max(1, laid) :]]
