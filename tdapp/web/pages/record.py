"""Putting a ruling or a penalty on record, and reading tonight's."""

from tdapp.common.i18n import _
from tdapp.director.whereabouts import whereabouts
from tdapp.tournament.topics import incidents, penalties
from tdapp.web.pages.floor import MOST_MATCHES, chairs
from tdapp.web.ruled import Ruled
from tdapp.web.visit import Page, Query, Visit

_MOST_LISTED = 100


def log(visit: Visit) -> Page:
    room, source = visit.state.room, Query(visit.query.text("source"))
    typed = visit.query.text("table", room.open_tables()[0].number if room.open_count == 1 else "")
    table = room.get(int(typed)) if typed.isdecimal() else None
    values = {
        "ruling": Ruled(visit, source).ruling if source else None,
        "source": source,
        "typed": typed,
        "chairs": [each for each in chairs(visit, table) if each.entry] if table else [],
    }
    return Page("floor/log.html", _("Log the ruling"), values, follows="")


def penalty(visit: Visit) -> Page:
    state = visit.state
    if (entry := visit.query.number("entry")) is None:
        found = visit.finder.find(visit.query.text("q"), MOST_MATCHES + 1).entries
        matches = [(each, state.name(each), whereabouts(state, visit.reading, each)) for each in found]
        listed = {"matches": matches[:MOST_MATCHES], "more": len(found) > MOST_MATCHES}
        return Page("floor/offender.html", _("Give a penalty"), listed, follows="")
    state.entries.find(entry)
    values = {"entry": entry, "kinds": penalties.KINDS, "record": incidents.offences(state, entry)[::-1]}
    return Page("floor/penalty.html", _("Penalty for {name}").format(name=state.name(entry)), values, follows="")


def record(visit: Visit) -> Page:
    values = {"record": incidents.incidents(visit.state)[::-1][:_MOST_LISTED]}
    return Page("floor/record.html", _("Tonight’s record"), values)


VIEWS = {"/floor/log": log, "/floor/penalty": penalty, "/floor/record": record}
