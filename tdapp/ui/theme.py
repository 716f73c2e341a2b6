"""One palette in two themes, the bundled font, and the style sheet made from them."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

import qtawesome
from PySide6.QtCore import QDir, QObject, Signal
from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from tdapp.common.places import resource
from tdapp.sheets import fonts

REGULAR, MEDIUM, SEMIBOLD, BOLD = QFont.Weight.Normal, QFont.Weight.Medium, QFont.Weight.DemiBold, QFont.Weight.Bold


@dataclass(frozen=True)
class Colours:
    name: str
    page: str
    side: str
    card: str
    control: str
    hover: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    accent_wash: str
    warning: str
    danger: str
    felt: str
    rail: str
    small_blind: str = "#7ab4ff"
    big_blind: str = "#f5b83d"


DARK = Colours(
    "dark", page="#0f1418", side="#151b22", card="#1a212a", control="#29333f", hover="#374453", line="#2a3440",
    text="#e9edf1", muted="#97a3b0", faint="#5f6b78", accent="#3ecf8e", on_accent="#06251a", accent_wash="#1c3a30",
    warning="#f5b83d", danger="#ff8078", felt="#15392c", rail="#235c47",
)  # fmt: skip
LIGHT = Colours(
    "light", page="#f2f4f6", side="#e8ecef", card="#ffffff", control="#dfe5ea", hover="#ccd5dd", line="#d3dae0",
    text="#151b22", muted="#55616d", faint="#929ca6", accent="#0b7a4e", on_accent="#ffffff", accent_wash="#cfeadd",
    warning="#9a5b00", danger="#b8261d", felt="#bfe3d1", rail="#7fbf9f",
)  # fmt: skip


class _Current(QObject):
    changed = Signal()
    colours = DARK


@cache
def current() -> _Current:
    """Its `changed` signal is for whatever keeps a colour, such as an icon. Painters just ask `colour`."""
    return _Current()


def colour(name: str) -> QColor:
    return QColor(getattr(current().colours, name))


def font(pixels: float, weight: QFont.Weight = REGULAR, *, tabular: bool = False) -> QFont:
    return fonts.font(pixels, weight, tabular=tabular)


def icon(name: str, tint: str = "text", shift: float = 0) -> QIcon:
    """A Phosphor icon by name, such as "printer"."""
    made: QIcon = qtawesome.icon(f"ph.{name}", color=colour(tint), color_disabled=colour("faint"), offset=(shift, 0))
    return made


def apply(colours: Colours = DARK) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if not application.styleSheet():
        application.setStyle("Fusion")
        application.setFont(font(14))
        QDir.addSearchPath("style", str(resource("style")))
    elif colours is current().colours:
        return
    current().colours = colours
    application.setPalette(_palette())
    sheet = Template(resource("style", "window.qss").read_text("utf-8"))
    application.setStyleSheet(sheet.substitute(asdict(colours)))
    current().changed.emit()


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colour("control"), colour("page"))
    roles = {
        "page": [role.Window],
        "card": [role.Base, role.AlternateBase, role.ToolTipBase],
        "text": [role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText],
        "muted": [role.PlaceholderText],
        "accent_wash": [role.Highlight],
        "accent": [role.Link, role.Accent],
    }
    for name, group in roles.items():
        for each in group:
            palette.setColor(each, colour(name))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour("faint"))
    return palette
