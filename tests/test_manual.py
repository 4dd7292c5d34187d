"""The manual's commands run, and print what it says.

In a page, a block after a line that ends in "`NAME`:" is saved as that file. In a `console` block,
lines after `$ ` are run, and each line below a command must be in its output, in that order.
"""

import re
import shlex
from pathlib import Path

import pytest

import hortus
from hortus import cli
from support.command import QUICK, run

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:`(\S+)`:\n\n)?^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
OPEN_ENDED = ("best", "bound", "review", "play")


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def pages_with(language):
    return [page for page in PAGES if any(kind == language for _, kind, _ in blocks(page))]


def hurried(words):
    """A search that would use all its time gets a small effort instead."""
    if words[0] not in OPEN_ENDED:
        return words
    if "--time" in words:
        at = words.index("--time")
        words = words[:at] + words[at + 2 :]
    return [*words, *QUICK]


def check(command, expected):
    words, _, target = command.partition(" > ")
    program, *arguments = shlex.split(words, comments=True)
    assert program == "hortus"
    result = run(*hurried(arguments))
    if target:
        Path(target.split()[0]).write_text(result.out, encoding="utf-8")
    fails = any(line.startswith(("hortus: ", "Refuted", "Illegal")) for line in expected)
    assert (result.status != 0) == fails, f"{command}: {result.err}"

    printed = iter(timeless(result.out + result.err).splitlines())
    for line in expected:
        assert line == "..." or timeless(line) in printed, (
            f"{command} lacks {line!r}:\n{result.out}"
        )


def timeless(text):
    """Which engine finishes a proof first, and when, varies."""
    return re.sub(r"(, proved by [\w -]+)? \([\d.]+ s\)", "", text)


@pytest.mark.parametrize("page", pages_with("console"), ids=lambda page: page.name)
def test_the_commands_of_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, language, content in blocks(page):
        if language == "console":
            for session in re.split(r"(?m)^\$ ", content)[1:]:
                command, *expected = session.splitlines()
                check(command, expected)
        elif name:
            Path(name).write_text(content, encoding="utf-8")


def test_the_first_command_of_the_readme_draws_a_garden_with_advice():
    first = next(content for _, language, content in blocks(PAGES[0]) if language == "sh")
    result = run(*hurried(shlex.split(first.partition(".venv/bin/hortus ")[2])))
    assert result.status == 0
    assert "╔══════╗" in result.out
    assert "Best moves for player" in result.out


def test_the_python_page_runs(capsys):
    exec("".join(code for _, _, code in blocks(ROOT / "docs" / "python.md")), {})
    assert "shares no side" in capsys.readouterr().out


def test_the_files_on_the_leaves_page_are_legal():
    for _, _, content in blocks(ROOT / "docs" / "leaves-files.md"):
        assert hortus.verify(hortus.loads(content)).verdict == "confirmed"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_the_page(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target
    assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text(encoding="utf-8")


@pytest.mark.parametrize("command", cli.app.registered_commands, ids=lambda c: c.callback.__name__)
def test_help_names_real_puzzles_and_the_reference_has_every_option(command):
    help_text = run(command.callback.__name__, "--help").out
    reference = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert all(option in reference for option in re.findall(r"--[a-z-]+", help_text))
    for name in re.findall(r" ((?:leaves|ora)-[\w-]+)", help_text):
        hortus.load(name)
