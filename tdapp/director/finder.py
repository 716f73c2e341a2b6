"""Finding players by part of a name, by table and seat, or by entry number."""

import re
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from tdapp.common.text import fold
from tdapp.tournament.state import State

_SEAT = re.compile(r"(\d{1,5}) ?[-–./ ] ?(\d{1,2})?")
_ENTRY = re.compile(r"(.*?)#(\d{1,6})")


@dataclass(frozen=True)
class Found:
    entries: list[int]
    is_name: bool = False  # Whether the text could be a new player's name.
    guessed: bool = False  # Nothing matched as typed; these are near misses.


def _mistyped(query: str, name: str) -> bool:
    """Whether every word is close to one of the name's. A shared surname alone is somebody else."""
    forms = [form for word in name.split() for form in (word, *(word[:length] for length in range(4, len(word))))]
    return all(process.extractOne(word, forms, scorer=fuzz.ratio, score_cutoff=74) for word in query.split())


class Finder:
    def __init__(self, state: State) -> None:
        self._state = state
        self._folded: dict[str, str] = {}

    def folded(self, name: str) -> str:
        if name not in self._folded:
            self._folded[name] = fold(name)
        return self._folded[name]

    def find(self, text: str, most: int | None = None) -> Found:
        """Each person's latest entry: whole names and words first, then those still playing."""
        query, state = " ".join(fold(text).split()), self._state
        if not query:
            return Found([])
        if numbered := _ENTRY.fullmatch(query):
            entry = state.entries.get(int(numbered[2]))
            return Found([state.people[entry.person].entries[-1]] if entry else [])
        if seat := _SEAT.fullmatch(f"{query}-" if query.isdecimal() else query):
            occupants = table.occupants if (table := state.room.get(int(seat[1]))) else {}
            return Found([entry for at, entry in occupants.items() if seat[2] is None or at == int(seat[2])][:most])
        names = state.people.searched
        first, *others = query.split()
        matches = [entry for entry, name in names.items() if first in name]
        for word in others:
            matches = [entry for entry in matches if word in names[entry]]
        if not matches and len(query) > 3:
            near = process.extract(query, names, scorer=fuzz.partial_ratio, score_cutoff=70, limit=50)
            return Found([entry for name, _score, entry in near if _mistyped(query, name)][:most], True, guessed=True)
        whole, start, playing = f" {query} ", f" {query}", state.entries.in_play

        def closeness(entry: int) -> int:
            name = names[entry]
            exactness = 2 if whole not in name else name != whole
            return 6 * exactness + 3 * (entry not in playing) + (2 if start not in name else not name.startswith(start))

        # A stable sort for each key, the least telling first, is several times quicker than one on all three.
        for key in (None, names.__getitem__, closeness):
            matches.sort(key=key)
        return Found(matches[:most], is_name=True)
