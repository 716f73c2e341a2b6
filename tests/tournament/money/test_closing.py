"""The end of the night: payouts that no longer match, a finished tournament, and what is said about a deal."""

import pytest

from tdapp.director import agenda
from tdapp.sheets import money_tables
from tdapp.tournament.money import winnings
from tests.books import column, under_way
from tests.night import structure

SOLD = {"rebuy": {"pool": 2_000, "level": 9}, "add_on": {"pool": 2_000, "level": 9}}


def now(game):
    return {item.key: item for item in agenda.items(game.state, game.director.time.now())}


@pytest.fixture
def shrunk(night):
    game = under_way(night(buy_in=2_000), 4, closed=True)
    game.do("set-payouts", amounts=[5_000, 3_000])
    game.do("void", purchase=1, reason="Entered twice")
    game.bust(2, 3)
    return game


def test_prizes_beyond_the_pool_are_not_called_balanced_or_paid(shrunk):
    cash, gap = shrunk.do("cash-report"), "The players get $80 from a pool of $60: the house pays the other $20."
    assert (cash["balanced"], cash["house_pays"]) == (False, 2_000)
    assert cash["remarks"][0] == "The prizes do not match the pool."
    assert gap in cash["remarks"][1]
    assert gap in shrunk.refused("pay").message
    assert shrunk.refused("pay", entries=[3]).code == "payouts-differ"
    assert column(shrunk, "prize") == {3: 3_000, 4: 5_000}


def test_unlocking_settles_the_difference(shrunk):
    shrunk.do("unlock-payouts", reason="One fewer")
    assert shrunk.do("pay") == {"paid": 6_000}
    assert shrunk.do("cash-report")["balanced"]
    assert shrunk.refused("accept-difference", reason="Why").code == "no-difference"


def test_an_accepted_difference_is_paid_and_stays_in_the_report(shrunk):
    assert shrunk.refused("accept-difference", reason=" ").code == "no-reason"
    assert shrunk.do("accept-difference", reason="Announced") == {"house_pays": 2_000}
    shrunk.reopen()
    assert "payouts-differ" not in now(shrunk)
    assert shrunk.do("pay") == {"paid": 8_000}
    cash = shrunk.do("cash-report")
    assert not cash["balanced"]
    assert cash["remarks"][1].endswith("the other $20. The director has accepted this. Reason: Announced.")


def test_an_acceptance_does_not_cover_a_later_change(shrunk):
    shrunk.do("accept-difference", reason="Announced")
    shrunk.do("refund", purchase=2, reason="Ill")
    assert "pays the other $40" in shrunk.refused("pay").message


def test_a_grown_pool_holds_up_prizes_but_not_bounties(night):
    game = under_way(night(buy_in=2_000, bounty={"amount": 500}), 4)
    game.do("set-payouts", amounts=[5_000, 3_000])
    game.register(1)
    game.do("close-registration")
    game.do("bust", entries=[1], by=[2])
    assert game.do("pay") == {"paid": 500}
    game.bust(2, 3, 4)
    assert "the house keeps the other $20" in game.refused("pay").message


def test_a_prize_with_no_player_is_a_fault_once_registration_closes(night):
    game = under_way(night(buy_in=2_000), 3)
    game.do("set-payouts", amounts=[3_000, 1_500, 1_000, 500])
    assert game.status()["payouts_fault"] is None
    game.do("close-registration")
    assert "more prizes (4) than players (3), so $5 goes to nobody" in game.status()["payouts_fault"]
    assert now(game)["payouts-differ"].title == "A prize has no player"
    game.bust(1)
    assert game.refused("pay").code == "payouts-differ"
    assert game.do("cash-report")["house_pays"] == -500


def test_nothing_restarts_a_tournament_whose_winner_is_paid(night):
    game = under_way(night(buy_in=2_000, **SOLD), 3, closed=True)
    game.bust(1, 2)
    game.do("rebuy", entry=2)
    game.bust(2)
    game.do("pay")
    tries = {"rebuy": {"entry": 2}, "add-on": {"entries": [3]}, "reopen-registration": {"reason": "Why"}}
    assert {game.refused(command, **fields).code for command, fields in tries.items()} == {"winner-paid"}
    game.do("take-back", entry=3, reason="The hand was misread")
    game.do("rebuy", entry=2)


def test_nothing_is_sold_or_reopened_under_a_deal(night):
    game = under_way(night(structure(10, 10, 10), buy_in=2_000, late_entry_level=1, **SOLD), 3)
    game.do("set-clock", level=2, remaining=60)
    game.do("deal", method="even")
    tries = {"rebuy": {"entry": 2}, "add-on": {"entries": [3]}, "reopen-registration": {"reason": "Why"}}
    for command, fields in tries.items():
        assert "Undo or cancel the deal first" in game.refused(command, **fields).message
    game.do("set-clock", level=1, remaining=60)
    assert not game.status()["registration_open"]


def test_the_bubble_is_announced_while_registration_is_open(night):
    game = under_way(night(buy_in=2_000, places_paid=3), 6)
    game.bust(1)
    assert "bubble-open" not in now(game)
    game.bust(2)
    assert now(game)["bubble-open"].title == "One more bust reaches the money"
    game.bust(3)
    assert now(game)["bubble-open"].title == "Everyone left is in the money"
    game.do("undo")
    game.director.run(now(game)["bubble-open"].command)
    assert {"bubble", "bubble-open"} & now(game).keys() == {"bubble"}


def test_now_counts_bounties_in_what_is_still_to_pay(night):
    game = under_way(night(buy_in=2_000, places_paid=3, bounty={"amount": 1_000, "kind": "progressive"}), 4, True)
    game.do("lock-payouts")
    for entry in (1, 2, 3):
        game.do("bust", entries=[entry], by=[4])
        owed, _overpaid = winnings.outstanding(game.state, game.director.reading())
        assert now(game)["to-pay"].title == f"${owed // 100} in winnings is still to pay"


def test_payouts_copied_and_exported_after_a_deal_show_the_deal(night):
    game = under_way(night(buy_in=2_000, payouts={"extras": [{"place": 1, "text": "Cup"}]}), 5, closed=True)
    game.do("set-payouts", amounts=[6_000, 2_000, 2_000])
    game.bust(1, 2, 3)
    game.do("deal", method="even", left=1_000)
    assert money_tables.payouts_text(game.state, 0).splitlines()[2:] == [
        "The last 2 players made a deal (Even split), which replaces the prizes of their places.",
        *("", "P4: $35", "P5: $35", "Left to play for: $10", "1st: Cup", "3rd: $20"),
    ]
    table = money_tables.payouts_table(game.state, 0)
    assert (table.rows[0][:3], sum(row[2] for row in table.rows)) == ((None, "P4", 35), 100)
