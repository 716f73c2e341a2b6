"""The draw, and the director's own moves."""

from tdapp.common.fields import Whole
from tdapp.common.i18n import _
from tdapp.common.refusal import Refusal
from tdapp.tournament import balancing
from tdapp.tournament.protocol import Command, Context, Event, Outcome
from tdapp.tournament.room import Seat, Table, require_seat
from tdapp.tournament.seat_plan import SeatPlan, move_fields, pinned_tables, seat_fields
from tdapp.tournament.state import State
from tdapp.tournament.topics.tables import TableNumber


class SeatFixed(Event, name="entry.fixed"):
    entry: int
    name: str
    seat: Seat | None

    def apply(self, state: State) -> None:
        state.amend(self.entry, fixed=self.seat)

    def tell(self) -> str:
        if self.seat is None:
            return _("{name} is no longer fixed to a seat.").format(name=self.name)
        return _("{name} is fixed to {seat}.").format(name=self.name, seat=self.seat.in_words())


class Draw(Command, do="draw"):
    """Everyone, onto the fewest tables. Drawing again later reseats the whole field."""

    def decide(self, state: State, context: Context) -> Outcome:
        playing = [entry for entry in state.entries.values() if entry.playing]
        if not playing:
            raise Refusal("no-players", _("There is nobody to seat. Register the players first."))
        plan = SeatPlan(state, context.random)
        for table in state.room.open_tables():
            plan.close(table.number)
        capacity = sum(plan.open(number).capacity for number in sorted(pinned_tables(state)))
        while capacity < len(playing) and (opened := plan.open_next()):
            capacity += opened.capacity
        if capacity < state.room.seated:
            message = _("The limit on tables leaves {seats} seats for {players} seated players.")
            raise Refusal("no-room", message.format(seats=capacity, players=state.room.seated))
        # Past the room's limit, the last to register wait as alternates.
        playing.sort(key=lambda entry: (entry.seat is None, entry.fixed is None, entry.number))
        plan.draw_all(entry.number for entry in playing[:capacity])
        return Outcome(plan.events("draw"), {"alternates": max(0, len(playing) - capacity)})


class MovePlayer(Command, do="move"):
    entry: Whole
    table: Whole
    seat: Whole

    def decide(self, state: State, context: Context) -> Outcome:
        state.playing(self.entry)
        target = Seat(self.table, self.seat)
        _require_free(state, state.room.find_open(self.table), self.seat)
        plan = SeatPlan(state, context.random)
        plan.move(self.entry, target)
        return Outcome(plan.events("manual"), seat_fields(target))


def _require_free(state: State, table: Table, seat: int) -> None:
    require_seat(table.number, seat, len(table.seats))
    where = {"table": table.number, "seat": seat}
    if seat in table.blocked:
        raise Refusal("blocked-seat", _("Seat {seat} at table {table} is blocked.").format(**where), "seat")
    if sitting := table.occupants.get(seat):
        message = _("Seat {seat} at table {table} is taken by {name}.")
        raise Refusal("seat-taken", message.format(name=state.name(sitting), **where), "seat")


class Swap(Command, do="swap"):
    entries: tuple[Whole, Whole]

    def decide(self, state: State, context: Context) -> Outcome:
        one, other = (state.playing(number) for number in self.entries)
        if one.seat is None or other.seat is None or one.seat == other.seat:
            raise Refusal("not-seated", _("A swap needs two different players who both have a seat."), "entries")
        plan = SeatPlan(state, context.random)
        plan.put(one.number, state.name(one.number), other.seat)
        plan.put(other.number, state.name(other.number), one.seat)
        return Outcome(plan.events("swap"), {"moves": move_fields(plan.moves)})


class FixSeat(Command, do="fix-seat"):
    """For access, or for a player who deals. Without a table and seat, it is the seat that they have."""

    entry: Whole
    table: TableNumber | None = None
    seat: Whole | None = None

    def decide(self, state: State, context: Context) -> Outcome:
        entry, name = state.playing(self.entry), state.name(self.entry)
        target = Seat(self.table, self.seat) if self.table and self.seat is not None else entry.seat
        if target is None or (self.table is None) != (self.seat is None):
            raise Refusal("bad-field", _("Give the table and the seat to fix {name} to.").format(name=name), "seat")
        plan = SeatPlan(state, context.random)
        if not state.drawn.value:
            table = plan.open(target.table)
            for other in state.entries.fixed - {self.entry}:
                if (pin := state.entries[other].fixed) and pin.table == target.table and pin.seat <= len(table.seats):
                    table = table.seating(pin.seat, other)
            _require_free(state, table, target.seat)
            return Outcome([SeatFixed(entry=self.entry, name=name, seat=target)])
        if target != entry.seat:
            _require_free(state, state.room.find_open(target.table), target.seat)
            plan.move(self.entry, target)
        return Outcome([*plan.events("manual"), SeatFixed(entry=self.entry, name=name, seat=target)])


class UnfixSeat(Command, do="unfix-seat"):
    entry: Whole

    def decide(self, state: State, context: Context) -> Outcome:
        fixed = state.playing(self.entry).fixed
        return Outcome([SeatFixed(entry=self.entry, name=state.name(self.entry), seat=None)] if fixed else [])


class SeatAlternate(Command, do="seat-alternate"):
    """The first in the queue, unless another is named."""

    entry: Whole | None = None

    def decide(self, state: State, context: Context) -> Outcome:
        first = balancing.alternate_due(state)
        if first is None:
            waiting = state.drawn.value and state.entries.unseated
            raise Refusal("no-alternate", _("No seat is free.") if waiting else _("No alternate is waiting."))
        entry = first if self.entry is None else self.entry
        if state.playing(entry).seat:
            raise Refusal("no-alternate", _("{name} already has a seat.").format(name=state.name(entry)), "entry")
        plan = SeatPlan(state, context.random)
        seat = plan.arrive(entry, state.name(entry))
        return Outcome(plan.events("alternate"), {"entry": entry, **seat_fields(seat)})
