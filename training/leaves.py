"""Train the Leaves value network and its move-ordering prior by self-play, and write the weights.

    python -m training.leaves

The network learns by TD(λ), with the trace cut at exploring moves, and the prior by regression on
the network's values. Each garden is played under random cards, from a market or from a puzzle's
tiles. Rivals only take tiles away.
"""

import argparse
import random
import time
from pathlib import Path

import numba
import numpy as np

from hortus.games.leaves.cards import DWELLERS, Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES
from hortus.solver.jit.decorators import helper
from hortus.solver.jit.intrinsics import below, copy
from hortus.solver.leaves.codec.encoding import encode_faces, encode_garden
from hortus.solver.leaves.codec.weights import WEIGHTS_FILE, load_weights, new_tools, save_weights
from hortus.solver.leaves.kernel.features import FEATURES
from hortus.solver.leaves.kernel.laying import play
from hortus.solver.leaves.kernel.network import (
    WEIGHTS,
    head_of,
    points_to_come,
    prior_features,
    site_of,
)
from hortus.solver.leaves.kernel.outlook import (
    ALONE,
    HIDDEN,
    IN_HAND,
    IN_ORDER,
    PLENTY,
    SUPPLIES,
    WITH_RIVALS,
    foresee,
)
from hortus.solver.leaves.kernel.shortlist import LONGEST, appraise, fill_shortlist
from hortus.solver.leaves.kernel.state import (
    FACE,
    FULL_GARDEN,
    GARDEN,
    points,
    position_of,
    reserve,
)
from hortus.solver.leaves.kernel.touch import touch_of

BATCH = 20_000
SUPPLY_MIX = np.repeat([WITH_RIVALS, ALONE, IN_ORDER, IN_HAND, PLENTY], [16, 5, 13, 5, 1])
LAMBDA = 0.5
EXPLORING_ONE_IN = 16
PRIOR_RATE = 0.5
"""As a multiple of the network's rate."""


@helper
def learn_value(garden, target, weights, view, sightings, rate):
    """One gradient step. Each feature's row has its own step size, so that rare ones keep up."""
    head = head_of(garden, view)
    error = np.float32(min(max(target - points_to_come(garden, weights, view), -6.0), 6.0))
    hidden = view.hidden
    for unit in range(HIDDEN):
        active = max(hidden[unit], np.float32(0))
        hidden[unit] = error * weights.output[head, unit] * (active > 0)
        weights.output[head, unit] += 0.05 * rate * error * active
    weights.bias[head] += rate * error
    for index in range(view.size):
        feature = view.features[index]
        sightings[feature] += 1
        step = np.float32(
            0.25 * rate * min((sightings[FEATURES] / sightings[feature]) ** 0.33, 6.0)
        )
        row = weights.embedding[feature]
        for unit in range(HIDDEN):
            row[unit] += step * hidden[unit]
    sightings[FEATURES] += 1


@helper
def learn_prior(garden, scratch, shortlist, worths, weights, rate):
    """Only differences between moves matter, so the mean error is left alone."""
    mean = 0.0
    for index in range(shortlist.size):
        mean += (worths[index] - shortlist.merits[index]) / shortlist.size
    for index in range(shortlist.size):
        move = shortlist.moves[index]
        error = worths[index] - shortlist.merits[index] - mean
        copy(scratch, garden)
        reserve(scratch, position_of(move))
        site = site_of(scratch, position_of(move))
        for feature in prior_features(scratch, touch_of(scratch, move), site):
            weights.prior[feature] += PRIOR_RATE * rate * error


@numba.njit
def known_tiles(faces, supply, turn):
    """`faces` is shuffled. A market is its first three; a puzzle's tiles follow those laid."""
    if supply <= ALONE:
        return faces[:3]
    return faces[turn : len(faces) if supply == PLENTY else ROUNDS]


@helper
def take(faces, face, supply, turn, seed):
    taken = 0
    while faces[taken] != face:
        taken += 1
    if supply > ALONE:
        faces[taken], faces[turn] = faces[turn], faces[taken]
        return
    takers = 1 if supply == ALONE else 2 + below(seed, 4) // 3
    for drawn in range(3 + 3 * turn, 3 + 3 * turn + takers):
        faces[taken], faces[drawn] = faces[drawn], faces[taken]
        taken = below(seed, 3)


@numba.njit
def play_garden(gardens, views, faces, tools, rate, seed):
    """Fill `gardens`, and `views` with what was known. Give what each turn was thought worth."""
    weights, view, shortlist = tools.weights[0], tools.views[0], tools.shortlists[0]
    moves, listed = np.zeros(LONGEST, np.int64), np.zeros(LONGEST)
    worths, explored = np.zeros(ROUNDS), np.zeros(ROUNDS, np.bool_)
    for turn in range(ROUNDS):
        garden, scratch = gardens[turn], tools.gardens[0]
        known = known_tiles(faces, view.supply, turn)
        foresee(view, known)
        shortlist.room = 6 if view.supply == IN_ORDER else LONGEST if below(seed, 8) == 0 else 12
        offered = known[:1] if view.supply == IN_ORDER else known
        fill_shortlist(garden, scratch, offered, weights, shortlist)
        for index in range(shortlist.size):
            move = shortlist.moves[index]
            moves[index], listed[index] = appraise(garden, scratch, move, weights, view)
        chosen = listed[: shortlist.size].argmax()
        worths[turn] = listed[chosen]
        if turn + 1 < ROUNDS:
            learn_prior(garden, scratch, shortlist, listed, weights, rate)
            explored[turn] = below(seed, EXPLORING_ONE_IN) == 0
        move = moves[below(seed, shortlist.size) if explored[turn] else chosen]
        copy(gardens[turn + 1], garden)
        play(gardens[turn + 1], move)
        view.taken = move & FACE
        copy(views[turn + 1], view)
        take(faces, move & FACE, view.supply, turn, seed)
    return worths, explored


@numba.njit
def train(games, starts, faces, tools, sightings, rate, seed):
    """Learn from a batch of gardens, and give their mean points by supply."""
    gardens, views = np.empty(FULL_GARDEN, GARDEN), np.empty(FULL_GARDEN, tools.views.dtype)
    totals, played = np.zeros(SUPPLIES), np.zeros(SUPPLIES)
    for game in range(games):
        copy(gardens[0], starts[below(seed, len(starts))])
        for index in range(len(faces)):
            other = index + below(seed, len(faces) - index)
            faces[index], faces[other] = faces[other], faces[index]
        supply = tools.views[0].supply = SUPPLY_MIX[game % len(SUPPLY_MIX)]
        worths, explored = play_garden(gardens, views, faces, tools, rate, seed)
        totals[supply] += points(gardens[ROUNDS])
        played[supply] += 1
        target = worths[ROUNDS - 1]
        for turn in range(ROUNDS - 1, 0, -1):
            lambda_ = 0.0 if explored[turn] else LAMBDA
            target = lambda_ * target + (1 - lambda_) * worths[turn]
            to_come = target - points(gardens[turn])
            learn_value(gardens[turn], to_come, tools.weights[0], views[turn], sightings, rate)
    return totals / np.maximum(played, 1)


def start_gardens(rng):
    gardens = [
        Garden.begin(
            rng.choice(START_TILES),
            Cards(*map(rng.choice, DWELLERS.values())),
            rng.choice(["table", "table", "bga"]),
        )
        for _ in range(4000)
    ]
    return np.concatenate([encode_garden(garden) for garden in gardens]).astype(GARDEN)


def fresh_weights(seed):
    weights, normal = np.zeros(1, WEIGHTS), np.random.default_rng(seed).normal
    weights["embedding"] = normal(0, 0.03, (FEATURES, HIDDEN))
    weights["output"] = normal(0, 0.15, HIDDEN)
    weights["bias"] = np.outer([3.6, 3.6, 3.0, 3.8, 4.8], np.arange(FULL_GARDEN)).ravel()
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=600_000)
    parser.add_argument("--rate", type=float, default=0.001, help="falls to 0 along the way")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="begin from the bundled weights")
    parser.add_argument(
        "--out", type=Path, default=WEIGHTS_FILE, help="by default the bundled ones"
    )
    options = parser.parse_args()

    weights = load_weights().copy() if options.resume else fresh_weights(options.seed)
    tools, sightings = new_tools(weights, LONGEST, ALONE), np.ones(FEATURES + 1)
    starts, faces = start_gardens(random.Random(options.seed)), encode_faces(GARDEN_TILES)
    seed, began = np.array([options.seed]), time.process_time()
    print("mean points with rivals, alone, in order, in hand and from the box")
    for done in range(0, options.games, BATCH):
        games, rate = min(BATCH, options.games - done), options.rate * (1 - done / options.games)
        means = train(games, starts, faces, tools, sightings, rate, seed)
        seconds = time.process_time() - began
        print(f"{done + games:>9} games {seconds:5.0f} s {means.round(2)}", flush=True)
    save_weights(tools.weights, options.out)


if __name__ == "__main__":
    main()
