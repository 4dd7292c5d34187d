"""Reading what the board of Ora et Labora sends to the page."""

import re

import msgspec

CODE = re.compile(
    r"\b(?:[GFI]\d\d|[LS][RGBW0]\d|COMMIT|[A-Z]+_[A-Z]+)\b"
    r"|(?:at|en) -?\d+,-?\d|(?:rows?|lignes?) -?\d|`"
)
_UNSEEN = ("entry", "play", "rate", "id", "tap", "less", "more", "close", "light", "mark", "text")


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def taps_of(shown, key):
    """Every value of that key, at any depth."""
    if isinstance(shown, dict):
        if shown.get(key) is not None:
            yield shown[key]
        shown = [value for name, value in shown.items() if name not in _UNSEEN]
    for part in shown if isinstance(shown, list) else ():
        yield from taps_of(part, key)


def codes_in(shown):
    """The texts that a player would see with an id, a command or a coordinate in them."""
    if isinstance(shown, dict):
        shown = [value for name, value in shown.items() if name not in _UNSEEN]
    if isinstance(shown, list):
        return [text for part in shown for text in codes_in(part)]
    return [shown] if isinstance(shown, str) and CODE.search(shown) else []
