"""All that a position allows: its gardens' pasts, checked by the rules and put side by side."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from hortus.games.errors import HortusError, IllegalError
from hortus.games.leaves.histories.contests import Contests
from hortus.games.leaves.histories.past import Past, largest_zones
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.replay import legal_under, replay
from hortus.games.leaves.supply import Dealer, Supply
from hortus.games.leaves.table import FIRST_RECORD, Table
from hortus.languages import tr


@dataclass(frozen=True)
class Histories:
    pasts: tuple[Past, ...]
    contests: Contests
    contenders: tuple[int, ...]
    """The seats with the largest zone, if it is large enough for burly."""
    table: Table
    """Only its layouts are sure."""
    supply: Supply


def histories_of(position: LeavesPosition, placed: Collection[int] = ()) -> Histories:
    """Raises IllegalError if there are none. For the seats `placed`, pieces are told apart."""
    if not position.has_pictures:
        return _histories(position, placed, replay(position))
    try:
        return _histories(position, placed)
    except IllegalError as error:
        other = replace(position, rules="bga" if position.rules == "table" else "table")
        try:
            _histories(other, ())
        except HortusError:
            raise error from None
        raise legal_under(other.rules, error) from None


def seat_order_notes(position: LeavesPosition) -> tuple[str, ...]:
    made = [player.moves_made for player in position.players]
    if made == sorted(made, reverse=True) and made[0] - made[-1] <= 1:
        return ()
    numbers = ", ".join(
        tr("{name}: {moves}", name=name, moves=count)
        for name, count in zip(position.names, made, strict=True)
    )
    return (tr("The numbers of moves ({numbers}) do not fit the seat order.", numbers=numbers),)


def _histories(
    position: LeavesPosition, placed: Collection[int], replayed: tuple[Table, Supply] | None = None
) -> Histories:
    Dealer(position)  # The search below takes the tiles to be those of the box.
    sizes = [largest_zones(player) for player in position.players if position.cards.burly]
    contenders = _record_holders([own[-1] for own in sizes])
    tied = contenders if len(contenders) > 1 else ()
    played = dict(enumerate(replayed[0].gardens)) if replayed else {}
    pasts = tuple(
        Past(player, position, placed=seat in placed, timed=seat in tied, played=played.get(seat))
        for seat, player in enumerate(position.players)
    )
    table, supply = replayed or replay(position, Table(tuple(past.first for past in pasts)))
    holder = None if _burly_is_overtaken(position, sizes) else position.burly
    contests = Contests([past.outcomes for past in pasts], contenders, holder)
    if holder is not None and not (holder in contenders and contests.sheets[holder]):
        why = tr("no order of play gives this player burly")
        reason = why if position.cards.burly else tr("burly is not in play, so nobody holds it")
        raise IllegalError(reason, position.names[holder])
    return Histories(pasts, contests, contenders, table, supply)


def _record_holders(sizes: list[int]) -> tuple[int, ...]:
    return tuple(seat for seat, size in enumerate(sizes) if FIRST_RECORD < size == max(sizes))


def _burly_is_overtaken(position: LeavesPosition, sizes: list[list[int]]) -> bool:
    """Whether a move since the pictures beat a record that the file's holder may have held."""
    if not sizes or not position.has_pictures:
        return False
    players = list(enumerate(position.players))
    last_round, last_seat = max((own.pictured_moves, seat) for seat, own in players if own.picture)
    # A garden that is written as moves has made some of them by the time of the pictures.
    made = [0 if own.picture else max(0, last_round - (seat > last_seat)) for seat, own in players]
    largest = [own[: moves + 1][-1] for own, moves in zip(sizes, made, strict=True)]
    for seat, index, _ in position.history():
        if index >= made[seat]:
            size = sizes[seat][index + 1]
            if size > max(largest) and position.burly in _record_holders(largest):
                return True
            largest[seat] = size
    return False
