from fractions import Fraction
from functools import cache
from random import Random

import pytest

from tdapp.cli.questions import icm as question
from tdapp.common.refusal import Refusal
from tdapp.tournament.money.icm import icm


def exact(groups, prizes):
    """In fractions, for groups of (stack, players): each player's equity, by group."""

    @cache
    def values(left, place):
        found = [Fraction(0)] * len(groups)
        chips = sum(stack * count for (stack, _players), count in zip(groups, left, strict=True))
        for index, count in enumerate(left if place < len(prizes) else ()):
            if count:
                chance = Fraction(groups[index][0] * count, chips)
                later = values((*left[:index], count - 1, *left[index + 1 :]), place + 1)
                found = [value + chance * more for value, more in zip(found, later, strict=True)]
                found[index] += chance * prizes[place]
        return found

    counts = tuple(players for _stack, players in groups)
    return [value / players for value, players in zip(values(counts, 0), counts, strict=True) for _ in range(players)]


def check(groups, prizes):
    amounts = icm([stack for stack, players in groups for _ in range(players)], prizes)
    assert sum(amounts) == sum(prizes)
    assert all(abs(amount - value) < 1 for amount, value in zip(amounts, exact(groups, prizes), strict=True))


@pytest.mark.parametrize("seed", range(40))
def test_every_amount_is_within_one_of_the_exact_value(seed):
    random = Random(seed)
    sizes = [1] * random.randint(1, 7) if seed % 2 else [random.randint(3, 6) for _ in range(3)]
    groups = [(int(10 ** random.uniform(0, random.choice([2, 6, 12]))), size) for size in sizes]
    prizes = [random.randint(0, 10 ** random.choice([3, 12])) for _ in range(random.randint(1, sum(sizes)))]
    check(groups, sorted(prizes, reverse=True) if seed % 4 else prizes)


@pytest.mark.parametrize("prizes", [[10**12] * 120, [10**11 // place for place in range(1, 201)], [10**12]])
def test_two_hundred_players(prizes):
    check([(3, 197), (40, 3)], prizes)


def test_it_agrees_with_pokerkit():
    pokerkit = pytest.importorskip("pokerkit")
    stacks, prizes = [8100, 4300, 2950, 2200, 900, 75], [50_000, 30_000, 12_000, 8_000]
    assert icm(stacks, prizes) == pytest.approx(pokerkit.calculate_icm(prizes, stacks), abs=1)


def test_equal_stacks_get_equal_shares():
    assert icm([1000] * 12, [1000 * n for n in range(12, 0, -1)]) == [6500] * 12


def test_players_with_no_chips_share_the_last_places():
    assert icm([75, 0, 25, 0], [700, 300, 100, 50]) == [600, 75, 400, 75]
    assert icm([0, 0], [70, 30]) == [50, 50]
    assert icm([5, 0], [0]) == [0, 0]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"stacks": [5, 5], "prizes": [3, 2, 1]}, "too-many-prizes"),
        ({"stacks": [5] * 1001, "prizes": [1]}, "too-many-players"),
        ({"stacks": [], "prizes": [1]}, "bad-field"),
        ({"stacks": [5, -5], "prizes": [1]}, "bad-field"),
    ],
)
def test_what_cannot_add_up_is_refused(fields, code):
    with pytest.raises(Refusal) as caught:
        question.answer(fields)
    assert caught.value.code == code
