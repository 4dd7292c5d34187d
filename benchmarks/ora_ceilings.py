"""How tight Ora's ceilings are, whether any game beats one, and how soon a last move is proved."""

import argparse
import gzip
import json
import statistics
import time
from collections.abc import Iterator
from itertools import pairwise
from operator import truediv
from pathlib import Path

import hortus
from benchmarks.ora_endings import people_games
from hortus.games.errors import IllegalError
from hortus.games.ora.engine import after
from hortus.games.ora.position import GamePosition
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.games.ora.state import State
from hortus.models.ora.counting.outlook import outlook_of
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora.proof.cpsat import relaxed_ceiling
from hortus.solver.ora.proof.last_moves import rank_last_moves
from hortus.solver.ora.search.endgame import ceiling, last_move_outlook

RECORDS = Path(__file__).resolve().parents[2] / "shared" / "ora"
ACTIONS_LEFT = (64, 32, 16, 8, 4, 2, 1)


def recorded_games() -> list[GamePosition]:
    if not RECORDS.exists():
        print(f"{RECORDS} is absent, so no recorded game is measured.")
        return []
    lines = (RECORDS / "games-real.jsonl").read_text(encoding="utf-8").splitlines()
    lines += gzip.decompress((RECORDS / "games-generated.jsonl.gz").read_bytes()).splitlines()
    return [GamePosition(log=tuple(json.loads(line)["log"]), rules=KENNERSPIEL) for line in lines]


def states(game: GamePosition) -> Iterator[tuple[int, State]]:
    """The state after each number of commands."""
    state = game.start()
    yield game.set_up_lines, state
    for count in range(game.set_up_lines, len(game.log)):
        state = after(state, [game.log[count]])
        yield count + 1, state


def with_actions_left(game: GamePosition, actions: int) -> GamePosition:
    """The solo game just before its last so many actions."""
    starts = ((n, s) for n, s in states(game) if s.phase == "action" and not s.progress.acted)
    return game.at(next(n for n, state in starts if outlook_of(state, 0).actions <= actions))


def halfway() -> None:
    print("Halfway through people's games, on one worker: ceiling over the final total")
    loosest, advised = [], []
    for name, game in people_games():
        totals = [player.score.total for player in game.state().players]
        position = game.at(len(game.log) // 2)
        ceilings = [player.bound for player in hortus.bound(position, workers=1).players]
        if None in ceilings:
            continue
        advice = hortus.best(position, workers=1)
        loosest.append(max(map(truediv, ceilings, totals)))
        advised.append(advice.moves[0].bound / totals[game.names.index(advice.player)])
        print(f"{name:28} {loosest[-1]:.2f} {advised[-1]:.2f}", flush=True)
    print(
        f"Medians: {statistics.median(loosest):.2f} for the loosest player in `bound`,"
        f" {statistics.median(advised):.2f} for the first move of `best`"
    )


def solo_set_up() -> None:
    print("\nSolo from the set-up, 10 s: ceiling over the bundled record")
    records = {listing.name: listing.value for listing in hortus.library()}
    for country in ("france", "ireland"):
        name = f"ora-solo-{country}"
        game = hortus.load(name)
        (player,) = hortus.bound(game.at(game.set_up_lines), time=10).players
        print(f"{country:13}{player.bound}/{records[name]} = {player.bound / records[name]:.2f}")


def as_a_game_ends(seconds: float) -> None:
    print(f"Solo games planned in 10 s; then `bound` with {seconds:g} s: ceiling / best plan")
    print("Actions left " + "".join(f"{actions:>11}" for actions in ACTIONS_LEFT))
    for country in ("france", "ireland"):
        start = GamePosition(log=(f"CONFIG 1 {country} long", "START R G"))
        game, cells = hortus.play(start, time=10).after, []
        for actions in ACTIONS_LEFT:
            (player,) = hortus.bound(with_actions_left(game, actions), time=seconds).players
            cells.append(f"{player.bound}/{max(player.reached, game.state().seats[0].score.total)}")
        print(f"{country:13}" + "".join(f"{cell:>11}" for cell in cells))


def four_actions_left(games: list[GamePosition], seconds: float) -> None:
    print(f"\nRecorded solo games with four actions left, {seconds:g} s: ceiling over best plan")
    solo = [game for game in games if len(game.names) == 1 and game.is_finished]
    for rules in (KENNERSPIEL, PRINTED):
        ratios = []
        for game in solo:
            try:
                position = with_actions_left(GamePosition(log=game.log, rules=rules), 4)
            except IllegalError:
                continue
            (player,) = hortus.bound(position, time=seconds).players
            ratios.append(player.bound / player.reached)
        over = sum(ratio > 1.25 for ratio in ratios)
        print(
            f"{rules.name:12} {len(ratios)} games: median {statistics.median(ratios):.3f}, "
            f"worst {max(ratios):.3f}, {over} above 1.25"
        )


def never_rising(games: list[GamePosition], points: int, efforts: list[int]) -> None:
    print(f"\nEach player's ceiling at {points} points of a game, at efforts of {efforts}")
    later, longer = [], []
    for game in games:
        step = (len(game.log) - game.set_up_lines) / points
        positions = [game.at(game.set_up_lines + round(n * step)) for n in range(points)]
        answers = [[hortus.bound(p, effort=e, workers=1) for p in positions] for e in efforts]
        for seat, name in enumerate(game.names):
            rows = [[answer.players[seat].bound for answer in row] for row in answers]
            print(f"{game.log[0]:24} {name}", *rows, flush=True)
            later += (pair for row in rows for pair in pairwise(row))
            longer += (pair for column in zip(*rows, strict=True) for pair in pairwise(column))
    for what, pairs in (("A later point", later), ("More effort", longer)):
        rises = [second > first for first, second in pairs if first is not None]
        print(f"{what} gave a higher ceiling in {sum(rises)} of {len(rises)} comparisons")


def never_beaten(games: list[GamePosition]) -> None:
    checked = beaten = 0
    for number, game in enumerate(games):
        history = [state for _, state in states(game)]
        totals = [player.score.total for player in history[-1].players]
        modelled = history[-2 - number % 24 :][:1] if game.is_finished else []
        for state in history[number % 25 :: 25] + history[-25:]:
            ceilings = [ceiling(state, seat) for seat in range(len(totals))]
            if any(state is other for other in modelled) and (outlook := outlook_of(state, 0)):
                ceilings[0] = relaxed_ceiling(outlook, Budget(Limit(effort=150, workers=1)))
            known = [(c, total) for c, total in zip(ceilings, totals, strict=True) if c is not None]
            checked += len(known)
            beaten += sum(total > c for c, total in known)
    print(f"\n{checked:,} ceilings in {len(games)} recorded games: {beaten} were beaten")


def last_actions(games: list[GamePosition], seconds: float) -> None:
    outlooks = []
    for game in games:
        found = (last_move_outlook(state) for _, state in list(states(game))[-30:])
        outlooks += [outlook for outlook in found if outlook and outlook.actions][:1]
    print(f"\nThe last action of {len(outlooks)} recorded games, one worker, at most {seconds:g} s")
    totals = []
    for engine in ("cp-sat", "search"):
        proved, times = {}, []
        for number, outlook in enumerate(outlooks):
            budget, started = (
                Budget(Limit(time=seconds, workers=1, engine=engine)),
                time.process_time(),
            )
            if (ranking := rank_last_moves(outlook, 1, budget)).is_proved:
                proved[number] = ranking.bound
            times.append(time.process_time() - started)
        totals.append(proved)
        print(f"{engine:7} proved {len(proved)}, median {statistics.median(times):.2f} s of CPU")
    both = totals[0].keys() & totals[1].keys()
    print(f"They differ in {sum(totals[0][n] != totals[1][n] for n in both)} of {len(both)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time", type=float, default=2.0, help="seconds for each question")
    parser.add_argument("--every", type=int, default=4, help="take every n-th recorded game")
    parser.add_argument("--points", type=int, default=12, help="positions of a game, for `rising`")
    tables = ("halfway", "solo", "planned", "four", "rising", "beaten", "last")
    parser.add_argument("--only", choices=tables, help="one table")
    arguments = parser.parse_args()
    if arguments.only in (None, "halfway") and RECORDS.exists():
        halfway()
    if arguments.only in (None, "solo"):
        solo_set_up()
    if arguments.only in (None, "planned"):
        as_a_game_ends(arguments.time)
    if arguments.only not in tables[:3] and (games := recorded_games()[:: arguments.every]):
        if arguments.only in (None, "four"):
            four_actions_left(games, arguments.time)
        if arguments.only in (None, "rising"):
            never_rising(games[::8], arguments.points, [200, 1000])
        if arguments.only in (None, "beaten"):
            never_beaten(games)
        if arguments.only in (None, "last"):
            last_actions(games[::3], 4 * arguments.time)


if __name__ == "__main__":
    main()
