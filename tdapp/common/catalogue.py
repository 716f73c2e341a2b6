"""Reading gettext's .po files as they are, so that no compiled copy can go stale. Babel's reader is slower."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

Key = tuple[str | None, str]  # A message's context, and its English (in the singular).

_STRING = r'"(.*)"$'
_ENTRY = re.compile(
    rf"^(#,.*\bfuzzy\b.*\n(?:#.*\n)*)?(?:msgctxt {_STRING}\n)?msgid {_STRING}\n(?:msgid_plural .*\n)?"
    rf"msgstr(?:\[0\])? {_STRING}",
    re.MULTILINE,
)


def read(path: Path) -> Iterator[tuple[Key, str]]:
    """The finished translations. Only the first plural form is taken: Chinese has no other."""
    unwrapped = path.read_text("utf-8").replace('"\n"', "")
    for fuzzy, context, english, words in _ENTRY.findall(unwrapped):
        if english and words and not fuzzy:
            yield (_unescaped(context) or None, _unescaped(english)), _unescaped(words)


def _unescaped(text: str) -> str:
    return str(json.loads(f'"{text}"', strict=False)) if "\\" in text else text
