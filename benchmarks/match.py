"""A match between two ways of playing: the same deals, seats swapped, and an interval."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Seat:
    """How one player finished a game."""

    points: float
    """What the match compares."""
    won: bool


@dataclass(frozen=True)
class Tally:
    """The challenger's results, and the mean of the rivals', for each deal."""

    own: list[float]
    rivals: list[float]
    wins: int
    games: int

    def __str__(self):
        differences = [own - rival for own, rival in zip(self.own, self.rivals, strict=True)]
        own, rivals = statistics.fmean(self.own), statistics.fmean(self.rivals)
        return (
            f"{self.games} games: {own:.1f} against {rivals:.1f} points ({own / rivals:.3f} times),"
            f" difference {with_interval(differences)}, {self.wins / self.games:.1%} won"
        )


def with_interval(samples):
    """The mean and its 95% interval, by Student's t to second order."""
    mean, free = statistics.fmean(samples), len(samples) - 1
    if not free:
        return f"{mean:+.1f}"
    t = {1: 12.71, 2: 4.30, 3: 3.18}.get(free, 1.96 + 2.37 / free + 3.3 / free**2)
    return f"{mean:+.1f} ± {t * statistics.stdev(samples) / math.sqrt(len(samples)):.1f}"


def run_match(
    play: Callable[[int, list], Sequence[Seat]], challenger, rival, deals, players=2
) -> Tally:
    """`play(deal, seats)` plays one game. The challenger takes each seat once in every deal."""
    own, rivals, wins = [], [], 0
    for deal in deals:
        games = [
            play(deal, [challenger if seat == taken else rival for seat in range(players)])
            for taken in range(players)
        ]
        mine = [game[seat] for seat, game in enumerate(games)]
        others = [
            end
            for own_seat, game in enumerate(games)
            for seat, end in enumerate(game)
            if seat != own_seat
        ]
        own.append(statistics.fmean(end.points for end in mine))
        rivals.append(statistics.fmean(end.points for end in others))
        wins += sum(end.won for end in mine)
    return Tally(own, rivals, wins, players * len(own))
