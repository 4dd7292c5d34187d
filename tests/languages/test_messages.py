"""Every message can be translated, and every translation can be filled in."""

import ast
import re
from string import Formatter

import pytest

from hortus.languages.catalogue import NOUN, TYPED, catalogue, codes
from support.messages import message_calls, read_catalogue

FILLED_BY_NOBODY = ("help", "puzzle", "template", NOUN, TYPED)


def fields(template):
    return [(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None]


def names(*templates):
    return {name for template in templates for name, _ in fields(template)}


def test_a_message_is_a_literal_that_is_given_its_placeholders():
    faults = []
    for file, call, message in message_calls():
        if message is None:
            faults.append(f"{file}:{call.lineno}: not a literal")
        elif call.func.id.startswith("tr") and all(keyword.arg for keyword in call.keywords):
            given = {keyword.arg for keyword in call.keywords}
            used = names(message.text, message.plural or "") - (
                {"count"} if message.plural else {0}
            )
            if given != used:
                faults.append(f"{file}:{call.lineno}: {ast.unparse(call)}")
    assert not faults


@pytest.mark.parametrize("code", codes()[1:])
def test_a_translation_has_the_placeholders_of_its_message(code):
    faults, forms = [], catalogue(code).patterns
    for entry in read_catalogue(code):
        english, own = (
            [*text] if entry.pluralizable else [text] for text in (entry.id, entry.string)
        )
        if not (entry.id and all(own)) or entry.context in FILLED_BY_NOBODY:
            continue
        specs = {field for text in english for field in fields(text)}
        odd = [f for t in own for f in fields(t) if f not in specs and f[1].lower() not in forms]
        is_plural_whole = len(own) == len(english)
        # One form may leave the count out: "a bee".
        lacks = [t for t in own if names(*english) - names(t) - ({"count"} if own[1:] else {0})]
        if names(*own) != names(*english) or lacks or any(s for _, s in odd) or not is_plural_whole:
            faults.append((entry.id, entry.string))
    assert not faults


@pytest.mark.parametrize("code", codes()[1:])
def test_the_quick_reader_agrees_with_babel_and_nouns_have_a_class(code):
    own = catalogue(code)
    for entry in read_catalogue(code):
        if entry.pluralizable and all(entry.string):
            assert {own.ngettext(*entry.id, count) for count in range(30)} == set(entry.string)
        elif entry.id and entry.string and not entry.pluralizable:
            read = own.pgettext(entry.context, entry.id) if entry.context else own.gettext(entry.id)
            assert read == entry.string
            if entry.context == NOUN:
                assert re.fullmatch(rf".+ \[({'|'.join(own.classes)})\]", read)
