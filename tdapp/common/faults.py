"""Unexpected exceptions go to a log file, and the user gets one sentence."""

import logging
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler

from tdapp.common.i18n import _
from tdapp.common.places import data_folder
from tdapp.common.text import excerpt


def report(error: BaseException) -> str:
    path = data_folder("logs", "tdapp.log")
    record = logging.makeLogRecord({"msg": "Unexpected error", "exc_info": (type(error), error, error.__traceback__)})
    # A full disk may be the very fault that is being reported.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(RotatingFileHandler(path, maxBytes=1_000_000, backupCount=2, encoding="utf-8")) as log:
            log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            log.emit(record)
    cause = f"{type(error).__name__}: {excerpt(error, 120)}"
    return _("Something went wrong in tdapp ({cause}); the details are in {path}.").format(cause=cause, path=path)
