"""What can be done to the clock."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tdapp.common.i18n import _
from tdapp.tournament.topics import timing
from tdapp.ui.dialogs.clock import set_clock
from tdapp.ui.menus import SEPARATOR, Act
from tdapp.ui.player_acts import command_act
from tdapp.ui.session import Session


def play_act(session: Session) -> Act:
    reading = session.reading()
    if reading.running and reading.remaining is not None:
        return Act(_("Pause"), partial(session.run, timing.Pause()), "Space")
    return Act(_("Resume") if reading.started else _("Start"), partial(session.run, timing.Start()), "Space")


def clock_acts(session: Session, parent: QWidget) -> list[Act | None]:
    act = partial(command_act, session)
    return [
        play_act(session),
        SEPARATOR,
        act(_("Next level"), timing.NextLevel(), "Ctrl+]"),
        act(_("Previous level"), timing.PreviousLevel(), "Ctrl+["),
        act(_("Add a minute"), timing.AddTime(seconds=60), "Ctrl+="),
        act(_("Take off a minute"), timing.AddTime(seconds=-60), "Ctrl+-"),
        Act(_("Set the clock…"), partial(set_clock, session, parent), "Ctrl+T"),
    ]
