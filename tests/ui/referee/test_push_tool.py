from tdapp.ui.referee.inputs import ChipButton


def test_half_a_raise_is_made_up_and_a_chip_less_is_a_call(director):
    tool = director.open("chips")
    assert tool.verdict() is None
    director.type("1100\t600")
    director.chips(1000, 100, 100, 100, 100)
    assert director.headline == "It is a raise to 1,700."
    director.tap([chip for chip in tool.pushed.findChildren(ChipButton) if chip.value == 100][-1])
    assert tool.verdict().say == "It is a call of 1,100. Dealer, please return 200."


def test_an_oversized_chip_calls_unless_raise_was_said(director):
    tool = director.open("chips")
    director.type("600")
    director.type("5000\n", into=tool.chip)
    assert director.headline == "It is a call of 600."
    director.type(" ", into=tool.said["raise"])
    assert director.headline == "It is a raise to 5,000."


def test_taking_back_part_of_a_blind_makes_one_chip_a_raise(director):
    tool = director.open("chips", small_blind=25, big_blind=50)
    director.type("600")
    director.choose(tool.stakes.street, "preflop")
    director.chips(1000)
    for tray in (tool.left, tool.taken):
        director.tap(tray.button)
        director.chips(25)
    assert director.headline == "It is a raise to 1,150."
    director.tap(tool.restart)
    assert tool.verdict() is None


def test_five_asks_for_the_pot(director):
    tool = director.open("chips", big_blind=400)
    director.type("5", into=tool.figure)
    director.tap(tool.unclear)
    assert "enter its size" in tool.fault.text()
    director.type("5200", into=tool.stakes.pot)
    assert director.headline == "It is a bet of 5,000."


def test_an_undercall_of_a_raise_is_for_the_director_unless_two_handed(director):
    tool = director.open("chips")
    director.type("8000\t6000")
    director.chips(1000, 1000)
    assert director.headline == "You decide: a full call of 8,000, or a fold that leaves 2,000 in the pot."
    director.tap(tool.two_handed)
    assert director.headline == "It is a call of 8,000."
