"""Rotating copies of each tournament, kept in the data folder whatever disk the tournament is on."""

import hashlib
import re
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from tdapp.common.places import data_folder
from tdapp.store import files
from tdapp.store.log import Log

KEEP_LATEST = 10
KEEP_HOURS = 12
_NAME = re.compile(r"(\d+)-(\d+)-(\d+)\.tdapp")


@dataclass(frozen=True, order=True)
class Backup:
    serial: int  # Orders the backups, whatever the system time has done.
    at: float
    actions: int
    path: Path

    @property
    def title(self) -> str:
        """The name of the file that it is a copy of."""
        return self.path.parent.name.rpartition("-")[0]


def _folder(tournament: Path) -> Path:
    digest = hashlib.sha256(bytes(tournament.resolve())).hexdigest()[:8]
    return data_folder("backups", f"{tournament.stem[:60]}-{digest}")


def _found(paths: list[Path]) -> list[Backup]:
    named = [(path, _NAME.fullmatch(path.name)) for path in paths]
    return [Backup(int(name[1]), int(name[2]), int(name[3]), path) for path, name in named if name]


def of(tournament: Path) -> list[Backup]:
    """The newest first."""
    return sorted(_found(list(_folder(tournament).glob("*.tdapp"))), reverse=True)


def everything() -> list[Backup]:
    found = _found(list(data_folder("backups").glob("*/*.tdapp")))
    return sorted(found, key=lambda backup: (backup.at, backup.serial), reverse=True)


def make(log: Log, now: float, actions: int) -> None:
    folder, older = _folder(log.path), of(log.path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise files.cannot_write(folder, error) from None
    log.copy_to(folder / f"{older[0].serial + 1 if older else 1}-{int(now)}-{actions}.tdapp")
    # Besides the latest, keep one from each earlier hour: a mistake may not be noticed at once.
    hours: set[float] = set()
    for backup in older[KEEP_LATEST - 1 :]:
        if backup.at // 3600 in hours or len(hours) == KEEP_HOURS:
            with suppress(OSError):
                backup.path.unlink()
        else:
            hours.add(backup.at // 3600)


def restore(backup: Backup, path: Path) -> None:
    """As a new file, so that restoring the wrong one loses nothing."""
    with closing(Log(backup.path, writing=False)) as log:
        log.read()
        log.copy_to(path)


def erase_contacts(tournament: Path) -> None:
    for backup in of(tournament):
        with closing(Log(backup.path, writing=False)) as log:
            log.erase_contacts()
