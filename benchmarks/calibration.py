"""What advice forecast during games of self-play, against how those games ended."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

BINS = 5
TOLERANCE = 0.10
STAGES = ("opening", "middle", "ending")


@dataclass(frozen=True, kw_only=True)
class Forecast:
    """The advised move's figures in one position, and what became of its player."""

    game: object
    """Any label. The forecasts of one game share their luck."""
    progress: float
    """How much of the game had been played, from 0 to below 1."""
    expected: float
    margin: float
    win: float
    total: int
    won: bool


def report(forecasts: Sequence[Forecast]) -> str:
    games = len({forecast.game for forecast in forecasts})
    heading = f"{len(forecasts)} positions of {games} games; ± is one standard error"
    return "\n".join([heading, "", *_win_table(forecasts), "", *_total_table(forecasts)])


def _win_table(forecasts: Sequence[Forecast]) -> Iterator[str]:
    yield "win chance   positions  forecast     won    difference"
    gaps = []
    for index in range(BINS):
        label = f"{index / BINS:>4.0%} to {(index + 1) / BINS:<4.0%}"
        if not (some := [f for f in forecasts if min(int(f.win * BINS), BINS - 1) == index]):
            yield f"{label} {0:>9}"
            continue
        forecast = statistics.fmean(f.win for f in some)
        gap, error = _mean_by_games(some, lambda f: f.won - f.win)
        gaps.append(abs(gap))
        yield (
            f"{label} {len(some):>9} {forecast:>9.1%} {forecast + gap:>7.1%}"
            f" {100 * gap:>+7.1f} ± {100 * error:.1f}"
        )
    within = sum(gap <= TOLERANCE for gap in gaps)
    yield f"{within} of {BINS} bins are within {100 * TOLERANCE:.0f} points"


def _total_table(forecasts: Sequence[Forecast]) -> Iterator[str]:
    yield "stage    positions  expected    real     difference  median margin"
    stages = {
        stage: [f for f in forecasts if int(f.progress * len(STAGES)) == index]
        for index, stage in enumerate(STAGES)
    }
    for stage, some in {**stages, "all": forecasts}.items():
        if some:
            expected = statistics.fmean(f.expected for f in some)
            gap, error = _mean_by_games(some, lambda f: f.total - f.expected)
            yield (
                f"{stage:<8} {len(some):>9} {expected:>9.1f} {expected + gap:>7.1f}"
                f" {gap:>+7.2f} ± {error:.2f} {statistics.median(f.margin for f in some):>14.2f}"
            )


def _mean_by_games(
    forecasts: Sequence[Forecast], measure: Callable[[Forecast], float]
) -> tuple[float, float]:
    """The mean, and its standard error clustered by game, since only games are independent."""
    mean, residuals = statistics.fmean(map(measure, forecasts)), defaultdict(float)
    for forecast in forecasts:
        residuals[forecast.game] += measure(forecast) - mean
    if (games := len(residuals)) < 2:
        return mean, math.nan
    return mean, math.sqrt(games / (games - 1)) * math.hypot(*residuals.values()) / len(forecasts)
