"""The `hortus` process. It imports next to nothing until it is ready for a Ctrl-C."""

import gc
import os
import signal
import sys
from types import FrameType
from typing import NoReturn

_INTERRUPTED = 130
_BEFORE_ANY_LANGUAGE = "hortus: interrupted\n"


def main() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _on_ctrl_c)
    # Most runs are mainly imports, which the collector would walk again and again, and at exit.
    gc.set_threshold(100_000)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # `| head` ends it quietly, as any filter.
    try:
        _prepare_streams()
        from hortus.cli import run

        status = run()
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    except KeyboardInterrupt:
        _leave(_BEFORE_ANY_LANGUAGE)
    if status == _INTERRUPTED:
        _leave()
    _drop_unwritten()
    gc.freeze()
    sys.exit(status)


def _on_ctrl_c(_: int, frame: FrameType | None) -> None:
    """Raised inside an import, it could surface as any error, or be printed and ignored."""
    while frame:
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            _leave(_BEFORE_ANY_LANGUAGE)
        frame = frame.f_back
    raise KeyboardInterrupt


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _drop_unwritten() -> None:
    """What a full disk has refused, Python would try again at exit, and change the status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _leave(last_words: str = "") -> NoReturn:
    """A search may still be in compiled code, and an orderly exit would wait for it."""
    try:
        print(last_words, end="", file=sys.stderr, flush=True)
        sys.stdout.flush()
    finally:
        os._exit(_INTERRUPTED)


if __name__ == "__main__":
    main()
