"""The reasons that corrections carry into the log."""

from tdapp.common.i18n import _
from tdapp.common.refusal import Refusal
from tdapp.common.text import one_line


def required_reason(text: str) -> str:
    if not (reason := one_line(text, "reason")):
        raise Refusal("no-reason", _("Give a reason, for the log."), "reason")
    return reason


def with_reason(sentence: str, reason: str) -> str:
    if not reason:
        return sentence
    return _("{sentence} Reason: {reason}.").format(sentence=sentence, reason=reason.rstrip(".。"))
