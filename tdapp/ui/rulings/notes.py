"""What stands beside a ruling: the house's note, and how the same case went earlier."""

from PySide6.QtWidgets import QWidget

from tdapp.common.i18n import _, ngettext
from tdapp.director import house_notes
from tdapp.director.ruling_log import when_and_where
from tdapp.tournament.topics import incidents
from tdapp.ui import kit, theme
from tdapp.ui.dialogs.form import Form, ask
from tdapp.ui.rulings.parts import Setting, words

_MOST_EARLIER = 3


class Notes(QWidget):
    def __init__(self, setting: Setting, case: str) -> None:
        super().__init__()
        self._setting, self._case = setting, case
        self._shown: object = None
        self._body = kit.column(gap=12)
        self.setLayout(self._body)
        self.setHidden(True)

    def refresh(self) -> None:
        """Call it once the widget has a parent, since it shows or hides itself."""
        session = self._setting.session
        note, earlier = house_notes.note(self._case), incidents.ruled(session.state, self._case) if session else []
        if self._shown == (note, earlier):
            return
        self._shown = (note, earlier)
        kit.clear(self._body)
        if note:
            self._body.addWidget(kit.card(kit.heading(_("House note")), words(note), tone="warning", gap=4, margin=12))
        if earlier:
            title = ngettext("Ruled once tonight", "Ruled {n} times tonight", len(earlier)).format(n=len(earlier))
            lines = kit.column(kit.heading(title))
            for each in reversed(earlier[-_MOST_EARLIER:]):
                about = words(" · ".join(filter(None, (when_and_where(each), each.names))), 12, tone="muted")
                remark = [words(each.note, 13, tone="muted")] if each.note else []
                lines.addLayout(kit.column(words(each.summary, 14, theme.MEDIUM), *remark, about, gap=2))
            self._body.addLayout(lines)
        self.setVisible(bool(note or earlier))

    def edit(self) -> None:
        def keep(values: dict[str, str]) -> None:
            house_notes.keep(self._case, values["note"])
            self.refresh()

        form = Form()
        form.text("note", _("Note"), house_notes.note(self._case), _("How this room handles it"))
        advice = _("It is shown beside this ruling in every tournament on this computer. Empty it to remove it.")
        ask(self, _("House note"), _("Keep"), form, keep, advice)
