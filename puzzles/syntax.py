"""From text as people save it to a table: quotes, limits, TOML, JSON and logs."""

import json
import re
import tomllib
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Literal

from hortus.games.errors import InputError
from hortus.games.words import content_lines, quote, tidy
from hortus.languages import Phrase, tr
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
_LOG_OPENS = re.compile(
    r"""^[^\S\n]*+(?:\\*+"?commands\\*+"? ?: ?)?(?:"?\[\s*+\\*+["'])?config[^\S\n]++\d""",
    re.MULTILINE | re.IGNORECASE,
)
_NO_TITLE = re.compile(r"""\{|"?[\w .-]++"? ?=|COMMIT$|START\b|"log"|.*("{3}|'{3})""")
"""A key or a command, which must not be passed over."""
_MOST_TITLE_LINES = 10
_QUOTES = {"block": '"""', "raw": "'''", "double": '"', "single": "'"}
_ADVICE = (
    ("invalid value", Phrase("invalid value; words need quotes around them")),
    ("expecting value", Phrase("invalid value; words need quotes around them")),
    ("unclosed", Phrase("is a comma or bracket missing before this?")),
    ("delimiter", Phrase("is a comma or bracket missing before this?")),
    ("extra data", Phrase("a file holds one position")),
    ("expected '='", Phrase("expected `key = value`")),
    ("invalid statement", Phrase("expected `key = value`")),
    ("expected newline", Phrase("something follows the value; is a quote or bracket missing?")),
    ("illegal character", Phrase("is a quote left open?")),
    ("unterminated", Phrase("is a quote left open?")),
    ("unescaped", Phrase("a backslash inside double quotes must be doubled")),
    ("twice", Phrase("a section is given twice")),
)
"""By a sign in the parser's own message, which is for programmers, and only in English."""
_CHECK_THE_LINE = Phrase("check the quotes, commas and brackets")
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
        raise InputError(
            tr("too large: a file may hold {most_lines:,} lines", most_lines=MOST_LINES)
        )
    if len(text) - len(text.encode("ascii", "ignore")) > MOST_BEYOND_ASCII:
        raise InputError(
            tr(
                "too large: a file may hold {most_beyond_ascii:,} letters beyond ASCII",
                most_beyond_ascii=MOST_BEYOND_ASCII,
            )
        )
    if "\x00" in text:
        raise InputError(tr("this is not a text file"))
    text = _with_title_as_comment(_PASTED_LINE.sub(r"\g<0># ", text))
    first = next((line for _, line in content_lines(text)), None)
    if first is None:
        raise InputError(tr("the file is empty; `hortus new` prints one to fill in"))
    if (commands := _copied_list(text, first)) is not None:
        return Parsed({"log": _json(_mend(commands, is_json=True))}, "json log", text)
    if first.startswith("{"):
        return Parsed(_json(_mend(text, is_json=True)), "json", text)
    if "=" in first or first.startswith("["):
        mended = _mend(text, is_json=False)
        return Parsed(_toml(mended), "toml", mended)
    if any("=" in line for _, line in content_lines(text)):
        raise InputError(
            tr("expected `key = value`, not {first}", first=quote(first)), _line_of(text)
        )
    return Parsed({"log": text}, "log", text)


def comments_in(text: str) -> list[str]:
    """Those of a TOML or JSON file, outside its strings."""
    return [token["comment"].rstrip() for token in _TOKEN.finditer(text) if token["comment"]]


def _with_title_as_comment(text: str) -> str:
    """Lines of prose above a bare log, such as a title and a date."""
    opening = _LOG_OPENS.search(text)
    above = text[: opening.start()] if opening else ""
    titles = dict(content_lines(above))
    if len(titles) > _MOST_TITLE_LINES or any(map(_NO_TITLE.match, titles.values())):
        return text
    lines = enumerate(above.splitlines(keepends=True), 1)
    return "".join("# " * (at in titles) + line for at, line in lines) + text[len(above) :]


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(
            tr("too large: a file may hold {most_bytes:,} bytes", most_bytes=MOST_BYTES)
        )


def _line_of(text: str) -> str:
    return tr("line {number}", number=next(content_lines(text))[0])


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
        raise InputError(
            tr(
                "nested too deeply: a file may have {most_nesting} levels",
                most_nesting=MOST_NESTING,
            )
        )


def _too_many_values() -> InputError:
    return InputError(
        tr("too large: a file may hold {most_values:,} values", most_values=MOST_VALUES)
    )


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
        raise InputError(tr("a number is too long, or a value is nested too deeply")) from None


def _json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_distinct, strict=False)
    except json.JSONDecodeError as error:
        raise _syntax_error("JSON", error.msg, text, error.lineno) from None
    except (ValueError, RecursionError):
        raise InputError(tr("a number is too long, or a value is nested too deeply")) from None


def _distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise InputError(tr("the key {key} is given twice", key=quote(key)))
        table[key] = value
    return table


def _syntax_error(syntax: str, fault: str, text: str, number: int | None) -> InputError:
    fault = fault.lower()
    if number is not None and "cannot overwrite" in fault:
        cause = tr("a key is given twice")
    elif number is None:
        cause = tr("not valid {syntax}: is a quote or bracket left open?", syntax=syntax)
    else:
        advice = next((advice for sign, advice in _ADVICE if sign in fault), _CHECK_THE_LINE)
        cause = tr("not valid {syntax}: {advice}", syntax=syntax, advice=advice())
    if number is None:
        return InputError(cause, tr("end of file"))
    line = quote((text + "\n").split("\n")[number - 1].strip())
    return InputError(cause, tr("line {number} ({text})", number=number, text=line))
