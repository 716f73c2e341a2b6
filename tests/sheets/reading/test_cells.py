import pytest
from babel import Locale

from tdapp.common import formats
from tdapp.common.refusal import Refusal
from tdapp.sheets.reading.cells import chips, money, seconds


@pytest.mark.parametrize(
    "text",
    ["1500", " 1,500 ", "1.500", "1 500", "1\u202f500", "1'500", "1.5k", "1,5 K", "1500.0", "1,500.00", "1.500,00",
     "$1,500", "T1500", "1500 chips", "１５００", "1.5E+03", "0.15万", "+1500"],
)  # fmt: skip
def test_ways_to_write_chips(text):
    assert chips(text) == 1500


@pytest.mark.parametrize(("text", "value"), [("0", 0), ("1.25M", 1_250_000), ("1,00,000", 100_000), ("2w", 20_000)])
def test_other_amounts(text, value):
    assert chips(text) == value


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *((text, "bad-number") for text in ["", "abc", "1.5", "1,00,0", "10 20", "1O0", "NaN", "0.125", "9" * 5000]),
        *((text, "negative-number") for text in ["-100", "−100", "(100)", "-$5"]),
        ("1,500k", "ambiguous-number"),
        ("1e99", "too-large"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_not_chips(text, code):
    with pytest.raises(Refusal) as refused:
        chips(text)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        (1200, ["20", "20 min", "20m", "20 Mins.", "20'", "0:20", "20:00", "00:20:00", "20分钟", "20.0", "20-minute"]),
        (3600, ["1:00", "60:00", "1 hour", "1h", "1小时"]),
        (5400, ["1h30", "1:30", "1.5 hrs", "1 h 30 min", "1 hour and 30 minutes"]),
        (90, ["90 s", "1.5", "1,5", "1m30", "1:30 min", "0:01:30"]),
        (300, ["5:00"]),
    ],
)
def test_ways_to_write_a_length(value, texts):
    assert {text: seconds(text) for text in texts} == dict.fromkeys(texts, value)


@pytest.mark.parametrize("text", ["", "0", "-20", "soon", "25h", "20:75", "20 30", "min", "1,200"])
def test_what_is_not_a_length(text):
    with pytest.raises(Refusal):
        seconds(text)


@pytest.mark.parametrize(
    ("text", "currency", "value"),
    [
        ("100", "USD", 10_000),
        ("12.50", "USD", 1250),
        ("12,5", "EUR", 1250),
        ("$1,000", "USD", 100_000),
        ("1.000,50 €", "EUR", 100_050),
        ("CHF 20.-", "CHF", 2000),
        ("5,000", "JPY", 5000),
        ("1.250", "KWD", 1250),
        ("0", "USD", 0),
    ],
)
def test_money(text, currency, value):
    assert money(text, currency) == value


@pytest.mark.parametrize(
    ("text", "currency"), [("-5", "USD"), ("12.345", "USD"), ("1.000", "USD"), ("12.50", "JPY"), ("free", "USD")]
)
def test_what_is_not_money(text, currency):
    with pytest.raises(Refusal, match=text):
        money(text, currency)


def test_the_locale_says_which_mark_groups_money(monkeypatch):
    monkeypatch.setattr(formats, "locale", lambda: Locale("de", "DE"))
    assert money("1.000", "EUR") == 100_000
