"""The levels, edited in place, also while the clock runs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLineEdit

from tdapp.common import formats
from tdapp.common.i18n import N_, _
from tdapp.common.refusal import Refusal
from tdapp.director import library
from tdapp.sheets import export
from tdapp.sheets.reading import cells, grid, structures
from tdapp.tournament import editing, schedule, wording
from tdapp.tournament.presets import PRESETS, preset
from tdapp.tournament.structure import Break, Level, Row, Structure
from tdapp.tournament.topics.levels import SetStructure
from tdapp.tournament.topics.timing import SetClock
from tdapp.ui import kit, menus, theme
from tdapp.ui.dialogs import files
from tdapp.ui.dialogs.printing import Printing
from tdapp.ui.floor import Floor
from tdapp.ui.menus import SEPARATOR, Act
from tdapp.ui.pages.page import Page
from tdapp.ui.rows import Cell, Heading, Index, Role, RowsModel, RowsView
from tdapp.ui.session import Session

LEVEL, STARTS, MINUTES, SMALL, BIG, ANTE, STAKES, NOTE = range(8)
_AMOUNTS = {SMALL: "small_blind", BIG: "big_blind", ANTE: "ante"}


class LevelsModel(RowsModel[int]):
    def __init__(self, page: "StructurePage") -> None:
        numbers = [(_("Starts"), 104), (_("Minutes"), 88), (_("Small blind"), 120), (_("Big blind"), 120)]
        numbers += [(_("Ante"), 120), (_("Stakes"), 176)]
        headings = [Heading(_("Level"), 96), *(Heading(*each, right=True) for each in numbers), Heading(_("Note"))]
        super().__init__(headings, self._cell_at)
        self._page = page
        self._reading = page.session.reading()
        self._starts: Sequence[schedule.Start | None] = []

    def refresh(self) -> None:
        session = self._page.session
        reading = self._reading = session.reading()
        if reading.started:
            self._starts = schedule.live(reading, session.now())
        else:
            self._starts = schedule.planned(reading.structure, session.settings.starts)
        self.show(range(len(reading.structure.rows)))

    def _row(self, index: int) -> Row | None:
        rows = self._reading.structure.rows
        return rows[index] if 0 <= index < len(rows) else None

    def _cell_at(self, index: int, column: int) -> Cell:
        reading, row = self._reading, self._row(index)
        if row is None:
            return Cell("")
        current = reading.started and index == reading.index
        tone = "accent" if current else "muted" if index < reading.index or isinstance(row, Break) else "text"
        if column == LEVEL:
            name = _("Break") if isinstance(row, Break) else str(reading.structure.numbers[index])
            return Cell(f"{name}  ◀" if current else name, tone, bold=True)
        if column == STARTS:
            return Cell(start.shown() if (start := self._starts[index]) else "", "muted")
        if column in (MINUTES, NOTE):
            return Cell(row.note if column == NOTE else wording.minutes(row.seconds) or _("open"), tone)
        if isinstance(row, Break):
            return Cell("")
        if column == STAKES:
            return Cell(wording.stakes(row), tone)
        amount = getattr(row, _AMOUNTS[column])
        return Cell(formats.number(amount) if amount else "–", tone, bold=column != ANTE)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.BackgroundRole and isinstance(self._row(index.row()), Break):
            return theme.colour("page")
        return super().data(index, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        row, column = self._row(index.row()), index.column()
        editable = row and (column in (MINUTES, NOTE) or (column in _AMOUNTS and isinstance(row, Level)))
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if editable else super().flags(index)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        row = self._row(index.row())
        if row is None or role != Role.EditRole or value == self.data(index):
            return False
        return self._page.edit(index.row(), index.column(), str(value))


def _edited(row: Row, column: int, text: str) -> Row:
    blank = text.strip() in ("", "-", "–")
    if column == NOTE:
        return replace(row, note=text)
    if isinstance(row, Break):
        return replace(row, seconds=None if blank or text.strip() == _("open") else cells.seconds(text, clock_unit=60))
    if column == MINUTES:
        return replace(row, seconds=cells.seconds(text, clock_unit=60))
    return editing.with_amount(row, _AMOUNTS[column], 0 if blank else cells.chips(text))


class StructurePage(Page):
    def __init__(self, session: Session, floor: Floor) -> None:
        super().__init__(session, floor)
        self.model = LevelsModel(self)
        self.table = RowsView(self.model, _("Levels"))
        self.table.setSelectionBehavior(RowsView.SelectionBehavior.SelectItems)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(
            lambda at: menus.pop_up(self, self.chosen_acts(), self.table.viewport().mapToGlobal(at))
        )
        self.error = kit.label(tone="danger", wrap=True)
        self.error.hide()
        kinds = {"big-blind": _("Big blind ante"), "everyone": _("Ante from everyone")}
        self.ante_kind = kit.choice(_("Who pays the ante"), kinds)
        self.ante_kind.activated.connect(self._set_ante_kind)
        tools = kit.row(
            kit.Button(_("Add a level"), partial(self._insert, True), icon="plus"),
            kit.Button(_("Add a break"), partial(self._insert, False), icon="coffee"),
            kit.Button(_("Remove"), self._remove, icon="trash"),
            self.ante_kind,
            kit.STRETCH,
            menus.menu_button(_("Presets and files"), self._file_acts),
            kit.Button(_("Print…"), lambda: Printing(session, self).open(), icon="printer"),
        )
        advice = _("Type over any cell. A break with no minutes lasts until you resume.")
        self.lay_out(tools, self.error, self.table, kit.Line(advice, 13, tone="muted"))

    @property
    def _structure(self) -> Structure:
        return self.session.state.structure.value

    def refresh(self) -> None:
        if self.table.state() == RowsView.State.EditingState and len(self.model.rows) == len(self._structure.rows):
            # A level that ends mid-word must not wipe the cell; the next change catches up.
            self.model.blockSignals(True)
        self.model.refresh()
        self.model.blockSignals(False)
        self.table.viewport().update()
        self.table.setColumnHidden(STAKES, self.session.settings.betting != "limit")
        self.ante_kind.setCurrentIndex(self.ante_kind.findData(self._structure.ante_kind))

    def enter(self) -> None:
        self.table.setFocus()
        self.table.setCurrentIndex(self.model.index(self.session.reading().index, MINUTES))

    def chosen_acts(self) -> list[Act | None]:
        return [
            Act(_("Add a level below"), partial(self._insert, True)),
            Act(_("Add a break below"), partial(self._insert, False)),
            Act(_("Remove this row"), self._remove),
            Act(_("Put the clock on this row"), partial(self.session.run, SetClock(row=self._current() + 1))),
            SEPARATOR,
            *self._file_acts(),
        ]

    def edit(self, index: int, column: int, text: str) -> bool:
        rows = list(self._structure.rows)
        try:
            rows[index] = _edited(rows[index], column, text)
            self._set(replace(self._structure, rows=tuple(rows)))
        except Refusal as refusal:
            self.error.setText(refusal.message)
            self.error.show()
            QTimer.singleShot(0, self, partial(self._edit_again, index, column, text))
            return False
        return True

    def _edit_again(self, index: int, column: int, text: str) -> None:
        """Put back what was typed, unless the director has gone on to something else."""
        if self.table.hasFocus():
            self.table.setCurrentIndex(self.model.index(index, column))
            self.table.edit(self.table.currentIndex())
            if isinstance(editor := QApplication.focusWidget(), QLineEdit):
                editor.setText(text)

    def _current(self) -> int:
        row = self.table.currentIndex().row()
        return row if row >= 0 else len(self._structure.rows) - 1

    def _set(self, structure: Structure) -> None:
        self.session.attempt(SetStructure.of(structure))
        self.error.hide()

    def _change(self, structure: Structure) -> None:
        self.session.guarded(partial(self._set, structure))

    def _insert(self, level: bool) -> None:
        at, rows = self._current() + 1, self._structure.rows
        row = editing.level_after(self._structure, at - 1) if level else Break(600)
        self._change(replace(self._structure, rows=(*rows[:at], row, *rows[at:])))
        self.table.setCurrentIndex(self.model.index(at, SMALL if level else MINUTES))
        self.table.setFocus()

    def _remove(self) -> None:
        at, rows = self._current(), self._structure.rows
        self._change(replace(self._structure, rows=(*rows[:at], *rows[at + 1 :])))

    def _set_ante_kind(self) -> None:
        self._change(replace(self._structure, ante_kind=self.ante_kind.currentData()))

    def _file_acts(self) -> list[Act | None]:
        presets = [
            Act(_("Use the {preset} preset").format(preset=_(title)), partial(self._change, preset(key)))
            for key, title in PRESETS.items()
        ]
        name = library.file_stem(self.session.settings.name) + ".csv"
        guarded = self.session.guarded
        importing = partial(files.to_open, self, _("Open a structure sheet"), files.SHEETS)
        exporting = partial(files.to_save, self, _("Export the structure"), N_("CSV or Excel (*.csv *.xlsx)"), name)
        return [
            *presets,
            SEPARATOR,
            Act(_("Import a sheet…"), lambda: importing(lambda path: guarded(partial(self._import, path)))),
            Act(_("Export…"), lambda: exporting(lambda path: guarded(partial(self._export, path)))),
        ]

    def _import(self, path: Path) -> None:
        sheet = structures.read_structure(grid.read_file(path))
        self.session.attempt(SetStructure.of(sheet.structure), " ".join(sheet.notes[:3]))

    def _export(self, path: Path) -> None:
        export.write_structure(path, self._structure)
        self.session.say(_("Saved as {file}.").format(file=path.name))
