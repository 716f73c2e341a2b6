"""Where an entry stands, in a few words."""

from tdapp.common import formats
from tdapp.common.i18n import _, ngettext
from tdapp.common.text import alphabetical
from tdapp.tournament import standings
from tdapp.tournament.clock import Reading
from tdapp.tournament.room import Seat
from tdapp.tournament.state import State
from tdapp.tournament.topics import incidents


def standing(state: State, reading: Reading, number: int) -> str:
    entry = state.entries[number]
    if entry.status == "reentered":
        return _("Out, and re-entered")
    if entry.status == "removed":
        return _("Removed as a no-show")
    if entry.status == "out":
        words = _("Disqualified, {place}") if incidents.disqualification(state, number) else _("Out, {place}")
        return words.format(place=formats.ordinal(standings.finish(state, number)[0]))
    if standings.champion(state, reading):
        return _("Winner")
    if left := incidents.hands_left(state, number):
        return ngettext("Penalty: {n} hand left", "Penalty: {n} hands left", left).format(n=left)
    if entry.absent:
        return _("Has not shown")
    if entry.seat is None and state.drawn.value:
        return _("Alternate {n}").format(n=sum(other <= number for other in state.entries.unseated))
    if entry.fixed:
        return _("Fixed to {seat}").format(seat=entry.fixed)
    return _("Playing") if reading.started else _("Registered")


def seated_by_name(state: State) -> list[tuple[str, Seat]]:
    seated = [(state.name(entry.number), entry.seat) for entry in state.entries.values() if entry.seat]
    return sorted(seated, key=lambda each: alphabetical(each[0]))


def whereabouts(state: State, reading: Reading, number: int) -> str:
    entry = state.entries[number]
    if entry.seat is None:
        return standing(state, reading, number)
    seat = _("Table {table}, seat {seat}").format(table=entry.seat.table, seat=entry.seat.seat)
    if entry.absent or entry.fixed or incidents.hands_left(state, number):
        return f"{seat} · {standing(state, reading, number)}"
    if count := len(incidents.offences(state, number)):
        return ngettext("{seat} · {n} offence", "{seat} · {n} offences", count).format(seat=seat, n=count)
    return seat
