"""Translation through gettext. Catalogues are `resources/locale/<language>/*.po`."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from tdapp.common.places import resource

_language: ContextVar[str] = ContextVar("language", default="en")


def language() -> str:
    return _language.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Word everything inside the block in another language, as for a player who reads a ruling."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    merged = gettext.NullTranslations()
    for source in sorted(resource("locale", code).glob("*.po")):
        # Compiled in memory, so that no binary catalogue can go stale. English never pays for the import.
        from babel.messages import mofile, pofile

        compiled = io.BytesIO()
        with source.open("rb") as file:
            mofile.write_mo(compiled, pofile.read_po(file), use_fuzzy=False)
        compiled.seek(0)
        merged.add_fallback(gettext.GNUTranslations(compiled))
    return merged


def _(message: str) -> str:
    return _catalogue(language()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(language()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue(language()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for extraction; it is translated with `_` where it is shown."""
    return message
