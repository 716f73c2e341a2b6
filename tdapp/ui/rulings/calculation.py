"""A calculator on the page, on its own or inside a case. Its result is the ruling."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from tdapp.common.i18n import _, speaking
from tdapp.director.ruling_log import calculated
from tdapp.poker.words import Wording
from tdapp.tournament.presets import smallest_chip
from tdapp.tournament.stakes import BLINDS
from tdapp.tournament.topics import house
from tdapp.ui import kit
from tdapp.ui.referee.catalogue import TOOLS
from tdapp.ui.rulings.notes import Notes
from tdapp.ui.rulings.parts import Setting, Shown, View
from tdapp.ui.session import Session
from tdapp.ui.tables.button_tool import BUTTON_TOOL, ButtonTool
from tdapp.ui.tools import TableFacts


class _ButtonCalculator(ButtonTool):
    """The table sketch, which has no panel of its own for notes or a second language."""

    def speak(self, language: str) -> None:
        super().speak(language)
        self._show()

    def annotate(self, note: QWidget, earlier: QWidget) -> None:
        self._notes = (note, earlier)
        self._aside = kit.scrolling(kit.column(*self._notes, kit.STRETCH))
        self._aside.setMaximumHeight(128)
        for each in self._notes:
            each.installEventFilter(self)
        card = self.before.parentWidget()
        if card and (layout := card.layout()):
            layout.addWidget(self._aside)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._aside.setHidden(all(each.isHidden() for each in self._notes))
        return False

    def _show(self) -> None:
        super()._show()
        with speaking(self.language):
            if verdict := self.verdict():
                self.headline.setText(verdict.headline)
                self._why.setText(verdict.why)


CALCULATORS = {entry.id: entry for entry in (*TOOLS, replace(BUTTON_TOOL, make=_ButtonCalculator))}


def table_facts(session: Session) -> TableFacts:
    state, reading, settings = session.state, session.reading(), session.settings
    level, tables = reading.level, state.room.open_tables()
    # Small chips stay in play until they are raced off, whether or not the blinds still need them.
    in_play = [chip.value for chip in house.chips_in_play(state, reading.index)]
    # The calculators for other games still need blinds to start from.
    blinds = level if level.big_blind else BLINDS.from_unit(level)
    return TableFacts(
        from_clock=True,
        game=settings.game,
        betting=settings.betting,
        edition=settings.edition,
        small_blind=blinds.small_blind,
        big_blind=blinds.big_blind,
        ante=level.ante,
        ante_kind=reading.structure.ante_kind,
        cap=level.cap or 0,
        tian_da_keng=settings.tian_da_keng,
        smallest_chip=min(in_play, default=smallest_chip(reading.structure.levels[max(0, reading.number - 1) :])),
        seats=settings.seats,
        remaining=state.entries.remaining or None,
        tables={t.number: {seat: state.name(entry) for seat, entry in t.occupants.items()} for t in tables},
        buttons={t.number: seat for t in tables if (seat := t.positions.button if t.positions else t.banker)},
    )


class Calculation(View):
    """It keeps the blinds that it started with: the hand began under them."""

    sheet_wanted = Signal(object)  # With the house options to print.

    def __init__(self, setting: Setting, tool: str, case: str = "") -> None:
        super().__init__(setting)
        self._id, self._case = tool, case or tool
        self.title, self.game = _(CALCULATORS[tool].title), CALCULATORS[tool].game
        facts = table_facts(setting.session) if setting.session else TableFacts(edition=setting.edition)
        self.tool = CALCULATORS[tool].make(replace(facts, tian_da_keng=setting.house))
        self.notes = Notes(setting, self._case)
        self.tool.annotate(self.notes.house, self.notes.earlier)
        self.setLayout(kit.column(self.tool))
        self.setFocusProxy(self.tool)
        self.tool.changed.connect(self._keep_house)
        self.tool.changed.connect(self.changed)
        self.tool.sheet_wanted.connect(lambda: self.sheet_wanted.emit(self.tool.facts.tian_da_keng))
        self.notes.refresh()
        if setting.language != self.tool.language:
            self.reword()

    def _keep_house(self) -> None:
        self.setting.chosen_house = self.tool.facts.tian_da_keng

    def reword(self) -> None:
        self.tool.facts = replace(self.tool.facts, edition=self.setting.edition)
        self.tool.speak(self.setting.language)

    def refresh(self) -> None:
        self.notes.refresh()

    def shown(self) -> Shown | None:
        with speaking(self.setting.language):
            verdict, title = self.tool.verdict(), _(CALCULATORS[self._id].title)
        if verdict is None:
            return None
        wording = Wording(verdict.headline, verdict.say, verdict.why, verdict.rules)
        ruling = calculated(self._id, wording, self.setting.edition, self.setting.language)
        return Shown(
            self._case, title, ruling, None, None, verdict.facts, verdict.table, verdict.seats, verdict.scoring
        )
