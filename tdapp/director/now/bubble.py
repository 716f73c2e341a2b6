"""One bust from the money."""

from collections.abc import Iterator

from tdapp.common.i18n import _
from tdapp.director.agenda import Item, Moment
from tdapp.tournament import admission
from tdapp.tournament.topics import hand_for_hand

ORDER = 30


def items(moment: Moment) -> Iterator[Item]:
    state, reading = moment.state, moment.reading
    paid, left = state.settings.value.places_paid, state.entries.remaining
    if paid and left == paid + 1 and not state.hand_for_hand.value and not admission.is_open(state, reading):
        reason = _("{left} players are left and {paid} are paid. Count heads before the next hand.")
        offer = state.room.open_count > 1
        button, command = (_("Start hand-for-hand"), hand_for_hand.StartHandForHand()) if offer else ("", None)
        yield Item("bubble", _("On the bubble"), reason.format(left=left, paid=paid), "warning", button, command)
