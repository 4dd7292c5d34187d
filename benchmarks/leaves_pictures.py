"""Each recorded game of Under the Leaves as pictures: is its true score found, and how soon?"""

import gzip
import json
import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from hortus.games.leaves.cards import read_cards
from hortus.games.leaves.layout import START, Layout
from hortus.games.leaves.notation import read_move, read_tile
from hortus.games.leaves.position import LeavesPosition, Player
from hortus.solver.leaves.verify import verify

GAMES = Path(__file__).resolve().parents[2] / "shared" / "leaves" / "games.jsonl.gz"


def pictured(start: str, moves: list[str]) -> Player:
    tiles = {move.at: move.tile for move in map(read_move, moves)}
    return Player(name=start, picture=Layout({START: read_tile(start), **tiles}).spaces)


def main() -> None:
    if not GAMES.exists():
        sys.exit("The recorded games are not beside the checkout.")
    seconds: dict[int, list[float]] = {}
    found = 0
    games = [json.loads(line) for line in gzip.decompress(GAMES.read_bytes()).splitlines()]
    for game in games:
        players = tuple(
            replace(pictured(seat["start"], seat["moves"]), claim=seat["final"])
            for seat in game["players"]
        )
        position = LeavesPosition(players=players, cards=read_cards(game["cards"]), rules="bga")
        started = time.process_time()
        found += verify(position).verdict in ("confirmed", "possible")
        seconds.setdefault(len(players), []).append(time.process_time() - started)

    print(f"The pictures allow the recorded score sheets in {found} of {len(games)} games.")
    for count, times in sorted(seconds.items()):
        median, longest = statistics.median(times), max(times)
        print(f"verify, {count} players: median {median:.2f} s, longest {longest:.2f} s of CPU")


if __name__ == "__main__":
    main()
