"""`payouts`: a table from the curve."""

from typing import Annotated, Any

from pydantic import Field

from tdapp.common import limits
from tdapp.common.fields import Fields, parse
from tdapp.tournament.money.curve import curve
from tdapp.tournament.money.units import PENNY, ZERO, Cash, SomeCash


class _Payouts(Fields):
    pool: SomeCash
    places: Annotated[int, Field(strict=True, ge=1, le=limits.ENTRIES)]
    min_cash: Cash = ZERO
    unit: SomeCash = PENNY
    first: SomeCash | None = None


def answer(fields: dict[str, Any]) -> dict[str, Any]:
    asked = parse(_Payouts, fields)
    return {"amounts": curve(asked.pool, asked.places, asked.min_cash, asked.unit, asked.first)}
