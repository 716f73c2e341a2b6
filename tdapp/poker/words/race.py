"""The chip race in words."""

from tdapp.common.formats import listed, sentences
from tdapp.common.i18n import _, ngettext
from tdapp.poker.race import Finish, Race
from tdapp.poker.words import Wording, fill


def word_race(race: Race) -> Wording:
    """What to deal, before any card is out."""
    cards = sum(race.cards)
    if not cards:
        return Wording(_("No race is needed."), "", sentences((_("No odd chips are left."), _changed(race))), ("26-A",))
    deal = ngettext("Deal {n} card.", "Deal {n} cards.", cards)
    prizes = ngettext("{n} chip of {chip} is to be won.", "{n} chips of {chip} are to be won.", race.prizes)
    headline = sentences((fill(deal, n=cards), fill(prizes, n=race.prizes, chip=race.new_chip)))
    say = _(
        "One card for each odd chip, starting at seat 1. The highest cards win, one chip each at most, "
        "and nobody can be raced out."
    )
    ties = _("By custom, equal ranks go by suit: spades, hearts, diamonds, clubs.")
    return Wording(headline, say, sentences((_changed(race), _value(race), ties)), ("26-A",))


def word_finish(race: Race, finish: Finish) -> Wording:
    winners = [race.racers[player].name for player in finish.winners]
    saved = [race.racers[player].name for player in finish.saved]
    message = ngettext("{names} wins a chip of {chip}.", "{names} each win a chip of {chip}.", len(winners))
    headline = fill(message, names=listed(winners), chip=race.new_chip) if winners else _("Nobody wins a chip.")
    message = ngettext(
        "{names} cannot be raced out, and gets one chip of {chip}.",
        "{names} cannot be raced out, and get one chip of {chip} each.",
        len(saved),
    )
    rescue = fill(message, names=listed(saved), chip=race.new_chip) if saved else ""
    cards = listed([str(finish.best[player]) for player in finish.winners])
    high = ngettext("The winning card is {cards}.", "The winning cards are {cards}.", len(winners))
    if finish.change:
        count = _("The chips in play go up by {n}.") if finish.change > 0 else _("The chips in play go down by {n}.")
    else:
        count = _("The chips in play do not change.")
    say = sentences((fill(high, cards=cards) if winners else "", _("Dealer, please collect the odd chips.")))
    why = sentences((_changed(race), _value(race), fill(count, n=abs(finish.change))))
    return Wording(sentences((headline, rescue)), say, why, ("26-A",))


def _changed(race: Race) -> str:
    names = [racer.name for racer, count in zip(race.racers, race.changed, strict=True) if count]
    message = _("First change up whole chips of {chip} for {names}.")
    return fill(message, chip=race.new_chip, names=listed(names)) if names else ""


def _value(race: Race) -> str:
    worth = fill(_("The odd chips are worth {value} in all."), value=race.value)
    if not (rest := race.value % race.new_chip):
        return worth
    if race.prizes * race.new_chip > race.value:
        parts = (worth, fill(_("The last {rest} is half a chip or more, which by custom rounds up."), rest=rest))
        return sentences(parts)
    return sentences((worth, fill(_("The last {rest} is under half a chip, which by custom is dropped."), rest=rest)))
