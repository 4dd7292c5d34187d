"""The command, as a process. With `--lan` it is kept on loopback too."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from hortus.web import server
from support.command import run

ON_LOOPBACK = """
from hortus.web import compiling, server
server.EVERY_INTERFACE = server.LOOPBACK
server.network_addresses = lambda: ["localhost"]
compiling.Compiling.start = lambda self: None
from hortus.__main__ import main
main()
"""


@contextmanager
def serve(games, *arguments):
    options = ["--games", games, "--port", "0", "--no-open"]
    command = [sys.executable, "-P", "-c", ON_LOOPBACK, "serve", *arguments, *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        try:
            yield process, httpx.URL(re.search(r"http://\S+", process.stdout.readline())[0])
        finally:
            process.kill()


def get(address):
    return httpx.get(address, trust_env=False, timeout=60)


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C is sent as a signal")
def test_it_opens_the_first_file_outlives_a_closed_pipe_and_ends_at_ctrl_c(games):
    with serve(games, "ora-midgame", "leaves-midgame", "--lang", "fr") as (process, address):
        assert (address.host, dict(address.params)) == ("127.0.0.1", {"game": "ora-midgame"})
        assert get(address.join("/api/games/leaves-midgame")).status_code == 200
        process.send_signal(signal.SIGPIPE)
        assert get(address.join("/api/status")).json()["lang"] == "fr"
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, "")


def test_lan_prints_a_code_whose_token_opens_the_door(games):
    with serve(games, "--lan") as (process, address):
        token = address.params["token"]
        assert len(token) >= 22
        assert f"http://localhost:{address.port}/?token={token}" in process.stdout.readline()
        assert "█" in process.stdout.readline()
        assert get(address.join("/api/status")).status_code == 401
        assert get(address.join(f"/api/status?token={token}")).json()["lang"] is None


def test_it_says_why_it_cannot_start(games):
    with server.listen(server.LOOPBACK, 0) as taken:
        busy = run("serve", "--games", games, "--port", taken.getsockname()[1])
    missing = run("serve", "nothing.toml", "--games", games, "--port", 0)
    assert (busy.status, "is in use" in busy.err) == (2, True)
    assert (missing.status, "nothing.toml: no such file" in missing.err) == (2, True)


def test_no_other_command_loads_the_servers_libraries():
    command = [sys.executable, "-X", "importtime", "-m", "hortus", "score", "leaves-finished"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "hortus.cli" in report
    assert not re.search("starlette|uvicorn|segno|ifaddr", report)
