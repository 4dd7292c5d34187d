"""`hortus serve`: open the games folder, say where the board is, and serve it until Ctrl-C."""

import gc
import secrets
import signal
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, urlencode

import platformdirs
import segno

from hortus.games.errors import HortusError
from hortus.languages import tr
from hortus.views.output import ANSWERED, Output
from hortus.views.text import printable
from hortus.web import server
from hortus.web.app import create_app
from hortus.web.folder import Folder

_SWITCH_SECONDS = 0.001
"""A tap takes the interpreter from a search some twenty times, and waits this long for each."""
_GARBAGE_OBJECTS = 1000
"""A short command collects seldom. Here, that would keep the tables of many past searches."""


def serve(
    files: Sequence[str],
    port: int | None,
    games: Path | None,
    lan: bool,
    opens: bool,
    lang: str | None,
) -> int:
    with server.listen(server.EVERY_INTERFACE if lan else server.LOOPBACK, port) as listener:
        folder = Folder(games or platformdirs.user_data_path("hortus", appauthor=False) / "games")
        names = []
        for file in files:
            try:
                names.append(folder.adopt(file))
            except HortusError as error:
                return Output(as_json=False).failure(file, None, error)
        token = secrets.token_urlsafe(16) if lan else None
        keys = {"token": token, "game": next(iter(names), None)}
        query = urlencode({key: value for key, value in keys.items() if value}, quote_via=quote)
        rest = f":{listener.getsockname()[1]}/{'?' if query else ''}{query}"
        own = f"http://{server.LOOPBACK}{rest}"

        app = create_app(folder, token, lang)
        print(tr("The board is at {address}", address=own))
        if lan:
            _invite([f"http://{host}{rest}" for host in server.network_addresses()])
        _say_where(folder, dict(zip(files, names, strict=True)))
        print(tr("Ctrl-C stops the server."), flush=True)
        if opens:
            threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()

        _prepare_process()
        app.state.compiling.start()
        with suppress(KeyboardInterrupt):
            server.Server(app).run([listener])
    return ANSWERED


def _invite(addresses: Sequence[str]) -> None:
    if not addresses:
        print(tr("This machine is on no network, so no phone can reach it."))
        return
    print(
        tr(
            "On a phone on the same network, scan this code, or open {address}",
            address=addresses[0],
        )
    )
    segno.make(addresses[0], micro=False).terminal(sys.stdout, compact=True)
    for address in addresses[1:]:
        print(tr("On another network of this machine: {address}", address=address))
    print(tr("Whoever has this address can read and change your games."))


def _say_where(folder: Folder, names: dict[str, str]) -> None:
    print(printable(tr("Games are saved in {folder}", folder=folder.path)))
    for file, name in names.items():
        if Path(file).resolve() != (copy := folder.path / f"{name}.toml"):
            print(
                printable(tr("The board works on a copy of {file}: {copy}", file=file, copy=copy))
            )


def _prepare_process() -> None:
    if hasattr(signal, "SIGPIPE") and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)  # Or a closed tab would end the server.
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(_GARBAGE_OBJECTS)
