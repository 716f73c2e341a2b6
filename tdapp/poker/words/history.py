"""A replayed hand in words."""

from tdapp.common.formats import number
from tdapp.common.i18n import _
from tdapp.poker.replay import Replay
from tdapp.poker.words import Wording, fill
from tdapp.poker.words.betting import STRUCTURE_NAMES
from tdapp.poker.words.showdown import word_showdown


def game_line(replay: Replay) -> str:
    history = replay.history
    return fill(_("{game} · {structure}"), game=_(history.game.title), structure=_(STRUCTURE_NAMES[history.structure]))


def stack_rows(replay: Replay) -> list[tuple[str, str, str]]:
    """Each player's name, finishing stack and gain or loss."""
    history = replay.history
    return [
        (name, number(end), ("+" if end > start else "−" if end < start else "") + number(abs(end - start)))
        for name, start, end in zip(history.names, history.stacks, replay.finishing_stacks, strict=True)
    ]


def disagreement(replay: Replay) -> str:
    if replay.history.recorded_stacks in (None, replay.finishing_stacks):
        return ""
    return _("The file records other finishing stacks; a rake or the house’s way with odd chips can explain that.")


def word_replay(replay: Replay) -> Wording:
    wording = word_showdown(replay.showdown)
    return wording._replace(why="\n".join(filter(None, [wording.why, disagreement(replay)])))
