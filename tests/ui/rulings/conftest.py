import pytest


@pytest.fixture
def floor(desk, night):
    """The Rulings page of a tournament with tables of nine and eight."""
    game = night()
    game.lay(9, 8)
    for entry, name in enumerate(["Ana Souza", "Tom", "<b>Zoë</b> & Co"], 1):
        game.do("rename", entry=entry, name=name)
    game.do("start")
    desk.open(game).click("Rulings")
    return desk
