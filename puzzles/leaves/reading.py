"""From the keys of an Under the Leaves file to a position."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from msgspec.structs import asdict

from hortus.games.errors import InputError
from hortus.games.leaves.cards import RULES, Cards, read_cards
from hortus.games.leaves.notation import Mark, read_marks, read_move, read_tile
from hortus.games.leaves.picture import Picture, read_picture
from hortus.games.leaves.position import MARKET_SIZE, MOST_PLAYERS, LeavesPosition, Player, Puzzle
from hortus.games.leaves.tiles import Tile, face
from hortus.games.position import Claim
from hortus.games.words import content_lines, quote, reading, tidy, unknown
from hortus.puzzles.leaves.schema import ClaimedParts, LeavesFile, Pieces, Seat, TilePuzzle

T = TypeVar("T")

LONGEST_LIST = 1000
LONGEST_TEXT = 10_000


def read(file: LeavesFile, rules: str | None, at: int | None) -> LeavesPosition:
    players = _players(file)
    names = [player.name for player in players]
    position = LeavesPosition(
        players=players,
        cards=_cards(file.cards),
        rules=RULES.read(file.rules if rules is None else rules),
        market=_tiles("market", file.market),
        bag=_tiles("bag", file.bag),
        turn=_seat("turn", file.turn, names),
        burly=_seat("burly", file.burly, names),
        puzzle=_puzzle(file.puzzle) if file.puzzle else None,
    )
    if position.burly is not None and not position.cards.burly:
        raise InputError("nobody can hold the card, as `cards` does not list it", "burly")
    markets = [_each("earlier_markets", read_tile, one) for one in file.earlier_markets or ()]
    if position.bag is None and markets:
        position = replace(position, bag=_bag_from(markets, position))
    return position if at is None else position.at(at)


def _players(file: LeavesFile) -> tuple[Player, ...]:
    at_top = {key: getattr(file, key) for key in Seat.__struct_fields__}
    if file.players is None:
        return (_player(Seat(**at_top), 1),)
    for key in (key for key, value in at_top.items() if value is not None):
        raise InputError("this key belongs under one of the [[players]]", key)
    if not 1 <= len(file.players) <= MOST_PLAYERS:
        raise InputError(f"1 to {MOST_PLAYERS} can play, not {len(file.players)}", "players")

    players: list[Player] = []
    for number, seat in enumerate(file.players, 1):
        with reading(f"player {_name(seat, number)}"):
            player = _player(seat, number)
        if any(_is_same(other.name, player.name) for other in players):
            raise InputError(f"two players are named {quote(player.name)}", "players")
        players.append(player)
    return tuple(players)


def _name(seat: Seat, number: int) -> str:
    return " ".join((seat.name or "").split()) or str(number)


def _is_same(name: str, other: str) -> bool:
    return tidy(name).casefold() == tidy(other).casefold()


def _player(seat: Seat, number: int) -> Player:
    if (seat.start is None) == (seat.garden is None):
        raise InputError("give either `start` with `moves`, or a picture as `garden`")
    if seat.garden is None and (seat.pieces is not None or seat.marks is not None):
        raise InputError("`pieces` and `marks` go with a picture; moves place their own pieces")
    with reading("start"):
        start = None if seat.start is None else read_tile(seat.start)
    return Player(
        name=_name(seat, number),
        start=start,
        picture=None if seat.garden is None else _picture(seat.garden),
        pieces=_counts(seat.pieces) if seat.pieces else {},
        marks=None if seat.marks is None else _marks(seat.marks),
        moves=_each("moves", read_move, seat.moves or []),
        claim=_claim(seat.claim),
    )


def _lines(written: str | list[str]) -> str:
    text = written if isinstance(written, str) else "\n".join(written)
    if sum(len(line) + 1 for _, line in content_lines(text)) > LONGEST_TEXT:
        raise InputError(f"too long: this may have {LONGEST_TEXT:,} letters")
    return text


def _picture(rows: str | list[str]) -> Picture:
    with reading("garden"):
        return read_picture(_lines(rows))


def _marks(written: str | list[str]) -> tuple[Mark, ...]:
    with reading("marks"):
        return read_marks(_lines(written))


def _cards(written: str | list[str] | None) -> Cards:
    with reading("cards"):
        return Cards() if written is None else read_cards(re.findall(r"[^\s,;]+", _lines(written)))


def _counts(pieces: Pieces) -> dict[str, int]:
    return {part: count for part, count in asdict(pieces).items() if count is not None}


def _claim(claim: int | ClaimedParts | None) -> Claim | None:
    if isinstance(claim, ClaimedParts):
        return _counts(claim) or None
    return None if claim is None else {"total": claim}


def _each(key: str, read_one: Callable[[str], T], texts: Sequence[str]) -> tuple[T, ...]:
    if len(texts) > LONGEST_LIST or any(len(text) > LONGEST_TEXT for text in texts):
        cause = f"a list may have {LONGEST_LIST:,} items of {LONGEST_TEXT:,} letters"
        raise InputError(f"too long: {cause}", key)
    items = []
    for number, text in enumerate(texts, 1):
        with reading(f"{key}, item {number}"):
            items.append(read_one(text))
    return tuple(items)


def _tiles(key: str, texts: Sequence[str] | None) -> tuple[Tile, ...] | None:
    return _each(key, read_tile, texts) if texts else None


def _seat(key: str, name: str | None, names: Sequence[str]) -> int | None:
    if name is None:
        return None
    for seat, known in enumerate(names):
        if _is_same(known, name):
            return seat
    raise unknown("player", name, names).within(key)


def _puzzle(puzzle: TilePuzzle) -> Puzzle:
    tiles = None if puzzle.tiles == "box" else _each("puzzle, tiles", read_tile, puzzle.tiles)
    return Puzzle(tiles=tiles, order=puzzle.order, place=puzzle.place, maximize=puzzle.maximize)


def _bag_from(
    markets: Sequence[tuple[Tile, ...]], position: LeavesPosition
) -> tuple[Tile, ...] | None:
    """The draws of a game whose every market is on record; None if any is missing or at odds."""
    taken = [face(move.tile) for _, _, move in position.history()]
    if position.has_pictures or len(markets) != len(taken):
        return None
    bag = list(markets[0])
    for tile, (before, after) in zip(
        taken, pairwise([*markets, position.market or ()]), strict=True
    ):
        offered = {*map(face, before)}
        if len(offered) != MARKET_SIZE or offered - {*map(face, after)} != {tile}:
            return None
        bag += [drawn for drawn in after if face(drawn) not in offered]
    return tuple(bag)
