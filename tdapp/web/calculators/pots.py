"""Side pots and the showdown, and the chip race."""

from tdapp.common import limits
from tdapp.common.i18n import N_, _, ngettext
from tdapp.poker.cards import FULL_DECK, Cards, read_cards
from tdapp.poker.games import GAMES, Game
from tdapp.poker.race import Racer, finish_race, plan_race, ready_to_finish
from tdapp.poker.showdown import Hand, Showdown, compare, known_to_show, pots_of, settle, with_callers
from tdapp.poker.words import Wording, fill, lettered
from tdapp.poker.words.hands import hand_name
from tdapp.poker.words.race import word_finish, word_race
from tdapp.poker.words.showdown import word_comparison, word_pots, word_showdown
from tdapp.web.calculators.calculator import Calculator


class Pots(Calculator):
    title, summary, template = N_("Pots and showdown"), N_("Side pots, the winner, odd chips"), "showdown.html"
    prompt = N_("For the pots, enter what each player put in. For the winner, tap the board and then each hand.")
    games = {key: game.title for key, game in GAMES.items()}
    shown: tuple[tuple[str, Cards, str, int], ...] = ()  # Each hand's name, best five, type and winnings.

    @property
    def key(self) -> str:
        return self.query.one_of("game", GAMES, self.facts.game if self.facts.game in GAMES else "holdem")

    @property
    def rules(self) -> Game:
        return GAMES[self.key]

    @property
    def names(self) -> list[str]:
        count = self.query.one_of("players", range(limits.FEWEST_SEATS, limits.MOST_SEATS + 1), limits.FEWEST_SEATS)
        return [lettered(place) for place in range(count)]

    def _hands(self) -> list[Hand]:
        query, places = self.query, range(len(self.names))
        states = [query.text(f"state-{place}") for place in places]
        cards = [read_cards(query.text(f"cards-{place}")) for place in places]
        in_pot = with_callers([query.chips(f"in-{place}") for place in places], [state != "out" for state in states])
        return [
            Hand(name, chips, None if state == "out" else held, state == "all-in")
            for name, chips, held, state in zip(self.names, in_pot, cards, states, strict=True)
        ]

    def work(self) -> Wording | None:
        game, hands, board = self.rules, self._hands(), read_cards(self.query.text("board"))
        dead = self.amount("dead", 0 if self.query.flag("players") else self.facts.table_ante)
        counted = any(hand.in_pot for hand in hands)
        holes = [hand.cards for hand in hands if hand.cards is not None]
        if len(board) < game.board_cards or any(len(cards) < game.hole_cards for cards in holes):
            return word_pots(hands, pots_of(hands, dead), known_to_show(hands)) if counted else None
        if not counted:
            return word_comparison(self._show(compare(game, board, hands), False))
        chip = self.amount("chip", self.facts.smallest_chip) or 1
        return word_showdown(self._show(settle(game, board, hands, chip, dead), True))

    def _show(self, showdown: Showdown, with_amounts: bool) -> Showdown:
        won = [award - back for award, back in zip(showdown.awards, showdown.pots.returned, strict=True)]
        self.shown = tuple(
            (hand.name, value.cards, hand_name(value), won[place] * with_amounts)
            for place, (hand, value) in enumerate(zip(showdown.hands, showdown.values[0], strict=True))
            if value
        )
        return showdown


class ChipRace(Calculator):
    title, summary, template = N_("Chip race"), N_("Cards to deal and chips to award"), "race.html"
    prompt = N_("Enter how many of the leaving chip each player holds. Then deal, and tap each player’s highest card.")
    deck = FULL_DECK
    deals: tuple[str, ...] = ()

    @property
    def seats(self) -> range:
        return range(1, self.facts.last_seat + 1)

    def work(self) -> Wording | None:
        query = self.query
        racers = [
            Racer(fill(_("Seat {seat}"), seat=seat), self.amount(f"chips-{seat}"), query.flag(f"last-{seat}"))
            for seat in self.seats
        ]
        if not any(racer.chips for racer in racers):
            return None
        race = plan_race(racers, self.amount("old", self.facts.race[0]), self.amount("new", self.facts.race[1]))
        self.deals = tuple(fill(ngettext("deal {n} card", "deal {n} cards", n), n=n) if n else "" for n in race.cards)
        due = zip(self.seats, race.cards, strict=True)
        dealt = [read_cards(query.text(f"card-{seat}")) if cards else () for seat, cards in due]
        return word_finish(race, finish_race(race, dealt)) if ready_to_finish(race, dealt) else word_race(race)
