"""The games folder. A game is an ordinary position file, which `hortus move` may change too."""

import hashlib
import re
import threading
import time
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from itertools import count
from pathlib import Path

import hortus
from hortus.games.errors import InputError
from hortus.games.words import quote
from hortus.languages import tr
from hortus.puzzles import saving
from hortus.puzzles.reading import read_bytes
from hortus.web.limits import RefusedError

LONGEST_NAME = 60
_SUFFIX = ".toml"
_BIN = ".deleted"
_UNFIT = re.compile(r'[/\\:*?"<>|]|\.\.|^[. ]|[. ]$')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_DELETED = re.compile(r"(?P<at>\d{1,15}) (?P<name>.+)")


def etag(content: bytes) -> str:
    return f'"{hashlib.sha256(content).hexdigest()[:32]}"'


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._naming = threading.RLock()
        """A file's own lock cannot guard a name that no file has yet."""
        with _changing():
            self.path.mkdir(parents=True, exist_ok=True)

    def names(self) -> list[str]:
        return [path.stem for path in _games_in(self.path) if _is_fit(path.stem)]

    def modified(self, name: str) -> float:
        return self._existing(name).stat().st_mtime

    def read(self, name: str) -> bytes:
        return read_bytes(self._existing(name))

    def write(self, name: str, content: bytes, expected: Sequence[str] | None) -> bool:
        """Return whether the game is new. To replace one, its ETag must be among the `expected`."""
        path = self._path(name)
        hortus.loads(content)
        with self._naming:
            if not path.exists():
                if expected is not None:
                    raise _changed()
                saving.save(path, content)
                return True
        if expected is None:
            cause = tr("this game exists; to replace it, send its ETag as If-Match")
            raise RefusedError(HTTPStatus.PRECONDITION_REQUIRED, cause)
        with self._holding(name, expected) as old:
            saving.save(path, content, replacing=old)
        return False

    def add(self, title: str, content: bytes) -> str:
        """Save a new game under the first free name like `title`, and return that."""
        with self._naming:
            name = self._free_name(title)
            self.write(name, content, None)
        return name

    def adopt(self, source: str) -> str:
        """The name of a file that lies in the folder, or else of a copy of it."""
        path, content = Path(source), read_bytes(source)
        hortus.loads(content)
        if path.stem in self.names() and path.resolve() == self._path(path.stem):
            return path.stem
        for name in _names_like(path.stem):
            if not self._is_taken(name):
                break
            if name in self.names() and self.read(name) == content:
                return name
        return self.add(path.stem, content)

    def rename(self, name: str, new: str) -> None:
        target = self._path(new)
        with self._holding(name), self._naming:
            # Where case does not count, the target may be this very file.
            if target.exists() and not target.samefile(self._path(name)):
                cause = tr("there is a game called {name} already", name=quote(new))
                raise RefusedError(HTTPStatus.CONFLICT, cause)
            self._path(name).rename(target)

    def delete(self, name: str, expected: Sequence[str] | None = None) -> str:
        """Move a game to the bin, and return the id that restores it."""
        with self._holding(name, expected), self._naming:
            (folder := self._bin()).mkdir(exist_ok=True)
            paths = (folder / f"{at} {name}{_SUFFIX}" for at in count(int(time.time())))
            target = next(path for path in paths if not path.exists())
            self._path(name).rename(target)
        return target.stem

    def deleted(self) -> dict[str, tuple[str, int]]:
        """By id, the name of each game in the bin, and when it went there."""
        matches = (_DELETED.fullmatch(path.stem) for path in _games_in(self._bin()))
        return {found[0]: (found["name"], int(found["at"])) for found in matches if found}

    def restore(self, deleted: str) -> str:
        """Return the game's name, which is a new one if its own has been taken."""
        with self._naming, _changing():
            if not (found := self.deleted().get(deleted)):
                raise _missing(deleted)
            name = self._free_name(found[0])
            (self._bin() / f"{deleted}{_SUFFIX}").rename(self._path(name))
        return name

    @contextmanager
    def _holding(self, name: str, expected: Sequence[str] | None = None) -> Iterator[bytes]:
        with _changing(), saving.locked(self._existing(name)):
            content = self.read(name)
            if expected is not None and not {"*", etag(content)} & {*expected}:
                raise _changed()
            yield content

    def _path(self, name: str) -> Path:
        if not _is_fit(name):
            cause = tr(
                "a game's name has 1 to {most} characters, none of {signs}, "
                "and no dot or space at either end",
                most=LONGEST_NAME,
                signs='/ \\ : * ? " < > | ..',
            )
            raise InputError(cause)
        return _inside(self.path / f"{name}{_SUFFIX}")

    def _existing(self, name: str) -> Path:
        if not (path := self._path(name)).exists():
            raise _missing(name)
        return path

    def _bin(self) -> Path:
        if (path := self.path / _BIN).is_symlink():
            raise _not_plain(path)
        return path

    def _is_taken(self, name: str) -> bool:
        return (path := self.path / f"{name}{_SUFFIX}").is_symlink() or path.exists()

    def _free_name(self, title: str) -> str:
        return next(name for name in _names_like(title) if not self._is_taken(name))


def _games_in(folder: Path) -> list[Path]:
    return sorted(p for p in folder.glob(f"*{_SUFFIX}") if p.is_file() and not p.is_symlink())


def _inside(path: Path) -> Path:
    """A link could lead out of the folder, and a pipe would never answer."""
    if path.is_symlink() or (path.exists() and not path.is_file()):
        raise _not_plain(path)
    return path


def _is_fit(name: str) -> bool:
    """Whether every system takes it as the name of a file."""
    is_odd = _UNFIT.search(name) or _DEVICE.fullmatch(name) or any(map(_is_control, name))
    return 0 < len(name) <= LONGEST_NAME and not is_odd


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def _names_like(title: str) -> Iterator[str]:
    words = _UNFIT.sub(" ", "".join(" " if _is_control(c) else c for c in title)).split()
    stem = " ".join(words)[: LONGEST_NAME - 5].strip(". ")
    stem = stem if _is_fit(stem) and stem != "-" else "game"
    yield stem
    yield from (f"{stem} {number}" for number in count(2))


@contextmanager
def _changing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = (error.strerror or "error").lower()
        raise InputError(tr("the games folder cannot be changed: {cause}", cause=cause)) from None


def _missing(name: str) -> RefusedError:
    return RefusedError(HTTPStatus.NOT_FOUND, tr("there is no game {name}", name=quote(name)))


def _changed() -> RefusedError:
    cause = tr("this game has changed since it was read; nothing was written")
    return RefusedError(HTTPStatus.PRECONDITION_FAILED, cause)


def _not_plain(path: Path) -> RefusedError:
    cause = tr("{name} is not a plain file of the games folder", name=quote(path.name))
    return RefusedError(HTTPStatus.FORBIDDEN, cause)
