"""What the clock is coming to: a break's note, the close of registration, the end of the structure."""

from collections.abc import Iterator

from tdapp.common import formats
from tdapp.common.i18n import _
from tdapp.director.agenda import Item, Moment
from tdapp.tournament import admission
from tdapp.tournament.structure import Break
from tdapp.tournament.topics import timing

ORDER = 60
NOTICE_SECONDS = 20 * 60  # How far ahead a break's note and the close of registration are mentioned.


def items(moment: Moment) -> Iterator[Item]:
    state, reading = moment.state, moment.reading
    if moment.winner or not reading.started:
        return
    if reading.remaining is None:
        reason = reading.row.note or _("The clock waits for you.")
        yield Item("open-break", _("This break lasts until you resume"), reason, "accent", _("Resume"), timing.Start())
    elif reading.next_level is None:
        title = _("The structure has run out") if reading.overtime else _("This is the last level")
        yield Item("last-level", title, _("The blinds stay as they are unless you add levels."), "warning")
    index = reading.index if reading.on_break else reading.next_break
    row = reading.structure.rows[index] if index is not None else None
    if index is not None and isinstance(row, Break) and row.note and reading.remaining is not None:
        wait = 0 if reading.on_break else reading.until(index)
        if wait is not None and wait <= NOTICE_SECONDS:
            when = _("At the break, in {time}.").format(time=formats.about(wait)) if wait else _("During this break.")
            yield Item(f"note-{row.id}", row.note, when)
    closing = admission.closes_in(state, reading)
    if closing is not None and closing <= NOTICE_SECONDS:
        yield Item("closing", _("Registration closes in {time}").format(time=formats.about(closing)))
