"""Writing a file whole or not at all, one writer at a time, with its owner and its links kept."""

import errno
import os
import shutil
import sys
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

from hortus.games.errors import InputError, cause_of
from hortus.languages import Phrase, tr

_DRAFT = ".hortus-"
_ABANDONED_SECONDS = 60
_PATIENCE_SECONDS = 10
_BUSY = Phrase("another program is changing this file; nothing was written, so try again")
_NOT_REPLACEABLE = (
    errno.EACCES,
    errno.EPERM,
    errno.EBUSY,
    errno.EINVAL,
    errno.ENOTSUP,
    errno.ENOSYS,
)
"""The file may be ours to write though its folder, its owner or its mount is not."""


def check_writable(path: Path, in_use: Iterable[str]) -> None:
    """Refuse a path that cannot be written, or would replace one of the files `in_use`."""
    if str(path) == "-":
        cause = tr("give a file's name; the answer goes to standard output")
    elif not os.path.isdir(path.parent):
        cause = tr("its folder does not exist")
    elif any(_is_same_file(path, name) for name in in_use):
        cause = tr("this command already uses that file; choose another name")
    else:
        return
    raise InputError(tr("cannot be written: {cause}", cause=cause), str(path))


def save(path: Path, content: bytes, replacing: bytes | None = None) -> None:
    """Write a whole file or, on any failure, leave it as it was.

    With `replacing`, it must still hold that, since an editor heeds no lock.
    """
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
        elif replacing is not None and path.read_bytes() != replacing:
            raise InputError(_BUSY())
        elif not _replaced(path.resolve(), content):
            _overwrite(path, content)
    except OSError as error:
        cause = tr("cannot be written: {cause}", cause=cause_of(error))
        raise InputError(cause, str(path)) from None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other calls of hortus from changing the file, and clear away what killed ones left."""
    real = path.resolve()
    with _lock(real):
        _drop_drafts(real)
        yield


if sys.platform == "win32":

    @contextmanager
    def _lock(path: Path) -> Iterator[None]:
        # A file that is held open cannot be replaced here, so the lock lies beside it.
        from filelock import FileLock, Timeout

        try:
            with FileLock(path.with_name(f".{path.name}.lock"), timeout=_PATIENCE_SECONDS):
                yield
        except Timeout:
            raise InputError(_BUSY()) from None

else:
    import fcntl

    @contextmanager
    def _lock(path: Path) -> Iterator[None]:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with path.open("rb") as held:
                # The writer before us may have put another file in this one's place.
                if _took(held.fileno()) and os.path.samestat(os.fstat(held.fileno()), path.stat()):
                    yield
                    return
            time.sleep(0.01)
        raise InputError(_BUSY())

    def _took(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            # On a file system with no locks, only the check of `replacing` is left.
            return error.errno != errno.EWOULDBLOCK
        return True


def _is_same_file(path: Path, name: str) -> bool:
    if os.path.exists(path):
        return os.path.isfile(name) and path.samefile(name)
    return os.path.abspath(path) == os.path.abspath(name)


def _replaced(path: Path, content: bytes) -> bool:
    """Rename a draft over the file, unless that would split its links or change its owner."""
    old = path.stat() if path.exists() else None
    if old:
        path.open("ab").close()  # Renaming would get past a read-only file.
        if old.st_nlink > 1:
            return False
    draft = path.with_name(_draft_prefix(path) + os.urandom(4).hex())
    try:
        with draft.open("xb") as stream:
            if old:
                if hasattr(os, "chown"):
                    os.chown(draft, old.st_uid, old.st_gid)
                shutil.copystat(path, draft)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    except OSError as error:
        if old and error.errno in _NOT_REPLACEABLE:
            return False
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
    return True


def _overwrite(path: Path, content: bytes) -> None:
    """In place. Blank lines make up the length, so the file reads between any two steps."""
    with path.open("r+b", buffering=0) as stream:
        old = stream.read()
        try:
            # A full disk shows here, before anything is touched.
            _write_all(stream, _blank_lines(old, len(content) - len(old)))
            stream.seek(0)
            _write_all(stream, content + _blank_lines(content, len(old) - len(content)))
            stream.truncate(len(content))
        except OSError:
            stream.truncate(len(old))
            stream.seek(0)
            stream.write(old)
            raise


def _write_all(stream: FileIO, content: bytes) -> None:
    if stream.write(content) != len(content):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    os.fsync(stream.fileno())


def _blank_lines(like: bytes, size: int) -> bytes:
    """In UTF-16 and UTF-32 a line end has zeros beside it."""
    wide = ("\n".encode(name) for name in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"))
    line_end = next((end for end in wide if like.find(end) % len(end) == 0), b"\n")
    return line_end * (size // len(line_end))


def _draft_prefix(path: Path) -> str:
    return f"{_DRAFT}{zlib.crc32(os.fsencode(path.name)):08x}-"


def _drop_drafts(path: Path) -> None:
    """This file's, and others' that nobody is writing. The first release drafted in a folder."""
    for draft in path.parent.glob(f"{_DRAFT}*"):
        with suppress(OSError):
            if draft.is_dir() and not draft.is_symlink() and draft.match(f"{_DRAFT}{'?' * 8}"):
                (draft / "draft").unlink(missing_ok=True)
                draft.rmdir()
            elif draft.match(f"{_DRAFT}{'[0-9a-f]' * 8}-{'[0-9a-f]' * 8}") and (
                draft.name.startswith(_draft_prefix(path))
                or time.time() - draft.stat().st_ctime > _ABANDONED_SECONDS
            ):
                draft.unlink()
