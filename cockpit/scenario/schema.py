"""What a script, an aircraft file and a world file may say.

The keys and their bounds are not repeated here: they come from the records in `flight`.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError, WrapValidator, create_model

from flight import AIRCRAFT, MODELS, STARTS, WORLDS, Aircraft, Start, Tuning, World
from flight.controls import TRAVEL, Travel
from flight.fields import descriptions_of
from flight.settings import DAMAGE_NAMES, MODES, SPEED_FACTORS
from panels.mistake import Problem
from panels.section import Document, Section, one_of

LATEST_EVENT_S = 7 * 24 * 3600
MOST_TIMES = 200
EXPONENTIAL = r"[-+]?\d+(\.\d*)?[eE][-+]?\d+"


def _with_keys[Kind: type[Section]](section: Kind, keys: dict[str, Any]) -> Kind:
    optional: dict[str, Any] = {name: (kind | None, None) for name, kind in keys.items()}
    return create_model(section.__name__, __base__=section, **optional)  # type: ignore[return-value]


def _whole_numbers_of(record: type) -> dict[str, Any]:
    """They are in the game's units, so a mistake also gives the usual value to go by."""

    def check(name: str, text: object, parse: Callable[[object], int]) -> int:
        low, high = descriptions_of(record)[name]
        with suppress(ValidationError):
            if low <= (number := parse(_without_exponent(text))) <= high:
                return number
        allowed, usual = f"a whole number from {low} to {high}", getattr(record, name)
        raise ValueError(f"expected {allowed}, not '{text}'. The usual value is {usual}.")

    return {
        name: Annotated[int, WrapValidator(partial(check, name))]
        for name in descriptions_of(record)
    }


def _without_exponent(text: object) -> object:
    """1e3 is a whole number too."""
    return float(text) if isinstance(text, str) and re.fullmatch(EXPONENTIAL, text) else text


def _numbers_of(record: type, *validators: BeforeValidator) -> dict[str, Any]:
    return {
        name: Annotated[float, Field(ge=low, le=high), *validators]
        for name, (low, high) in descriptions_of(record).items()
    }


def _control(travel: Travel) -> Any:
    if travel.is_on_or_off:
        return bool
    position = Annotated[float, Field(ge=travel.lowest, le=1)]
    if travel is Travel.PEDAL:
        return Annotated[position, BeforeValidator(_off_is_zero), BeforeValidator(_on_is_one)]
    return position


def _off_is_zero(value: object) -> object:
    return 0 if str(value).lower() in ("off", "no", "false") else value


def _on_is_one(value: object) -> object:
    return 1 if str(value).lower() in ("on", "yes", "true") else value


def _place_alone(value: object) -> object:
    return {"place": value} if isinstance(value, str) else value


def given(section: Section, *but: str) -> dict[str, Any]:
    """The keys that the file has, with their values."""
    return {key: value for key, value in section if value is not None and key not in but}


class _World(Document):
    name: str | None = None
    based_on: Annotated[str, one_of("world", WORLDS)] = "earth"

    def problems(self) -> Iterator[Problem]:
        if not self.model_fields_set:
            yield Problem((), "this describes no world. Add a line such as `gravity: -30`.")


class _Aircraft(Document):
    name: str | None = None
    based_on: Annotated[str, one_of("aircraft", AIRCRAFT)] = "standard"

    def problems(self) -> Iterator[Problem]:
        if not self.model_fields_set:
            example = "engine_coefficient: 600"
            yield Problem((), f"this describes no aircraft. Add a line such as `{example}`.")
        if given(self).get("speed_factor", 1) not in SPEED_FACTORS:
            yield Problem(("speed_factor",), "must be 1, 2 or 4.")


class _Start(Section):
    place: Annotated[str, one_of("place", STARTS)] | None = None


class _Event(Section):
    at: Annotated[float, Field(ge=0, le=LATEST_EVENT_S)]
    damage: Annotated[str, one_of("kind of damage", DAMAGE_NAMES)] | None = None
    times: Annotated[int, Field(ge=1, le=MOST_TIMES), BeforeValidator(_without_exponent)] | None = (
        None
    )


TuningSection = _with_keys(Section, _numbers_of(Tuning, BeforeValidator(_off_is_zero)))
WorldFile = _with_keys(_World, _whole_numbers_of(World))
AircraftFile = _with_keys(_Aircraft, {**_whole_numbers_of(Aircraft), "arcade": TuningSection})
StartSection = _with_keys(_Start, _numbers_of(Start))
Event = _with_keys(_Event, {name: _control(travel) for name, travel in TRAVEL.items()})


class ScriptFile(Document):
    model: Annotated[str, one_of("model", MODELS)] | None = None
    mode: Annotated[str, one_of("mode", MODES)] | None = None
    aircraft: str | None = None
    world: str | None = None
    invulnerable: bool = False
    start: Annotated[StartSection, BeforeValidator(_place_alone)] | None = None  # type: ignore[valid-type]
    events: list[Event] = []  # type: ignore[valid-type]

    def problems(self) -> Iterator[Problem]:
        if not self.model_fields_set:
            yield Problem((), "this script is empty. Add `start:`, `events:` or both.")
        start: dict[str, Any] = given(self.start) if self.start else {}
        if "place" in start and STARTS[start["place"]].altitude_ft is None:
            for key in start.keys() & {"altitude_ft", "airspeed_mph"}:
                remedy = "Remove this, or write `place: air`."
                yield Problem(("start", key), f"at {start['place']}, it starts parked. {remedy}")
        for index, event in enumerate(self.events):
            if given(event).keys() & {"times", "damage"} == {"times"}:
                yield Problem(("events", index, "times"), "this goes only with `damage`.")
