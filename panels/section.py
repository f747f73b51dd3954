"""What every schema is built from, and its complaints in a user's words."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any, ClassVar, Literal, NamedTuple

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from panels.mistake import Problem, nearest, unknown

WITH_STAND_INS = "with stand-ins"  # a context of validation
MOST_IN_A_LIST = 16
NO_COMMAS = "Write 1000, not 1,000, and 0.5, not 0,5."
# By pydantic's error type. Any other keeps pydantic's own words.
MESSAGES = {
    "dict_type": "expected `key: value` pairs here.",
    "list_type": "expected a list here, with a dash before each item.",
    "tuple_type": "expected two values here, as [first, second]. Write 0.5, not 0,5.",
    "string_type": "expected text here.",
    "bool_parsing": "expected true or false, not '{input}'.",
    "float_parsing": "expected a number, not '{input}'.",
    "float_type": f"a number is missing. {NO_COMMAS}",
    "int_parsing": "expected a whole number, not '{input}'.",
    "finite_number": "expected a finite number, not '{input}'.",
    "greater_than_equal": "must be at least {ge:g}, not {input}.",
    "greater_than": "must be more than {gt:g}, not {input}.",
    "less_than": "must be less than {lt:g}, not {input}.",
    "less_than_equal": "must be at most {le:g}, not {input}.",
    "value_error": "{error}",
}


class Section(BaseModel):
    """A mapping with fixed keys, in any letter case. A key with no value counts as left out."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, extra="forbid")
    STAND_INS: ClassVar[dict[str, Any]] = {}  # for lost keys, so that the rest can be checked

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any, validation: ValidationInfo) -> Any:
        known = cls.model_fields
        if not isinstance(data, dict | None):
            raise ValueError(f"expected `key: value` pairs here. The keys are: {', '.join(known)}.")
        entries = dict(cls.STAND_INS) if validation.context == WITH_STAND_INS else {}
        for key, value in (data or {}).items():
            if key.lower() not in known:
                entries[key.lower()] = _Stray(known)
            elif value is not None:
                entries[key.lower()] = value
        return entries


class Document(Section):
    """A whole file."""

    def problems(self) -> Iterator[Problem]:
        """Whatever is wrong between sections that are each right by themselves."""
        yield from ()


class _Stray(NamedTuple):
    """In place of an unknown key's value, so that pydantic's error tells which keys there are."""

    known: Collection[str]


def one_or_more(value: object) -> object:
    """Where a list is due, a single item will do."""
    if isinstance(value, list) and len(value) > MOST_IN_A_LIST:
        raise ValueError(f"this list may have at most {MOST_IN_A_LIST} items.")
    return value if isinstance(value, list) else [value]


def one_of(what: str, choices: Collection[str], or_else: str = "") -> BeforeValidator:
    """Accept any of some keywords, in any letter case."""

    def check(word: object) -> str:
        if not isinstance(word, str) or word.lower() not in choices:
            raise ValueError(unknown(what, word, choices, or_else))
        return word.lower()

    return BeforeValidator(check, json_schema_input_type=Literal[*choices])


def explain(invalid: ValidationError) -> Iterator[Problem]:
    for error in invalid.errors():
        place, given, context = error["loc"], error["input"], error.get("ctx", {})
        if isinstance(given, _Stray):
            meant = [(*place[:-1], key) for key in nearest(place[-1], given.known)]
            yield Problem(place, unknown("key", place[-1], given.known), basis=meant)
        elif error["type"] == "missing" and isinstance(place[-1], str):
            if not _is_misspelt(place[-1], given):
                yield Problem(place[:-1], f"`{place[-1]}` is missing. Add it.", basis=[place])
        elif error["type"] in ("missing", "too_long"):
            yield Problem(place, MESSAGES["tuple_type"])
        elif error["type"] in ("float_parsing", "int_parsing") and re.fullmatch(
            r"[-+\d.]+,\d+", given
        ):
            yield Problem(place, f"'{given}' has a comma. {NO_COMMAS}")
        elif template := MESSAGES.get(error["type"]):
            yield Problem(place, template.format(input=given, **context))
        else:
            yield Problem(place, f"{error['msg']}.")


def _is_misspelt(key: str, entries: dict[str, Any]) -> bool:
    strays = ((typed, one) for typed, one in entries.items() if isinstance(one, _Stray))
    return any(key in nearest(typed, stray.known) for typed, stray in islice(strays, 10))
