"""The director's window: the start page until a tournament is opened, and the menus and keys for both."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QMainWindow, QStackedWidget

from tdapp.common import i18n
from tdapp.common.i18n import LANGUAGES, Language, _, system_language, users_language
from tdapp.common.refusal import Refusal
from tdapp.director import sample
from tdapp.director.director import Director
from tdapp.director.timekeeper import Timekeeper
from tdapp.sheets import fonts
from tdapp.ui import clock_acts, kit, language, menu_bar, menus, theme
from tdapp.ui.dialogs import backups, files
from tdapp.ui.dialogs.settings import NewTournament
from tdapp.ui.menus import SEPARATOR, Act, Acts
from tdapp.ui.notice import Notice, NoticeBar
from tdapp.ui.pages.rulings import Rulings
from tdapp.ui.preferences import Preferences
from tdapp.ui.session import Session
from tdapp.ui.start import StartPage
from tdapp.ui.workspace import SIDE_WIDTH, Workspace

# These lead somewhere, or act on the match of a search. The others never fire while someone types.
_WHILE_TYPING = (
    *("Ctrl+N", "Ctrl+O", "Ctrl+P", "Ctrl+Q", "Ctrl+,", "Ctrl+F", "Ctrl+I", "Ctrl+T", "Ctrl+Shift+B"),
    *("F5", "F6", "F7", *(f"Ctrl+{number}" for number in range(1, 10))),
    *("Ctrl+B", "Ctrl+M", "Ctrl+R", "Ctrl+Shift+R", "Ctrl+J", "Ctrl+L", "Ctrl+G", "F2", "F11", "Shift+F11", "F12"),
)
KEYS = (*_WHILE_TYPING, "Space", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Return", "Ctrl+]", "Ctrl+[", "Ctrl+=", "Ctrl+-")


class Window(QMainWindow):
    def __init__(self, time: Callable[[], Timekeeper] = Timekeeper) -> None:
        super().__init__()
        self._time = time
        self.preferences = Preferences.load()
        language.apply(users_language())
        self._apply_theme()
        self.space: Workspace | None = None
        self._scratch: TemporaryDirectory[str] | None = None
        self._stack = QStackedWidget()
        self.start = self._start_page()
        self._stack.addWidget(self.start)
        self.setCentralWidget(self._stack)
        self.notice = NoticeBar(self._stack)
        for key in KEYS:
            shortcut = QShortcut(QKeySequence(key), self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(partial(self._press, key))
        self.resize(1280, 720)
        self._show_start()
        self._check_font()

    def open_file(self, path: Path, scratch: TemporaryDirectory[str] | None = None) -> None:
        """What is open stays open unless the new file can be read."""
        if self.space and self.space.session.director.path == path.resolve():
            return
        try:
            director = Director(path, self._time(), backed_up=scratch is None)
        except Refusal as refusal:
            restore = [(_("Restore a backup…"), self._restore)] if refusal.code == "damaged-file" else []
            self.notice.say(Notice(refusal.message, restore, fault=True))
            return
        self.close_tournament()
        self._scratch = scratch
        self.space = Workspace(session := Session(director, self.preferences, self))
        session.noticed.connect(self.notice.say)
        session.changed.connect(self._name_window)
        self._stack.setCurrentIndex(self._stack.addWidget(self.space))
        self.notice.inset = SIDE_WIDTH
        self.space.go("desk")
        self._name_window()
        self._build_menus()
        if session.phones.access.was_serving:
            session.guarded(partial(session.phones.switch_on, session.phones.access.port))

    def open_sample(self) -> None:
        scratch = TemporaryDirectory(prefix="tdapp-sample-", ignore_cleanup_errors=True)
        sample.make(path := Path(scratch.name, "sample.tdapp"), self._time().now())
        self.open_file(path, scratch)

    def close_tournament(self) -> None:
        if space := self.space:
            # Losing the focus is what commits a cell that is being edited.
            self.setFocus()
            self.space = None
            space.room.shut()
            space.session.close()
            space.session.deleteLater()
        if self._scratch:
            self._scratch.cleanup()
            self._scratch = None
        self._show_start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.close_tournament()

    def _show_start(self) -> None:
        while self._stack.count() > 1 and (widget := self._stack.widget(1)):
            self._stack.removeWidget(widget)
            widget.deleteLater()
        self.notice.inset = 0
        self.notice.hide()
        self.start.refresh()
        self.start.setFocus()
        self.setWindowTitle("tdapp")
        self._build_menus()

    def _show_rulings(self) -> None:
        back = kit.Button(_("Start page"), self._show_start, "quiet", "house")
        rulings = Rulings(self.preferences)
        self._stack.setCurrentIndex(
            self._stack.addWidget(kit.frame(kit.column(kit.row(back, kit.STRETCH), rulings, margin=24)))
        )
        rulings.setFocus()

    def _name_window(self) -> None:
        assert self.space
        name, path = self.space.session.settings.name, self.space.session.director.path
        if self.windowTitle() != (title := f"{name} – tdapp"):
            self.setWindowTitle(title)
            if not self._scratch:
                self.preferences.remember(path, name)

    def _restore(self) -> None:
        backups.restore(self, self.open_file)

    def _ways(self) -> list[tuple[Act, str, str]]:
        new = Act(_("New tournament…"), lambda: NewTournament(self, self.open_file).open(), "Ctrl+N")
        pick = Act(
            _("Open…"),
            partial(files.to_open, self, _("Open a tournament"), files.TOURNAMENTS, self.open_file),
            "Ctrl+O",
        )
        return [
            (new, _("One short form; the defaults are ready to play."), "plus"),
            (pick, _("A tournament file from anywhere."), "folder-open"),
            (Act(_("Try a sample"), self.open_sample), _("A night in progress, with nothing at stake."), "sparkle"),
            (Act(_("Rulings"), self._show_rulings), _("For any game, with no tournament open."), "scales"),
            (
                Act(_("Restore a backup…"), self._restore),
                _("Copies are made every five minutes."),
                "clock-counter-clockwise",
            ),
        ]

    def _file_acts(self) -> Acts:
        ways = [act for act, _summary, icon in self._ways() if not (self.space and icon == "scales")]
        closing = Act(_("Close the tournament"), self.close_tournament)
        opened = [*menu_bar.file_acts(self.space), closing] if self.space else []
        return [*ways, SEPARATOR, *opened, SEPARATOR, Act(_("Quit"), self.close, "Ctrl+Q")]

    def _view_acts(self) -> Acts:
        light = Act(_("Light theme"), self._switch_theme, checked=self.preferences.theme == "light")
        pages = menu_bar.page_acts(self.space) if self.space else []
        return [*pages, SEPARATOR, light, SEPARATOR, *self._languages()]

    def _languages(self) -> Acts:
        names: dict[Language | None, str] = {None: _("System language"), **dict(LANGUAGES.items())}
        return [
            Act(name, partial(self.choose_language, code), checked=code == self.preferences.language)
            for code, name in names.items()
        ]

    def choose_language(self, code: Language | None) -> None:
        """The widgets are built again. The tournament, its clock and the room display carry on."""
        self.preferences.language = code
        self.preferences.save()
        self.setFocus()  # Commits a cell that is being edited.
        language.apply(code or system_language())
        on_rulings = self._stack.currentIndex() > 0 and self._stack.findChild(Rulings) is not None
        old, self.start = self.start, self._start_page()
        self._stack.insertWidget(0, self.start)
        self._stack.removeWidget(old)
        old.deleteLater()
        self.notice.reword()
        if self.space:
            self.space.reword()
            self._build_menus()
        else:
            self._show_start()
            if on_rulings:
                self._show_rulings()
        self._check_font()

    def _check_font(self) -> None:
        if i18n.language() == "zh" and not fonts.has_chinese():
            with i18n.speaking("en"):  # The Chinese would be boxes too.
                words = _("This computer has no Chinese font. On Debian or Ubuntu: sudo apt install fonts-wqy-microhei")
            self.notice.say(Notice(words, fault=True))

    def _start_page(self) -> StartPage:
        return StartPage(self._ways(), self._languages, self.preferences, self.open_file)

    def _switch_theme(self) -> None:
        self.preferences.theme = "light" if self.preferences.theme == "dark" else "dark"
        self.preferences.save()
        self._apply_theme()

    def _apply_theme(self) -> None:
        theme.apply(theme.THEMES[self.preferences.theme])

    def _menus(self) -> dict[str, Callable[[], Acts]]:
        if not (space := self.space):
            return {_("&File"): self._file_acts, _("&View"): self._view_acts}
        nothing = Act(_("Pick a player, a seat or a level first"), lambda: None, enabled=False)
        return {
            _("&File"): self._file_acts,
            _("&Edit"): partial(menu_bar.edit_acts, space),
            _("&Selected"): lambda: space.page.chosen_acts() or [nothing],
            _("&Clock"): partial(clock_acts.clock_acts, space.session, space),
            _("&Players"): partial(menu_bar.player_acts, space),
            _("&Tables"): partial(menu_bar.table_acts, space),
            _("&Room"): partial(menu_bar.room_acts, space),
            _("&View"): self._view_acts,
        }

    def _build_menus(self) -> None:
        for action in self.menuBar().actions():
            if old := action.menu():
                old.deleteLater()
        self.menuBar().clear()
        for title, acts in self._menus().items():
            menu = self.menuBar().addMenu(title)
            # Filled as it opens, so that it is always true. macOS hides a menu that is empty.
            menu.addAction(title)
            menu.aboutToShow.connect(lambda menu=menu, acts=acts: menus.fill(menu, acts()))

    def _act_for(self, key: str) -> Act | None:
        """What the key does just now, looked up in the menus' own lists."""
        focus = QApplication.focusWidget()
        if isinstance(focus, QLineEdit) and key not in _WHILE_TYPING:
            return None
        if isinstance(focus, QAbstractButton | QComboBox) and key == "Space":
            return None
        return next((act for acts in self._menus().values() for act in acts() if act and act.key == key), None)

    def _press(self, key: str) -> None:
        if act := self._act_for(key):
            act.run()

    def event(self, event: QEvent) -> bool:
        # A key that means nothing here is left to the focused widget.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            key = QKeySequence(event.keyCombination()).toString()
            if key in ("Space", "F2") and self._act_for(key) is None:
                event.accept()
                return True
        return super().event(event)
