"""A table as far as it has been entered, and what each tap does to that."""

from random import randrange
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

import hortus
from hortus.games.leaves.cards import BURLY, CARDS, KIND_OF, Cards, Rules
from hortus.games.leaves.layout import FULL_GARDEN, START, Point
from hortus.games.leaves.notation import read_tile
from hortus.games.leaves.position import MARKET_SIZE, MOST_PLAYERS, LeavesPosition, Player
from hortus.games.leaves.supply import first_layout
from hortus.games.leaves.tiles import Terrain, Tile
from hortus.languages import trc
from hortus.web.leaves.facts import facts

Step = Literal["table", "gardens", "market"]
SeatNumber = Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]
Slot = Annotated[int, Meta(ge=0, lt=MARKET_SIZE)]


class _Record(Struct, kw_only=True, frozen=True, forbid_unknown_fields=True):
    pass


class Plot(_Record, frozen=True):
    """One player's garden."""

    name: Annotated[str, Meta(max_length=200)]
    tiles: Annotated[tuple[tuple[Point, str], ...], Meta(max_length=FULL_GARDEN)] = ()
    picks: tuple[str, ...] = ()
    """The pieces tapped, where they could lie in several ways."""
    counts: tuple[tuple[str, int], ...] = ()
    is_kept: bool = False
    """Its tiles are those of the game being changed, so its moves are kept too."""

    def layout(self) -> dict[Point, Tile]:
        return {at: read_tile(tile) for at, tile in self.tiles}


class Draft(_Record, frozen=True, kw_only=True):
    plots: Annotated[tuple[Plot, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    cards: tuple[str, ...] = tuple(Cards().names)
    rules: Rules = "table"
    market: Annotated[tuple[str, ...], Meta(max_length=MARKET_SIZE)] = ()
    turn: SeatNumber | None = None
    burly: SeatNumber | None = None
    seed: int | None = None
    """Given if hortus deals the start tiles and the market."""
    origin: str | None = None
    """The text of the game that is being changed."""

    step: Step = "table"
    seat: SeatNumber = 0
    place: Point | None = None
    """Where in the garden a tile is being named."""
    slot: Slot | None = None
    """The same, in the market."""
    tapped: tuple[Terrain, ...] = ()

    @property
    def plot(self) -> Plot:
        return self.plots[self.seat % len(self.plots)]


class Tap(_Record, frozen=True, kw_only=True):
    """Exactly one of these is given."""

    step: Step | None = None
    players: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] | None = None
    name: tuple[SeatNumber, Annotated[str, Meta(max_length=200)]] | None = None
    rules: Rules | None = None
    card: str | None = None
    seat: SeatNumber | None = None
    place: Point | None = None
    slot: Slot | None = None
    tapped: tuple[Terrain, ...] | None = None
    tile: str | None = None
    """The tile that was named, or empty text to take the present one away."""
    picks: tuple[str, ...] | None = None
    count: tuple[str, int] | None = None
    turn: SeatNumber | None = None
    burly: SeatNumber | None = None


def new(dealt: bool) -> Draft:
    return _seated(Draft(plots=(Plot(_names()[0]),), seed=randrange(2**31) if dealt else None), 2)


def of(position: LeavesPosition) -> Draft:
    market = position.market or facts(position).standing.supply.market or ()
    return Draft(
        plots=tuple(map(_plot, position.players)),
        cards=tuple(position.cards.names),
        rules=position.rules,
        market=tuple(map(str, market)),
        turn=position.turn,
        burly=position.burly,
        origin=hortus.dumps(position),
        step="gardens",
        seat=position.to_move,
    )


def after(draft: Draft, tap: Tap) -> Draft:
    """A tap that is none of those below only closes the picker."""
    if tap.tapped is not None:
        return replace(draft, tapped=tap.tapped)
    if tap.tile is not None:
        return _with_tile(draft, tap.tile)
    draft = replace(draft, place=tap.place, slot=tap.slot, tapped=())
    if tap.step or tap.seat is not None:
        seat = draft.seat if tap.seat is None else tap.seat
        return _begun(replace(draft, step=tap.step or "gardens", seat=seat))
    if tap.players:
        return _seated(draft, tap.players)
    if tap.name:
        seat, name = tap.name[0], " ".join(tap.name[1].split()) or _names()[tap.name[0]]
        plots = (replace(p, name=name) if own == seat else p for own, p in enumerate(draft.plots))
        return replace(draft, plots=tuple(plots))
    if tap.card or tap.rules:
        cards = _with_card(draft.cards, CARDS.read(tap.card)) if tap.card else draft.cards
        plots = (replace(plot, picks=(), counts=()) for plot in draft.plots)
        return replace(draft, cards=cards, rules=tap.rules or draft.rules, plots=tuple(plots))
    if tap.picks is not None:
        return _with_plot(draft, replace(draft.plot, picks=tap.picks, counts=()))
    if tap.count:
        others = tuple(count for count in draft.plot.counts if count[0] != tap.count[0])
        counts = others if tap.count in draft.plot.counts else (*others, tap.count)
        return _with_plot(draft, replace(draft.plot, counts=counts))
    if tap.turn is not None:
        return replace(draft, turn=tap.turn)
    return draft if tap.burly is None else replace(draft, burly=tap.burly)


def _names() -> tuple[str, ...]:
    return (
        trc("player", "Robin"),
        trc("player", "Wren"),
        trc("player", "Finch"),
        trc("player", "Lark"),
    )


def _plot(player: Player) -> Plot:
    tiles = {**first_layout(player).tiles, **{move.at: move.tile for move in player.moves}}
    laid = tuple((at, str(tile)) for at, tile in tiles.items())
    picks = tuple(map(str, player.marks or ()))
    return Plot(player.name, laid, picks, tuple(player.pieces.items()), is_kept=True)


def _seated(draft: Draft, players: int) -> Draft:
    taken = {plot.name for plot in draft.plots}
    newcomers = (Plot(name) for name in _names() if name not in taken)
    plots = (*draft.plots, *newcomers)[:players]
    return replace(draft, plots=plots, seat=0, turn=None, burly=None)


def _with_card(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """A dweller takes the place of the one of its kind. Burly comes and goes."""
    others = tuple(own for own in cards if KIND_OF.get(own) != KIND_OF.get(card))
    return others if card == BURLY and card in cards else (*others, card)


def _with_plot(draft: Draft, plot: Plot) -> Draft:
    seat = draft.seat % len(draft.plots)
    return replace(draft, plots=(*draft.plots[:seat], plot, *draft.plots[seat + 1 :]))


def _with_tile(draft: Draft, tile: str) -> Draft:
    closed = replace(draft, place=None, slot=None, tapped=())
    if draft.slot is not None:
        market = (*draft.market[: draft.slot], tile, *draft.market[draft.slot + 1 :])
        closed = replace(closed, market=tuple(filter(None, market)))
        return _begun(closed) if tile else closed
    if draft.place is None:
        return closed
    tiles = {**dict(draft.plot.tiles), draft.place: tile}
    laid = tuple((at, own) for at, own in tiles.items() if own)[:FULL_GARDEN]
    if laid == draft.plot.tiles:
        return closed
    return _with_plot(replace(closed, turn=None, burly=None), Plot(draft.plot.name, laid))


def _begun(draft: Draft) -> Draft:
    """Where the next tile to name is plain, its picker opens by itself."""
    if draft.step == "gardens" and not draft.plot.tiles:
        return replace(draft, place=START)
    is_over = all(len(plot.tiles) == FULL_GARDEN for plot in draft.plots)
    if draft.step == "market" and len(draft.market) < MARKET_SIZE and not is_over:
        return replace(draft, slot=len(draft.market))
    return draft
