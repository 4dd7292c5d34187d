"""What a player is told when a move goes into their file, or comes out of it."""

from collections.abc import Iterator
from contextlib import suppress

from hortus.games.errors import HortusError
from hortus.games.leaves.garden import COUNTS, Garden
from hortus.games.leaves.histories.histories import histories_of
from hortus.games.leaves.notation import Move, write_point
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.replay import supply_of
from hortus.games.leaves.tiles import faces
from hortus.games.leaves.turn import answers_puzzle, missing_draw_notes
from hortus.languages import all_of, tr
from hortus.puzzles.game import Receipt
from hortus.solver.leaves.score import score
from hortus.solver.leaves.wording import pieces_gained, pieces_in_words


def of_turn(before: LeavesPosition, move: Move | None, after: LeavesPosition) -> Receipt:
    sentences = [*(_laying(before, move) if move else ()), *_drawing(before, after)]
    if move and answers_puzzle(before, move.tile) and not after.puzzle:
        sentences.append(tr("That was the puzzle's last tile."))
    if not after.is_over:
        return Receipt(" ".join([*sentences, _next(after)]), missing_draw_notes(after))
    final = score(after)
    sentences.append(tr("The game is over."))
    if len(final.players) == 1 and final.players[0].total is not None:
        sentences.append(tr("The final score is {total}.", total=final.players[0].total))
    elif len(final.players) > 1 and final.winners:
        sentences.append(_result(final.winners))
    return Receipt(" ".join(sentences), final.notes)


def of_undo(before: LeavesPosition, move: Move) -> Receipt:
    """`before` is the position in which the move was made."""
    name = _mover(before)
    return Receipt(
        f"{tr('The move {move} of {name} is taken back.', move=move, name=name)} {_next(before)}"
    )


def _laying(position: LeavesPosition, move: Move) -> Iterator[str]:
    seat = position.to_move
    histories = histories_of(position, placed=[seat])
    ways = list(_ways(histories.pasts[seat].gardens, move))
    gains = [pieces_gained(*way) for way in ways]
    least = {name: min(own[name] for own in gains) for name in COUNTS}
    pieces = pieces_in_words(least, position.cards)
    values = {"name": _mover(position), "tile": move.tile, "at": write_point(move.at)}
    if pieces:
        yield tr("{name} lays {tile} at {at} and earns {pieces}.", pieces=pieces, **values)
    else:
        yield tr("{name} lays {tile} at {at} and earns nothing yet.", **values)
    if any(own != least for own in gains):
        yield tr("It may earn more, depending on where the pictured pieces lie.")
    size = ways[0][1].layout.largest_zone
    if position.cards.burly and len(position.players) > 1 and size > histories.table.record:
        yield tr("Its zone of {size} spaces is the new record, which holds burly.", size=size)


def _ways(gardens: list[Garden], move: Move) -> Iterator[tuple[Garden, Garden]]:
    """The garden before and after the move, for each lie of its pieces that allows the move."""
    for garden in gardens:
        with suppress(HortusError):
            yield garden, garden.after(move)


def _drawing(before: LeavesPosition, after: LeavesPosition) -> Iterator[str]:
    earlier, now = (
        position.market or supply_of(position).market or () for position in (before, after)
    )
    drawn = [tile for tile in now if not faces([tile]) <= faces(earlier)]
    if len(drawn) == 1:
        yield tr("{tile} is drawn.", tile=drawn[0])


def _next(position: LeavesPosition) -> str:
    return tr("{name} is next.", name=_mover(position))


def _mover(position: LeavesPosition) -> str:
    return _called(position.names[position.to_move])


def _called(name: str) -> str:
    """A seat's number alone would read as a count."""
    return tr("Player {name}", name=name) if name.isdigit() else name


def _result(winners: tuple[str, ...]) -> str:
    if len(winners) == 1:
        return tr("{name} wins.", name=_called(winners[0]))
    return tr("{names} share the win.", names=all_of(map(_called, winners)))
