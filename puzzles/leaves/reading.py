"""From the keys of an Under the Leaves file to a position."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import TypeVar

from hortus.games.errors import InputError
from hortus.games.leaves.cards import RULES, Cards, read_cards
from hortus.games.leaves.gaps import Guess
from hortus.games.leaves.markets import with_recorded_draws
from hortus.games.leaves.notation import Mark, read_marks, read_move, read_tile
from hortus.games.leaves.picture import Picture, guess_in, read_picture
from hortus.games.leaves.position import MOST_PLAYERS, LeavesPosition, Player, Puzzle
from hortus.games.leaves.tiles import Tile, face, faces
from hortus.games.position import seat_named
from hortus.games.words import reading
from hortus.languages import tr
from hortus.puzzles.game import Words, text_of
from hortus.puzzles.leaves.schema import LeavesFile, Seat, TilePuzzle
from hortus.puzzles.seats import counts_of, names_of, read_claim, seats_of

T = TypeVar("T")

LONGEST_LIST = 1000
LONGEST_TEXT = 10_000


def read(file: LeavesFile, rules: str | None, at: int | None) -> LeavesPosition:
    players = tuple(_players(file))
    names = [player.name for player in players]
    position = LeavesPosition(
        players=players,
        cards=Cards() if file.cards is None else _cards(file.cards),
        rules=RULES.read(file.rules if rules is None else rules),
        market=_tiles("market", file.market),
        earlier_markets=tuple(
            _each("earlier_markets", read_tile, market) for market in file.earlier_markets or ()
        ),
        bag=_tiles("bag", file.bag),
        turn=_seat("turn", file.turn, names),
        burly=_seat("burly", file.burly, names),
        puzzle=_puzzle(file.puzzle) if file.puzzle else None,
    )
    if position.burly is not None and not position.cards.burly:
        raise InputError(tr("nobody can hold the card, as `cards` does not list it"), "burly")
    laid = _laid(position, file.puzzle.laid or []) if file.puzzle else ()
    position = position if laid else with_recorded_draws(position)
    return _with_puzzle_begun(position if at is None else position.at(at), laid)


def _players(file: LeavesFile) -> Iterator[Player]:
    seats = seats_of(file, file.players, Seat, MOST_PLAYERS)
    for seat, name in zip(seats, names_of(seat.name for seat in seats), strict=True):
        with reading(tr("player {name}", name=name)) if file.players else nullcontext():
            player = _player(seat, name)
        yield player


def _player(seat: Seat, name: str) -> Player:
    if (seat.start is None) == (seat.garden is None):
        raise InputError(tr("give either `start` with `moves`, or a picture as `garden`"))
    if seat.garden is None and (seat.pieces is not None or seat.marks is not None):
        raise InputError(tr("`pieces` and `marks` go with a picture; moves place their own pieces"))
    with reading("start"):
        start = None if seat.start is None else read_tile(seat.start)
    picture, guess = (None, None) if seat.garden is None else _picture(seat.garden)
    return Player(
        name=name,
        start=start,
        picture=picture,
        guess=guess,
        pieces=counts_of(seat.pieces) if seat.pieces else {},
        marks=None if seat.marks is None else _marks(seat.marks),
        moves=_each("moves", read_move, seat.moves or []),
        claim=read_claim(seat.claim),
    )


def _picture(rows: Words) -> tuple[Picture, Guess | None]:
    with reading("garden"):
        text = text_of(rows, LONGEST_TEXT)
        return read_picture(text), guess_in(text)


def _marks(written: Words) -> tuple[Mark, ...]:
    with reading("marks"):
        return read_marks(text_of(written, LONGEST_TEXT))


def _cards(written: Words) -> Cards:
    with reading("cards"):
        return read_cards([text_of(written, LONGEST_TEXT)])


def _each(key: str, read_one: Callable[[str], T], texts: Sequence[str]) -> tuple[T, ...]:
    if len(texts) > LONGEST_LIST or any(len(text) > LONGEST_TEXT for text in texts):
        cause = tr(
            "too long: a list may have {items:,} items of {letters:,} letters",
            items=LONGEST_LIST,
            letters=LONGEST_TEXT,
        )
        raise InputError(cause, key)
    items = []
    for number, text in enumerate(texts, 1):
        with reading(tr("{key}, item {number}", key=key, number=number)):
            items.append(read_one(text))
    return tuple(items)


def _tiles(key: str, texts: Sequence[str] | None) -> tuple[Tile, ...] | None:
    return _each(key, read_tile, texts) if texts else None


def _seat(key: str, name: str | None, names: Sequence[str]) -> int | None:
    with reading(key):
        return None if name is None else seat_named(name, names)


def _puzzle(puzzle: TilePuzzle) -> Puzzle:
    tiles = None if puzzle.tiles == "box" else _each("puzzle, tiles", read_tile, puzzle.tiles)
    return Puzzle(tiles=tiles, order=puzzle.order, place=puzzle.place, maximize=puzzle.maximize)


def _laid(position: LeavesPosition, texts: Sequence[str]) -> tuple[Tile, ...]:
    """Moves that were edited by hand must not leave another puzzle behind unnoticed."""
    laid = _each("puzzle, laid", read_tile, texts)
    listed = faces((position.puzzle and position.puzzle.tiles) or ())
    for index, tile in enumerate(laid):
        if face(tile) not in listed - faces(laid[:index]) or not position.has_laid(tile):
            cause = tr(
                "list only tiles of the puzzle that are in `moves`, once each; take out {tile}",
                tile=tile,
            )
            raise InputError(cause, "puzzle.laid")
    return laid


def _with_puzzle_begun(position: LeavesPosition, written: tuple[Tile, ...]) -> LeavesPosition:
    """A puzzle's tiles do not follow the bag."""
    if not (laid := tuple(filter(position.has_laid, written))):
        return position
    has_room = all(own.moves_left for own in position.players if own.has_laid(laid[-1]))
    rest = position.puzzle.without(laid) if position.puzzle and has_room else None
    return replace(position, puzzle=rest, bag=None)
