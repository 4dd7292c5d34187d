"""Pictures whose gaps are typed as blanks."""

import random

import pytest

import hortus
from hortus.games.errors import AmbiguousError, IllegalError
from hortus.games.leaves.picture import layout_of, read_picture, write_picture
from support.leaves import random_garden

DOTTED = "W P Y Y\nV Y* W O\n. . G G\n. . W P"


def blank(cell):
    return " " if cell == "." else cell


def padded(row):
    return " ".join(blank(cell).ljust(2) for cell in row)


def by_tiles(row, joint):
    return joint.join(" ".join(map(blank, row[x : x + 2])) for x in range(0, len(row), 2))


FORMS = {
    "in columns": padded,
    "indented as a whole": lambda row: "\t" + padded(row),
    "pushed along by mushrooms": lambda row: " ".join(map(blank, row)),
    "with no spacing": lambda row: "".join(map(blank, row)),
    "from a spreadsheet": lambda row: "\t".join(cell.strip(".") for cell in row),
    "with tiles set apart": lambda row: by_tiles(row, "   "),
    "with tabs between tiles": lambda row: by_tiles(row, "\t"),
    "with no-break spaces": lambda row: padded(row).replace(" ", "\xa0"),
    "one letter off": lambda row: " " * (len(row[0]) - 1) + padded(row),
    "with dots, unevenly": lambda row: "".join(" " * (x * x % 3) + c for x, c in enumerate(row)),
}


@pytest.fixture(scope="module")
def layouts():
    return [random_garden(random.Random(seed), 12)[0].layout for seed in range(8)]


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_whole_gardens_are_read_from_their_columns(form, layouts):
    for layout in layouts:
        left = min(layout.spaces)[0]
        dotted = write_picture({(x - left, y): own for (x, y), own in layout.spaces.items()})
        text = "\n".join(form(line.split()).rstrip(" .") for line in dotted.splitlines())
        assert layout_of(read_picture(text)) == layout


@pytest.mark.parametrize(
    "text",
    [
        "W P Y Y\nV Y* W O\n     G G\n    W P",
        "W P Y Y\n  V Y* W O\n      G G\n      W P",
        "W P Y Y\nV Y* W O\n. . G G\n    W P",
        "W P Y Y\nV Y* W O\n\tG G\n\tW P",
        " W   P Y  Y\nV Y*    W O\n   . .  G G\n   .  . W P",
    ],
)
def test_gaps_typed_by_hand(text):
    assert read_picture(text) == read_picture(DOTTED)


def test_rows_that_are_as_long_by_chance_still_line_up():
    rows = "W P . . Y Y\nV Y* . . W O\nO O W Y G G\nW P V V W P\n{0}P P W V Y Y\n{0}O G* P P P W"
    assert read_picture(rows.format("    ")) == read_picture(rows.format(". . "))


def test_a_few_stray_blanks_are_no_gap():
    assert read_picture("W P Y Y\n V Y* W O\n  G G\n W P") == read_picture("WPYY\nVY*WO\nGG\nWP")


@pytest.mark.parametrize("indent", ["  ", "\t"])
def test_two_readings_are_refused_with_the_row(indent):
    with pytest.raises(AmbiguousError, match=r"row 3: .* write a dot"):
        read_picture(f"W P Y Y O O\nV Y* W O W P\n{indent}G G\n{indent}W P")


def test_a_tile_that_stands_apart_does_not_slide_into_the_garden():
    with pytest.raises(IllegalError, match="not joined"):
        layout_of(read_picture("W P Y Y\nV Y* W O\n    G G\n    W P\nO O\nW P"))


@pytest.mark.parametrize(
    "text",
    [
        "puddle pink yellow yellow\nviolet yellow* water orange\n. . green green\n. . W pink",
        "flaque rose             jaune  jaune\nviolet jaune champignon flaque orange\n"
        f"{' ' * 24}vert   vert\n{' ' * 24}eau    rose",
    ],
)
def test_colours_may_be_words(text):
    assert read_picture(text) == read_picture(DOTTED)


def notes_on(rows):
    position = hortus.loads(f'garden = """\n{rows}\n"""')
    assert hortus.verify(position).notes == hortus.score(position).notes
    return " ".join(hortus.score(position).notes)


def test_an_indent_of_part_of_a_tile_is_refused_in_a_picture_that_is_otherwise_exact():
    with pytest.raises(AmbiguousError, match="row 3"):
        read_picture("W  P  Y  Y\nV  Y* W  O\n  G  G\n  W  P")


def test_blanks_that_are_read_as_gaps_get_a_note():
    assert "read as gaps, first in row 3" in notes_on("W P Y Y\nV Y* W O\n    G G\n    W P")


@pytest.mark.parametrize(
    "rows",
    [
        "W P Y Y\nV Y* W O\n G G\n W P",
        "WPYY\nVY*WO\n GG\n WP",
        " W P Y Y\n      V Y* W O\nO O W Y\nW P V V\n     G G\n      W P",
    ],
)
def test_blanks_that_are_read_as_spacing_but_may_be_a_gap_get_a_note(rows):
    assert read_picture(rows) == read_picture(rows.replace(" ", ""))
    assert "read as mere spacing" in notes_on(rows)


@pytest.mark.parametrize(
    "rows", [DOTTED, "W  P  Y Y\nV  Y* W O\nG  G\nW  P", "W P  Y   Y\n V  Y*  W O\nG G\n  W P"]
)
def test_dots_and_plain_spacing_get_no_note(rows):
    assert not notes_on(rows)
