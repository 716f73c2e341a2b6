"""The night in sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from tdapp.common.i18n import _
from tdapp.director.history import History
from tdapp.store.actions import Action
from tdapp.tournament import wording


class Line(NamedTuple):
    action: int
    at: float
    stage: str
    text: str
    sender: str
    detail: bool = False


def sentence(history: History, action: Action) -> str:
    if action.target is None:
        return action.tell()
    words = _("Undone: {what}") if action.kind == "undo" else _("Redone: {what}")
    return words.format(what=history.action(action.target).tell())


def lines(history: History, action: Action) -> Iterator[Line]:
    """Nothing for mere bookkeeping; otherwise the sentence, and a line for each player that it sums up."""
    if not (text := sentence(history, action)):
        return
    stage = "" if action.level is None else wording.stage(action.level, action.on_break)
    yield Line(action.number, action.at, stage, text, action.sender)
    for event in action.events:
        yield from (Line(action.number, action.at, stage, line, action.sender, True) for line in event.details())
