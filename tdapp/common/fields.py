"""Checking the fields of a command or a question, with refusals that name the field."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from tdapp.common import limits
from tdapp.common.i18n import _
from tdapp.common.refusal import Refusal
from tdapp.common.text import excerpt

# Strict, so that `true`, 1.5 and "3" are never taken for a whole number.
Whole = Annotated[int, Field(strict=True, ge=-limits.AMOUNT, le=limits.AMOUNT)]
Amount = Annotated[int, Field(strict=True, ge=0, le=limits.AMOUNT)]
Positive = Annotated[int, Field(strict=True, ge=1, le=limits.AMOUNT)]
Flag = Annotated[bool, Field(strict=True)]


class Fields(BaseModel):
    """An immutable record that is checked when it is made."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


F = TypeVar("F", bound=BaseModel)


def parse(kind: type[F], fields: Mapping[str, Any]) -> F:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        raise Refusal("bad-field", _explain(first), str(first["loc"][0]) if first["loc"] else None) from None


def _explain(error: ErrorDetails) -> str:
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{excerpt(part)}" for part in error["loc"])
    return _sentence(error["type"]).format(
        field=path.removeprefix("."), value=_as_written(error["input"]), **error.get("ctx", {})
    )


def _as_written(value: object) -> str:
    return excerpt(json.dumps(value) if value is None or isinstance(value, bool) else value)


def _sentence(fault: str) -> str:
    match fault:
        case "missing":
            return _("The field “{field}” is missing.")
        case "extra_forbidden" | "unexpected_keyword_argument":
            return _("There is no field “{field}”.")
        case "int_type" | "int_parsing" | "int_from_float":
            return _("“{field}” must be a whole number, not “{value}”.")
        case "float_type" | "float_parsing" | "finite_number":
            return _("“{field}” must be a number, not “{value}”.")
        case "string_type" | "string_unicode":
            return _("“{field}” must be text, not “{value}”.")
        case "bool_type" | "bool_parsing":
            return _("“{field}” must be true or false, not “{value}”.")
        case "list_type" | "tuple_type":
            return _("“{field}” must be a list, not “{value}”.")
        case "dict_type" | "model_type" | "dataclass_type":
            return _("“{field}” must be an object, not “{value}”.")
        case "greater_than_equal":
            return _("“{field}” must be {ge:,.0f} or more, not {value}.")
        case "less_than_equal":
            return _("“{field}” must be {le:,.0f} or less, not {value}.")
        case "too_short":
            return _("“{field}” needs at least {min_length:,}; it has {actual_length}.")
        case "too_long" | "string_too_long":
            return _("“{field}” is too long; the limit is {max_length:,}.")
        case "literal_error" | "enum":
            return _("“{field}” must be {expected}, not “{value}”.")
        case _:
            return _("“{field}” cannot be “{value}”.")
