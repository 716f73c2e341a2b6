"""Drawing a QR code, on a screen or on paper."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

_QUIET = 4  # Blank modules on each side, as the standard asks.


@lru_cache(maxsize=8)
def _shape(text: str) -> tuple[QPainterPath, int]:
    import segno

    rows, path = segno.make_qr(text, error="m").matrix, QPainterPath()
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark:
                path.addRect(x + _QUIET, y + _QUIET, 1, 1)
    return path, len(rows) + 2 * _QUIET


def draw(painter: QPainter, box: QRectF, text: str) -> None:
    path, modules = _shape(text)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(box, Qt.GlobalColor.white)
    painter.translate(box.topLeft())
    painter.scale(box.width() / modules, box.height() / modules)
    painter.fillPath(path, Qt.GlobalColor.black)
    painter.restore()
