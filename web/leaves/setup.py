"""Setting up a table: what a draft shows, and the position that it makes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from hortus.games.errors import HortusError, InputError
from hortus.games.leaves.cards import BURLY, DWELLERS, read_cards
from hortus.games.leaves.histories.histories import seat_order_notes
from hortus.games.leaves.layout import FULL_GARDEN, START, Layout, Point, joined
from hortus.games.leaves.notation import read_tile
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition, Player
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, Tile, faces
from hortus.languages import tr
from hortus.puzzles.seats import names_of
from hortus.web.game import Drawing, Entry, Setup, typed
from hortus.web.leaves import drawing
from hortus.web.leaves.choices import Candidate
from hortus.web.leaves.doubts import Doubts, doubts
from hortus.web.leaves.draft import Draft, Plot, Tap, after
from hortus.web.leaves.facts import Card, card_name, cards, facts
from hortus.web.leaves.picker import Picker, picker
from hortus.web.shell.texts import read


@dataclass(frozen=True)
class Spot:
    at: Point
    label: str
    is_laid: bool


@dataclass(frozen=True)
class Count:
    name: str
    label: str
    picture: Drawing
    values: Sequence[int]
    stated: int | None


@dataclass(frozen=True, kw_only=True)
class Bed:
    """The garden that is being entered."""

    picture: Drawing
    spots: Sequence[Spot]
    candidates: Sequence[Candidate]
    counts: Sequence[Count]
    has_moves: bool
    """It has an order of play on record, which a change would lose."""
    problem: str | None


@dataclass(frozen=True, kw_only=True)
class Scene:
    decks: Sequence[Sequence[Card]]
    """The cards of each kind, and then burly alone."""
    bed: Bed | None
    market: Sequence[Drawing | None]
    picker: Picker | None
    can_remove: bool
    to_move: int | None
    burly_holders: Sequence[int]
    """The seats to choose from, where the gardens cannot tell."""
    problem: str | None
    notes: Sequence[str]


class _Planted(NamedTuple):
    player: Player | None
    doubts: Doubts | None = None
    problem: str | None = None


def set_up(entry: Entry, tap: Entry | None) -> Setup[LeavesPosition]:
    draft = typed(entry, Draft)
    draft = draft if tap is None else after(draft, typed(tap, Tap))
    is_over = all(len(plot.tiles) == FULL_GARDEN for plot in draft.plots)
    position = problem = None
    try:
        names_of(plot.name for plot in draft.plots)
        if draft.seed is not None or draft.step == "market" or is_over:
            position = _position(draft)
    except HortusError as error:
        problem = error.cause if isinstance(error, InputError) else str(error)

    texts, pictures = cards(), [drawing.tile(read_tile(tile)) for tile in draft.market]
    scene = Scene(
        decks=[[texts[card] for card in deck] for deck in (*DWELLERS.values(), [BURLY])],
        bed=_bed(draft) if draft.step == "gardens" else None,
        market=[] if is_over else [*pictures, *[None] * (MARKET_SIZE - len(pictures))],
        picker=_picker(draft),
        can_remove=_named_tile(draft) is not None and draft.place != START,
        to_move=position.to_move if position and not is_over else None,
        burly_holders=_burly_holders(position) if position else (),
        problem=problem,
        notes=seat_order_notes(position) if position else (),
    )
    return Setup(draft, scene, [plot.name for plot in draft.plots], position)


def _position(draft: Draft) -> LeavesPosition:
    origin = _origin(draft) or LeavesPosition(players=())
    market = tuple(map(read_tile, draft.market))
    if draft.seed is None:
        players = tuple(_player(draft, seat) for seat in range(len(draft.plots)))
    else:
        chance = Random(draft.seed)
        market = tuple(chance.sample(GARDEN_TILES, MARKET_SIZE))
        starts = zip(draft.plots, chance.sample(START_TILES, len(draft.plots)), strict=False)
        players = tuple(Player(name=plot.name, start=start) for plot, start in starts)

    is_kept = len(players) == len(origin.players) and all(plot.is_kept for plot in draft.plots)
    has_same_market = is_kept and faces(market) == faces(facts(origin).standing.supply.market or ())
    is_over = not any(player.moves_left for player in players)
    position = replace(
        origin,
        players=players,
        cards=read_cards(draft.cards),
        rules=draft.rules,
        market=None if is_over and not is_kept else market or None,
        earlier_markets=origin.earlier_markets if is_kept else (),
        bag=origin.bag if has_same_market else None,
        turn=None if draft.turn is None else draft.turn % len(players),
        burly=None,
    )
    if draft.burly in _burly_holders(position):
        position = replace(position, burly=draft.burly)
    facts(position)
    return position


def _origin(draft: Draft) -> LeavesPosition | None:
    origin = read(draft.origin) if draft.origin else None
    return origin if isinstance(origin, LeavesPosition) else None


def _burly_holders(position: LeavesPosition) -> list[int]:
    holders = facts(replace(position, burly=None)).standing.burly_holders
    return sorted(seat for seat in holders if seat is not None) if len(holders) > 1 else []


def _player(draft: Draft, seat: int) -> Player:
    player, _, problem = _planted(draft, seat)
    if problem or not player:
        name = draft.plots[seat].name
        raise InputError(tr("Garden of {name}: {problem}", name=name, problem=problem))
    return player


def _planted(draft: Draft, seat: int) -> _Planted:
    plot, origin = draft.plots[seat], _origin(draft)
    tiles = plot.layout()
    if START not in tiles:
        return _Planted(None, problem=tr("The start tile is missing."))
    if len(joined(START, tiles)) < len(tiles):
        return _Planted(None, problem=tr("Some tiles are not joined to the start tile."))
    if plot.is_kept and origin and seat < len(origin.players):
        player = replace(origin.players[seat], name=plot.name)
    else:
        player = _pictured(plot)
    if not player.picture:
        return _Planted(player)
    found = doubts(player, read_cards(draft.cards), draft.rules, plot.picks, dict(plot.counts))
    if found.choice and found.choice.way is None and not player.moves:
        problem = tr("Some pieces could lie in several places. Tap the lit ones that hold a piece.")
        return _Planted(found.player, found, problem)
    return _Planted(found.player, found)


def _pictured(plot: Plot) -> Player:
    layout = Layout(plot.layout())
    if len(layout.tiles) == 1:
        return Player(name=plot.name, start=layout.tiles[START])
    left, top = map(min, zip(*layout.spaces, strict=True))
    picture = {(x - left, y - top): terrain for (x, y), terrain in layout.spaces.items()}
    return Player(name=plot.name, picture=picture)


def _bed(draft: Draft) -> Bed:
    seat, in_play = draft.seat % len(draft.plots), read_cards(draft.cards)
    layout, (player, found, problem) = Layout(draft.plot.layout()), _planted(draft, seat)
    openings = (layout.openings() or [START]) if len(layout.tiles) < FULL_GARDEN else []
    labels: dict[str, str] = {
        "bees": tr("Bees"),
        "hummingbirds": tr("Hummingbirds"),
        **{str(kind): card_name(card) for kind, card in in_play.dwellers.items()},
    }
    stated = dict(draft.plot.counts)
    return Bed(
        picture=drawing.garden(
            layout, found.garden.pieces if found else {}, in_play, room=openings
        ),
        spots=[
            Spot(at, drawing.place_name(at), at in layout.tiles)
            for at in sorted([*layout.tiles, *openings])
        ],
        candidates=found.choice.candidates if found and found.choice else (),
        counts=[
            Count(name, labels[name], drawing.token(name), values, stated.get(name))
            for name, values in (found.options if found else {}).items()
        ],
        has_moves=bool(player and player.moves),
        problem=problem if layout.tiles else None,
    )


def _picker(draft: Draft) -> Picker | None:
    if draft.place is None and draft.slot is None:
        return None
    out = [*draft.market, *(tile for plot in draft.plots for _, tile in plot.tiles)]
    taken = faces(map(read_tile, out)) - faces(filter(None, [_named_tile(draft)]))
    box = START_TILES if draft.place == START else GARDEN_TILES
    left = [tile for tile in box if tile not in taken]
    return picker(left, draft.tapped, as_it_lies=draft.slot is None) if left else None


def _named_tile(draft: Draft) -> Tile | None:
    """The tile that lies where the picker is open."""
    if draft.slot is not None:
        return read_tile(draft.market[draft.slot]) if draft.slot < len(draft.market) else None
    return draft.plot.layout().get(draft.place) if draft.place else None
