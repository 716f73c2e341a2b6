"""`hand`: replay a PHH hand history."""

from pathlib import Path
from typing import Any

from tdapp.common.fields import Fields, parse
from tdapp.poker.phh import load_history
from tdapp.poker.replay import replay
from tdapp.poker.words.history import word_replay


class _Hand(Fields):
    path: str


def answer(fields: dict[str, Any]) -> dict[str, Any]:
    played = replay(load_history(Path(parse(_Hand, fields).path)))
    return {
        "finishing_stacks": list(played.finishing_stacks),
        "players": list(played.history.names),
        **word_replay(played)._asdict(),
    }
