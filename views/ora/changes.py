"""Which spaces tell one position from another."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from hortus.games.ora.engine import after
from hortus.games.ora.land import Land, Space
from hortus.games.ora.notation import COMMIT, Command, Verb, read_command
from hortus.games.ora.position import GamePosition, OraPosition
from hortus.games.ora.state import Site, State


def changed_spaces(before: OraPosition, now: OraPosition) -> list[frozenset[Space]]:
    """For each seat of `now`, the spaces that were bought, built on, cleared or used."""
    earlier = _lands(before)
    move = _move_between(before, now)
    used = set(_sites_used(*move)) if move else set()
    return [
        frozenset(
            space
            for space in land.terrain
            if Site(seat, space) in used or _differs(earlier.get(name, land), land, space)
        )
        for seat, (name, land) in enumerate(_lands(now).items())
    ]


def seat_that_moved(before: OraPosition, now: OraPosition) -> int | None:
    """Whoever acts first. Advice for a player out of turn has the others pass before them."""
    if (move := _move_between(before, now)) is None:
        return None
    state, commands = move
    return after(state, takewhile(lambda command: command == COMMIT, commands[:-1])).seat_to_move


def _lands(position: OraPosition) -> dict[str | None, Land]:
    """By the player's name. The neutral player, who comes last, has none."""
    lands: dict[str | None, Land] = {holding.name: holding.land for holding in position.holdings()}
    if isinstance(position, GamePosition) and (neutral := position.state().neutral):
        lands[None] = neutral.land
    return lands


def _differs(before: Land, land: Land, space: Space) -> bool:
    return space not in before.terrain or before.cards.get(space) != land.cards.get(space)


def _move_between(before: OraPosition, now: OraPosition) -> tuple[State, Sequence[Command]] | None:
    """The commands that were played or taken back, with the state in which they begin."""
    if not (isinstance(before, GamePosition) and isinstance(now, GamePosition)):
        return None
    shorter, longer = sorted((before, now), key=lambda position: len(position.log))
    lines = longer.log[len(shorter.log) :]
    return (shorter.state(), [*map(read_command, lines)]) if lines else None


def _sites_used(state: State, commands: Sequence[Command]) -> Iterator[Site]:
    """Command by command, since the clergy may be back at hand by the end of the move."""
    for command in commands:
        earlier, state = state, after(state, [command])
        yield from _occupied(state) - _occupied(earlier)
        if command.verb in (Verb.USE, Verb.WORK_CONTRACT):
            yield from _named_sites(state, command)


def _occupied(state: State) -> set[Site]:
    return {site for player in state.seats for site in (player.prior, *player.brothers) if site}


def _named_sites(state: State, command: Command) -> Iterator[Site]:
    """A use may place nobody, and a work contract may still wait for its owner's answer."""
    for seat, player in enumerate(state.seats):
        for space, card in player.land.cards.items():
            if card.id == command.card and (not card.is_basic or player.colour == command.colour):
                yield Site(seat, space)
