"""The Rulings page of an open tournament. The start page shows `Rulings` on its own."""

from tdapp.ui.floor import Floor
from tdapp.ui.menus import Act
from tdapp.ui.pages.page import Page
from tdapp.ui.rulings.assistant import Rulings
from tdapp.ui.session import Session

__all__ = ["Rulings", "RulingsPage"]


class RulingsPage(Page):
    def __init__(self, session: Session, floor: Floor) -> None:
        super().__init__(session, floor)
        self.rulings = Rulings(session.preferences, session)
        self.lay_out(self.rulings)

    def enter(self) -> None:
        self.rulings.setFocus()

    def bring_up(self, what: str) -> None:
        self.rulings.start_over()
        self.rulings.bring_up(what)

    def refresh(self) -> None:
        self.rulings.refresh()

    def chosen_acts(self) -> list[Act | None]:
        return self.rulings.acts()
