"""The calculators for floor calls. They work with or without a tournament open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QStackedWidget, QWidget

from tdapp.common.i18n import _
from tdapp.tournament.presets import smallest_chip
from tdapp.ui import kit, theme
from tdapp.ui.floor import Floor
from tdapp.ui.pages.page import Page
from tdapp.ui.referee.catalogue import TOOLS
from tdapp.ui.session import Session
from tdapp.ui.tables.button_tool import BUTTON_TOOL
from tdapp.ui.tools import TableFacts

_TOOLS = {entry.id: entry for entry in (*TOOLS, BUTTON_TOOL)}


def table_facts(session: Session) -> TableFacts:
    state, reading, settings = session.state, session.reading(), session.settings
    level, tables = reading.level, state.room.open_tables()
    return TableFacts(
        from_clock=True,
        game=settings.game,
        betting=settings.betting,
        edition=settings.edition,
        small_blind=level.small_blind,
        big_blind=level.big_blind,
        ante=level.ante,
        ante_kind=reading.structure.ante_kind,
        smallest_chip=smallest_chip(reading.structure.levels[max(0, reading.number - 1) :]),
        seats=settings.seats,
        remaining=state.entries.remaining or None,
        tables={t.number: {seat: state.name(entry) for seat, entry in t.occupants.items()} for t in tables},
        buttons={table.number: table.positions.button for table in tables if table.positions},
    )


class Rulings(QStackedWidget):
    def __init__(self, facts: Callable[[], TableFacts] = TableFacts) -> None:
        super().__init__()
        self._facts = facts
        tiles = QGridLayout()
        for index, entry in enumerate(_TOOLS.values()):
            tiles.addWidget(
                kit.tile(_(entry.title), _(entry.summary), entry.icon, partial(self.bring_up, entry.id)),
                *divmod(index, 3),
            )
        self.addWidget(kit.frame(kit.column(kit.heading(_("Calculators")), tiles, kit.STRETCH)))

    def bring_up(self, what: str) -> None:
        entry = _TOOLS[what]
        tool, holder = entry.make(self._facts()), QWidget()
        back = kit.Button(_("Back"), holder.deleteLater, icon="arrow-left")
        holder.setLayout(kit.column(kit.row(back, 8, kit.label(_(entry.title), 18, theme.BOLD), kit.STRETCH), tool))
        self.setCurrentIndex(self.addWidget(holder))
        tool.setFocus()


class RulingsPage(Page):
    def __init__(self, session: Session, floor: Floor) -> None:
        super().__init__(session, floor)
        self.rulings = Rulings(partial(table_facts, session))
        self.lay_out(self.rulings)

    def bring_up(self, what: str) -> None:
        self.rulings.bring_up(what)

    def refresh(self) -> None:
        """A calculator keeps the facts that it started with: the hand began under them."""
