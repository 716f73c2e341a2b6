"""Places, derived from the order of busts. They count people, so an entry that was followed by another has none."""

from collections.abc import Iterator
from itertools import groupby
from weakref import WeakKeyDictionary

from tdapp.tournament import admission
from tdapp.tournament.clock import Reading
from tdapp.tournament.state import State

_known: WeakKeyDictionary[State, tuple[int, dict[int, int]]] = WeakKeyDictionary()


def finishers(state: State) -> Iterator[list[int]]:
    """Those who are out for good, in groups that tie, the best finish first."""
    return (list(tied) for _rank, tied in groupby(_best_first(state), state.entries.out.__getitem__))


def _best_first(state: State) -> list[int]:
    return sorted(sorted(state.entries.out), key=state.entries.out.__getitem__, reverse=True)


def playing(state: State) -> list[int]:
    """Those who are still in, found without visiting those who are out."""
    return sorted(state.entries.in_play)


def winner(state: State, reading: Reading) -> int | None:
    if state.entries.remaining != 1 or admission.is_open(state, reading):
        return None
    if state.entries.unseated:
        return min(state.entries.unseated)
    return next(iter(state.room[min(state.room.by_players[1])].occupants.values()))


def champion(state: State, reading: Reading) -> int | None:
    """The winner, where there is one to announce: a lone entrant is first, but has won nothing."""
    return winner(state, reading) if len(state.entries) > 1 else None


def places(state: State, reading: Reading) -> dict[int, int]:
    """Each finished entry's place. Players who tie all have the best of the places that they cover."""
    version, found = _known.get(state, (-1, {}))
    if version != state.entries.version:
        ranks, best = state.entries.out, dict[int, int]()
        order = enumerate(_best_first(state), state.entries.remaining + 1)
        found = {entry: best.setdefault(ranks[entry], place) for place, entry in order}
        _known[state] = state.entries.version, found
    first = winner(state, reading)
    return found if first is None else {first: 1, **found}
