"""Nothing ordinary asks "are you sure?". It happens, and this bar says so and offers Undo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QWidget

from tdapp.common.i18n import _
from tdapp.ui import kit

_SHOWN_MS = 10_000


@dataclass(frozen=True)
class Notice:
    text: str
    offers: Sequence[tuple[str, Callable[[], object]]] = ()
    fault: bool = False  # Stays until it is dismissed: the director may have been called away.
    unasked: bool = False  # News from a phone, which never pushes a fault aside.


class NoticeBar(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "notice")
        self.inset = 0  # The side bar's width, to centre on the page beside it.
        self.words = kit.label(size=15, wrap=True)
        self._offers = kit.row()
        self._dismiss = kit.icon_button("x", _("Dismiss"), self.hide)
        layout = kit.row(8, self.words, 16, self._offers, self._dismiss, margin=8)
        layout.setStretchFactor(self.words, 1)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self._expire)
        parent.installEventFilter(self)
        self.hide()

    def say(self, notice: Notice) -> None:
        if notice.unasked and self.isVisible() and self.property("tone") == "danger":
            return
        self.words.setText(notice.text)
        kit.restyle(self, tone="danger" if notice.fault else "")
        kit.clear(self._offers)
        for text, action in notice.offers:
            button = kit.Button(text, partial(self._take, action))
            self._offers.addWidget(button)
            button.show()
        self.show()
        self.raise_()
        self._place()
        self._timer.stop() if notice.fault else self._timer.start()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, notice.text))

    def reword(self) -> None:
        """After a change of language. What it was saying is in the old one, so it goes."""
        self._dismiss.setToolTip(kit.tip(_("Dismiss")))
        self._dismiss.setAccessibleName(_("Dismiss"))
        self.hide()

    def _take(self, action: Callable[[], object]) -> None:
        self.hide()
        action()

    def _expire(self) -> None:
        self._timer.start() if self.underMouse() else self.hide()

    def _place(self) -> None:
        parent = self.parentWidget()
        assert parent
        room = parent.width() - self.inset
        text = self.words.fontMetrics().horizontalAdvance(self.words.text())
        width = min(room - 48, 880, text + self._offers.sizeHint().width() + 120)
        height = max(self.heightForWidth(width), 54)
        self.setGeometry(self.inset + (room - width) // 2, parent.height() - height - 16, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._place()
        return False
