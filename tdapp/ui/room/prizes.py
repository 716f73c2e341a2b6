"""The right-hand column of the room display."""

from collections.abc import Iterator

from tdapp.common import formats
from tdapp.common.i18n import _
from tdapp.tournament.clock import Reading
from tdapp.tournament.state import State
from tdapp.ui.room.marks import Mark, side_column


def column(state: State, reading: Reading) -> Iterator[Mark]:
    return side_column(_money(state), 1)


def _money(state: State) -> Iterator[tuple[str, str, str]]:
    settings, entries = state.settings.value, state.entries
    if entries.prize_pool:
        yield _("Prize pool"), formats.money(entries.prize_pool, settings.currency), ""
    if settings.places_paid:
        yield _("Places paid"), formats.number(settings.places_paid), ""
    if entries.remaining:
        yield _("Chips in play"), formats.number(state.chips), ""
