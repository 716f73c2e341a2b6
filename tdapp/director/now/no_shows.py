"""Players who have not shown. Their stacks must not be forgotten on the tables."""

from collections.abc import Iterator

from tdapp.common import formats
from tdapp.common.i18n import _, ngettext
from tdapp.director.agenda import Item, Moment
from tdapp.tournament import admission

ORDER = 65


def items(moment: Moment) -> Iterator[Item]:
    state, count = moment.state, len(moment.state.entries.absent)
    if not count or moment.winner:
        return
    title = ngettext("{n} player has not shown", "{n} players have not shown", count).format(n=formats.number(count))
    if moment.reading.started and not admission.is_open(state, moment.reading):
        reason = _("Registration is closed. Remove them, or leave their stacks to run out.")
        yield Item("no-shows", title, reason, "warning", _("No-shows…"), opens="desk/no-shows")
    else:
        reason = _("Find each one who comes, and choose Has arrived.")
        yield Item("no-shows", title, reason, button=_("No-shows…"), opens="desk/no-shows")
