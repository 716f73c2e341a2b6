"""The calculators as forms. Their fields are in the address, and `tdapp.poker` does the arithmetic."""

from tdapp.poker.tian_da_keng import GAME
from tdapp.web.calculators.betting import Betting, Chips
from tdapp.web.calculators.button import Button
from tdapp.web.calculators.calculator import Calculator
from tdapp.web.calculators.pots import ChipRace, Pots
from tdapp.web.calculators.tian_da_keng import Opener, WholeHand, Winner

CALCULATORS: dict[str, type[Calculator]] = {
    "betting": Betting,
    "chips": Chips,
    "showdown": Pots,
    "chip-race": ChipRace,
    "button": Button,
    GAME: WholeHand,
    f"{GAME}-opener": Opener,
    f"{GAME}-showdown": Winner,
}
