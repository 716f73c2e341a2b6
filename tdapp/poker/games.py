"""A game is a deck, a deal and a way to score. The showdown knows nothing else about it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tdapp.common.i18n import N_
from tdapp.poker import values
from tdapp.poker.cards import FULL_DECK, Card, Cards, deck_from
from tdapp.poker.values import HandValue, Ranking

# From a player's cards and the board; None when the hand does not qualify.
Scoring = Callable[[Cards, Cards], HandValue | None]


@dataclass(frozen=True, slots=True)
class Game:
    title: str
    deck: frozenset[Card]
    hole_cards: int
    board_cards: int
    scorings: tuple[Scoring, ...]  # Each takes an equal part of a pot, if anyone qualifies; odd chips go to the first.


def _any_five(ranking: Ranking) -> tuple[Scoring]:
    return (lambda hole, board: values.best_five(hole + board, ranking),)


HOLDEM = Game(N_("Hold’em"), frozenset(FULL_DECK), 2, 5, _any_five(values.STANDARD))
OMAHA = Game(N_("Omaha"), frozenset(FULL_DECK), 4, 5, (values.omaha_high,))
OMAHA_HI_LO = replace(OMAHA, title=N_("Omaha hi-lo"), scorings=(values.omaha_high, values.omaha_low))
SHORT_DECK = Game(N_("Short deck"), frozenset(deck_from(6)), 2, 5, _any_five(values.SHORT_DECK))
SHORT_DECK_TRIPS = replace(
    SHORT_DECK, title=N_("Short deck, trips beat a straight"), scorings=_any_five(values.SHORT_DECK_TRIPS)
)

GAMES = {
    "holdem": HOLDEM,
    "omaha": OMAHA,
    "omaha-hi-lo": OMAHA_HI_LO,
    "short-deck": SHORT_DECK,
    "short-deck-trips": SHORT_DECK_TRIPS,
}
