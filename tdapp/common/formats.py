"""Numbers, money and times as the user's locale writes them."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime, tzinfo
from decimal import Decimal
from functools import cache

from babel import Locale, UnknownLocaleError, dates, default_locale, lists, numbers

from tdapp.common.i18n import _, language, ngettext, pgettext


@cache
def locale() -> Locale:
    try:
        name = default_locale("LC_NUMERIC") or "en_US"
        # The C locale groups no digits, which nobody wants on a blind sheet.
        return Locale.parse("en_US" if name.endswith("POSIX") else name)
    except (ValueError, UnknownLocaleError):
        return Locale("en", "US")


@cache
def _group_symbol() -> str:
    return numbers.get_group_symbol(locale())


def number(value: int) -> str:
    """Chips and counts, in full: 1,500."""
    return f"{value:,}".replace(",", _group_symbol())


def money(minor_units: int, currency: str) -> str:
    """$4,100 or $12.50: the cents show only when there are some."""
    digits = numbers.get_currency_precision(currency)
    amount = Decimal(minor_units).scaleb(-digits)
    if minor_units % 10**digits:
        return numbers.format_currency(amount, currency, locale=locale())
    whole = locale().currency_formats["standard"].pattern.replace(".00", "")
    return numbers.format_currency(amount, currency, whole, locale=locale(), currency_digits=False)


def amount(minor_units: int, currency: str) -> str:
    """Money as it is typed into a field: no symbol and no grouping."""
    value = Decimal(minor_units).scaleb(-numbers.get_currency_precision(currency))
    return str(int(value)) if value == int(value) else str(value).replace(".", numbers.get_decimal_symbol(locale()))


def local_currency() -> str:
    return next(iter(numbers.get_territory_currencies(locale().territory or "US")), "USD")


def ordinal(place: int) -> str:
    forms = {
        "one": pgettext("place", "{n}st"),
        "two": pgettext("place", "{n}nd"),
        "few": pgettext("place", "{n}rd"),
        "other": pgettext("place", "{n}th"),
    }
    return forms.get(_spoken(language()).ordinal_form(place), forms["other"]).format(n=number(place))


@cache
def _spoken(code: str) -> Locale:
    return Locale.parse(code)


def listed(words: Sequence[str]) -> str:
    """Ana, Tom and Zoë."""
    return lists.format_list(list(words), locale=_spoken("en_GB" if language() == "en" else language()))


def countdown(seconds: float) -> str:
    """12:34 or 1:02:03. Rounded up, so that a level opens on its full length and ends on 0:00."""
    minutes, rest = divmod(max(0, math.ceil(seconds - 0.001)), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes > 60 else f"{minutes}:{rest:02}"


def span(seconds: float) -> str:
    """A length of time in words, to the minute once it is longer than one."""
    if seconds < 59.5:
        count = max(0, round(seconds))
        return ngettext("{n} second", "{n} seconds", count).format(n=count)
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours < 2:
        count = hours * 60 + minutes
        return ngettext("{n} minute", "{n} minutes", count).format(n=count)
    if minutes:
        return _("{hours} h {minutes} min").format(hours=hours, minutes=minutes)
    return ngettext("{n} hour", "{n} hours", hours).format(n=hours)


def about(seconds: float) -> str:
    """A wait in whole minutes, rounded up, so that the words change only once a minute."""
    return span(60 * max(1, math.ceil(seconds / 60)))


def local(instant: float, zone: tzinfo | None = None) -> datetime:
    """An instant on the venue's wall clock; by default the computer's."""
    return datetime.fromtimestamp(instant, UTC).astimezone(zone)


def time_of_day(instant: float, zone: tzinfo | None = None) -> str:
    text = dates.format_time(local(instant, zone).time(), "short", locale=locale())
    return text.replace("\u202f", "\u00a0")


def day(instant: float, zone: tzinfo | None = None) -> str:
    return dates.format_date(local(instant, zone).date(), "long", locale=locale())


def day_and_time(instant: float, zone: tzinfo | None = None) -> str:
    return _("{day}, {time}").format(day=day(instant, zone), time=time_of_day(instant, zone))
