"""The structure as the players get it."""

from tdapp.common import formats
from tdapp.common.i18n import N_, _, ngettext
from tdapp.sheets.paper.documents import Sheet
from tdapp.sheets.paper.listing import Column, Line, Listing
from tdapp.sheets.paper.pages import LEFT, Document
from tdapp.tournament import admission, schedule, wording
from tdapp.tournament.settings import Settings
from tdapp.tournament.state import State
from tdapp.tournament.structure import Break, Level, Structure

ORDER = 10


def blind_sheet(state: State, now: float) -> Document:
    settings, structure = state.settings.value, state.structure.value
    began = state.clock.started_at or settings.starts
    starts = schedule.planned(structure, began)
    antes = any(level.ante for level in structure.levels)
    optional = [
        (settings.betting == "limit", Column(_("Stakes"), bold=True), wording.stakes),
        (antes, Column(wording.ante_title(structure.ante_kind)), _ante),
        (any(level.note for level in structure.levels), Column(_("Note"), LEFT, wraps=True), _note),
    ]
    columns = [Column(_("Level"), LEFT), Column(_("Starts")), Column(_("Minutes"))]
    columns += [Column(_("Small blind"), bold=True), Column(_("Big blind"), bold=True)]
    columns += [column for shown, column, _cell in optional if shown]
    closing, lines = admission.closing_row(settings, structure), []
    for index, (number, row) in enumerate(structure.numbered()):
        timing = (starts[index].shown(), wording.minutes(row.seconds))
        if isinstance(row, Break):
            closes = closing == index + settings.late_entry_break and settings.late_entry_level
            notes = [row.note or (_("Until play resumes") if row.seconds is None else "")]
            notes.append(_("Registration closes") if closes else "")
            lines.append(Line((_("Break"), *timing), band=True, rest=" · ".join(filter(None, notes))))
        else:
            blinds = (formats.number(row.small_blind), formats.number(row.big_blind))
            lines.append(Line((str(number), *timing, *blinds, *(cell(row) for shown, _c, cell in optional if shown))))
    notes = _house_rules(settings, structure, relative=any(start.instant is None for start in starts))
    return Listing(settings.name, _subtitle(settings, began), columns, lines, notes)


def _ante(level: Level) -> str:
    return formats.number(level.ante) if level.ante else "–"


def _note(level: Level) -> str:
    return level.note


def _subtitle(settings: Settings, began: float | None) -> str:
    price = [formats.money(amount, settings.currency) for amount in (settings.buy_in, settings.fee) if amount]
    parts = [
        settings.game_name,
        formats.day_and_time(began) if began else "",
        " + ".join(price),
        _("{n} chips").format(n=formats.number(settings.stack)),
        _("{n}-handed").format(n=settings.seats),
    ]
    return " · ".join(filter(None, parts))


def _house_rules(settings: Settings, structure: Structure, relative: bool) -> list[str]:
    notes = [wording.late_entry(settings)]
    if settings.reentries == 0:
        notes.append(_("No re-entry."))
    elif settings.reentries:
        notes.append(
            ngettext("One re-entry.", "Up to {n} re-entries.", settings.reentries).format(n=settings.reentries)
        )
    if paid := settings.places_paid:
        notes.append(ngettext("The winner takes all.", "{n} places are paid.", paid).format(n=paid))
    if structure.ante_kind == "big-blind" and any(level.ante for level in structure.levels):
        notes.append(_("A short big blind posts the blind before the ante."))
    if relative:
        notes.append(_("A time with a plus is hours and minutes since play began or resumed."))
    notes += [_("Poker TDA {edition} rules apply.").format(edition=settings.edition), settings.notes]
    return list(filter(None, notes))


SHEETS = {"blinds": Sheet(N_("Blind sheet"), blind_sheet)}
