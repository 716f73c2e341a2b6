"""The catalogues keep up with the source. `python installer/translations.py` mends what these tests find."""

import ast
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from tdapp.common import catalogue

ROOT = Path(__file__).parents[1]
CHINESE = ROOT / "resources" / "locale" / "zh"
tool = SimpleNamespace(**runpy.run_path(str(ROOT / "installer" / "translations.py")))
HEADER = 'msgid ""\nmsgstr ""\n"Language: zh\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n\n'


def test_every_message_is_translated_once_and_none_is_stale():
    assert list(tool.faults(CHINESE, tool.messages())) == []


def test_the_app_reads_the_catalogues_as_babel_does():
    for path, read in tool.catalogues(CHINESE).items():
        finished = [each for each in read if each.id and tool.words_of(each) and not each.fuzzy]
        assert dict(catalogue.read(path)) == {tool.key_of(each): tool.words_of(each) for each in finished}


def test_no_message_hides_from_extraction_in_an_f_string():
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in (ROOT / "tdapp").rglob("*.py")
        for text in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in tool.KEYWORDS
        if isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []


@pytest.fixture
def project(tmp_path):
    files = {
        "tdapp/a.py": '_("Kept"); _("New"); N_("Unsure"); _("{n} left"); NP_("prize", "Seat"); _("Empty")',
        "resources/web/a.html": '{{ pgettext("verb", "Bust") }} {{ ngettext("{n} hand", "{n} hands", 2) }}',
        "zh/app.po": HEADER + 'msgid "Kept"\nmsgstr "留"\n\nmsgid "Gone"\nmsgstr "旧"\n\nmsgid "Empty"\nmsgstr ""\n\n'
        '#, fuzzy\nmsgid "Unsure"\nmsgstr "疑"\n\nmsgid "{n} left"\nmsgstr "剩 {m}"\n',
        "zh/more.po": HEADER + 'msgid "Kept"\nmsgstr "存"\n\nmsgctxt "verb"\nmsgid "Bust"\nmsgstr ""\n"出"\n"局\\n"\n',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    return tmp_path / "zh", tool.messages(tmp_path)


def test_each_kind_of_fault_is_found(project):
    assert sorted(tool.faults(*project)) == [
        "empty in app.po: Empty",
        "fuzzy in app.po: Unsure",
        "missing: New",
        "missing: [prize] Seat",
        "missing: {n} hand",
        "other fields in app.po: {n} left",
        "stale in app.po: Gone",
        "worded otherwise in more.po: Kept",
    ]


def test_updating_adds_the_missing_and_drops_the_stale_and_repeated(project):
    tool.update(*project)
    assert {fault.split()[0] for fault in tool.faults(*project)} == {"empty", "fuzzy", "other"}
    assert dict(catalogue.read(project[0] / "app.po")) == {(None, "Kept"): "留", (None, "{n} left"): "剩 {m}"}
    assert dict(catalogue.read(project[0] / "more.po")) == {("verb", "Bust"): "出局\n"}
