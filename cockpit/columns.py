"""A step as a row of named numbers: the form in which it is recorded, published and received."""

import math
from collections.abc import Container

import numpy as np
from numpy.typing import NDArray

from cockpit.loop import Step
from flight import Controls, Readings
from flight.controls import TRAVEL
from flight.readings import CATALOGUE, Kind
from flight.units import KMH_PER_MPH, KT_PER_MPH, M_PER_FT

type Rows = NDArray[np.float64]  # one row or several, with NaN for what is absent

FARTHEST = 1e8  # in metres or feet, for a reading whose range has no end
WIDEST_MARGIN = 10_000

KINDS: dict[str, Kind] = {
    "time_s": Kind("Time", "s", -1e10, 1e10),
    **CATALOGUE,
    **{
        f"control_{name}": Kind(name) if travel.is_on_or_off else Kind(name, "", travel.lowest)
        for name, travel in TRAVEL.items()
    },
}
COLUMNS = tuple(KINDS)
AT = {name: index for index, name in enumerate(COLUMNS)}
FIRST_CONTROL = 1 + len(CATALOGUE)
NO_CONTROLS = (math.nan,) * len(TRAVEL)

# Readings that differ only in their unit, with what each shows for the same amount.
SIBLINGS = (
    {"airspeed_mph": 1, "airspeed_kt": KT_PER_MPH, "airspeed_kmh": KMH_PER_MPH},
    {"ground_speed_kt": KT_PER_MPH, "ground_speed_kmh": KMH_PER_MPH},
    {"altitude_ft": 1, "altitude_m": M_PER_FT},
    {"vertical_speed_fpm": 60, "vertical_speed_mps": M_PER_FT},
)

_LOW = np.array([kind.low if kind.low > -np.inf else -FARTHEST for kind in KINDS.values()])
_HIGH = np.array([kind.high if kind.high < np.inf else FARTHEST for kind in KINDS.values()])
_WRAPS = np.array([kind.wraps for kind in KINDS.values()])
_IS_FLAG = np.array([kind.is_flag for kind in KINDS.values()])
_MARGIN = np.where(_IS_FLAG, 0, np.minimum(_HIGH - _LOW, WIDEST_MARGIN))
_LEAST, _MOST = _LOW - _MARGIN, _HIGH + _MARGIN


def row_of(step: Step) -> tuple[float, ...]:
    """With no reading at all, nothing is known of the controls either."""
    is_silent = all(map(math.isnan, step.readings))
    return step.time_s, *step.readings, *(NO_CONTROLS if is_silent else step.controls)


def step_of(row: Rows) -> Step:
    """A control that is absent is let go."""
    time_s, *readings = row[:FIRST_CONTROL].tolist()
    held = row[FIRST_CONTROL:]
    controls = np.where(np.isnan(held), 0, held).tolist()
    return Step(time_s, Controls._make(controls), Readings._make(readings))


def is_absurd(rows: Rows) -> NDArray[np.bool_]:
    """A little out of range is an airfield below the sea. Far out of it is no reading at all."""
    return np.asarray((rows < _LEAST) | (rows > _MOST))


def why_absurd(column: int, value: float) -> str:
    if not math.isfinite(value):
        return "it is no number"
    return f"{value:,.10g} is far out of its range of {_LOW[column]:,.10g} to {_HIGH[column]:,.10g}"


def within_range(rows: Rows) -> Rows:
    rows = np.where(_WRAPS, (rows - _LOW) % 360 + _LOW, rows.clip(_LOW, _HIGH))
    return np.where(_IS_FLAG, rows.round(), rows)


def conversions_for(given: Container[str]) -> list[tuple[int, int, float]]:
    """For each reading that is given only in another unit: to, from, and the factor."""
    return [
        (AT[wanted], AT[known], family[wanted] / family[known])
        for family in SIBLINGS
        if (known := next((name for name in family if name in given), None))
        for wanted in family
        if wanted not in given
    ]
