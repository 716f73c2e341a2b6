"""Words in both languages, and the files that hold them."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from tdapp.common.i18n import LANGUAGES as LANGUAGES
from tdapp.common.i18n import Language as Language
from tdapp.common.places import resource


class Text(NamedTuple):
    en: str
    zh: str

    def in_(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


def text(table: Mapping[str, str]) -> Text:
    return Text(table["en"], table["zh"])


def read(*parts: str) -> dict[str, Any]:
    return tomllib.loads(resource("rulings", *parts).read_text("utf-8"))


@cache
def _labels() -> dict[str, Any]:
    return read("labels.toml")


def label(group: str, name: str, language: Language) -> str:
    return text(_labels()[group][name]).in_(language)


def heading(part: str, language: Language) -> str:
    """The heading for a part of a ruling: ruling, options, weigh, steps, say, why or rules."""
    return label("heading", part, language)
