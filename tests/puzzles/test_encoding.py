import pytest

import hortus
from hortus.puzzles.editing import add_move

GAME = 'start = "WP/VY*"\nname = "{}"'


@pytest.mark.parametrize("name", ["Zoë", "Łukasz", "Ольга", "花子", "Nguyễn"])
@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_windows_comment_does_not_garble_a_utf8_name(tmp_path, name, mark):
    content = mark + GAME.format(name).encode() + "  # déjà vu\n".encode("cp1252")
    (path := tmp_path / "game.toml").write_bytes(content)
    assert hortus.load(path).names == (name,)
    add_move(str(path), "PP/OG* 1,0")
    assert f'"{name}"  # déjà vu' in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["Zoë", "JOSÉ’S É", "«\xa0André\xa0»"])
def test_windows_text_that_is_partly_utf8_by_chance_stays_windows_text(name):
    as_utf8 = hortus.loads(GAME.format(name)).names
    assert hortus.loads(GAME.format(name).encode("cp1252")).names == as_utf8


def test_a_byte_of_no_encoding_is_placed():
    with pytest.raises(hortus.InputError, match="byte 5: this is not a text file"):
        hortus.loads("# é".encode() + b"\x81")
