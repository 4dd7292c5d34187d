import re

from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from hortus.views.flow import even_strips, wrapped
from hortus.views.page import Page


@settings(derandomize=True, deadline=None)
@given(st.text("ab 12.,±庭é", max_size=90), st.integers(6, 40), st.integers(0, 3), st.booleans())
def test_wrapping_keeps_every_letter_within_the_width(words, width, hang, is_list):
    lines = wrapped(words, width, hang, is_list=is_list)
    assert max(map(cell_len, lines)) <= width
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")


def test_an_amount_stays_with_what_it_counts():
    assert wrapped("Goods: 9 wood, 12 peat, expect 4.2 ± 0.2", 17) == [
        "Goods: 9 wood,",
        "12 peat, expect",
        "4.2 ± 0.2",
    ]


def test_a_list_is_broken_between_its_items():
    assert wrapped("clay 5, peat coal 3, joker 2", 18, is_list=True) == [
        "clay 5,",
        "peat coal 3,",
        "joker 2",
    ]


def test_a_french_space_before_a_colon_is_kept_and_never_begins_a_line():
    page = Page(9)
    page.say("Un indice\u00a0: ici")
    assert str(page).split("\n") == ["Un", "indice\u00a0:", "ici"]


def test_strips_are_few_and_even():
    assert even_strips("abcdefg", lambda strip: len(strip) <= 6) == ["abcd", "efg"]


def test_a_sheet_goes_on_below_and_lists_what_no_column_holds():
    page = Page(16)
    page.sheet([["", "Ann", "Bob", "Cy", "Wolfeschlegel"], ["total", "1", "2", "3", "4"]])
    blocks = [re.sub(r"\s+", " ", block).strip() for block in str(page).split("\n\n")]
    assert blocks == ["Ann Bob Cy total 1 2 3", "Wolfeschlegel total 4"]
