"""The whole state as plain data: the reply to `status`."""

from typing import Any

from tdapp.tournament import admission, balancing, standings
from tdapp.tournament.seat_plan import seat_fields
from tdapp.tournament.state import State
from tdapp.tournament.structure import Level
from tdapp.tournament.topics.buttons import position_fields
from tdapp.tournament.topics.levels import RowFields


def status(state: State, now: float) -> dict[str, Any]:
    reading, entries, structure = state.reading(now), state.entries, state.structure.value
    places, step, hand = standings.places(state, reading), balancing.due(state, now), state.hand_for_hand.value
    return {
        "name": state.settings.value.name,
        "entries": len(entries),
        "remaining": entries.remaining,
        "chips": state.chips,
        "prize_pool": entries.prize_pool,
        "fees": entries.fees,
        "registration_open": admission.is_open(state, reading),
        "clock": {
            "running": reading.running,
            "on_break": reading.on_break,
            "level": reading.number,
            "remaining": None if reading.remaining is None else round(reading.remaining, 3),
            "overtime": round(reading.overtime, 3),
        },
        "ante_kind": structure.ante_kind,
        "levels": [
            {"level": number if isinstance(row, Level) else None, **RowFields.of(row)}
            for number, row in structure.numbered()
        ],
        "tables": [
            {
                "table": table.number,
                **position_fields(table.positions),
                "name": table.name,
                "seats": len(table.seats),
                "blocked": sorted(table.blocked),
            }
            for table in state.room.open_tables()
        ],
        "players": [
            {
                "entry": entry.number,
                "name": state.people[entry.person].name,
                **seat_fields(entry.seat),
                "place": places.get(entry.number),
                "prize": 0,
                "status": entry.status,
            }
            for entry in entries.in_order()
        ],
        "due": step and step.key,
        "halt": [halt.table for halt in balancing.halts(state)],
        "alternates": sorted(entries.unseated) if state.drawn.value else [],
        "hand_for_hand": hand and {"hand": hand.hand, "finished": sorted(hand.finished)},
        "settings": state.settings.value.model_dump(mode="json"),
    }
