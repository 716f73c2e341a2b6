"""Where the button and the blinds go next hand."""

from tdapp.common import limits
from tdapp.common.i18n import N_
from tdapp.poker import button
from tdapp.poker.button import Ring
from tdapp.poker.words import Wording
from tdapp.poker.words.button import word_button
from tdapp.web.calculators.calculator import Calculator


class Button(Calculator):
    title, summary, template = N_("Where does the button go?"), N_("Mark the seats and who busted"), "button.html"

    @property
    def size(self) -> int:
        return self.query.one_of("seats", range(limits.FEWEST_SEATS, limits.MOST_SEATS + 1), self.facts.seats)

    @property
    def button(self) -> int:
        return self.query.one_of("button", range(1, self.size + 1), 1)

    def _seats(self, *states: str) -> set[int]:
        return {seat for seat in range(1, self.size + 1) if self.query.text(f"seat-{seat}", "in") in states}

    def work(self) -> Wording:
        before, after = Ring(self.size, self._seats("in", "busted")), Ring(self.size, self._seats("in", "arrived"))
        last = button.place_button(before, self.button, self.query.flag("dead_small"))
        return word_button(after, last, button.next_hand(after, last, self.facts.edition))
