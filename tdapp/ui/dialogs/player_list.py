"""Registering many at once, from a file or pasted text, with a preview of who is new; and the way out."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tdapp.common import formats
from tdapp.common.i18n import N_, _, ngettext
from tdapp.common.refusal import Refusal
from tdapp.director import library
from tdapp.sheets.player_list import write_players
from tdapp.sheets.reading import grid, players
from tdapp.tournament.topics.registration import RegisterList
from tdapp.ui import kit
from tdapp.ui.dialogs import files
from tdapp.ui.dialogs.form import Dialog
from tdapp.ui.rows import Cell, Heading, RowsModel, RowsView
from tdapp.ui.session import Session

EXPORTS = N_("CSV or Excel (*.csv *.xlsx)")


def import_players(session: Session, parent: QWidget) -> None:
    files.to_open(parent, _("Import players"), files.SHEETS, lambda path: PlayerList(session, parent, path).open())


def export_players(session: Session, parent: QWidget) -> None:
    def write(path: Path) -> None:
        write_players(path, session.state, session.director.contacts, session.now())
        session.say(_("Saved as {file}.").format(file=path.name))

    name = library.file_stem(_("{name} - players").format(name=session.settings.name[:48])) + ".csv"
    files.to_save(parent, _("Export the players"), EXPORTS, name, lambda path: session.guarded(partial(write, path)))


def paste_players(session: Session, parent: QWidget, text: str = "") -> None:
    dialog = PlayerList(session, parent)
    dialog.text.setPlainText(text)
    dialog.open()


class PlayerList(Dialog):
    def __init__(self, session: Session, parent: QWidget, path: Path | None = None) -> None:
        self._session, self._path = session, path
        self._sheet: tuple[str, players.PlayerSheet] | None = None
        self.text = QPlainTextEdit()
        self.text.setAccessibleName(_("List of players"))
        self.text.setPlaceholderText(_("Paste or type one name on each line, or cells copied from a spreadsheet."))
        self.text.setTabChangesFocus(True)
        self.text.setFixedWidth(264)
        headings = [Heading(_("Name")), Heading(_("Contact")), Heading("", 168)]
        self.preview = RowsModel[tuple[Cell, ...]](headings, lambda row, column: row[column])
        table = RowsView(self.preview, _("Preview"))
        table.setMinimumHeight(320)
        self._summary = kit.label(tone="muted", wrap=True)
        title = _("Import {file}").format(file=path.name) if path else _("Register a list")
        body = kit.row(self.text, table, gap=16), self._summary
        super().__init__(parent, title, _("Register"), *body, submit=self._register, width=880)
        self._pause = QTimer(self, singleShot=True, interval=150)
        self._pause.timeout.connect(self._show_preview)
        self.text.textChanged.connect(self._pause.start)
        if path:
            self.text.hide()
            self._show_preview()

    def _read(self) -> players.PlayerSheet:
        """Once for the preview and the registering: ten thousand rows take most of a second."""
        text = self.text.toPlainText()
        if self._sheet is None or self._sheet[0] != text:
            self._sheet = text, players.read_players(grid.read_file(self._path) if self._path else grid.read_text(text))
        return self._sheet[1]

    def _show_preview(self) -> None:
        self.preview.show([])
        self._summary.clear()
        self.ok.setText(_("Register"))
        self.complain(None)
        if not self._path and not self.text.toPlainText().strip():
            return
        try:
            sheet = self._read()
            known = RegisterList(players=sheet.players).matches(self._session.state, self._session.director.context())
        except Refusal as refusal:
            self.complain(refusal)
            return
        marks = {True: Cell(_("Already registered"), "muted"), False: Cell(_("New"), "accent")}
        rows = zip(sheet.players, known, strict=True)
        self.preview.show([(Cell(p.name), Cell(p.email or p.phone, "muted"), marks[bool(k)]) for p, k in rows])
        new = known.count(None)
        counts = _("{new} new, {known} already registered.")
        counts = counts.format(new=formats.number(new), known=formats.number(len(known) - new))
        self._summary.setText(formats.sentences([counts, *sheet.notes[:4]]))
        self.ok.setText(ngettext("Register {n} player", "Register {n} players", new).format(n=formats.number(new)))

    def _register(self) -> None:
        if not self._session.attempt(RegisterList(players=self._read().players)).action:
            self._session.say(_("Everyone on the list is already registered."))
