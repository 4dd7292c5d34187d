"""Changing a file, so that the exit status always says what became of it."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hortus.games.errors import HortusError, cause_of
from hortus.languages import tr
from hortus.puzzles.editing import Change
from hortus.puzzles.writing import table_of
from hortus.views.output import ANSWERED, Output, complain


def change_file(file: str, as_json: bool, edit: Callable[[], Change]) -> int:
    output = Output(as_json)
    with _undisturbed():
        try:
            before, after, receipt = edit()
        except HortusError as error:
            return output.failure(file, None, error)
        try:
            output.receipt(file, table_of(after), before, after, receipt.words, receipt.notes)
            sys.stdout.flush()
        except (Exception, SystemExit) as error:
            # Any other status would make a script, or a player, enter the move again.
            cause = cause_of(error) if isinstance(error, OSError) else repr(error)
            complain(
                tr(
                    "{file}: the change is saved, but its receipt could not be printed: {cause}",
                    file=file,
                    cause=cause,
                )
            )
    return ANSWERED


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Neither Ctrl-C nor a closed pipe may end the process between saving and saying so."""
    names = ("SIGINT", "SIGPIPE") if threading.current_thread() is threading.main_thread() else ()
    signals = [getattr(signal, name) for name in names if hasattr(signal, name)]
    handlers = [signal.signal(number, signal.SIG_IGN) for number in signals]
    try:
        yield
    finally:
        for number, handler in zip(signals, handlers, strict=True):
            signal.signal(number, handler)
