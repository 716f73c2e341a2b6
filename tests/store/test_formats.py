"""What a release has written and offered keeps working."""

import json
import shutil
import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

from tdapp.cli import main, questions, scripted
from tdapp.common import discovery
from tdapp.director.director import Director
from tdapp.sheets.paper.documents import sheets
from tdapp.store.schema import FORMAT_VERSION
from tdapp.tournament.protocol import COMMANDS, EVENTS
from tdapp.tournament.settings import Settings
from tests.night import Time
from tests.store.formats.make import results

FORMATS = Path(__file__).parent / "formats"
FILES = sorted(FORMATS.glob("*/*.tdapp"))


@pytest.fixture
def opened(tmp_path):
    directors = []

    def open_copy(path):
        (time := Time()).passes(86_400)
        directors.append(Director(Path(shutil.copy(path, tmp_path)), time.keeper()))
        return directors[-1]

    yield open_copy
    for each in directors:
        each.close()


def as_far_as(found, expected):
    """Without the fields that have been added since."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: as_far_as(found[key], expected[key]) for key in expected if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(as_far_as, found, expected))
    return found


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_released_file_opens_whole(opened, path):
    director, expected = opened(path), json.loads(path.with_suffix(".json").read_text("utf-8"))
    assert as_far_as(results(director), expected) == expected
    assert len(scripted.handle(director, "log", {})["lines"]) >= len(expected["actions"]) - 1
    undone = 0
    while director.history.undoable:
        director.undo()
        undone += 1
    assert not director.state.entries
    for _action in range(undone):
        director.redo()
    assert as_far_as(results(director)["status"], expected["status"]) == expected["status"]


def test_the_first_formats_results_worked_out_by_hand(opened):
    status = scripted.handle(opened(FORMATS / "1" / "holdem.tdapp"), "status", {})
    # Thirteen entries and a rebuy at $100, and two add-ons at $50. The last two split $750 and $450.
    assert (status["prize_pool"], status["fees"]) == (150_000, 13 * 500)
    ranked = sorted((each["place"], each["entry"], each["prize"]) for each in status["players"] if each["place"])
    assert [entry for _place, entry, _prize in ranked] == [1, 2, 3, 4, 5, 6, 9, 7, 8, 15, 10, 11]
    assert [prize for _place, _entry, prize in ranked[:4]] == [60_000, 60_000, 30_000, 0]


def test_every_event_and_the_format_have_a_file():
    versions, held = set(), set()
    for path in FILES:
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as file:
            versions.add(file.execute("PRAGMA user_version").fetchone()[0])
            held |= {
                tuple(each[:2]) for (row,) in file.execute("SELECT events FROM action") for each in json.loads(row)
            }
    assert FORMAT_VERSION in versions
    assert {(name, kind.event_version) for name, kind in EVENTS.items()} - held == set()


def offered():
    found = {f"tdapp {name}": flags(name) for name in main.SUBCOMMANDS}
    found |= {name: sorted(COMMANDS[name].model_fields) if name in COMMANDS else [] for name in sorted(scripted.NAMES)}
    asked = [module.__name__.rpartition(".")[2].replace("_", "-") for module in discovery.modules(questions.__name__)]
    return found | {"questions": sorted(asked), "settings": sorted(Settings.model_fields), "sheets": sorted(sheets())}


def flags(name):
    import_module(f"tdapp.cli.commands.{name}").configure(parser := ArgumentParser(add_help=False))
    return sorted(flag for action in parser._actions for flag in action.option_strings)


def test_nothing_that_was_released_has_gone():
    released, now = json.loads((FORMATS / "released.json").read_text("utf-8")), offered()
    assert [name for name, parts in released.items() if name not in now or set(parts) - set(now[name])] == []
