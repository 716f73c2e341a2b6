"""The one print dialog: any sheet, with a preview, to a printer or a PDF."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPageSize, QPainter, QPaintEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from tdapp.common.i18n import LANGUAGES, N_, _, language, speaking
from tdapp.common.refusal import Refusal
from tdapp.director import library
from tdapp.sheets.paper import emblems, pages
from tdapp.sheets.paper.documents import Sheet, sheets
from tdapp.tournament.money import pool
from tdapp.tournament.settings import LABELS
from tdapp.tournament.topics.house import House, SetLogo
from tdapp.tournament.topics.setup import Configure
from tdapp.ui import kit, theme
from tdapp.ui.dialogs import files
from tdapp.ui.dialogs.form import Dialog, Form, ask
from tdapp.ui.session import Session
from tdapp.ui.structure.chips import change_chips


class Preview(QWidget):
    """Draws one page only, so that a list of thousands opens at once."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(440, 500)
        self.setAccessibleName(_("Preview"))
        self.paper = QSizeF(1, 1)
        self.page: pages.Page | None = None
        self.language = language()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / self.paper.width(), self.height() / self.paper.height())
        with QPainter(self) as painter, speaking(self.language):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - self.paper.width() * scale) / 2, 0)
            painter.scale(scale, scale)
            painter.fillRect(QRectF(0, 0, self.paper.width(), self.paper.height()), Qt.GlobalColor.white)
            if self.page:
                self.page(painter)
            else:
                painter.fillRect(QRectF(0, 0, self.paper.width(), self.paper.height()), theme.colour("card"))


class Printing(Dialog):
    def __init__(self, session: Session, parent: QWidget, sheet: str | Sheet = "blinds") -> None:
        """A sheet's name starts there, among all the others; a `Sheet` is the only one on offer."""
        self._session = session
        priced = pool.in_use(session.state)
        offered = {key: each for key, each in sheets().items() if priced or not each.money}
        offered = {key: each for key, each in offered.items() if each.game in (None, session.settings.game)}
        self._sheets = offered if isinstance(sheet, str) else {"": sheet}
        self._document: pages.Document | None = None
        self._pages: list[pages.Page] = []
        self._number = 0
        self._window_language = language()
        form = Form()
        self.sheet = form.choice("sheet", _("Sheet"), {key: _(each.title) for key, each in self._sheets.items()}, sheet)
        papers = {"a4": _("A4"), "letter": _("Letter")}
        self.paper = form.choice("paper", _("Paper"), papers, session.preferences.paper or pages.local_paper())
        self.language = form.choice("language", _("Language"), LANGUAGES, language())
        self.preview, self._folio, self._progress = Preview(), kit.label(tone="muted"), QProgressBar(textVisible=False)
        self._progress.hide()
        self._warning = kit.label(size=13, tone="warning", wrap=True)
        back = kit.icon_button("caret-left", _("Previous page"), partial(self._turn, -1))
        forward = kit.icon_button("caret-right", _("Next page"), partial(self._turn, 1))
        turning = kit.row(back, kit.STRETCH, self._folio, kit.STRETCH, forward)
        self._logo = kit.Button(_("Add a logo…"), self._switch_logo, icon="image")
        notes = kit.Button(_("House notes…"), self._ask_notes, icon="note-pencil")
        chips = kit.Button(_("Chip legend…"), partial(change_chips, session, self), icon="poker-chip")
        self._branding = kit.frame(kit.column(self._logo, notes, chips))
        warning = kit.scrolling(kit.column(self._warning, kit.STRETCH))
        side = kit.frame(kit.column(form, turning, self._branding, warning, self._progress, gap=12))
        side.setFixedWidth(240)
        body = kit.row(side, self.preview, gap=24)
        body.setStretch(1, 1)
        super().__init__(parent, _("Print"), _("Print…"), body, submit=lambda: None, width=760)
        self._pdf = kit.Button(_("Save as PDF…"), self._pick_pdf, icon="file-pdf")
        self.footer.insertWidget(2, self._pdf)
        self.sheet.currentIndexChanged.connect(self._lay_out)
        self.paper.currentIndexChanged.connect(self._keep_paper)
        self.language.currentIndexChanged.connect(self._lay_out)
        session.changed.connect(self._follow)
        self._lay_out()

    def _follow(self) -> None:
        if self._branding.isVisible() and not self._progress.isVisible():
            self._lay_out()

    def _switch_logo(self) -> None:
        if self._session.state.part(House).logo.value:
            self._session.run(SetLogo(png=""))
        else:
            kinds = N_("Pictures (*.png *.jpg *.jpeg *.svg *.gif *.bmp *.webp);;All files (*)")
            files.to_open(self, _("Choose a logo"), kinds, self._set_logo)

    def _set_logo(self, path: Path) -> None:
        try:
            self._session.attempt(SetLogo(png=emblems.read_logo(path)))
            self.complain(None)
        except Refusal as refusal:
            self.complain(refusal)

    def _ask_notes(self) -> None:
        form = Form()
        form.text("notes", _(LABELS["notes"]), self._session.settings.notes, _("No phones at the table."))
        ask(self, _("House notes"), _("Apply"), form, lambda values: self._session.attempt(Configure(settings=values)))

    def submit(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(QPageSize(pages.PAPERS[self.paper.currentData()]))
        printer.setDocName(self._session.settings.name)
        chooser = QPrintDialog(printer, self)
        chooser.setMinMax(1, len(self._pages))
        chooser.accepted.connect(lambda: self._finish(partial(self.print_on, printer)))
        chooser.finished.connect(chooser.deleteLater)
        QDialog.open(chooser)

    def print_on(self, printer: QPrinter) -> str:
        assert self._document
        printer.setFullPage(True)
        printer.setPageMargins(QMarginsF())
        # Laid out again, since the printer's own dialog may have changed the paper.
        with speaking(self.preview.language):
            laid = pages.paginate(self._document, printer.paperRect(QPrinter.Unit.Inch).size() * pages.UNITS_AN_INCH)
            pages.print_on(printer, laid[max(0, printer.fromPage() - 1) : printer.toPage() or None], self._advance)
        return _("Sent to the printer.")

    def _keep_paper(self) -> None:
        self._session.preferences.paper = self.paper.currentData()
        self._session.preferences.save()
        self._lay_out()

    def _lay_out(self) -> None:
        self.preview.paper = pages.paper_size(self.paper.currentData())
        self.preview.language = self.language.currentData()
        sheet, state = self._sheets[self.sheet.currentData()], self._session.state
        self._branding.setVisible(sheet.branded)
        self._logo.setText(_("Remove the logo") if state.part(House).logo.value else _("Add a logo…"))
        try:
            with speaking(self.preview.language):
                self._document = sheet.make(state, self._session.now())
                self._pages = pages.paginate(self._document, self.preview.paper)
            warnings = [*sheet.warnings(state), pages.font_warning(self._document)]
            self._warning.setText("\n\n".join(filter(None, warnings)))
        except Refusal as refusal:
            self._document, self._pages = None, []
            self._warning.setText(refusal.message)
        for button in (self.ok, self._pdf):
            button.setEnabled(bool(self._pages))
        self._turn(-self._number)

    def _turn(self, by: int) -> None:
        self._number = max(0, min(self._number + by, len(self._pages) - 1))
        self.preview.page = self._pages[self._number] if self._pages else None
        self.preview.update()
        folio = _("Page {n} of {count}").format(n=self._number + 1, count=len(self._pages))
        self._folio.setText(folio if self._pages else "")

    def _pick_pdf(self) -> None:
        name = library.file_stem(f"{self._session.settings.name[:36]} - {self.sheet.currentText()}") + ".pdf"
        files.to_save(
            self, _("Save as PDF"), N_("PDF (*.pdf)"), name, lambda path: self._finish(partial(self._save, path))
        )

    def _save(self, path: Path) -> str:
        assert self._document
        with speaking(self.preview.language):
            pages.save_pdf(self._document, path, self.paper.currentData(), self._advance)
        return _("Saved as {file}.").format(file=path.name)

    def _finish(self, work: "partial[str]") -> None:
        try:
            self._session.say(work())
        except Refusal as refusal:
            self._progress.hide()
            self.complain(refusal)
        else:
            self.accept()

    def _advance(self, done: int, count: int) -> None:
        """Between pages the clock gets its turn."""
        self._progress.setRange(0, count)
        self._progress.setValue(done)
        self._progress.show()
        with speaking(self._window_language):
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
