"""Compiled kernels on disk. No fault of the disk or of a file is worse than compiling again."""

import hashlib
import logging
import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hortus.languages import Phrase

_PREFIX = "hortus-kernel-"
_SHARED_SOURCES = ("decorators.py", "intrinsics.py", "worker.py")
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_STALE_SECONDS = 30 * 24 * 3600
"""Until then, another release that shares the cache may still be in use."""

_NO_CACHE = Phrase(
    "the compiled search cannot be kept, since no cache folder can be written, so every run"
    " compiles again; set NUMBA_CACHE_DIR to a folder with room"
)


@cache
def source_digest(folder: Path) -> str:
    """Of all the code that can end up in a kernel of this folder, wherever it is installed."""
    shared = (Path(__file__).with_name(name) for name in _SHARED_SOURCES)
    sources = b"".join(path.read_bytes() for path in [*sorted(folder.glob("*.py")), *shared])
    return hashlib.sha256(sources).hexdigest()[:16]


@dataclass(frozen=True)
class Entry:
    """One kernel, for one set of argument types on one kind of machine."""

    sources: Path
    package: str
    name: str

    def read(self) -> bytes | None:
        for folder in self._folders():
            with suppress(OSError):
                stored = (folder / f"{self.name}.nbc").read_bytes()
                checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
                if hashlib.sha256(code).digest() == checksum:
                    return code
        return None

    def write(self, code: bytes) -> None:
        for folder in self._folders():
            with suppress(OSError):
                _write_whole(folder / f"{self.name}.nbc", hashlib.sha256(code).digest() + code)
                self._drop_stale(folder)
                return
        _warn_once()

    def _folders(self) -> Iterator[Path]:
        name = f"{_PREFIX}{self.package}-{source_digest(self.sources)}"
        if chosen := os.environ.get("NUMBA_CACHE_DIR"):
            yield Path(chosen, name)
            return
        yield self.sources / "__pycache__" / name
        from platformdirs import user_cache_path

        # With no home, this raises or leaves the tilde as it is.
        with suppress(RuntimeError, KeyError):
            if (own := user_cache_path("hortus", appauthor=False)).is_absolute():
                yield own / name

    def _drop_stale(self, folder: Path) -> None:
        for other in folder.parent.glob(f"{_PREFIX}{self.package}-*"):
            with suppress(OSError):
                if time.time() - other.stat().st_mtime > _STALE_SECONDS:
                    shutil.rmtree(other)


def _write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{uuid.uuid4().hex}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@cache
def _warn_once() -> None:
    logging.getLogger("hortus").warning("hortus: %s", _NO_CACHE())
