"""The print dialog, for the receipts of chosen purchases."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tdapp.sheets.paper import pages
from tdapp.sheets.paper.sheets.receipts import receipts_for
from tdapp.tournament.money.ledger import Purchase
from tdapp.ui.dialogs.printing import Printing
from tdapp.ui.session import Session


class ChosenReceipts(Printing):
    def __init__(self, session: Session, parent: QWidget, purchases: Sequence[Purchase]) -> None:
        self._receipts = receipts_for(session.state, sorted(purchases))
        super().__init__(session, parent, "receipts")
        self.sheet.setEnabled(False)

    def _lay_out(self) -> None:
        super()._lay_out()
        self._document, self._pages = self._receipts, pages.paginate(self._receipts, self.preview.paper)
        self._warning.setText(pages.font_warning(self._receipts) or "")
        for button in (self.ok, self._pdf):
            button.setEnabled(True)
        self._turn(0)


def print_receipts(session: Session, parent: QWidget, purchases: Sequence[Purchase]) -> None:
    ChosenReceipts(session, parent, purchases).open()
