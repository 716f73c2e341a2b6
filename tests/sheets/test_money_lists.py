import pytest

from tdapp.common.refusal import Refusal
from tdapp.sheets import money_lists


@pytest.mark.parametrize("typed", ["50 30 20", "50/30/20", "50, 30, 20", "50,30,20", "50% 30% 20%", "５０；３０；２０"])
def test_percentages_are_read_however_they_are_parted(typed):
    assert money_lists.percentages(typed) == (50, 30, 20)


def test_a_comma_can_be_a_decimal_mark():
    assert money_lists.percentages("62,5 37,5") == (62.5, 37.5)


def test_amounts_repeat_and_are_written_back_the_same():
    amounts = money_lists.amounts("$1,200\n\n2 x 300; 3×12.50", "USD")
    assert amounts == (120_000, 30_000, 30_000, 1_250, 1_250, 1_250)
    assert money_lists.amounts_text(amounts, "USD") == "1200\n2 x 300\n3 x 12.50"


@pytest.mark.parametrize(
    ("read", "named"),
    [
        (lambda: money_lists.percentages("50 half"), "half"),
        (lambda: money_lists.percent("120"), "120"),
        (lambda: money_lists.amounts("999999 x 5", "USD"), "50,000"),
        (lambda: money_lists.amounts("2 x lots", "USD"), "lots"),
        (lambda: money_lists.extras("Trophy"), "needs a place"),
    ],
)
def test_what_cannot_be_read_is_named(read, named):
    with pytest.raises(Refusal, match=named):
        read()
