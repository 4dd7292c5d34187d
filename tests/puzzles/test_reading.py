import json
import re
import tomllib

import pytest

import hortus
from hortus.puzzles.syntax import (
    MOST_BEYOND_ASCII,
    MOST_BYTES,
    MOST_LINES,
    MOST_NESTING,
    MOST_VALUES,
)
from support.samples import SAMPLES, TOML_SAMPLES

GARDEN = 'game = "leaves"\nstart = "WP/VY*"\n'
LOG = "CONFIG 1 france long\nSTART 1 R\n"


def curly(text):
    text = re.sub(r'(?s)"""(.*?)"""', "\u201c\u201c\u201c\\1\u201d\u201d\u201d", text)
    return re.sub(r'"(.*?)"', "\u201c\\1\u201d", text)


SAVED = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end, no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: curly(text).encode("cp1252"),
    "curly quotes": curly,
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "comments": lambda text: "# Ana's \"game\n" + text.replace("\n", "\n# it's = [so\n"),
    "code fence": lambda text: f"```toml\n{text}```\n",
    "no last line end": str.rstrip,
}


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(name, way):
    assert hortus.dumps(hortus.loads(SAVED[way](SAMPLES[name]))) == hortus.dumps(
        hortus.loads(SAMPLES[name])
    )


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_letter_case_does_not_matter(name, case):
    typed, clean = hortus.loads(case(SAMPLES[name])), hortus.loads(SAMPLES[name])
    assert hortus.dumps(typed).lower() == hortus.dumps(clean).lower()


@pytest.mark.parametrize("name", TOML_SAMPLES)
def test_json_has_the_same_keys_and_needs_no_game(name):
    table = tomllib.loads(SAMPLES[name])
    del table["game"]
    assert hortus.dumps(hortus.loads(json.dumps(table))) == hortus.dumps(
        hortus.loads(SAMPLES[name])
    )


@pytest.mark.parametrize(
    "copied",
    [
        json.dumps,
        lambda log: json.dumps(log, indent=1),
        lambda log: json.dumps(json.dumps(log))[1:-1],
        lambda log: json.dumps(json.dumps(log)),
        lambda log: json.dumps(json.dumps({"commands": log}))[2:-2] + ",",
    ],
)
def test_a_log_may_be_a_list_as_copied_from_a_page(copied):
    log = SAMPLES["ora-bare.log"]
    assert hortus.dumps(hortus.loads(copied(log.splitlines()))) == hortus.dumps(hortus.loads(log))


def test_advice_may_be_pasted_into_a_log_with_its_semicolons():
    assert hortus.loads(LOG + "USE LR1; COMMIT;") == hortus.loads(LOG + "USE LR1\nCOMMIT")


def test_curly_quotes_inside_straight_ones_are_text():
    position = hortus.loads('title\u00a0= "the \u201cbig\u201d one"\n' + GARDEN)
    assert position.title == "the \u201cbig\u201d one"


def test_an_apostrophe_does_not_end_curly_quotes():
    assert hortus.loads(GARDEN + "name = \u2018Ana\u2019s\u2019").names == ("Ana\u2019s",)


def test_json_may_have_comments_and_last_commas():
    text = '// saved today\n{"game": "leaves", "start": "WP/VY*", "moves": [], "title": "a,]",}'
    assert hortus.loads(text) == hortus.loads(GARDEN + 'title = "a,]"')


@pytest.mark.parametrize(
    "goods",
    [
        "goods = { pièces = 9, peat coal = 2 }",
        "goods = {pie\u0300ces=9,charbon\u00a0de tourbe\u00a0=2}",
        "goods.pièces = 9\ngoods.peat-coal = 2",
        "[goods]\n\tPièces = 9\nPeat Coal = 2",
    ],
)
def test_a_key_with_accents_or_spaces_needs_no_quotes(goods):
    land = 'board = "P P P P H:LR1\\nP P P:LR2 P P:LR3"\n'
    clean = hortus.loads(land + "goods = { Pn = 9, Co = 2 }")
    assert hortus.dumps(hortus.loads(land + goods)) == hortus.dumps(clean)


def test_a_game_may_go_by_its_title():
    assert hortus.loads(GARDEN.replace("leaves", " Under the Leaves ")).game == "leaves"


@pytest.mark.parametrize("claim", ['"7"', "7.0", "{ Total = 7 }"])
def test_numbers_may_be_spelled_loosely(claim):
    assert hortus.loads(f"{GARDEN}claim = {claim}").players[0].claim == {"total": 7}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("# nothing\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not a text file"),
        (GARDEN + "marekt = []", "unknown key 'marekt'; did you mean 'market'?"),
        ("market = []\nmovs = []", "unknown key 'movs'; did you mean 'moves'?"),
        (GARDEN + "[puzzle]\ntiles = []\nordr = 1", "puzzle: unknown key 'ordr'"),
        (GARDEN + "[puzzle]\ntiles = []\norder = 'fixd'", "did you mean 'fixed'?"),
        (GARDEN + "[puzzle]\ntiles = 'WY/VV'", "expected a list in .* or 'box', not 'WY/VV'"),
        (GARDEN + "[puzzle]\ntiles = 'bocks'", "expected one of: box"),
        (GARDEN + "[puzzle]\nplace = 1", "puzzle: the key 'tiles' is missing"),
        (GARDEN + 'Start = "WP/VY*"', "'start' is given twice"),
        (GARDEN + 'start = "WP/VY*"', "line 3 .*given twice"),
        ('{"game": "leaves", "game": "ora"}', "'game' is given twice"),
        ('{"game": "leaves"}\n{"game": "ora"}', "line 2 .*one position"),
        (GARDEN + "moves = 3", "moves: expected a list"),
        (GARDEN + "moves = [[]]", "moves, item 1: expected text"),
        (GARDEN + "claim = true", "claim: expected a whole number"),
        (GARDEN + "claim = 1.5", "claim: expected a whole number"),
        (GARDEN + "claim = nan", "claim: expected a whole number"),
        (GARDEN + "claim = " + "9" * 30, "claim: must be from"),
        (GARDEN + "claim = " + "9" * 5000, "too long"),
        (GARDEN + "format = 2", "needs a newer one"),
        (GARDEN + "rules = bga", "line 3 .*words need quotes"),
        (GARDEN + 'moves = ["a"', "left open"),
        (GARDEN + 'moves = ["a"\n"b"]', "line 4 .*comma or bracket missing"),
        ('["CONFIG 1 france long", "START 1 R"', "CONFIG.*not valid JSON"),
        ("game: leaves", "expected `key = value`, or a log"),
        ("W O\nY P*", "expected `key = value`, or a log"),
        ("CONFG 1 france long", "did you mean 'CONFIG'"),
        (LOG + "USE LR2 Xx", "unknown goods code 'Xx'; expected one of: Wo, Pt"),
        (LOG + "USE LR2 shep", "unknown good 'shep'; did you mean 'sheep'"),
        (LOG + "USE LR2 moutarde", "unknown good 'moutarde'"),
        (LOG + "USE LR2 // sheep", "'//' is neither goods"),
        (LOG + "BUILD Harbour Promenade 1 0", "did you mean 'Harbor Promenade'"),
        (
            'game = "ora"\nboard = "C:Harbour Promenade P H:LR1"',
            "'Harbour Promenade'; did you mean 'Harbor Pr",
        ),
        ('game = "ora"\nboard = "H:Chatau H:LR1"', "did you mean 'Château'"),
        ('game = "ora"\nboard = "P:forrest H H:LR1"', "'forrest'; did you mean 'forest'"),
        ('game = "ora"\nboard = "P:Zzzzzz H:LR1"', "unknown card 'Zzzzzz'"),
        ("My game\n" + GARDEN, "line 1: expected `key = value`"),
        ('game = "leafs"', "game: unknown game 'leafs'; did you mean 'leaves'?"),
        ('title = "?"', "'game' is missing"),
    ],
)
def test_unreadable_input_names_the_place_and_the_cause(content, message):
    with pytest.raises(hortus.InputError, match=message):
        hortus.loads(content)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"#" * (MOST_BYTES + 1), "too large"),
        (lambda: GARDEN + "\n" * MOST_LINES, "too large"),
        (lambda: f'{GARDEN}title = "{"a" * 2000}"', "title: too long"),
        (lambda: "a = [" + "1," * MOST_VALUES + "]", "too large"),
        (lambda: "a = " + "[" * (MOST_NESTING + 1), "nested too deeply"),
        (lambda: '{"a":' * 5000, "nested too deeply"),
        (lambda: "a." * 5000 + "a = 1", "nested too deeply"),
        (lambda: "a = " + "true " * 4 * MOST_VALUES, "too large"),
        (lambda: "a" + "\u0301\u0316" * MOST_BEYOND_ASCII, "beyond ASCII"),
        (lambda: 'game = "leaves"\ngarden = "' + "P" * 20_000 + '"', "too long"),
    ],
)
def test_input_past_the_limits_is_refused(content, message):
    with pytest.raises(hortus.InputError, match=message):
        hortus.loads(content())


def test_brackets_in_text_and_comments_are_no_nesting():
    assert hortus.loads(f'title = "{"[" * 50}" # {"{" * 50}\n{GARDEN}').title == "[" * 50


def test_a_file_comes_before_a_bundled_puzzle_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert hortus.load("Leaves-Midgame").names == ("Ana", "Bo")
    (tmp_path / "leaves-midgame").write_text(GARDEN)
    assert hortus.load("leaves-midgame").names == ("1",)


def test_a_mistyped_name_gets_the_nearest_bundled_one(tmp_path):
    with pytest.raises(hortus.InputError, match="did you mean 'leaves-midgame'"):
        hortus.load("leaves-midgam")
    with pytest.raises(hortus.InputError, match="is a directory"):
        hortus.load(tmp_path)


def test_a_puzzles_record_is_not_taken_for_the_positions_own():
    garden, record = 'start = "WP/VY*"\nmoves = ["PP/OG* 1,0"]\n', "[record]\nvalue = 42\n"
    assert hortus.loads(garden + record).record.value == 42
    assert hortus.loads(f'{garden}[puzzle]\ntiles = ["YY/PW"]\n{record}').record is None
