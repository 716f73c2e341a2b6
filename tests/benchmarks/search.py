"""How often search finds the right rule, and how long a keystroke takes. Run by hand:

    python tests/benchmarks/search.py [--misses]

Misses are listed for the working questions only, so that the held-out ones stay unseen.
"""

import json
import sys
import time
from pathlib import Path

from tdapp.rulings import book
from tdapp.rulings.search import index, search

QUESTIONS = Path(__file__).resolve().parents[1] / "rulings" / "questions"


def questions(name):
    return [json.loads(line) for line in (QUESTIONS / f"{name}.jsonl").read_text("utf-8").splitlines()]


def found(question, within):
    """Whether the rule is one of the two leading rules of a case among the first few."""
    cases = search(question["query"])[:within]
    return question["rule"] in [book.whole(book.number(name)) for case in cases for name in case.rules[:2]]


def main():
    started = time.perf_counter()
    index()
    print(f"loading and indexing: {(time.perf_counter() - started) * 1000:.0f} ms")
    for name in ("working", "held-out"):
        asked = questions(name)
        chinese = [each for each in asked if not each["query"].isascii()]
        for label, group in ((name, asked), ("  in Chinese", chinese)):
            first, three = (sum(found(each, within) for each in group) for within in (1, 3))
            print(f"{label}: {len(group)} questions, first {first}, first three {three} ({three / len(group):.1%})")
    times = []
    for each in questions("working"):
        for length in range(1, len(each["query"]) + 1):
            started = time.perf_counter()
            search(each["query"][:length])
            times.append((time.perf_counter() - started) * 1000)
    times.sort()
    median, high = times[len(times) // 2], times[len(times) * 99 // 100]
    print(f"{len(times)} keystrokes: median {median:.1f} ms, 99th percentile {high:.1f} ms, worst {times[-1]:.1f} ms")
    if "--misses" in sys.argv:
        for each in questions("working"):
            if not found(each, 3):
                print(each["rule"], each["query"], [case.id for case in search(each["query"])[:3]])


if __name__ == "__main__":
    main()
