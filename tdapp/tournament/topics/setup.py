"""Creating a tournament, and changing its settings."""

from typing import Any

from tdapp.common import formats
from tdapp.common.fields import parse
from tdapp.common.i18n import _
from tdapp.common.text import clean_name, excerpt, one_line
from tdapp.tournament.money import changes, words
from tdapp.tournament.protocol import Command, Context, Event, Outcome
from tdapp.tournament.settings import BETTING, GAMES, LABELS, Settings, checked_currency
from tdapp.tournament.state import State
from tdapp.tournament.structure import Structure, checked
from tdapp.tournament.topics.levels import StructureSet, with_ids


class Created(Event, name="tournament.created"):
    settings: Settings

    def apply(self, state: State) -> None:
        state.settings.set(self.settings)

    def tell(self) -> str:
        return _("“{name}” is created.").format(name=self.settings.name)


class Configured(Event, name="tournament.configured"):
    settings: Settings
    changed: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.settings.set(self.settings)
        if "late_entry_level" in self.changed and state.registration.value == "reopened":
            state.registration.set("by-level")

    def tell(self) -> str:
        shown = [f"{_(LABELS[name])}: {_shown(self.settings, name)}" for name in self.changed]
        return _("Settings changed. {changes}.").format(changes="; ".join(shown))


def _shown(settings: Settings, name: str) -> str:
    value = getattr(settings, name)
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if value in (None, "", ()):
        return _("not set")
    match name:
        case "buy_in" | "fee" | "guarantee":
            return formats.money(value, settings.currency) if value else _("none")
        case "bounty":
            return words.bounty(settings)
        case "rebuy" | "add_on":
            return words.offer(value, settings)
        case "share":
            return words.share(value)
        case "payouts":
            return words.scheme(settings)
        case "starts":
            return formats.day_and_time(value)
        case "game":
            return _(GAMES[value])
        case "betting":
            return _(BETTING[value])
        case "redraw_at":
            return formats.listed([str(count) for count in value])
        case "stack":
            return formats.number(value)
    return excerpt(value)


def creation(settings: Settings, structure: Structure) -> list[Event]:
    rows = with_ids(checked(structure), Structure(()))
    return [Created(settings=_checked(settings)), StructureSet(rows=rows, ante_kind=structure.ante_kind)]


def _checked(settings: Settings) -> Settings:
    currency = checked_currency(settings.currency)
    tidy = {"name": clean_name(settings.name), "notes": one_line(settings.notes, "notes"), "currency": currency}
    return changes.tidied(settings.model_copy(update=tidy))


class Configure(Command, do="configure"):
    """Entries already made keep the price and the chips that they had."""

    settings: dict[str, Any]

    def decide(self, state: State, context: Context) -> Outcome:
        old = state.settings.value
        new = _checked(parse(Settings, {**old.model_dump(), **self.settings}))
        changes.check(state, new)
        changed = tuple(name for name in Settings.model_fields if getattr(old, name) != getattr(new, name))
        return Outcome([Configured(settings=new, changed=changed)] if changed else [])
