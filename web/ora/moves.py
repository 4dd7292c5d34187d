"""Moves that are only looked at: those played so far, and advised ones drawn on the lands."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hortus.games.ora.engine import apply
from hortus.games.ora.narration import describe
from hortus.games.ora.notation import COMMIT, Command, Verb, commands_in, read_command
from hortus.games.ora.position import GamePosition
from hortus.games.ora.state import NEUTRAL_SEAT, Site, State
from hortus.languages import spoken
from hortus.web.game import Mark, Moment
from hortus.web.ora.entry import Entry
from hortus.web.ora.prose import without_codes


class _Run(NamedTuple):
    at: int
    before: State
    commands: list[Command]


def moments(position: GamePosition, last: int = 0) -> list[Moment]:
    """Each action with its contract's answer, or only the `last` few."""
    return _moments(position, last, position.log, spoken())


@lru_cache(maxsize=16)
def _moments(position: GamePosition, last: int, _log: object, _language: str) -> list[Moment]:
    """Positions are equal whichever moves led to them, so the log is part of the key."""
    return [
        Moment(
            at=at + len(commands),
            round=before.round,
            player=before.actor.name,
            words=without_codes(describe(before, commands)),
            since=at,
        )
        for at, before, commands in list(_runs(position))[-last:]
    ]


def _runs(position: GamePosition) -> Iterator[_Run]:
    state = position.start()
    run = _Run(position.set_up_lines, state.copy(), [])
    for command in map(read_command, position.log[run.at :]):
        apply(state, command)
        run.commands.append(command)
        if command == COMMIT:
            yield run
            run = _Run(run.at + len(run.commands), state.copy(), [])
    if run.commands:
        yield run


def mark(state: State, seat: int, play: Sequence[str]) -> Mark:
    """The move is not played, since advice may be for a player whose turn is yet to come."""
    lit: list[Site] = []
    ghosts: dict[Site, str] = {}
    tiles, cards = [], []
    for command in map(read_command, commands_in("\n".join(play))):
        if command.tile:
            tiles.append((seat, command.tile))
        elif command.verb in (Verb.BUILD, Verb.SETTLE):
            is_neutral = state.in_neutral_phase and command.verb is Verb.BUILD
            ghosts[Site(NEUTRAL_SEAT if is_neutral else seat, command.spaces[0])] = command.card
            cards.append(command.card)
        else:
            used = [*_sites_of(state, seat, command, lit)][:1]
            lit += [*used, *(Site(seat, space) for space in command.spaces)]
            cards += [command.card] * bool(command.card and not used)
    sites = [*ghosts, *lit]
    entry = Entry(
        seat=sites[0].seat if sites else seat,
        lit=tuple(lit),
        ghosts=tuple(ghosts.items()),
        tiles=tuple(tiles),
    )
    move = "\n".join(play) if seat == state.seat_to_move else None
    return Mark(entry.plain(), overlay={"sites": sites, "cards": cards, "play": move})


def _sites_of(state: State, seat: int, command: Command, so_far: Sequence[Site]) -> list[Site]:
    """Where the named building stands, the likeliest first: a basic one may name no colour."""
    sites = [
        site
        for site in state.sites()
        if state.card_at(site).id == command.card
        and command.colour in (None, state.seats[site.seat].colour)
    ]
    is_hired = command.verb is Verb.WORK_CONTRACT
    return sorted(sites, key=lambda site: (site not in so_far, (site.seat == seat) == is_hired))
