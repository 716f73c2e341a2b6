"""The night in sentences, the latest first."""

from PySide6.QtCore import Qt

from tdapp.common import formats
from tdapp.common.i18n import _, ngettext, pgettext
from tdapp.common.text import fold
from tdapp.director import story
from tdapp.director.story import Line
from tdapp.ui import kit
from tdapp.ui.floor import Floor
from tdapp.ui.pages.page import Page
from tdapp.ui.rows import Cell, Heading, RowsModel, RowsView
from tdapp.ui.session import Session


class LogPage(Page):
    def __init__(self, session: Session, floor: Floor) -> None:
        super().__init__(session, floor)
        self._told = 0
        self._lines: list[tuple[Line, str]] = []  # Each with the form in which it is searched.
        headings = [
            Heading(_("Time"), 104, right=True),
            Heading(_("Level"), 104),
            Heading(pgettext("log", "What happened")),
            Heading(_("Sent by"), 144),
        ]
        self.model = RowsModel(headings, self._cell)
        self.table = RowsView(self.model, _("Log"))
        self.table.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.search = kit.field(_("Search the log"), hint=_("Search by name, table or word"))
        self.search.setFixedWidth(280)
        self.search.textChanged.connect(self.refresh)
        self._count = kit.label(tone="muted")
        self._undo = kit.Button(_("Undo"), session.undo, icon="arrow-counter-clockwise")
        self._redo = kit.Button(_("Redo"), session.redo, icon="arrow-clockwise")
        self.lay_out(kit.row(self.search, 8, self._count, kit.STRETCH, self._undo, self._redo), self.table)

    def refresh(self) -> None:
        history = self.session.director.history
        new = [line for action in reversed(history.actions[self._told :]) for line in story.lines(history, action)]
        self._lines[:0] = [(line, fold(f"{line.stage} {line.text} {line.sender}")) for line in new]
        self._told = len(history.actions)
        query = " ".join(fold(self.search.text()).split())
        # The words together first, so that "table 3" does not find every seat 3.
        found = [line for line, text in self._lines if query in text] if query else []
        if not query:
            found = [line for line, _text in self._lines if not line.detail]
        elif not found:
            found = [line for line, text in self._lines if all(word in text for word in query.split())]
        self.model.show(found)
        self.table.setColumnHidden(3, not history.requested)
        count = ngettext("{n} line", "{n} lines", len(found)).format(n=formats.number(len(found)))
        self._count.setText(count if found else _("Nothing in the log has those words."))
        for button, action in ((self._undo, history.undoable), (self._redo, history.redoable)):
            button.setEnabled(action is not None)
            button.setToolTip(kit.tip(action.tell()) if action else "")

    def _cell(self, line: Line, column: int) -> Cell:
        if column == 3:
            return Cell(line.sender, "muted")
        if column < 2:
            return Cell(line.stage if column else formats.time_of_day(line.at), "muted")
        undone = line.action in self.session.director.history.undone
        return Cell(line.text, "muted" if undone else "text", struck=undone)
