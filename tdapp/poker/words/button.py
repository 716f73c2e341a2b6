"""The next hand's button and blinds in words, with the reasons."""

from tdapp.common import formats
from tdapp.common.i18n import _, ngettext
from tdapp.poker.button import Positions, Ring, waiting
from tdapp.poker.words import Wording


def word_button(ring: Ring, last: Positions, hand: Positions) -> Wording:
    seats = {"button": hand.button, "small": hand.small_seat, "big": hand.big_blind}
    why = [_("The big blind goes to the next player, seat {big}, so nobody skips it or posts it twice.")]
    if hand.heads_up:
        why.append(
            _("Heads-up, the other player has the button, posts the small blind and acts first before the flop.")
        )
        headline = _("Seat {button} has the button and the small blind. Seat {big} is the big blind.")
        return Wording(headline.format(**seats), "", formats.sentences(why).format(**seats), ("36-C",))
    rules, dead = ["34"], hand.button not in ring.occupied
    headline = _("Dead button on seat {button}.") if dead else _("Button on seat {button}.")
    if hand.dead_small:
        blinds = _("No small blind; big blind on seat {big}.")
        why.append(_("The player who was due the small blind has gone, so it is not posted."))
    else:
        blinds = _("Blinds on seats {small} and {big}.")
    if dead and hand.button != last.small_seat:
        why.append(_("The dead button moves on over the empty seats, so that arrivals there are dealt in."))
        rules.append("36-B")
    elif dead:
        why.append(_("The button follows the small blind to its seat, though nobody is there."))
    if late := [str(seat) for seat in waiting(ring, hand)]:
        sentence = ngettext(
            "Seat {seats} is between the button and the small blind, and waits one hand.",
            "Seats {seats} are between the button and the small blind, and wait one hand.",
            len(late),
        )
        why.append(sentence.format(seats=formats.listed(late)))
        rules.append("11-A")
    return Wording(
        formats.sentences((headline, blinds)).format(**seats), "", formats.sentences(why).format(**seats), tuple(rules)
    )
