"""Fan Fan Le in words."""

from tdapp.common import formats
from tdapp.common.i18n import N_, _, ngettext
from tdapp.poker.fan_fan_le import TYPES, Terms

DECKS = {52: N_("52 cards"), 36: N_("36 cards, six to ace"), 24: N_("24 cards, nine to ace")}
DISCARDS = {"stay-out": N_("Discards stay out"), "go-back": N_("Discards go back in")}
MEASURES = {"score": N_("A hand's score"), "stack": N_("A stack")}


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count).format(n=formats.number(count))


def threshold(house: Terms) -> str:
    words = _("Earned by a score of {n}") if house.earned_by == "score" else _("Earned by a stack of {n}")
    return words.format(n=formats.number(house.threshold))


def terms(house: Terms) -> str:
    prizes = [f"{_(title)} {formats.number(house.prizes.of(kind))}" for kind, title in TYPES.items()]
    return " · ".join([_(DECKS[house.deck]), _(DISCARDS[house.discards]), threshold(house), *prizes])
