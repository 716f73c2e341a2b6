"""What a bust, an undo and a start cost in a small field and in a large one: python -m tests.benchmarks.scale"""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean, median
from time import perf_counter

from tdapp.tournament.topics.balance import Balance
from tdapp.tournament.topics.busts import Bust
from tests.night import Night

FIELDS = (200, 10_000)
BUSTS = 100
ROUNDS = 5


def timed(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return 1000 * (perf_counter() - start)


def bust(game, entry):
    game.director.run(Bust(entries=(entry,)))
    while game.director.run(Balance()).action:
        pass


def field(folder, size):
    game = Night(folder / f"{size}.tdapp", buy_in=10_000)
    game.register(size)
    for command in ("draw", "close-registration", "start"):
        game.do(command)
    return game


def bare_commit(folder):
    with closing(sqlite3.connect(folder / "bare.db")) as bare:
        bare.execute("CREATE TABLE row (text)")
        return median(timed(lambda: (bare.execute("INSERT INTO row VALUES ('x')"), bare.commit())) for _ in range(200))


def launch(*words):
    ask = b'{"do": "pause"}\n'
    return median(
        timed(lambda: subprocess.run([sys.executable, *words], input=ask, capture_output=True, check=True))
        for _ in range(3)
    )


def main(folder):
    games = {size: field(folder, size) for size in FIELDS}
    busts, undos = {size: [] for size in FIELDS}, {size: [] for size in FIELDS}
    # The fields take turns, so that a slow moment of the disk falls on both.
    for turn in range(ROUNDS):
        for size, game in games.items():
            before = game.director.history.undoable
            busts[size].append(
                mean(timed(bust, game, entry) for entry in Random(turn).sample(range(1, size + 1), BUSTS))
            )
            while game.director.history.undoable is not before:
                undos[size].append(timed(game.director.undo))
    print(f"bare SQLite commit: {bare_commit(folder):.2f} ms")
    for size in FIELDS:
        print(f"{size:,} entrants: bust with balancing {median(busts[size]):.2f} ms, undo {median(undos[size]):.2f} ms")
    large = field(folder, FIELDS[-1] + 1)
    for entry in Random(0).sample(range(1, FIELDS[-1]), FIELDS[-1] // 4):
        bust(large, entry)
    large.director.close()
    print(f"tdapp script, a quarter of the large field out: {launch('-m', 'tdapp', 'script', large.path):.0f} ms")
    print(f"import sqlmodel: {launch('-c', 'import sqlmodel'):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TDAPP_HOME"] = scratch
        main(Path(scratch))
