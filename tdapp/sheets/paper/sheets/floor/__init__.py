"""Paper for the floor: the incident report and the quick reference."""

from tdapp.common.i18n import N_
from tdapp.sheets.paper.documents import Sheet
from tdapp.sheets.paper.sheets.floor.reference import quick_reference
from tdapp.sheets.paper.sheets.floor.report import incident_report

ORDER = 80

SHEETS = {
    "incidents": Sheet(N_("Incident report"), incident_report),
    "floor": Sheet(N_("Quick reference"), lambda state, _now: quick_reference(state.settings.value.edition)),
}
