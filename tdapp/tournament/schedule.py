"""When each row of the structure starts."""

import re
from dataclasses import dataclass
from datetime import timedelta, tzinfo

from tdapp.common import formats
from tdapp.tournament.clock import Reading
from tdapp.tournament.structure import Structure

_RESUMES = re.compile(r"(?:resum\w*|back|until)\D{0,4}([01]?\d|2[0-3]):([0-5]\d)\s*(?:([ap])\.?m\b)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Start:
    """An instant; or, where none is known, the time since play began or resumed."""

    instant: float | None
    offset: float = 0

    def shown(self, zone: tzinfo | None = None) -> str:
        if self.instant is not None:
            return formats.time_of_day(self.instant, zone)
        hours, minutes = divmod(round(self.offset / 60), 60)
        return f"+{hours}:{minutes:02}"


def planned(structure: Structure, start: float | None, zone: tzinfo | None = None) -> list[Start]:
    """From the first row. After a break with no length, times go on only if its note says when play resumes."""
    starts, at = [], Start(start)
    for row in structure.rows:
        starts.append(at)
        if row.seconds is None:
            at = Start(None if at.instant is None else _resumes(row.note, at.instant, zone))
        else:
            at = Start(None if at.instant is None else at.instant + row.seconds, at.offset + row.seconds)
    return starts


def live(reading: Reading, now: float, zone: tzinfo | None = None) -> list[Start | None]:
    """As the clock now stands, if it runs on without a pause. Rows already played have no time."""
    coming = Structure(reading.structure.rows[reading.index :])
    return [*[None] * reading.index, *planned(coming, now - reading.elapsed, zone)]


def _resumes(note: str, began: float, zone: tzinfo | None) -> float | None:
    if not (found := _RESUMES.search(note)):
        return None
    hour = int(found[1]) % 12 + 12 * (found[3].lower() == "p") if found[3] else int(found[1])
    resume = formats.local(began, zone).replace(hour=hour, minute=int(found[2]), second=0, microsecond=0)
    return (resume if resume.timestamp() >= began else resume + timedelta(days=1)).timestamp()
