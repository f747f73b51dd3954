"""A dial: where the needle points for each value."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any

from pydantic import Field, GetPydanticSchema, ValidatorFunctionWrapHandler, WithJsonSchema
from pydantic_core import core_schema

MAX_MARKS = 200
MAX_TURNS = 200
FINEST_STEP = 1e-4  # of values and of degrees
HOW_TO_MARK = f"give 2 to {MAX_MARKS} marks of value: degrees, as in {{0: 0, 100: 170}}."

Value = Annotated[float, Field(ge=-1e9, le=1e9)]
Table = dict[Value, Annotated[float, Field(ge=-360 * MAX_TURNS, le=360 * MAX_TURNS)]]


@dataclass(frozen=True)
class Dial:
    """Straight between its marks. Beyond the first or the last, the needle stays there."""

    values: tuple[float, ...]  # rising
    angles_deg: tuple[float, ...]  # all rising, or all falling

    @classmethod
    def of(cls, table: dict[float, float]) -> Dial:
        if not 2 <= len(table) <= MAX_MARKS:
            raise ValueError(HOW_TO_MARK)
        values = sorted(table)
        way = math.copysign(1, table[values[1]] - table[values[0]])
        for low, high in pairwise(values):
            if high - low < FINEST_STEP:
                raise ValueError(f"{low:g} and {high:g} are too close together. Keep one.")
            if (table[high] - table[low]) * way < FINEST_STEP:
                raise ValueError(
                    f"the needle stops or turns back between {low:g} and {high:g}. "
                    "The degrees must all rise, or all fall: past 360, count on."
                )
        return cls(tuple(values), tuple(table[value] for value in values))

    @property
    def table(self) -> dict[float, float]:
        return dict(zip(self.values, self.angles_deg, strict=True))

    @property
    def rest_deg(self) -> float:
        return self.angles_deg[0]

    @property
    def sweep_deg(self) -> float:
        """From the lowest value to the highest. Clockwise is positive."""
        return self.angles_deg[-1] - self.angles_deg[0]

    @property
    def is_multi_turn(self) -> bool:
        return abs(self.sweep_deg) > 360

    @property
    def zero_deg(self) -> float:
        """0°, if the needle ever points there, and otherwise its rest."""
        return 0.0 if self.angles_deg[0] * self.angles_deg[-1] <= 0 else self.rest_deg

    def from_rest_deg(self, needle_deg: float) -> float:
        """How far that is from rest, towards the high end."""
        return (needle_deg - self.rest_deg) * math.copysign(1, self.sweep_deg)

    def one_turn(self) -> Dial:
        """What its face is marked with: all of it, or one of its several turns."""
        if not self.is_multi_turn:
            return self
        turn_deg = math.copysign(360, self.sweep_deg)
        is_whole = abs(self.angles_deg[-1] - self.zero_deg) >= 360
        start_deg = self.zero_deg if is_whole else self.angles_deg[-1] - turn_deg
        ends_deg = start_deg, start_deg + turn_deg
        return Dial(tuple(map(self.value_at, ends_deg)), ends_deg)

    def value_at(self, needle_deg: float) -> float:
        inverse = Dial(tuple(map(self.from_rest_deg, self.angles_deg)), self.values)
        return inverse.needle_deg(self.from_rest_deg(needle_deg))

    def needle_deg(self, value: float | None) -> float:
        values, angles_deg = self.values, self.angles_deg
        if value is None or value <= values[0]:
            return angles_deg[0]
        if value >= values[-1]:
            return angles_deg[-1]
        above = bisect_right(values, value)
        low, high = values[above - 1], values[above]
        low_deg, high_deg = angles_deg[above - 1], angles_deg[above]
        return low_deg + (high_deg - low_deg) * (value - low) / (high - low)


def _from_table(marks: Any, parse: ValidatorFunctionWrapHandler) -> Dial:
    if not isinstance(marks, dict):
        raise ValueError(HOW_TO_MARK)
    table = parse(marks)
    if len(table) < len(marks):
        raise ValueError("one value is written twice, in different ways. Keep one.")
    return Dial.of(table)


DialField = Annotated[
    Dial,
    GetPydanticSchema(
        lambda _, schema_of: core_schema.no_info_wrap_validator_function(
            _from_table, schema_of(Table)
        )
    ),
    WithJsonSchema(
        {
            "description": "value: needle degrees",
            "type": "object",
            "additionalProperties": {"type": "number"},
            "minProperties": 2,
            "maxProperties": MAX_MARKS,
        }
    ),
]
