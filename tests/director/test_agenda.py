from tdapp.director import agenda


def test_nobody_is_moved_to_a_seat_that_an_alternate_is_about_to_take(night):
    game = night(seats=6, table_limit=2)
    game.lay(6, 6)
    game.do("start")
    game.register(1)
    game.bust(1, 2, 3)

    def due():
        return [item.key for item in agenda.items(game.state, game.time.wall) if item.tone == "warning"]

    assert due() == ["alternate-13"]
    game.do("seat-alternate")
    assert due() == ["move-2-1"]
