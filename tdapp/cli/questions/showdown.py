"""`showdown`: the pots, and who wins them."""

from typing import Annotated, Any

from pydantic import Field

from tdapp.common.fields import Amount, Fields, Flag, Positive, parse
from tdapp.common.formats import listed
from tdapp.common.i18n import _
from tdapp.common.refusal import Refusal
from tdapp.common.text import clean_name, excerpt
from tdapp.poker.cards import read_cards
from tdapp.poker.games import GAMES
from tdapp.poker.phh import MOST_PLAYERS
from tdapp.poker.showdown import Hand, busts, settle
from tdapp.poker.words.showdown import word_showdown


class _Hand(Fields):
    cards: str | None
    in_pot: Amount
    name: str | None = None
    all_in: Flag = False


class _Showdown(Fields):
    game: str
    board: str | None = None
    hands: Annotated[tuple[_Hand, ...], Field(min_length=1, max_length=MOST_PLAYERS)]
    chip: Positive = 1
    dead: Amount = 0


def answer(fields: dict[str, Any]) -> dict[str, Any]:
    asked = parse(_Showdown, fields)
    if asked.game not in GAMES:
        message = _("There is no game “{game}”; the games are {games}.")
        raise Refusal("unknown-game", message.format(game=excerpt(asked.game), games=listed(list(GAMES))), "game")
    hands = [_hand(seat, hand) for seat, hand in enumerate(asked.hands, 1)]
    showdown = settle(GAMES[asked.game], read_cards(asked.board or "", "board"), hands, asked.chip, asked.dead)
    return {
        "awards": list(showdown.awards),
        "pots": [{"amount": pot.amount, "hands": [each + 1 for each in pot.contenders]} for pot in showdown.pots.pots],
        "returned": list(showdown.pots.returned),
        "best": [value and " ".join(card.code for card in value.cards) for value in showdown.values[0]],
        "busts": [[each + 1 for each in group] for group in busts(showdown)],
        **word_showdown(showdown)._asdict(),
    }


def _hand(seat: int, hand: _Hand) -> Hand:
    name = _("Player {number}").format(number=seat) if hand.name is None else clean_name(hand.name)
    return Hand(name, hand.in_pot, None if hand.cards is None else read_cards(hand.cards, "hands"), hand.all_in)
