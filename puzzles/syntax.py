"""From text as people save it to a table: quotes, limits, TOML, JSON and logs."""

import json
import re
import tomllib
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Literal

from hortus.games.errors import InputError
from hortus.games.words import content_lines, quote, tidy
from hortus.puzzles.encoding import decode

MOST_BYTES = 1_000_000
MOST_LINES = 50_000
MOST_BEYOND_ASCII = 50_000
MOST_VALUES = 30_000
MOST_NESTING = 32
_MOST_TOKENS = 4 * MOST_VALUES
"""A value may come with a key, a comment and an odd space."""

Syntax = Literal["toml", "json", "log", "json log"]

_DOUBLE = '"\u201c\u201d\u201e\u00ab\u00bb'
_SINGLE = "'\u2018\u2019\u201a"
# Where a closing quote may be missing, it is optional, so that no stretch is scanned twice.
_TOKEN = re.compile(
    rf"""(?P<comment>(?:\#|//)[^\n]*+)
    | [{_DOUBLE}]{{3}} (?P<block>(?s:(?![{_DOUBLE}]{{3}}).)*+) (?P<block_end>[{_DOUBLE}]{{3}})?
    | [{_SINGLE}]{{3}} (?P<raw>(?s:(?![{_SINGLE}]{{3}}).)*+) (?P<raw_end>[{_SINGLE}]{{3}})?
    | (?P<straight>"(?:[^"\\\n]|\\.)*+"(?=[^\S\n]*+(?:[],:.=}}\#]|$)) | '[^'\n]*+')
    | [{_DOUBLE}] (?P<double>(?:[^{_DOUBLE}\\\n]|\\.)*+) (?P<double_end>[{_DOUBLE}])?
    | [{_SINGLE}] (?P<single>(?:[^{_SINGLE}\n]|\u2019(?=\w))*+) (?P<single_end>[{_SINGLE}])?
    | (?<![^\n{{,.]) (?P<key>(?:[\w\u0300-\u036f-]|[^\S\n])++) (?==)
    | (?P<word>(?i:\b(?:true|false)\b) | ^[\ \t]*+\[\[?[\w\ ]++\]\]?)
    | (?P<last_comma>,(?=\s*+[]}}]))
    | (?P<odd>[^\x00-\x7f])
    """,
    re.VERBOSE | re.MULTILINE,
)
_PASTED_LINE = re.compile(r"^[ \t]*+(?=```|//)", re.MULTILINE)
"""A chat's code fence, or a comment as in JSON. A `#` is put before either."""
_QUOTES = {"block": '"""', "raw": "'''", "double": '"', "single": "'"}
_NESTS = {"[": 1, "{": 1, "]": -1, "}": -1}


@dataclass(frozen=True)
class Parsed:
    """A file's keys. A bare log stands under the key `log`."""

    table: dict[str, Any]
    syntax: Syntax
    text: str
    """For a rewrite. TOML has its typography mended, so that a strict parser reads it."""


def parse(content: str | bytes) -> Parsed:
    """Read TOML, JSON or a bare log. The content decides which."""
    _check_size(len(content))
    text = decode(content) if isinstance(content, bytes) else content
    text = re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if text.count("\n") > MOST_LINES:
        raise InputError(f"too large: a file may hold {MOST_LINES:,} lines")
    if len(text) - len(text.encode("ascii", "ignore")) > MOST_BEYOND_ASCII:
        raise InputError(f"too large: a file may hold {MOST_BEYOND_ASCII:,} letters beyond ASCII")
    if "\x00" in text:
        raise InputError("this is not a text file")
    text = _PASTED_LINE.sub(r"\g<0># ", text)
    first = next((line for _, line in content_lines(text)), None)
    if first is None:
        raise InputError("the file is empty; `hortus new` prints one to fill in")
    if (commands := _copied_list(text, first)) is not None:
        return Parsed({"log": _json(_mend(commands, is_json=True))}, "json log", text)
    if first.startswith("{"):
        return Parsed(_json(_mend(text, is_json=True)), "json", text)
    if "=" in first or first.startswith("["):
        mended = _mend(text, is_json=False)
        return Parsed(_toml(mended), "toml", mended)
    if any("=" in line for _, line in content_lines(text)):
        raise InputError(f"expected `key = value`, not {quote(first)}", _line_of(text))
    return Parsed({"log": text}, "log", text)


def comments_in(text: str) -> list[str]:
    """Those of a TOML or JSON file, outside its strings."""
    return [token["comment"].rstrip() for token in _TOKEN.finditer(text) if token["comment"]]


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"too large: a file may hold {MOST_BYTES:,} bytes")


def _line_of(text: str) -> str:
    return f"line {next(content_lines(text))[0]}"


def _copied_list(text: str, first: str) -> str | None:
    """The JSON list of a log, also as it is copied from a web page's source."""
    if not re.match(r"""(\\*"?commands\\*"? ?: ?|")?\[ ?($|\]|\\*["'](?!\w+["']\]))""", first):
        return None
    listed = "\n".join(line for _, line in content_lines(text))
    return re.sub(
        r"""\\*+["']|(\\++)""", r'"', listed[listed.index("[") : listed.rfind("]") + 1 or None]
    )


def _mend(text: str, is_json: bool) -> str:
    """Straighten the quotes around strings and the spaces between them, and check the limits."""
    skeleton, tokens = _TOKEN.subn(_stub, text, count=_MOST_TOKENS)
    if tokens == _MOST_TOKENS:
        raise _too_many_values()
    _check_shape(skeleton)
    return _TOKEN.sub(_plain_json if is_json else _plain, text)


def _stub(token: re.Match[str]) -> str:
    return token["word"] or ("" if token["comment"] else "s")


def _plain_json(token: re.Match[str]) -> str:
    return "" if token["comment"] or token["last_comma"] else _plain(token)


def _plain(token: re.Match[str]) -> str:
    for kind, mark in _QUOTES.items():
        if token[kind] is not None:
            return mark + token[kind] + (mark if token[f"{kind}_end"] else "")
    if token[0].startswith("//"):
        return f"# {token[0]}"
    if token["key"]:
        return _plain_key(token["key"])
    if token["word"]:
        return token["word"].lower()
    if token["odd"]:
        return " " if token["odd"].isspace() else tidy(token["odd"])
    return token[0]


def _plain_key(typed: str) -> str:
    """A key with accents or spaces gets the quotes that TOML wants around it."""
    key = tidy(typed)
    if not re.fullmatch(r"[A-Za-z0-9_-]*", key):
        key = f'"{key}"'
    spaced = re.sub(r"[^\S\t]", " ", typed)
    return spaced.replace(spaced.strip(), key, 1)


def _check_shape(skeleton: str) -> None:
    if sum(map(skeleton.count, ",=[{.")) > MOST_VALUES:
        raise _too_many_values()
    depths = accumulate(_NESTS[bracket] for bracket in re.findall(r"[][{}]", skeleton))
    dotted = max(key.count(".") for key in re.split(r"[\n,=]", skeleton))
    if max(dotted, max(depths, default=0)) > MOST_NESTING:
        raise InputError(f"nested too deeply: a file may have {MOST_NESTING} levels")


def _too_many_values() -> InputError:
    return InputError(f"too large: a file may hold {MOST_VALUES:,} values")


def _toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text + "\n")
    except tomllib.TOMLDecodeError as error:
        found = re.fullmatch(
            r"(?s)(.*) \(at (?:line (\d+), column \d+|end of document)\)", str(error)
        )
        cause, number = found.groups() if found else (str(error), None)
        raise _syntax_error("TOML", cause, text, int(number) if number else None) from None
    except (ValueError, RecursionError):
        raise InputError("a number is too long, or a value is nested too deeply") from None


def _json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_distinct, strict=False)
    except json.JSONDecodeError as error:
        cause = "a file holds one position" if error.msg == "Extra data" else error.msg
        raise _syntax_error("JSON", cause, text, error.lineno) from None
    except (ValueError, RecursionError):
        raise InputError("a number is too long, or a value is nested too deeply") from None


def _distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise InputError(f"the key {quote(key)} is given twice")
        table[key] = value
    return table


def _syntax_error(syntax: str, cause: str, text: str, number: int | None) -> InputError:
    cause = f"not valid {syntax}: {cause[:1].lower()}{cause[1:80]}"
    if number is None:
        return InputError(f"{cause}; is a quote or bracket left open?", "end of file")
    line = (text + "\n").split("\n")[number - 1].strip()
    if "invalid value" in cause:
        cause += "; words need quotes around them"
    elif "unclosed" in cause:
        cause += "; is a comma or bracket missing before this?"
    elif "cannot overwrite" in cause:
        cause = "a key is given twice"
    return InputError(cause, f"line {number} ({quote(line)})")
