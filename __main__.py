"""The `hortus` process. It imports next to nothing until it is ready for a Ctrl-C."""

import gc
import os
import signal
import sys

_INTERRUPTED = 130


def main() -> None:
    # A Ctrl-C inside an import can surface as any error, and there is nothing to save yet.
    handler = signal.getsignal(signal.SIGINT)
    if handler is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda *_: _leave())
    # Most runs are mainly imports, which the collector would walk again and again, and at exit.
    gc.set_threshold(100_000)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # `| head` ends it quietly, as any filter.
    _prepare_streams()
    from hortus.cli import run

    try:
        signal.signal(signal.SIGINT, handler)
        status = run()
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        _drop_unwritten()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    if status == _INTERRUPTED:
        _leave()
    gc.freeze()
    sys.exit(status)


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


def _leave() -> None:
    """A search may still be in compiled code, and an orderly exit would wait for it."""
    try:
        print("hortus: interrupted", file=sys.stderr, flush=True)
        sys.stdout.flush()
    finally:
        os._exit(_INTERRUPTED)


if __name__ == "__main__":
    main()
