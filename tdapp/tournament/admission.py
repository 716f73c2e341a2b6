"""Whether entries can still come in, and for how long."""

from tdapp.tournament.clock import Reading
from tdapp.tournament.settings import Settings
from tdapp.tournament.state import State
from tdapp.tournament.structure import Structure


def closing_row(settings: Settings, structure: Structure) -> int | None:
    """The row at whose start registration closes; one past the last level when it closes as that ends."""
    level, starts = settings.late_entry_level, structure.level_indexes
    if level is None or level > len(starts):
        return None
    if level == 0 or (settings.late_entry_break and level < len(starts)):
        return starts[level]
    return starts[level - 1] + 1


def in_time(settings: Settings, reading: Reading) -> bool:
    """Whether the clock is still within late entry."""
    row = closing_row(settings, reading.structure)
    if row is None or (reading.index == 0 and not reading.started):
        return True
    return reading.index + bool(reading.overtime) < row


def is_open(state: State, reading: Reading) -> bool:
    ruled = state.registration.value
    return in_time(state.settings.value, reading) if ruled == "by-level" else ruled == "reopened"


def closes_in(state: State, reading: Reading) -> float | None:
    """Seconds on the clock until registration closes by itself, when that is known."""
    row = closing_row(state.settings.value, reading.structure)
    return reading.until(row) if row and state.registration.value == "by-level" and is_open(state, reading) else None
