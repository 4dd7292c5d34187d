"""Every message that needs a translation. As a script, it brings the catalogues up to date."""

import ast
import importlib
import re
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

import typer
from babel.messages import pofile

import hortus
from hortus import cli
from hortus.commands.translating import HELP, help_texts
from hortus.games.position import GAMES, PUZZLE
from hortus.languages.catalogue import NOUN, TYPED, codes
from hortus.puzzles.game import TEMPLATE, comment_blocks

ROOT = Path(hortus.__file__).parent
_NOT_THE_PRODUCT = ("tests", "benchmarks", "training", "build")
_LITERALS = {"tr": 1, "Phrase": 1, "trn": 2, "Plural": 2, "trc": 2}
_TAKE_A_NOUN = ("noun", "unknown", "Vocabulary")
_IN_A_PAGE = re.compile(r'\b(?:tr|phrase)\(\s*("(?:[^"\\]|\\.)*")|\btrn\(\s*(".*?"),\s*(".*?"),')


class Message(NamedTuple):
    context: str | None
    text: str
    plural: str | None = None

    @property
    def id(self):
        return (self.text, self.plural) if self.plural else self.text


def sources(pattern):
    folders = (path for path in ROOT.iterdir() if (path / "__init__.py").exists())
    inside = (p for f in folders if f.name not in _NOT_THE_PRODUCT for p in f.rglob(pattern))
    return sorted([*ROOT.glob(pattern), *inside])


@cache
def calls():
    """Every call of a plain name in the source, with its file."""
    return [
        (path.relative_to(ROOT).as_posix(), node)
        for path in sources("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    ]


def message_calls():
    """Those that take a message, with it, or with None if it is not a literal."""
    for file, call in calls():
        if count := _LITERALS.get(call.func.id):
            texts = [arg.value for arg in call.args[:count] if isinstance(arg, ast.Constant)]
            if len(texts) == count:
                yield (
                    file,
                    call,
                    Message(*texts) if call.func.id == "trc" else Message(None, *texts),
                )
            elif file != "languages/__init__.py":
                yield file, call, None


@cache
def messages():
    """Each message, with the first file that holds it."""
    found = [(message, file) for file, _, message in message_calls() if message]
    for file, call in calls():
        if call.func.id in _TAKE_A_NOUN and isinstance(kind := call.args[0], ast.Constant):
            found.append((Message(NOUN, kind.value), file))
    for path in sources("*.js"):
        for literals in _IN_A_PAGE.findall(path.read_text(encoding="utf-8")):
            texts = map(ast.literal_eval, filter(None, literals))
            found.append((Message(None, *texts), path.relative_to(ROOT).as_posix()))
    for *_, text in help_texts(typer.main.get_command(cli.app)):
        found.append((Message(HELP, text), "cli.py"))
    for puzzle in hortus.library():
        texts = filter(None, (puzzle.title, puzzle.teaches))
        found += [(Message(PUZZLE, text), f"puzzles/library/{puzzle.name}.toml") for text in texts]
    for game in GAMES:
        file = f"puzzles/{game}/template.toml"
        blocks = comment_blocks((ROOT / file).read_text(encoding="utf-8"))
        found += [(Message(TEMPLATE, block), file) for block in blocks]
        nouns = importlib.import_module(f"hortus.games.{game}.nouns").NOUNS
        found += [(Message(NOUN, name), f"games/{game}/nouns.py") for name in nouns]
    files = {}
    for message, file in found:
        files.setdefault(message, file)
    return files


def read_catalogue(code):
    with (ROOT / "languages" / f"{code}.po").open("rb") as stream:
        return pofile.read_po(stream, abort_invalid=True)


def entry(message, translation, file=None):
    """One entry of a `.po` file."""
    fields = {"msgctxt": message.context, "msgid": message.text, "msgid_plural": message.plural}
    if message.plural:
        fields |= {f"msgstr[{index}]": form for index, form in enumerate(translation or ("", ""))}
    else:
        fields["msgstr"] = translation or ""
    lines = [f"{key} {pofile.escape(text)}\n" for key, text in fields.items() if text is not None]
    return "".join([f"#: {file}\n" if file else "", *lines])


def update(code):
    """Add new messages untranslated, and drop those that are gone. The header stays as it is."""
    path, old = ROOT / "languages" / f"{code}.po", read_catalogue(code)
    entries = [path.read_text(encoding="utf-8").split("\n\n")[0].rstrip("\n") + "\n"]
    for message, file in messages().items():
        known = old.get(message.text, message.context)
        entries.append(entry(message, known.string if known else None, file))
    entries += [entry(Message(TYPED, e.id), e.string) for e in old if e.context == TYPED]
    path.write_text("\n".join(entries), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for code in sys.argv[1:] or codes()[1:]:
        update(code)
