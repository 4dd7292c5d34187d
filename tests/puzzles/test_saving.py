import errno
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import hortus
from hortus.puzzles import saving
from hortus.puzzles.editing import add_move, undo_move

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX owners and links")
GAME = 'start = "WP/VY*"\nmoves = []\n'
MOVES = ["PP/OG* 1,0", "YY/PW 0,1", "WY/VV -1,0", "WO/GG 0,-1"]


@pytest.fixture
def path(tmp_path):
    (game := tmp_path / "game.toml").write_text(GAME)
    return game


@pytest.mark.parametrize("links", [1, pytest.param(2, marks=posix)])
def test_moves_made_at_once_are_all_kept_and_all_undone(path, links):
    names = [str(path)] * 4
    if links == 2:
        os.link(path, other := f"{path}.link")
        names[::2] = other, other
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_move, names, MOVES))
        assert all(move in path.read_text() for move in MOVES)
        list(pool.map(undo_move, names))
    assert (path.read_text(), path.stat().st_nlink) == (GAME, links)


def test_a_file_that_stays_locked_is_refused(path, monkeypatch):
    with saving.locked(path):
        monkeypatch.setattr(saving, "_PATIENCE_SECONDS", 0.02)
        with pytest.raises(hortus.InputError, match="another program"):
            add_move(str(path), MOVES[0])
    assert path.read_text() == GAME


def test_an_edit_made_meanwhile_is_not_written_over(path):
    with pytest.raises(hortus.InputError, match="nothing was written"):
        saving.save(path, b"ours", replacing=b"what we read")
    assert path.read_text() == GAME


@posix
def test_the_owner_stays(path):
    if os.geteuid():
        pytest.skip("only root can give a file away")
    os.chown(path, 1234, 4321)
    add_move(str(path), MOVES[0])
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 4321)


@posix
@pytest.mark.parametrize("cause", [errno.EPERM, errno.ENOTSUP, errno.ENOSYS])
def test_a_file_that_cannot_be_given_back_is_written_in_place(path, monkeypatch, cause):
    def refuse(*_):
        raise OSError(cause, os.strerror(cause))

    inode = path.stat().st_ino
    monkeypatch.setattr(os, "chown", refuse)
    add_move(str(path), MOVES[0])
    assert MOVES[0] in path.read_text()
    assert (path.stat().st_ino, [*path.parent.iterdir()]) == (inode, [path])


@posix
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32"])
def test_a_write_in_place_leaves_a_game_wherever_it_is_cut_off(path, monkeypatch, encoding):
    path.write_text(GAME, encoding=encoding)
    os.link(path, f"{path}.link")
    seen = []
    monkeypatch.setattr(os, "fsync", lambda _: seen.append(hortus.load(path).players[0].moves))
    add_move(str(path), MOVES[0])
    assert [len(moves) for moves in seen] == [0, 1]


@posix
def test_a_full_disk_leaves_a_linked_file_as_it_was(path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    os.link(path, f"{path}.link")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(hortus.InputError, match=r"^cannot be written: no space left"):
        add_move(str(path), MOVES[0])
    assert path.read_text() == GAME


@posix
def test_a_write_in_place_that_falls_short_is_taken_back(path):
    import resource

    path.write_text(long := f'start = "WP/VY*"\nmoves = ["{MOVES[0]}"]\n# The end of the file.\n')
    os.link(path, f"{path}.link")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (30, limits[1]))
    try:
        with pytest.raises(hortus.InputError, match="cannot be written"):
            undo_move(str(path))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert path.read_text() == long


def test_no_draft_outlives_the_next_move(path):
    path.with_name(f"{saving._draft_prefix(path)}0123abcd").write_text("half")
    (folder := path.with_name(".hortus-x1y2z3_w")).mkdir()
    (folder / "draft").write_text("half")
    (notes := path.with_name(".hortus-notes")).write_text("the user's own")
    (games := path.with_name(".hortus-games")).mkdir()
    add_move(str(path), MOVES[0])
    assert {*path.parent.iterdir()} == {path, notes, games}
