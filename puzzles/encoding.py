"""Between text and the bytes that people's editors save."""

import codecs
import re

from hortus.games.errors import InputError
from hortus.languages import tr

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BEYOND_ASCII = re.compile(rb"[\x80-\xff]+")
_VALID_BY_CHANCE = re.compile(
    rb"(?<=[A-Za-z])[\xc9-\xcb\xce-\xe0\xe3-\xee][\x80-\xbf]+(?![\x80-\xff])"
)
"""Windows' `JOSÉ’s` or `café »` is also UTF-8, but for a letter of another script in a word."""


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32, Windows-1252, or UTF-8 that was added to in Windows-1252."""
    encoding = _encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if not encoding.startswith("utf-8"):
            raise _not_text(error.start) from None
    return _mixed(data).removeprefix("\ufeff")


def encode(text: str, like: bytes) -> bytes:
    """`text` in the encoding and line ends of the file that it replaces."""
    if line_end := re.search(r"\r\n?|\n", decode(like)):
        text = text.replace("\n", line_end[0])
    if like.startswith(codecs.BOM_UTF16_BE):
        return codecs.BOM_UTF16_BE + text.encode("utf-16-be", "replace")
    try:
        content = text.encode(_encoding_of(like))
        if decode(content) == text:
            return content
    except UnicodeEncodeError:
        pass
    return text.encode("utf-8", "replace")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    is_utf8 = _is_valid(data) or any(map(_is_utf8, _BEYOND_ASCII.finditer(data)))
    return "utf-8" if is_utf8 else "cp1252"


def _mixed(data: bytes) -> str:
    def as_utf8(run: re.Match[bytes]) -> bytes:
        try:
            return run[0] if _is_utf8(run) else run[0].decode("cp1252").encode()
        except UnicodeDecodeError as error:
            raise _not_text(run.start() + error.start) from None

    return _BEYOND_ASCII.sub(as_utf8, data).decode()


def _is_utf8(run: re.Match[bytes]) -> bool:
    return _is_valid(run[0]) and not _VALID_BY_CHANCE.match(run.string, run.start())


def _is_valid(data: bytes) -> bool:
    return data.decode("utf-8", "ignore").encode() == data


def _not_text(offset: int) -> InputError:
    return InputError(tr("this is not a text file"), tr("byte {number}", number=offset + 1))
