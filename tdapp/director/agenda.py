"""What needs the director now, most pressing first, each with its reason and its rule."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tdapp.common import formats
from tdapp.common.i18n import _, ngettext
from tdapp.poker.editions import cite
from tdapp.tournament import admission, balancing, standings
from tdapp.tournament.balancing import AS_STORED, BreakTable, Choice, FillTable, MovePlayer, Redraw, Step
from tdapp.tournament.clock import Reading
from tdapp.tournament.protocol import Command
from tdapp.tournament.state import State
from tdapp.tournament.structure import Break
from tdapp.tournament.topics import hand_for_hand, timing
from tdapp.tournament.topics.balance import Balance
from tdapp.tournament.topics.registration import CloseRegistration
from tdapp.tournament.topics.seating import Draw, SeatAlternate

NOTICE_SECONDS = 20 * 60  # How far ahead a break's note and the close of registration are mentioned.


@dataclass(frozen=True)
class Item:
    key: str  # The same for as long as it is the same matter, so that it can be put off.
    title: str
    reason: str = ""
    tone: Literal["", "accent", "warning", "danger"] = ""
    button: str = ""
    command: Command | None = None
    step: Step | None = None


def items(state: State, now: float, choice: Choice = AS_STORED) -> list[Item]:
    reading = state.reading(now)
    if (winner := standings.winner(state, reading)) and len(state.entries) > 1:
        entries = _("{n} entries played.").format(n=formats.number(len(state.entries)))
        return [Item("winner", _("{name} wins!").format(name=state.name(winner)), entries, "accent")]
    found = [*_hand_for_hand(state, reading), *_alternate(state)]
    if step := balancing.due(state, now, choice):
        command = Balance(entries=choice.entries, table=choice.table, big_blind=choice.big_blind, expect=step.key)
        title, reason, button = _worded(state, step)
        found.append(Item(step.key, title, reason, "warning", button, command, step))
    return [*found, *_halts(state), *_progress(state, reading), *_bubble(state, reading), *_clock(state, reading)]


def _rule(state: State, number: str) -> str:
    return _("TDA {rule}").format(rule=cite(number, state.settings.value.edition))


def _worded(state: State, step: Step) -> tuple[str, str, str]:
    if isinstance(step, Redraw):
        left = _("{n} players remain.").format(n=state.room.seated)
        if len(step.sizes) == 1:
            reason = _("{left} Everyone draws a new seat at table {table}. {rule}")
            rule = _("House setting.") if state.settings.value.final_table else _rule(state, "RP-9")
            reason = reason.format(left=left, table=min(step.sizes), rule=rule)
            return _("Redraw for the final table"), reason, _("Draw the final table")
        reason = _("{left} Everyone draws a new seat. House setting.").format(left=left)
        return _("Redraw for the last {n} tables").format(n=len(step.sizes)), reason, _("Redraw")
    if isinstance(step, BreakTable):
        players = state.room[step.table].players
        reason = ngettext(
            "The other tables have room for its {n} player, who draws a seat. {rule}",
            "The other tables have room for its {n} players, who draw for seats, shortest tables first. {rule}",
            players,
        ).format(n=players, rule=_rule(state, "11-B"))
        title = _("Break table {table}").format(table=step.table)
        return title, reason, title
    return _fill(state, step) if isinstance(step, FillTable) else _move(state, step)


def _move(state: State, step: MovePlayer) -> tuple[str, str, str]:
    source, target, name = state.room[step.source.table], state.room[step.target.table], state.name(step.entry)
    title = _("Move the next big blind at table {source} to table {target}")
    selected = _("Selected: {name}, to seat {seat}.")
    if step.single_big_blind:
        selected = _("Selected: {name}, to seat {seat}, posting a single big blind.")
    reason = _(
        "They have {many} and {few} players. Tap who is due the big blind, and the big blind at table {target}. "
        "{selected} {rule}"
    ).format(
        many=source.players,
        few=target.players,
        target=target.number,
        selected=selected.format(name=name, seat=step.target.seat),
        rule=_rule(state, "12-A"),
    )
    button = _("Move {name}").format(name=name if len(name) <= 20 else name[:19] + "…")
    return title.format(source=source.number, target=target.number), reason, button


def _fill(state: State, step: FillTable) -> tuple[str, str, str]:
    count = len(step.movers)
    sources = Counter(seat.table for seat in step.movers.values())
    shares = [_("{n} from table {table}").format(n=sources[table], table=table) for table in sorted(sources)]
    reason = _("The next big blinds move: {shares}. Tap who is due the big blind at each. {rule}")
    return (
        _("Fill the new table {table}").format(table=step.table),
        reason.format(shares=formats.listed(shares), rule=_rule(state, "12-A")),
        ngettext("Move {n} player", "Move {n} players", count).format(n=count),
    )


def _halts(state: State) -> Iterator[Item]:
    for halt in balancing.halts(state)[:3]:
        title = _("Halt table {table} when the big blind reaches an empty seat").format(table=halt.table)
        reason = _("It has {n} players and the fullest has {fullest}. By the last known button that is {when}. {rule}")
        when = _("now, at seat {seat}")
        if halt.hands:
            when = ngettext("seat {seat}, after {n} more hand", "seat {seat}, after {n} more hands", halt.hands)
        when = when.format(seat=halt.seat, n=halt.hands)
        reason = reason.format(n=halt.players, fullest=halt.fullest, when=when, rule=_rule(state, "12-D"))
        yield Item(f"halt-{halt.table}", title, reason, "danger")


def _alternate(state: State) -> Iterator[Item]:
    if entry := balancing.alternate_due(state):
        waiting = len(state.entries.unseated)
        reason = ngettext("A seat is free and {n} player waits. {rule}", "A seat is free and {n} wait. {rule}", waiting)
        title = _("Seat the next alternate: {name}").format(name=state.name(entry))
        reason = reason.format(n=waiting, rule=_rule(state, "9-A"))
        yield Item(f"alternate-{entry}", title, reason, "warning", _("Draw a seat"), SeatAlternate(entry=entry))


def _hand_for_hand(state: State, reading: Reading) -> Iterator[Item]:
    if not (hand := state.hand_for_hand.value):
        return
    paid = state.settings.value.places_paid
    if paid and state.entries.remaining <= paid:
        reason = _("Everyone left is in the money. Record this hand's other busts before you end it.")
    elif reading.on_break:
        reason = _("A break is due: start the clock for it, or go to the next level.")
    elif hand.hand == 1:
        reason = _("Tick off each table as it finishes. All who bust in this hand tie.")
    else:
        reason = _("Tick off each table as it finishes. Each hand takes two minutes off the clock.")
    title = _("Hand-for-hand: hand {n}").format(n=hand.hand)
    reason = f"{reason} {_rule(state, 'RP-8')}"
    yield Item("hand-for-hand", title, reason, "accent", _("All tables finished"), hand_for_hand.FinishHand())


def _progress(state: State, reading: Reading) -> Iterator[Item]:
    left = state.entries.remaining
    if left >= 2 and not state.drawn.value:
        reason = _("{n} players are registered. Those who come later draw a seat as they register.")
        yield Item(
            "draw", _("Draw the seats"), reason.format(n=formats.number(left)), "accent", _("Draw seats"), Draw()
        )
    elif left >= 2 and not reading.started:
        yield Item("start", _("Start the clock"), _("The seats are drawn."), "accent", _("Start"), timing.Start())
    elif left == 1 and len(state.entries) > 1:
        reason = _("Registration is still open. Close it to name the winner.")
        yield Item("close", _("One player is left"), reason, "warning", _("Close registration"), CloseRegistration())


def _bubble(state: State, reading: Reading) -> Iterator[Item]:
    paid, left = state.settings.value.places_paid, state.entries.remaining
    if paid and left == paid + 1 and not state.hand_for_hand.value and not admission.is_open(state, reading):
        reason = _("{left} players are left and {paid} are paid. Count heads before the next hand.")
        offer = state.room.open_count > 1
        button, command = (_("Start hand-for-hand"), hand_for_hand.StartHandForHand()) if offer else ("", None)
        yield Item("bubble", _("On the bubble"), reason.format(left=left, paid=paid), "warning", button, command)


def _clock(state: State, reading: Reading) -> Iterator[Item]:
    if not reading.started:
        return
    if reading.remaining is None:
        reason = reading.row.note or _("The clock waits for you.")
        yield Item("open-break", _("This break lasts until you resume"), reason, "accent", _("Resume"), timing.Start())
    elif reading.next_level is None:
        title = _("The structure has run out") if reading.overtime else _("This is the last level")
        yield Item("last-level", title, _("The blinds stay as they are unless you add levels."), "warning")
    index = reading.index if reading.on_break else reading.next_break
    row = reading.structure.rows[index] if index is not None else None
    if index is not None and isinstance(row, Break) and row.note and reading.remaining is not None:
        wait = 0 if reading.on_break else reading.until(index)
        if wait is not None and wait <= NOTICE_SECONDS:
            when = _("At the break, in {time}.").format(time=formats.about(wait)) if wait else _("During this break.")
            yield Item(f"note-{row.id}", row.note, when)
    closing = admission.closes_in(state, reading)
    if closing is not None and closing <= NOTICE_SECONDS:
        yield Item("closing", _("Registration closes in {time}").format(time=formats.about(closing)))
