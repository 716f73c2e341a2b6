"""Reading a test tournament's money."""


def column(game, field):
    """Each entry's figure, where it has one."""
    return {player["entry"]: player[field] for player in game.status()["players"] if player[field]}


def report(game):
    """The figures of the cash report that are not nothing, having checked that it balances."""
    reply = game.do("cash-report")
    assert reply["difference"] == 0
    return {key: amount for side in ("in", "out", "box") for key, amount in reply[side].items() if amount}


def under_way(game, players, closed=False):
    game.lay(*[9] * (players // 9), *[players % 9] * bool(players % 9))
    game.do("start")
    if closed:
        game.do("close-registration")
    return game
