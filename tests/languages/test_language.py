import ast
import asyncio
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import hortus
from hortus.languages import noun, tr, trn
from hortus.languages.catalogue import codes
from support.command import QUICK, run
from support.messages import ROOT, calls, messages, read_catalogue

UNREADABLE = 'game = "leaves"\nstart = "WP/VY*"\nclam = 1'


def complaint():
    with pytest.raises(hortus.InputError) as caught:
        hortus.loads(UNREADABLE)
    return str(caught.value)


@pytest.mark.parametrize("code", codes()[1:])
def test_every_message_is_translated_and_none_is_left_over(code):
    entries = [entry for entry in read_catalogue(code) if entry.id and entry.context != "typed"]
    done = {
        (entry.context, entry.id)
        for entry in entries
        if not entry.fuzzy and all(entry.string if entry.pluralizable else [entry.string])
    }
    wanted = {(message.context, message.id) for message in messages()}
    assert wanted - done == set(), "run .ci/messages, and translate these"
    assert done - wanted == set(), "run .ci/messages to drop these"


def test_no_error_is_worded_outside_the_catalogue():
    errors = ("InputError", "IllegalError", "AmbiguousError")
    assert [
        f"{file}:{call.lineno}"
        for file, call in calls()
        if call.func.id in errors and isinstance(call.args[0], ast.Constant | ast.JoinedStr)
    ] == []


def test_threads_and_tasks_each_have_their_own_language():
    both = threading.Barrier(2)

    def in_thread(code):
        with hortus.language(code):
            both.wait()
            return complaint()

    async def in_task(code):
        with hortus.language(code):
            await asyncio.sleep(0)
            return complaint()

    async def in_tasks():
        return await asyncio.gather(in_task("fr"), in_task("en"))

    with ThreadPoolExecutor(2) as pool:
        french, english = pool.map(in_thread, ["fr", "en"])
    assert ("clé inconnue" in french, english) == (True, complaint())
    assert asyncio.run(in_tasks()) == [french, english]


def test_a_search_and_its_answers_so_far_speak_the_callers_language():
    heard = []
    with hortus.language("fr-CA"):
        advice = hortus.best(hortus.load("leaves-midgame"), effort=20, on_progress=heard.append)
    english = hortus.best(hortus.load("leaves-midgame"), effort=20)
    assert not set(advice.notes) & set(english.notes)
    assert not set(heard[-1].answer.notes) & set(english.notes)
    assert "earns" not in advice.moves[0].words + heard[-1].answer.moves[0].words


@pytest.mark.parametrize(
    ("settings", "options", "is_french"),
    [
        ({"LANG": "fr_FR.UTF-8"}, [], True),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, [], False),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:fr"}, [], True),
        ({"LANG": "fr_FR.UTF-8", "HORTUS_LANG": "en"}, [], False),
        ({"HORTUS_LANG": "fr"}, [], True),
        ({"HORTUS_LANG": "fr"}, ["--json"], False),
        ({"HORTUS_LANG": "fr"}, ["--lang=en"], False),
        ({}, ["--json", "--lang", "fr"], True),
    ],
)
def test_the_language_of_a_command(monkeypatch, settings, options, is_french):
    for name in ("HORTUS_LANG", "LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert ("clé inconnue" in run("score", "-", *options, stdin=UNREADABLE).err) == is_french


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["best", "--help"], "Que jouer maintenant"),
        (["best"], "Il manque l’argument"),
        (["best", "a", "--top", "x"], "n’est pas un nombre entier"),
        (["best", "a", "--time", "x"], "n’est pas un nombre"),
        (["best", "a", "--tpo", "1"], "Option inconnue"),
        (["best", "a", "--json=1"], "ne prend pas de valeur"),
        (["new", "ora", "b"], "Argument en trop"),
        (["bets"], "Commande inconnue"),
    ],
)
def test_typers_own_words_are_translated(arguments, words):
    result = run("--lang", "fr", *arguments)
    assert words in result.out + result.err


@pytest.mark.parametrize(
    "arguments",
    [
        ["show", "leaves-01-second-zone", "--toml"],
        ["show", "ora-midgame", "--toml"],
        ["generate", "leaves", "--workers", 1],
        ["generate", "ora", "--workers", 1],
    ],
)
def test_a_file_is_the_same_in_either_language(arguments):
    assert run(*arguments, "--lang", "fr").out == run(*arguments).out != ""


def test_a_saved_turn_is_the_same_in_either_language(tmp_path):
    for code in ("en", "fr"):
        run(
            "review",
            "leaves-finished",
            "--at",
            4,
            *QUICK,
            "--save",
            tmp_path / code,
            "--lang",
            code,
        )
    assert (tmp_path / "en").read_text() == (tmp_path / "fr").read_text()


@pytest.mark.parametrize("game", ["leaves", "ora"])
def test_a_template_differs_only_in_its_comments(game):
    french, english = run("new", game, "--lang", "fr").out, run("new", game).out
    assert french != english
    assert hortus.loads(french) == hortus.loads(english)


def test_a_further_language_is_one_file(tmp_path, monkeypatch):
    shutil.copy(ROOT / "languages" / "fr.po", tmp_path)
    (tmp_path / "pl.po").write_text(
        'msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\\n"\n'
        '"X-Decimal-Mark: ,\\n"\n"X-Noun-Classes: m f\\n"\n"X-Form-ten: ten ~|ta ~\\n"\n\n'
        'msgid "{count} bee"\nmsgid_plural "{count} bees"\n'
        'msgstr[0] "pszczoła"\nmsgstr[1] "{count} pszczoły"\nmsgstr[2] "{count} pszczół"\n\n'
        'msgid "The {card}: {value}"\nmsgstr ""\n"{card:Ten}: "\n"{value}"\n\n'
        'msgctxt "noun"\nmsgid "Bakery"\nmsgstr "piekarnia [f]"\n',
        encoding="utf-8",
    )
    monkeypatch.setattr(sys.modules[codes.__module__], "_FOLDER", tmp_path)
    codes.cache_clear()
    try:
        with hortus.language("pl"):
            bees = [trn("{count} bee", "{count} bees", count) for count in (1, 3, 7)]
            assert bees == ["pszczoła", "3 pszczoły", "7 pszczół"]
            assert tr("The {card}: {value}", card=noun("Bakery"), value=1.5) == "Ta piekarnia: 1,5"
    finally:
        codes.cache_clear()
