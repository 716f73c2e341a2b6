"""The night in sentences."""

from dataclasses import dataclass, replace

from tdapp.common.i18n import _
from tdapp.director.history import History
from tdapp.store.actions import Action
from tdapp.tournament import wording


@dataclass(frozen=True, slots=True)
class Line:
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


def lines(history: History, action: Action) -> list[Line]:
    """Nothing for mere bookkeeping; otherwise the sentence, and a line for each player that it sums up."""
    if not (text := sentence(history, action)):
        return []
    stage = "" if action.level is None else wording.stage(action.level, action.on_break)
    summary = Line(action.number, action.at, stage, text, action.sender)
    return [summary, *(replace(summary, text=line, detail=True) for each in action.events for line in each.details())]
