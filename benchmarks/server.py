"""How soon `hortus serve` answers a tap, idle and during a search, and whether its memory grows.

It starts a server of its own on loopback, with an empty games folder. Memory is read with `ps`.
"""

import re
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice

import httpx

import hortus
from hortus.puzzles.bundled import bundled

TAPS = 40
CLIENTS, REQUESTS, BATCHES = 10, 1000, 3
GAMES = ("leaves-midgame", "ora-midgame")
Request = Callable[[httpx.Client], httpx.Response]


def text_of(name: str) -> str:
    return bundled()[name].read_text(encoding="utf-8")


def post(path: str, game: str, **keys: object) -> Request:
    body = {"position": text_of(game), **keys}
    return lambda client: client.post(path, json=body)


def save(name: str, client: httpx.Client) -> httpx.Response:
    return client.put(f"/api/games/{name}", content=text_of(name), headers={"If-Match": "*"})


def on_board(route: str, game: str, **keys: object) -> Request:
    body = {"text": text_of(game), **keys}
    return lambda client: client.post(f"/api/board/{route}", json=body)


def taps() -> dict[str, Request]:
    leaves, ora = GAMES
    laying, step = (next(hortus.load(game).legal_moves()) for game in GAMES)
    return {
        "take a tile": on_board("look", leaves, entry={"tile": laying.split()[0]}),
        "lay a tile": on_board("move", leaves, move=laying),
        "open a building": on_board("look", ora, entry={"site": [0, [3, 0]]}),
        "play an Ora step": on_board("move", ora, move=step),
        **{f"score {game}": post("/api/score", game) for game in GAMES},
        **{f"save {game}": partial(save, game) for game in GAMES},
    }


@contextmanager
def server() -> Iterator[tuple[int, str]]:
    """Its process id and its address."""
    with tempfile.TemporaryDirectory() as folder:
        options = ["--games", folder, "--port", "0", "--no-open"]
        command = [sys.executable, "-m", "hortus", "serve", *GAMES, *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield process.pid, re.findall(r"http://[^/]+", process.stdout.readline())[0]
            finally:
                process.send_signal(signal.SIGINT)


def connect(address: str) -> httpx.Client:
    return httpx.Client(base_url=address, timeout=120, trust_env=False)


@contextmanager
def searching(address: str, game: str) -> Iterator[None]:
    """A streamed search on all cores, from its first answer until the block ends."""
    body, lines = {"position": text_of(game), "time": 60}, {"Accept": "application/x-ndjson"}
    with (
        connect(address) as client,
        client.stream("POST", "/api/best", json=body, headers=lines) as reply,
    ):
        news = reply.iter_lines()
        next(line for line in news if '"moves"' in line)
        yield
        if client.get("/api/status").json()["searches"] != 1:
            raise RuntimeError("the search ended before the taps did")


def milliseconds(client: httpx.Client, request: Request) -> str:
    times = []
    for _ in range(TAPS):
        started = time.perf_counter()
        request(client).raise_for_status()
        times.append(1000 * (time.perf_counter() - started))
    *_, slow = statistics.quantiles(times, n=20)
    return f"{statistics.median(times):6.0f}{slow:5.0f}{max(times):5.0f}"


def megabytes(pid: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


def crowd(address: str) -> None:
    """Taps of every kind, with a short search in each game among them."""
    searches = [post("/api/best", game, effort=10, workers=1) for game in GAMES]
    mix = [*taps().values(), *searches]

    def client_asks(number: int) -> None:
        with connect(address) as client:
            for request in islice(cycle(mix), number, number + REQUESTS // CLIENTS):
                request(client).raise_for_status()

    with ThreadPoolExecutor(CLIENTS) as clients:
        list(clients.map(client_asks, range(CLIENTS)))


def main() -> None:
    started = time.perf_counter()
    with server() as (pid, address), connect(address) as client:
        client.get("/api/status").raise_for_status()
        print(f"first answer after {time.perf_counter() - started:.2f} s")
        while not client.get("/api/status").json()["ready"]:
            time.sleep(0.2)
        print(f"kernels ready after {time.perf_counter() - started:.1f} s")

        print(f"\nms: median, 95th percentile and worst of {TAPS}")
        print(f"{'':26}{'idle':>16}", *(f"{'best ' + game:>22}" for game in GAMES), sep="")
        for name, request in taps().items():
            columns = [milliseconds(client, request)]
            for game in GAMES:
                with searching(address, game):
                    columns.append(milliseconds(client, request))
            print(f"{name:26}" + "      ".join(columns), flush=True)

        print(f"\nmemory, with {CLIENTS} clients, at first: {megabytes(pid):.0f} MB")
        for batch in range(1, BATCHES + 1):
            crowd(address)
            print(f"after {batch * REQUESTS:,} requests: {megabytes(pid):.0f} MB")


if __name__ == "__main__":
    main()
