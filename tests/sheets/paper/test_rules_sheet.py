import pytest

from tdapp.cli.main import main
from tests.paper import pdf_pages

CHANGED = {
    "cards_down": 2,
    "four_of_a_kind": 100,
    "jokers_with_three": 60,
    "opener": "newest-card",
    "tie": "from-opener",
}


@pytest.mark.parametrize(
    ("house", "language", "paper", "words"),
    [
        ({}, "en", "a4", ["one card down", "highest face-up", "+60", "rotten pot"]),
        (CHANGED, "en", "letter", ["two cards down", "newest card", "+100", "further", "opener."]),
        ({"showdown": "poker-hands"}, "en", "letter", ["best poker hand"]),
        (CHANGED, "zh", "a4", ["填大坑", "两暗一明", "王中炮", "+100"]),
    ],
)
def test_the_rules_fill_one_page_as_the_house_plays_them(qapp, night, tmp_path, house, language, paper, words):
    game, out = night(game="tian-da-keng", tian_da_keng=house), tmp_path / "rules.pdf"
    assert (
        main(["print", str(game.path), "tian-da-keng", "-o", str(out), "--language", language, "--paper", paper]) == 0
    )
    (page,) = pdf_pages(out)
    assert [each for each in words if each.replace(" ", "") not in "".join(page.split())] == []
