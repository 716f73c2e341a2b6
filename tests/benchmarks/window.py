"""How long the window takes to answer with 10,000 entrants: python -m tests.benchmarks.window"""

import os
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtWidgets import QApplication

from tests.benchmarks.scale import bust, field, timed
from tests.desk import Desk

FIELD = 10_000


def main(folder):
    game, random = field(folder, FIELD), Random(0)
    for entry in random.sample(range(1, FIELD), FIELD // 4):
        bust(game, entry)
    desk = Desk().open(game)
    desk.press("F5")
    keys, busts = [], []
    for entry in random.sample([entry.number for entry in desk.state.entries.values() if entry.playing], 30):
        keys += [timed(desk.type, letter) for letter in f"P{entry}"]
        busts.append(timed(desk.press, "Ctrl+B"))
    for name, times in (("a search keystroke", keys), ("a bust", busts)):
        print(f"{name}: median {median(times):.0f} ms, worst {max(times):.0f} ms")
    for page in desk.window.space.buttons:
        print(f"opening {page}: {timed(lambda page=page: (desk.window.space.go(page), desk.settle())):.0f} ms")
    desk.window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TDAPP_HOME"] = scratch
        application = QApplication()
        main(Path(scratch))
