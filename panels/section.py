"""What every schema is built from, and its complaints in a user's words."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from panels.mistake import Problem, unknown

NO_COMMAS = "Write 1000, not 1,000, and 0.5, not 0,5."
# By pydantic's error type. Any other keeps pydantic's own words.
MESSAGES = {
    "dict_type": "expected `key: value` pairs here.",
    "list_type": "expected a list here, with a dash before each item.",
    "tuple_type": "expected two values here, as [first, second].",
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

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict | None):
            keys = ", ".join(cls.model_fields)
            raise ValueError(f"expected `key: value` pairs here. The keys are: {keys}.")
        entries = {key.lower(): value for key, value in (data or {}).items()}
        for key, value in entries.items():
            if key not in cls.model_fields:
                raise _UnknownKeyError(key, value, cls.model_fields)
        return {key: value for key, value in entries.items() if value is not None}


class Document(Section):
    """A whole file."""

    def problems(self) -> Iterator[Problem]:
        """Whatever is wrong between sections that are each right by themselves."""
        yield from ()


class _UnknownKeyError(ValueError):
    def __init__(self, key: str, value: object, known: Collection[str]) -> None:
        self.key = key
        if value is None and key.isdigit():  # in {a: 1,5}, YAML takes the 5 for a key
            super().__init__(f"a number has a comma. {NO_COMMAS} A list goes in [ ].")
        else:
            super().__init__(unknown("key", key, known))


def one_of(what: str, choices: Collection[str]) -> BeforeValidator:
    """Accept any of some keywords, in any letter case."""

    def check(word: object) -> str:
        if not isinstance(word, str) or word.lower() not in choices:
            raise ValueError(unknown(what, word, choices))
        return word.lower()

    return BeforeValidator(check)


def explain(invalid: ValidationError) -> Iterator[Problem]:
    for error in invalid.errors():
        place, given, context = error["loc"], error["input"], error.get("ctx", {})
        if isinstance(cause := context.get("error"), _UnknownKeyError):
            yield Problem((*place, cause.key), str(cause))
        elif error["type"] == "missing" and isinstance(place[-1], str):
            yield Problem(place[:-1], f"`{place[-1]}` is missing. Add it.")
        elif error["type"] in ("missing", "too_long"):
            yield Problem(place, MESSAGES["tuple_type"])
        elif error["type"] == "float_parsing" and re.fullmatch(r"[-+\d.]+,\d+", given):
            yield Problem(place, f"'{given}' has a comma. {NO_COMMAS}")
        elif template := MESSAGES.get(error["type"]):
            yield Problem(place, template.format(input=given, **context))
        else:
            yield Problem(place, f"{error['msg']}.")
