"""The language of a command line, and its help and usage errors in that language."""

import inspect
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from typer._click.core import Context
from typer._click.formatting import HelpFormatter

from hortus.games.words import language_code, reading
from hortus.languages import Phrase, known_text, tr
from hortus.languages.catalogue import ENGLISH
from hortus.languages.system import system_language

HELP = "help"
"""The context of the texts that `help_texts` finds."""

_WIDEST = 80
_TYPERS_WORDS = (
    Phrase("Arguments"),
    Phrase("Options"),
    Phrase("Commands"),
    Phrase("Show this message and exit."),
    Phrase("{text}  [required]"),
    Phrase("[required]"),
    Phrase("Missing argument {name}."),
    Phrase("No such option: {option} (Possible options: {options})"),
    Phrase("No such option: {option}"),
    Phrase("No such command {name}. Did you mean {names}?"),
    Phrase("No such command {name}."),
    Phrase("Option {option} requires an argument."),
    Phrase("Option {option} does not take a value."),
    Phrase("Invalid value for {option}: {value} is not a valid int."),
    Phrase("Invalid value for {option}: {value} is not a valid float."),
    Phrase("Got unexpected extra argument(s) ({arguments})"),
)
"""Typer words these itself, with no hook for a translation. So they are known by their shape."""


def language_of(arguments: Sequence[str]) -> str:
    """Found before parsing, since help and usage errors need it. Scripts get English JSON."""
    words = [*takewhile(lambda word: word != "--", arguments)]
    for word, following in reversed([*zip(words, [*words[1:], None], strict=False)]):
        name, equals, value = word.partition("=")
        if name == "--lang" and (equals or following):
            with reading("--lang"):
                return language_code(following if following and not equals else value)
    if "--json" in words:
        return ENGLISH
    if setting := os.environ.get("HORTUS_LANG"):
        with reading("HORTUS_LANG"):
            return language_code(setting)
    return system_language()


def from_typer(text: str) -> str:
    for phrase in _TYPERS_WORDS:
        shape = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+?)", re.escape(phrase.message))
        if found := re.fullmatch(shape, text, re.DOTALL):
            return phrase(**found.groupdict())
    return text


def help_texts(command: Any) -> Iterator[tuple[Any, str, str]]:
    """Each text of a command and of those below it, with the object and attribute that hold it."""
    holders = [
        (command, "help"),
        *((p, key) for p in command.params for key in ("help", "metavar")),
    ]
    for holder, key in holders:
        text = inspect.cleandoc(getattr(holder, key, None) or "")
        if (key == "help" and text) or re.search("[A-Z]{3}", text):
            yield holder, key, text
    for below in getattr(command, "commands", {}).values():
        yield from help_texts(below)


def translate_help(command: Any) -> None:
    for holder, key, text in help_texts(command):
        setattr(holder, key, known_text(HELP, text))
    for each in (command, *command.commands.values()):
        each.context_class, each.options_metavar = _Context, tr("[OPTIONS]")
        each.short_help = each.help.partition("\n\n")[0]  # Or a long one is cut, not wrapped.
        each.epilog = each.epilog.replace("Examples:", tr("Examples:"))
    command.subcommand_metavar = tr("COMMAND [ARGS]...")


class _Formatter(HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, f"{tr('Usage:')} ")

    def write_heading(self, heading: str) -> None:
        self.write(f"{'':>{self.current_indent}}{tr('{heading}:', heading=from_typer(heading))}\n")

    def write_dl(self, rows: Sequence[tuple[str, str]], *args: Any, **keys: Any) -> None:
        translated = [(term, from_typer(text)) for term, text in rows]
        super().write_dl(translated, col_max=min(30, self.width // 3))


class _Context(Context):
    def make_formatter(self) -> HelpFormatter:
        # Left alone, it is never narrower than 50 columns, which is wider than a phone.
        return _Formatter(width=min(shutil.get_terminal_size().columns, _WIDEST) - 2)
