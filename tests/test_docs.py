import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tdapp.cli import scripted

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_every_script_command_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert sorted(name for name in scripted.NAMES if f"`{name}`" not in manual) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.skipif(sys.platform == "win32", reason="the example is for a POSIX shell")
def test_the_scripting_example_prints_what_it_says(tmp_path):
    example = re.search(r"```console\n(.*?)```", (ROOT / "docs/scripting.md").read_text("utf-8"), re.DOTALL)[1]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, output in re.findall(r"\$ (.*)\n(.*\n)", example):
        assert (
            subprocess.check_output(command, shell=True, cwd=tmp_path, env={**os.environ, "PATH": path}, text=True)
            == output
        )
