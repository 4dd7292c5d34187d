import json
import os

import pytest

import hortus
from hortus.games.leaves.tiles import GARDEN_TILES, face
from hortus.puzzles.editing import add_move, undo_move
from hortus.puzzles.game import template
from support.samples import SAMPLES

MOVES = {
    "leaves-kept.toml": "YY/PW 0,1",
    "leaves-game.toml": "WY/VV 2,0",
    "leaves-bag.json": "WY/VV -1,0",
    "ora-log.toml": "USE LR3",
    "ora-bare.log": "CUT_PEAT 0 1",
}


def written(tmp_path, content):
    path = tmp_path / "game"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize("name", MOVES)
def test_undo_gives_back_the_position_and_comments_stay(tmp_path, name):
    is_json = name.endswith(".json")
    path = written(tmp_path, SAMPLES[name] if is_json else f"# top\n{SAMPLES[name]}# end\n")
    before, after, _ = add_move(str(path), MOVES[name])
    assert MOVES[name] in path.read_text()
    assert hortus.dumps(hortus.load(path)) == hortus.dumps(after) != hortus.dumps(before)

    undo_move(str(path))
    assert hortus.dumps(hortus.load(path)) == hortus.dumps(before)
    if is_json:
        assert json.loads(path.read_text()) == json.loads(SAMPLES[name])
    else:
        assert path.read_text() == f"# top\n{SAMPLES[name]}# end\n"


def test_a_comment_inside_a_log_stays_as_it_was(tmp_path):
    comment = '\t# the "clay" opening\n'
    path = written(tmp_path, SAMPLES["ora-log.toml"].replace("USE LR1\n", f"USE LR1{comment}"))
    add_move(str(path), "USE LR3")
    assert f"USE LR1{comment}COMMIT\nUSE LR3\n" in path.read_text()


def test_undo_takes_back_a_move_that_was_pasted_on_one_line(tmp_path):
    path = written(tmp_path, SAMPLES["ora-bare.log"] + "CUT_PEAT 0 1; COMMIT\n")
    undo_move(str(path))
    assert path.read_text() == SAMPLES["ora-bare.log"]


def test_a_listed_log_stays_a_list(tmp_path):
    log = SAMPLES["ora-bare.log"].splitlines()
    path = written(tmp_path, json.dumps(log))
    add_move(str(path), "CUT_PEAT 0 1")
    assert json.loads(path.read_text()) == [*log, "CUT_PEAT 0 1"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_and_line_ends_stay(tmp_path, encoding):
    content = SAMPLES["leaves-game.toml"].replace("\n", "\r\n").encode(encoding)
    path = written(tmp_path, content)
    add_move(str(path), "WY/VV 2,0")
    assert '"WY/VV 2,0"]\r\n' in path.read_bytes().decode(encoding)
    undo_move(str(path))
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    ("name", "move", "error"),
    [
        ("leaves-kept.toml", "YY/PW 5,5", hortus.IllegalError),
        ("leaves-kept.toml", "nonsense", hortus.InputError),
        ("ora-bare.log", "CUT_PEAT 4 0", hortus.IllegalError),
        ("ora-bare.log", "nonsense", hortus.InputError),
    ],
)
def test_a_refused_move_leaves_the_file_as_it_was(tmp_path, name, move, error):
    path = written(tmp_path, SAMPLES[name])
    with pytest.raises(error):
        add_move(str(path), move)
    assert path.read_text() == SAMPLES[name]


def test_a_full_disk_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    path = written(tmp_path, SAMPLES["leaves-kept.toml"])
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(hortus.InputError, match="no space left"):
        add_move(str(path), "YY/PW 0,1")
    assert path.read_text() == SAMPLES["leaves-kept.toml"]
    assert [*tmp_path.iterdir()] == [path]


def test_links_and_permissions_stay(tmp_path):
    path = written(tmp_path, SAMPLES["leaves-kept.toml"])
    path.chmod(0o640)
    (link := tmp_path / "link").symlink_to(path)
    add_move(str(link), "YY/PW 0,1")
    assert link.is_symlink()
    assert "YY/PW 0,1" in path.read_text()
    assert path.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("name", ["-", "leaves-midgame"])
def test_only_a_file_can_be_changed(name):
    with pytest.raises(hortus.InputError, match="only a file"):
        undo_move(name)


@pytest.mark.parametrize(
    "content",
    [
        '// one\n{\n  # two\n  "title": "a // b # c", // three\n'
        '  "log": ["CONFIG 1 france long",\n    // four\n "START R G"]}',
        '// one\n[\n  # two\n  "CONFIG 1 france long", // three\n    // four\n "START R G"]',
    ],
)
def test_the_comments_of_a_json_file_are_kept_at_its_top(tmp_path, content):
    path = written(tmp_path, content)
    before, after, _ = add_move(str(path), "USE LR1")
    undo_move(str(path))
    lines = path.read_text().splitlines()
    assert lines[:4] == ["// one", "# two", "// three", "// four"]
    assert lines[4] in ("{", "[")
    assert after.title == before.title


SET_UP = "CONFIG 1 france long\nSTART R G\n"


@pytest.mark.parametrize(
    "content",
    [
        SET_UP + "USE LR1\nUSE LR3\nCOMMIT\n",
        'start = "WP/VY*"\nmoves = ["PP/OG* 5,5", "YY/PW 0,1"]\n',
    ],
)
def test_an_undo_that_leaves_a_broken_rule_changes_nothing(tmp_path, content):
    path = written(tmp_path, content)
    with pytest.raises(hortus.IllegalError):
        undo_move(str(path))
    assert path.read_text() == content


def test_undo_takes_back_an_illegal_last_move(tmp_path):
    path = written(tmp_path, SET_UP + "USE LR1\nUSE LR3\n")
    undo_move(str(path))
    assert path.read_text() == SET_UP + "USE LR1\n"


@pytest.mark.parametrize("wrap", ["{}", '["{}"]', 'log = "{}"'])
def test_undo_takes_one_action_off_a_line_of_several(tmp_path, wrap):
    line = "CONFIG 1 france long; START R G; USE LR1; COMMIT; USE LR3; COMMIT; USE LR2 Sh"
    path = written(tmp_path, wrap.format(line))
    assert [len(undo_move(str(path))[1].log) for _ in range(3)] == [6, 4, 2]
    with pytest.raises(hortus.InputError, match="no command"):
        undo_move(str(path))


def test_the_comment_on_an_undone_command_stays(tmp_path):
    path = written(tmp_path, SET_UP + "USE LR1 # clay\n COMMIT # done\n")
    undo_move(str(path))
    assert path.read_text() == SET_UP + "# clay\n# done\n"


def test_comments_inside_lists_stay(tmp_path):
    market = 'market = [\n "G*O/PP", # left\n "WY/VV",\n "O*Y/PP", # right\n]\n'
    path = written(tmp_path, f'start = "WP/VY*"\n{market}moves = [\n "YY/PW 0,1", # first\n]\n')
    add_move(str(path), "PP/OG* 1,0", draw="WO/GG")
    assert '"WO/GG", # left\n' in path.read_text()
    undo_move(str(path))
    assert market in path.read_text()
    undo_move(str(path))
    assert all(path.read_text().count(f"# {word}") == 1 for word in ("left", "right", "first"))


def test_old_line_ends_and_backslashes_stay(tmp_path):
    content = f'log = """\n{SET_UP}# C:\\\\games\n"""\n'.replace("\n", "\r").encode()
    path = written(tmp_path, content)
    add_move(str(path), "USE LR1")
    undo_move(str(path))
    assert path.read_bytes() == content


def test_a_draw_after_the_last_move_is_ignored_and_then_the_game_is_over(tmp_path):
    game = hortus.load("leaves-finished")
    *_, (_, _, last) = game.history()
    unseen = next(tile for tile in GARDEN_TILES if tile not in map(face, game.bag))
    path = written(tmp_path, hortus.dumps(game.at(len([*game.history()]) - 1)))
    _, after, _ = add_move(str(path), str(last), draw=str(unseen))
    assert [*after.history()] == [*game.history()]
    with pytest.raises(hortus.IllegalError, match="the game is over"):
        add_move(str(path), f"{unseen} 9,9")


@pytest.mark.parametrize(
    ("content", "move", "mover", "other"),
    [
        ("CONFIG 2 france long\nSTART R G\nUSE LR1\n", "BUY_DISTRICT 2 PLAINS", None, "G"),
        ("CONFIG 3 france long\nSTART R G B\n", "USE LR1; COMMIT", "r", "G"),
        (template("leaves"), "PP/OG* 1,0", "ana", "Bo"),
    ],
)
def test_a_move_out_of_turn_is_refused(tmp_path, content, move, mover, other):
    name = str(path := written(tmp_path, content))
    with pytest.raises(hortus.IllegalError, match=f"not of player {other}"):
        add_move(name, move, player=other)
    with pytest.raises(hortus.InputError, match="--player: unknown player 'Zed'"):
        add_move(name, move, player="Zed")
    assert path.read_text() == content
    if mover:
        add_move(name, move, player=mover)
        with pytest.raises(hortus.IllegalError, match=f"not by player {other}"):
            undo_move(name, player=other)
        undo_move(name, player=mover)
