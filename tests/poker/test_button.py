from random import Random

import pytest

from tdapp.common.refusal import Refusal
from tdapp.poker import button
from tdapp.poker.button import Positions, Ring
from tdapp.poker.editions import cite


def seats(positions):
    return positions.button, positions.small_blind, positions.big_blind


def test_a_dead_button_advances_over_empty_seats_in_2026_only(examples):
    given, expected = examples["button-advance"]["inputs"], examples["button-advance"]["expected"]
    taken = set(range(1, 10)) - {*given["empty"], *given["busts"]}
    last = Positions(given["button"], given["sb"], given["bb"])
    hand = button.next_hand(Ring(9, taken), last)
    assert seats(hand) == (expected["button"], expected["sb"], expected["bb"])
    assert button.waiting(Ring(9, {*taken, *expected["arrivals_dealt_in"]}), hand) == []
    classic = button.next_hand(Ring(9, taken), last, 2024)
    assert seats(classic) == (1, 4, 5)
    assert button.waiting(Ring(9, {*taken, 2}), classic) == [2]


@pytest.mark.parametrize("name", ["heads-up-bust-a", "heads-up-bust-b", "heads-up-bust-c"])
def test_going_heads_up(examples, name):
    seat = {"A": 2, "B": 5, "C": 7}
    given, expected = examples[name]["inputs"], examples[name]["expected"]
    ring = Ring(9, {seat[player] for player in seat if player not in given["busts"]})
    hand = button.next_hand(ring, Positions(*(seat[given[key]] for key in ("button", "sb", "bb"))))
    assert seats(hand) == tuple(seat[expected[key]] for key in ("button", "sb", "bb"))


def test_a_misplaced_button_that_stands_is_not_wound_back(examples):
    assert examples["button-moved-twice"]["expected"] == {"ruling": "stands", "move_back_next_hand": False}
    ring = Ring(6, range(1, 7))
    assert seats(button.next_hand(ring, button.place_button(ring, 3))) == (4, 5, 6)


@pytest.mark.parametrize(("arrival", "hand"), [(6, (1, 4, 6)), (2, (2, 4, 1))])
def test_a_third_player_ends_heads_up_without_a_repeated_big_blind(arrival, hand):
    assert seats(button.next_hand(Ring(9, {1, 4, arrival}), Positions(1, 1, 4))) == hand


def test_an_arrival_between_button_and_small_blind_waits_one_hand():
    ring = Ring(9, {1, 2, 3, 4, 6, 7})
    hand = button.next_hand(ring, Positions(1, 2, 4))
    assert (seats(hand), button.deal(ring, hand).waiting) == ((2, 4, 6), [3])
    assert button.deal(ring, button.next_hand(ring, hand)).waiting == []


def test_the_button_is_placed_dead_or_with_a_dead_small_blind():
    ring = Ring(9, {1, 4, 5, 6})
    assert seats(button.place_button(ring, 3)) == (3, 4, 5)
    dead_small = button.place_button(ring, 1, dead_small=True)
    assert (seats(dead_small), seats(button.next_hand(ring, dead_small))) == ((1, None, 4), (3, 4, 5))
    with pytest.raises(Refusal, match="Heads-up"):
        button.place_button(Ring(9, {1, 4}), 2)


@pytest.mark.parametrize(
    ("players", "names"),
    [(9, "BTN SB BB UTG UTG+1 MP MP HJ CO"), (6, "BTN SB BB UTG HJ CO"), (4, "BTN SB BB CO"), (2, "BTN/SB BB")],
)
def test_position_names(players, names):
    ring = Ring(9, range(1, players + 1))
    deal = button.deal(ring, button.place_button(ring, 1))
    assert " ".join(deal.names[seat] for seat in ring.occupied) == names


@pytest.mark.parametrize(("taken", "order"), [({1, 2, 3, 4}, (2, 4, 2)), ({1, 2, 3}, (2, 1, 2)), ({1, 2}, (2, 1, 2))])
def test_who_gets_the_first_card_and_who_acts_first(taken, order):
    ring = Ring(9, taken)
    deal = button.deal(ring, button.place_button(ring, 1))
    assert (deal.first_card, deal.first_before_flop, deal.first_after_flop) == order


@pytest.mark.parametrize("edition", [2026, 2024])
@pytest.mark.parametrize("size", range(2, 11))
def test_nobody_skips_or_repeats_the_big_blind_however_seats_change(size, edition):
    random, taken = Random(size), set(range(1, size + 1))
    hand = button.place_button(Ring(size, taken), 1)
    for _ in range(1500):
        for seat in random.sample(range(1, size + 1), random.choice([0, 1, 1, 2])):
            if seat not in taken or len(taken) > 2:
                taken ^= {seat}
        ring, last = Ring(size, taken), hand
        hand = button.next_hand(ring, last, edition)
        assert hand.big_blind == min(taken, key=lambda seat: (seat - last.big_blind - 1) % size) != last.big_blind
        assert hand.button != hand.big_blind
        if len(taken) == 2:
            assert {hand.button, hand.big_blind} == taken
            assert hand.small_blind == hand.button
        else:
            assert hand.small_blind == (last.big_blind if last.big_blind in taken else None) != hand.button
            assert len(button.deal(ring, hand).names) >= 3
            assert hand.big_blind not in button.waiting(ring, hand)


@pytest.mark.parametrize(
    ("rule", "old"),
    [
        ("6", "6"),
        ("12-A", "11-A"),
        ("49-A", "47-A"),
        ("36-C", "34-B"),
        ("74-A", "71-A"),
        ("RP-9", "RP-9"),
        ("22", None),
        ("RP-25-A", None),
    ],
)
def test_2024_numbers(rule, old):
    assert (cite(rule, 2026), cite(rule, 2024)) == (rule, old)
