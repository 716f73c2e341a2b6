"""`icm`: what each stack is worth."""

from typing import Annotated, Any

from pydantic import Field

from tdapp.common.fields import Amount, Fields, parse
from tdapp.tournament.money.icm import icm
from tdapp.tournament.money.units import Cash


class _Icm(Fields):
    stacks: Annotated[tuple[Amount, ...], Field(min_length=1)]
    prizes: Annotated[tuple[Cash, ...], Field(min_length=1)]


def answer(fields: dict[str, Any]) -> dict[str, Any]:
    asked = parse(_Icm, fields)
    return {"amounts": icm(asked.stacks, asked.prizes)}
