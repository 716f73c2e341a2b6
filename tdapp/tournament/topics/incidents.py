"""The floor's record: rulings as they were worded, and the penalties given. Both share one run of numbers."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from tdapp.common import formats, limits
from tdapp.common.fields import Fields, Whole
from tdapp.common.i18n import _, ngettext
from tdapp.common.refusal import Refusal
from tdapp.common.text import one_line
from tdapp.poker.editions import Edition
from tdapp.tournament.protocol import Command, Context, Event, Outcome
from tdapp.tournament.records import Journal, Records
from tdapp.tournament.state import Part, State

Kind = Literal["warning", "hands", "rounds", "chips", "disqualification"]
_LONGEST_LINE = 20_000  # A ten-way showdown between the longest names fits.
_Lines = Annotated[tuple[str, ...], Field(max_length=200)]


class Party(NamedTuple):
    entry: int
    person: str  # Offences follow the person through a re-entry.
    name: str


class Passage(NamedTuple):
    heading: str
    lines: _Lines


class Incident(Fields):
    number: int
    at: float
    level: int | None
    table: int | None
    players: tuple[Party, ...]
    case: str
    note: str

    @property
    def names(self) -> str:
        return formats.listed([player.name for player in self.players])


class Logged(Incident):
    title: str
    edition: Edition
    language: str
    answers: tuple[str, ...]
    facts: tuple[str, ...]
    ruling: str
    chosen: str  # The option taken, where it was the director's call.
    words: tuple[Passage, ...]
    house_note: str

    @property
    def summary(self) -> str:
        return self.chosen or self.ruling


class Penalty(Incident):
    kind: Kind
    rounds: int = 0
    hands: int = 0
    chips: int = 0
    rescinded: bool = False

    @property
    def summary(self) -> str:
        hands = ngettext("{n} hand", "{n} hands", self.hands).format(n=self.hands)
        words = {
            "warning": _("Warning"),
            "hands": _("Misses {hands}"),
            "rounds": ngettext("Misses {n} round ({hands})", "Misses {n} rounds ({hands})", self.rounds),
            "chips": _("Forfeits {chips} in chips"),
            "disqualification": _("Disqualified, with {chips} in chips"),
        }[self.kind].format(n=self.rounds, hands=hands, chips=formats.number(self.chips))
        return _("{penalty} (rescinded)").format(penalty=words) if self.rescinded else words


@dataclass(frozen=True, slots=True)
class Serving:
    left: int
    counted_at: float


class Record(Part):
    def __init__(self, journal: Journal) -> None:
        self.incidents: Records[int, Logged | Penalty] = Records(journal)
        self.serving: Records[int, Serving] = Records(journal)  # By entry.


def incidents(state: State) -> list[Logged | Penalty]:
    """The earliest first."""
    return sorted(state.part(Record).incidents.values(), key=lambda each: each.number)


def ruled(state: State, case: str) -> list[Logged]:
    return [each for each in incidents(state) if isinstance(each, Logged) and each.case == case]


def involving(state: State, entry: int) -> list[Logged | Penalty]:
    person = state.entries[entry].person
    return [each for each in incidents(state) if any(player.person == person for player in each.players)]


def offences(state: State, entry: int) -> list[Penalty]:
    return [each for each in involving(state, entry) if isinstance(each, Penalty) and not each.rescinded]


def disqualification(state: State, entry: int) -> Penalty | None:
    return next((each for each in offences(state, entry) if each.kind == "disqualification"), None)


def require_not_disqualified(state: State, entry: int) -> None:
    if disqualification(state, entry):
        message = _("{name} is disqualified, and cannot enter again unless that is rescinded.")
        raise Refusal("disqualified", message.format(name=state.name(entry)), "entry")


def hands_left(state: State, entry: int) -> int:
    serving = state.part(Record).serving.get(entry)
    return serving.left if serving and entry in state.entries and state.entries[entry].playing else 0


def running(state: State) -> dict[int, Serving]:
    """Those who are sitting out a penalty. One who is blinded out meanwhile drops off."""
    return {entry: each for entry, each in sorted(state.part(Record).serving.items()) if hands_left(state, entry)}


def particulars(state: State, now: float, entries: tuple[int, ...], table: int | None = None) -> dict[str, Any]:
    """The next number, and when, where and who. The table is by default the first player's."""
    found = [state.entries.find(entry) for entry in dict.fromkeys(entries)]
    if table is None:
        table = next((seat.table for entry in found if (seat := entry.seat or entry.last_seat)), None)
    else:
        state.room.find(table)
    reading = state.reading(now)
    return {
        "number": len(state.part(Record).incidents) + 1,
        "at": now,
        "level": reading.number if reading.started else None,
        "table": table,
        "players": tuple(Party(entry.number, entry.person, state.name(entry.number)) for entry in found),
    }


class RulingLogged(Event, name="floor.ruling-logged"):
    ruling: Logged

    def apply(self, state: State) -> None:
        state.part(Record).incidents.put(self.ruling.number, self.ruling)

    def tell(self) -> str:
        sentence = _("Ruling at table {table}: {ruling}") if self.ruling.table else _("Ruling: {ruling}")
        return sentence.format(table=self.ruling.table, ruling=self.ruling.summary)

    def details(self) -> list[str]:
        ruling = self.ruling
        return list(filter(None, (ruling.title, ruling.names, ruling.note)))


class RecordRuling(Command, do="record-ruling"):
    """A ruling in the words given: a calculator's, a case's or the director's own."""

    ruling: str
    title: str = ""
    case: str = ""
    edition: Edition | None = None
    language: Literal["en", "zh"] = "en"
    answers: _Lines = ()
    facts: _Lines = ()
    chosen: str = ""
    words: Annotated[tuple[Passage, ...], Field(max_length=20)] = ()
    house_note: str = ""
    table: Whole | None = None
    entries: Annotated[tuple[Whole, ...], Field(max_length=2 * limits.MOST_SEATS)] = ()
    note: str = ""

    def decide(self, state: State, context: Context) -> Outcome:
        if not (ruling := one_line(self.ruling, "ruling", _LONGEST_LINE)):
            raise Refusal("empty-ruling", _("Say what was ruled."), "ruling")
        logged = Logged(
            **particulars(state, context.now, self.entries, self.table),
            case=one_line(self.case, "case", limits.NAME_LENGTH),
            title=one_line(self.title, "title", limits.NAME_LENGTH),
            note=one_line(self.note, "note"),
            edition=self.edition or state.settings.value.edition,
            language=self.language,
            answers=_tidy(self.answers, "answers"),
            facts=_tidy(self.facts, "facts"),
            ruling=ruling,
            chosen=one_line(self.chosen, "chosen"),
            words=tuple(Passage(one_line(head, "words"), _tidy(lines, "words")) for head, lines in self.words),
            house_note=one_line(self.house_note, "house_note"),
        )
        earlier = [each.number for each in ruled(state, logged.case)] if logged.case else []
        return Outcome([RulingLogged(ruling=logged)], {**_fields(logged), "earlier": earlier})


def _tidy(lines: tuple[str, ...], field: str) -> tuple[str, ...]:
    return tuple(one_line(line, field, _LONGEST_LINE) for line in lines)


def _fields(incident: Logged | Penalty) -> dict[str, Any]:
    players = [{"entry": player.entry, "name": player.name} for player in incident.players]
    return {"kind": "ruling", **incident.model_dump(mode="json"), "players": players, "summary": incident.summary}


class ListIncidents(Command, do="incidents"):
    """Reads the record, all of it or that of one player or case."""

    entry: Whole | None = None
    case: str | None = None

    def decide(self, state: State, context: Context) -> Outcome:
        found = incidents(state) if self.entry is None else involving(state, state.entries.find(self.entry).number)
        serving = [{"entry": entry, "hands_left": each.left} for entry, each in running(state).items()]
        listed = [_fields(each) for each in found if self.case in (None, each.case)]
        return Outcome([], {"incidents": listed, "serving": serving})
