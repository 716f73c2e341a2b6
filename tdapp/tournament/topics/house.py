"""What the house brings to a tournament: its chips and its logo. And racing chips off."""

from base64 import b64decode
from typing import Annotated

from pydantic import Field

from tdapp.common import formats
from tdapp.common.fields import Positive, Whole
from tdapp.common.i18n import _
from tdapp.common.refusal import Refusal
from tdapp.tournament import colour_ups, review
from tdapp.tournament.chips import Chip, ChipSet, GivenChip, checked_chips, named
from tdapp.tournament.colour_ups import ColourUp, Schedule
from tdapp.tournament.protocol import Command, Context, Event, Outcome
from tdapp.tournament.records import Cell, Journal
from tdapp.tournament.state import Part, State

LOGO_BYTES = 512 * 1024


class House(Part):
    def __init__(self, journal: Journal) -> None:
        self.chips: Cell[ChipSet] = Cell(journal, ())
        self.logo = Cell(journal, "")  # A PNG in base64.
        self.raced = Cell(journal, 0)  # The largest chip whose race has been recorded.


def chip_schedule(state: State) -> Schedule:
    return colour_ups.schedule(state.structure.value, state.part(House).chips.value)


def chips_in_play(state: State, index: int) -> ChipSet:
    house, values = state.part(House), chip_schedule(state).in_play(index)
    return tuple(chip for chip in house.chips.value if chip.value in values and chip.value > house.raced.value)


def unrecorded(state: State) -> list[ColourUp]:
    raced = state.part(House).raced.value
    return [each for each in chip_schedule(state).colour_ups if each.leaving[-1] > raced]


def nearest_colour_up(state: State, index: int) -> ColourUp | None:
    """Of those not yet recorded: the one whose break is on or has just been, or else the next."""
    numbers = state.structure.value.numbers
    return next((each for each in unrecorded(state) if numbers[each.index] + 1 >= numbers[index]), None)


def structure_warnings(state: State) -> list[str]:
    return review.warnings(state.structure.value, state.part(House).chips.value)


class ChipsSet(Event, name="house.chips"):
    chips: tuple[Chip, ...]

    def apply(self, state: State) -> None:
        state.part(House).chips.set(self.chips)

    def tell(self) -> str:
        if not self.chips:
            return _("The chip set is cleared.")
        return _("The chips are {chips}.").format(chips=named(chip.value for chip in self.chips))


class LogoSet(Event, name="house.logo"):
    png: str

    def apply(self, state: State) -> None:
        state.part(House).logo.set(self.png)

    def tell(self) -> str:
        return _("The logo is set.") if self.png else _("The logo is removed.")


class ColouredUp(Event, name="house.coloured-up"):
    leaving: tuple[int, ...]
    change: int

    def apply(self, state: State) -> None:
        raced = state.part(House).raced
        raced.set(max(raced.value, *self.leaving))
        state.chip_change.set(state.chip_change.value + self.change)

    def tell(self) -> str:
        if not self.change:
            words = _("The {chips} are raced off, with no change to the chips in play.")
        elif self.change > 0:
            words = _("The {chips} are raced off, which adds {n} to the chips in play.")
        else:
            words = _("The {chips} are raced off, which takes {n} from the chips in play.")
        return words.format(chips=named(self.leaving), n=formats.number(abs(self.change)))


def chip_events(state: State, chips: ChipSet) -> list[Event]:
    return [] if chips == state.part(House).chips.value else [ChipsSet(chips=chips)]


class SetChips(Command, do="set-chips"):
    chips: tuple[GivenChip, ...]

    def decide(self, state: State, context: Context) -> Outcome:
        return Outcome(chip_events(state, checked_chips(self.chips)))


class SetLogo(Command, do="set-logo"):
    png: Annotated[str, Field(max_length=LOGO_BYTES * 4 // 3 + 4)]  # Empty for none.

    def decide(self, state: State, context: Context) -> Outcome:
        try:
            is_png = b64decode(self.png, validate=True).startswith(b"\x89PNG\r\n\x1a\n")
        except ValueError:
            is_png = False
        if self.png and not is_png:
            raise Refusal("bad-logo", _("The logo must be a PNG picture in base64."), "png")
        return Outcome([] if self.png == state.part(House).logo.value else [LogoSet(png=self.png)])


class RecordColourUp(Command, do="colour-up"):
    """Without `chip`, the colour-up that is due or next. With it, that chip and any smaller ones."""

    change: Whole = 0
    chip: Positive | None = None

    def decide(self, state: State, context: Context) -> Outcome:
        index, raced = state.reading(context.now).index, state.part(House).raced.value
        due, plan = nearest_colour_up(state, index), chip_schedule(state)
        if self.chip is None and due is None:
            raise Refusal("no-colour-up", _("The structure has no further colour-up. Name the “chip” that leaves."))
        top = self.chip or (due.leaving[-1] if due else 0)
        if top <= raced or top not in plan.opening[:-1]:
            message = _("The {chips} cannot be raced off: they are not in play, or no larger chip is.")
            raise Refusal("no-colour-up", message.format(chips=named([top])), "chip")
        oldest = min(top, plan.in_play(index)[0], due.leaving[0] if due else top)
        leaving = tuple(value for value in plan.opening if oldest <= value <= top and value > raced)
        # A race moves each stack by less than one new chip, so anything more is a slip of the finger.
        most = min(state.chips, state.entries.remaining * plan.opening[plan.opening.index(top) + 1])
        if abs(self.change) > most:
            message = _("A race among {n} players cannot change the chips in play by more than {most}.")
            players = formats.number(state.entries.remaining)
            raise Refusal("bad-change", message.format(n=players, most=formats.number(most)), "change")
        return Outcome([ColouredUp(leaving=leaving, change=self.change)], {"chips": state.chips + self.change})


class CheckStructure(Command, do="check-structure"):
    def decide(self, state: State, context: Context) -> Outcome:
        structure = state.structure.value
        found = review.flaws(structure, state.part(House).chips.value)
        rows = [{"level": structure.numbers[flaw.index], "kind": flaw.kind, "message": flaw.text} for flaw in found]
        return Outcome([], {"warnings": rows})
