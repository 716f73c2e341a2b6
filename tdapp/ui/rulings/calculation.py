"""A calculator on the page, on its own or inside a case. Its result is the ruling."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from tdapp.common.i18n import _, speaking
from tdapp.director.ruling_log import calculated
from tdapp.director.table_facts import TableFacts, table_facts
from tdapp.poker.words import Wording
from tdapp.ui import kit
from tdapp.ui.referee.catalogue import TOOLS
from tdapp.ui.rulings.notes import Notes
from tdapp.ui.rulings.parts import Setting, Shown, View
from tdapp.ui.tables.button_tool import BUTTON_TOOL, ButtonTool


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


class Calculation(View):
    """It keeps the blinds that it started with: the hand began under them."""

    sheet_wanted = Signal(object)  # With the house options to print.

    def __init__(self, setting: Setting, tool: str, case: str = "") -> None:
        super().__init__(setting)
        self._id, self._case = tool, case or tool
        self.title, self.game = _(CALCULATORS[tool].title), CALCULATORS[tool].game
        session = setting.session
        facts = table_facts(session.state, session.reading()) if session else TableFacts(edition=setting.edition)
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
