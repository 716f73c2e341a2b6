"""The bundled font, for the screen and for paper."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from tdapp.common.places import resource


@cache
def _family() -> str:
    handles = [QFontDatabase.addApplicationFont(str(path)) for path in sorted(resource("fonts").glob("*.otf"))]
    return min((name for handle in handles for name in QFontDatabase.applicationFontFamilies(handle)), key=len)


def font(pixels: float, weight: QFont.Weight = QFont.Weight.Normal, *, tabular: bool = False) -> QFont:
    """`tabular` gives every digit one width, so that columns align and a clock does not shift."""
    made = QFont(_family())
    made.setPixelSize(max(1, round(pixels)))
    made.setWeight(weight)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Contextual forms would redraw users' text: "3x4" as a product, "->" as an arrow.
    made.setFeature(QFont.Tag("calt"), 0)
    if tabular:
        made.setFeature(QFont.Tag("tnum"), 1)
    return made
