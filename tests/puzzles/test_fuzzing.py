"""Whatever a file holds, the answer is a score or a HortusError."""

import json
import tomllib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hortus
from hortus.games.position import GAMES
from hortus.puzzles.game import file_format
from hortus.puzzles.writing import item
from hortus.views import pictures
from support.samples import SAMPLES, TOML_SAMPLES

WORDS = sorted({word for text in SAMPLES.values() for word in text.replace('"', " ").split()})
KEYS = sorted({key for game in GAMES for key in file_format(game).schema.__struct_fields__})

phrases = st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join)
scraps = phrases | st.text(max_size=4) | st.sampled_from("\n\"'[]{}=#*/:,.-^@09")
values = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 20) | st.integers() | st.floats() | scraps,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3)
    ),
    max_leaves=4,
)


def examine(content):
    with suppress(hortus.HortusError):
        position = hortus.loads(content)
        hortus.verify(position)
        score = hortus.score(position)
        assert hortus.score(hortus.loads(hortus.dumps(position))).players == score.players
        pictures.of_position(position)


def slots(value):
    """Every container inside `value`, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@given(st.binary(max_size=40) | st.text(max_size=40) | st.lists(scraps).map("".join))
def test_noise(content):
    examine(content)


@given(st.text(st.sampled_from('a"\\\n\t#\x1b\u201c') | st.characters(codec="utf-8"), max_size=12))
def test_any_text_is_written_as_toml_that_holds_it(text):
    assert tomllib.loads(f"key = {item(text).as_string()}") == {"key": text}


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=40)
@given(data=st.data())
def test_slips_of_the_pen(name, data):
    text = SAMPLES[name]
    start = data.draw(st.integers(0, len(text)))
    examine(text[:start] + data.draw(scraps) + text[start + data.draw(st.integers(0, 6)) :])


@pytest.mark.parametrize("name", TOML_SAMPLES)
@settings(max_examples=40)
@given(data=st.data())
def test_any_value_under_any_key(name, data):
    table = tomllib.loads(SAMPLES[name])
    container, key = data.draw(st.sampled_from([*slots(table), *((table, key) for key in KEYS)]))
    container[key] = data.draw(values)
    examine(json.dumps(table))
