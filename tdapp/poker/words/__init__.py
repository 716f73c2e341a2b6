"""Results in sentences. The window, the terminal and the phones all take their words from here."""

from typing import NamedTuple

from tdapp.common.formats import number
from tdapp.common.i18n import _


class Wording(NamedTuple):
    headline: str
    say: str = ""
    why: str = ""
    rules: tuple[str, ...] = ()  # 2026 numbers, the deciding rule first.


def fill(message: str, **fields: object) -> str:
    """A translated sentence with its fields in place, whole numbers written as the locale does."""
    return message.format(**{key: number(value) if type(value) is int else value for key, value in fields.items()})


def lettered(place: int) -> str:
    return _("Player {letter}").format(letter=chr(ord("A") + place))
