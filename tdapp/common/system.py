"""What the operating system says of its user's languages and region, without Qt, which the command line lacks."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any


def languages() -> list[str]:
    """Tags such as zh_CN.UTF-8 or zh-Hans-US, the favourite first."""
    own = _windows()[0] if sys.platform == "win32" else _mac().get("AppleLanguages") if sys.platform == "darwin" else []
    if own:
        return [str(tag) for tag in own]
    named = [*os.environ.get("LANGUAGE", "").split(":"), _first_set("LC_ALL", "LC_MESSAGES", "LANG")]
    return [tag for tag in named if tag]


def region() -> str:
    """The tag of the locale in which numbers and dates are written; empty if there is none."""
    own = _windows()[1] if sys.platform == "win32" else _mac().get("AppleLocale") if sys.platform == "darwin" else ""
    return str(own or _first_set("LC_ALL", "LC_NUMERIC", "LANG"))


def _first_set(*variables: str) -> str:
    return next(filter(None, map(os.environ.get, variables)), "")


def _windows() -> tuple[list[str], str]:
    import ctypes

    kernel = vars(ctypes)["windll"].kernel32
    display, formats = ctypes.create_unicode_buffer(85), ctypes.create_unicode_buffer(85)
    kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage(), display, len(display), 0)
    kernel.GetUserDefaultLocaleName(formats, len(formats))
    return [display.value] if display.value else [], formats.value


def _mac() -> dict[str, Any]:
    """An app opened from the Finder has no LANG."""
    import plistlib

    with suppress(OSError, ValueError):
        return dict(plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()))
    return {}
