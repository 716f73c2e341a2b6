"""Hand histories for tests."""

import json

# Six-handed at 50/100: the button raises, bets three streets and wins on the ace kicker.
WHOLE_HAND = (
    "d dh p1 KsQc, d dh p2 7h6h, d dh p3 ????, d dh p4 ????, d dh p5 ????, d dh p6 AdKh, "
    "p3 f, p4 f, p5 f, p6 cbr 300, p1 cc, p2 cc, d db Kd8c4h, p1 cc, p2 cc, p6 cbr 450, p1 cc, p2 f, "
    "d db 2s, p1 cc, p6 cbr 1000, p1 cc, d db Jc, p1 cc, p6 cbr 2000, p1 cc, p6 sm AdKh, p1 sm KsQc"
)


def phh(actions=WHOLE_HAND, stacks=(10_000,) * 6, **changes):
    fields = {
        "variant": "NT",
        "antes": [0] * len(stacks),
        "blinds_or_straddles": [50, 100] + [0] * (len(stacks) - 2),
        "min_bet": 100,
        "starting_stacks": stacks,
        "actions": actions.split(", "),
    }
    return "\n".join(f"{key} = {json.dumps(value)}" for key, value in (fields | changes).items() if value is not None)
