from random import Random

from tdapp.poker.cards import Card, read_cards


class Stacked(Random):
    """Turns the cards that a test names, if they are in the deck; all else is left to chance."""

    def __init__(self, cards):
        super().__init__(1)
        self.cards = list(read_cards(cards))

    def sample(self, population, k):
        if not (self.cards and isinstance(population[0], Card)):
            return super().sample(population, k)
        taken, self.cards = self.cards[:k], self.cards[k:]
        assert set(taken) <= set(population)
        return taken
