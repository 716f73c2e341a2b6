"""Words on the room display."""

from tdapp.common import limits
from tdapp.common.i18n import _
from tdapp.common.text import one_line
from tdapp.tournament.protocol import Command, Context, Event, Outcome
from tdapp.tournament.state import State


class Announced(Event, name="room.announced"):
    text: str

    def apply(self, state: State) -> None:
        state.announcement.set(self.text)

    def tell(self) -> str:
        return _("Announced: {text}").format(text=self.text) if self.text else _("The announcement is taken down.")


class Announce(Command, do="announce"):
    text: str = ""

    def decide(self, state: State, context: Context) -> Outcome:
        text = one_line(self.text, "text", limits.NAME_LENGTH)
        return Outcome([Announced(text=text)] if text != state.announcement.value else [])
