"""The app as the desktop knows it: its name, its icon, and the files that are handed to it."""

from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tdapp.common.places import resource


class Application(QApplication):
    file_opened = Signal(Path)

    def __init__(self) -> None:
        super().__init__(["tdapp"])
        self.setApplicationName("tdapp")
        # Wayland finds a window's icon through the menu entry of this name.
        self.setDesktopFileName("tdapp")
        self.setWindowIcon(QIcon(str(resource("icons", "tdapp.svg"))))

    def event(self, event: QEvent) -> bool:
        # macOS sends a double-clicked file this way, and may also send words of the command line, such as "demo".
        if isinstance(event, QFileOpenEvent) and (path := Path(event.file())).is_file():
            self.file_opened.emit(path)
            return True
        return super().event(event)
