"""The finishing order."""

from tdapp.common import formats
from tdapp.common.i18n import N_, _
from tdapp.common.refusal import Refusal
from tdapp.sheets.paper.documents import Sheet, as_of
from tdapp.sheets.paper.listing import Column, Line, Listing
from tdapp.sheets.paper.pages import LEFT, Document
from tdapp.tournament import standings
from tdapp.tournament.state import State

ORDER = 30


def results(state: State, now: float) -> Document:
    places = standings.places(state, state.reading(now))
    if not places:
        raise Refusal("no-results", _("Nobody has finished yet."))
    lines = [Line((formats.ordinal(place), state.name(entry))) for entry, place in places.items()]
    columns = (Column(_("Place"), bold=True), Column(_("Player"), LEFT, wraps=True))
    entries = _("Results of {n} entries").format(n=formats.number(len(state.entries)))
    return Listing(state.settings.value.name, as_of(entries, now), columns, lines, across=1 + (len(lines) > 45))


SHEETS = {"results": Sheet(N_("Results"), results)}
