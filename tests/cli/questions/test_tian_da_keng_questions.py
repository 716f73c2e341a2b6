import io
import json

import pytest

from tdapp.cli.main import main


@pytest.fixture
def ask(monkeypatch, capsys):
    def ask(do, **fields):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps({"do": do, **fields}).encode())))
        assert main(["script"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


def hands(*pairs):
    return [{"cards": cards, "in_pot": chips} for cards, chips in pairs]


TIED = hands(("As Ks Js Ts 9s", 20), ("9h 9d 9c Td Tc", 5), ("Kh Qh Qd Jh Th", 20), (None, 1))


def test_a_tied_side_pot_is_accounted_for_until_the_director_rules(ask):
    reply = ask("showdown", game="tian-da-keng", hands=TIED)
    assert (reply["awards"], reply["scores"]) == ([0, 16, 0, 0], [58, 77, 58, None])
    assert (reply["carried"], reply["undecided"]) == (30, 30)
    assert reply["pots"][1] == {"amount": 30, "hands": [1, 3], "result": "undecided"}
    assert ask("showdown", game="tian-da-keng", hands=TIED, tied_side_pot="split")["awards"] == [15, 16, 15, 0]


def test_ties_go_counter_clockwise_which_is_up_the_list(ask):
    house = {"tie": "from-opener"}
    assert ask("showdown", game="tian-da-keng", hands=TIED, house=house, opener=2)["awards"] == [30, 16, 0, 0]
    assert ask("showdown", game="tian-da-keng", hands=TIED, house=house, opener=4)["awards"] == [0, 16, 30, 0]
    reply = ask("opener", hands=[{"cards": "As 9s"}, {"cards": "Qs Qh"}, {"cards": None}])
    assert (reply["opener"], reply["totals"]) == (2, [24, 24, None])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hands": hands(("SJ Ks Js Ts 9s", 1), (None, 1)), "jokers": False}, "SJ is a joker"),
        ({"hands": TIED, "board": "Ah"}, "has no board"),
        ({"hands": TIED, "opener": 5}, "no hand 5"),
        ({"hands": TIED, "house": {"four_of_a_kind": 70}}, "house.four_of_a_kind"),
    ],
)
def test_a_bad_showdown_is_refused(ask, fields, message):
    assert message in ask("showdown", game="tian-da-keng", **fields)["message"]


def test_a_hand_says_what_is_due(ask):
    table = {"players": [{"name": "Al"}, {"name": "Bo", "stack": 500}], "ante": 10, "cap": 100}
    reply = ask("tian-da-keng", **table, steps=["9s Ts As Ks", "bet 40"])
    assert [reply[key] for key in ("due", "player", "opener", "to_call", "max_kick_to")] == ["act", 1, 2, 40, 100]
    assert ask("tian-da-keng", **table, steps=["9s Ts As Ks", "bet 40", "fold"])["awards"] == [0, 60]
    refused = ask("tian-da-keng", **table, steps=["9s Ts As Ks", "bet 40", "kick 120"])
    assert (refused["error"], refused["message"]) == ("past-cap", "Step 3: A kick to 120 is past the cap of 100.")
