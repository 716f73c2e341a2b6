"""The catalogue keeps up with the sentences that a player may be shown."""

from io import BytesIO
from pathlib import Path
from string import Formatter

import pytest
from babel.messages import extract, pofile

from tdapp.common.places import resource

SOURCE = Path(__file__).parents[1] / "tdapp"
WHOLE = ("poker/words/*.py", "poker/button_words.py", "rulings/*.py", "ui/referee/panel.py")


def messages(patterns):
    found = set()
    for path in (path for pattern in patterns for path in SOURCE.glob(pattern)):
        with path.open("rb") as file:
            found |= {(context, message) for _line, message, _notes, context in extract.extract("python", file)}
    return found


def fields(text):
    return {name for _text, name, _format, _conversion in Formatter().parse(text) if name}


@pytest.fixture(scope="module")
def catalogue():
    read = [
        each for path in resource("locale", "zh").glob("*.po") for each in pofile.read_po(BytesIO(path.read_bytes()))
    ]
    return {(each.context, each.id): each.string for each in read if each.id and not each.fuzzy}


def test_no_message_is_missing_or_stale(catalogue):
    assert messages(WHOLE) - catalogue.keys() == set()
    assert catalogue.keys() - messages(["**/*.py"]) == set()


def test_every_translation_has_the_fields_of_its_message(catalogue):
    for (_context, message), words in catalogue.items():
        english, chinese = (message, words) if isinstance(message, str) else (message[1], words[0])
        assert chinese
        assert fields(chinese) == fields(english), english
