from random import Random

import pytest

from tdapp.common.refusal import Refusal
from tdapp.poker.cards import read_cards
from tdapp.poker.race import Racer, deal_race, finish_race, plan_race
from tdapp.poker.words.race import word_finish, word_race


def race_of(*chips, last=()):
    return plan_race([Racer("ABCDEF"[seat], count, seat in last) for seat, count in enumerate(chips)], 25, 100)


def finished(race, *cards):
    return finish_race(race, [read_cards(each) for each in cards])


def test_whole_chips_are_changed_and_each_odd_chip_gets_a_card():
    race = race_of(9, 3, 0, 4)
    assert (race.changed, race.cards, race.prizes) == ((2, 0, 0, 1), (1, 3, 0, 0), 1)
    assert word_race(race).headline == "Deal 4 cards. 1 chip of 100 is to be won."


@pytest.mark.parametrize(("chips", "prizes"), [((3, 2), 1), ((3, 3), 2), ((1,), 0)])
def test_half_a_chip_rounds_up(chips, prizes):
    assert race_of(*chips).prizes == prizes


def test_nobody_wins_two_chips_and_suits_break_ties():
    assert finished(race_of(3, 3, 2), "As Ah Ad", "Kd 2c 3c", "Kh 4c").winners == (0, 2)


def test_nobody_is_raced_out():
    race = race_of(3, 1, 5, last=(1, 2))
    finish = finished(race, "As", "2c", "3c")
    assert (finish.winners, finish.saved, finish.change) == ((0,), (1,), 75)
    assert "B cannot be raced out" in word_finish(race, finish).headline


def test_a_random_deal_gives_each_player_their_cards():
    race = race_of(3, 0, 2)
    assert [len(cards) for cards in deal_race(race, Random(1))] == [3, 0, 2]


def test_what_cannot_be_raced_is_named():
    with pytest.raises(Refusal, match="Chips of 100 cannot be raced into chips of 250"):
        plan_race([], 100, 250)
    with pytest.raises(Refusal, match="needs 54 cards"):
        plan_race([Racer("A", 9)] * 6, 100, 1000)
    with pytest.raises(Refusal, match="A♠ appears twice"):
        finished(race_of(2, 2), "As", "As")
    with pytest.raises(Refusal, match="highest card of B"):
        finished(race_of(2, 2), "As", "")
