"""The language that the user's system is set to."""

import locale
import os
import re
import sys
from collections.abc import Iterable

from hortus.languages.catalogue import ENGLISH, codes


def first_known(tags: Iterable[str]) -> str | None:
    """The first that hortus speaks, of tags such as `fr`, `fr-CA` and `fr_BE.UTF-8`."""
    spoken = (re.split(r"[-_.@;]", tag.strip().lower())[0] for tag in tags)
    return next((code for code in spoken if code in codes()), None)


def system_language() -> str:
    """As gettext has it: LANGUAGE comes first, except under the C locale."""
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if setting in ("C", "POSIX"):
        return ENGLISH
    if sys.platform == "win32" and not setting:
        import ctypes

        setting = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return first_known([*os.environ.get("LANGUAGE", "").split(":"), setting]) or ENGLISH
