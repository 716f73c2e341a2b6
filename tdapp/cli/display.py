"""Qt aborts, with no word that a director could use, when it has no screen or lacks a library. Check first."""

import ctypes.util
import os
import sys
from pathlib import Path

from tdapp.common.i18n import _
from tdapp.common.refusal import Refusal


def open_window(path: Path | None = None, sample: bool = False) -> int:
    if sys.platform == "linux" and not os.environ.get("QT_QPA_PLATFORM") and not os.environ.get("WAYLAND_DISPLAY"):
        if not os.environ.get("DISPLAY"):
            raise Refusal("no-display", _("There is no screen to open the window on: DISPLAY is not set."))
        if not ctypes.util.find_library("xcb-cursor"):
            raise Refusal("no-library", _("A library is missing; on Debian or Ubuntu: sudo apt install libxcb-cursor0"))
    try:
        from tdapp.ui import app
    except ImportError as error:
        raise Refusal(
            "no-library", _("The window needs a library that is missing: {cause}.").format(cause=error)
        ) from None
    return app.run(path, sample)
