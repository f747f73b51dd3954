"""A dial: where the needle points for each value."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any

from pydantic import Field, GetPydanticSchema, ValidatorFunctionWrapHandler
from pydantic_core import core_schema

MAX_MARKS = 200
FINEST_STEP = 1e-4  # of values and of degrees
HOW_TO_MARK = f"give 2 to {MAX_MARKS} marks of value: degrees, as in {{0: 0, 100: 170}}."

Table = dict[Annotated[float, Field(ge=-1e9, le=1e9)], Annotated[float, Field(ge=-360, le=360)]]


@dataclass(frozen=True)
class Dial:
    """Straight between its marks. Beyond the first or the last, the needle stays there."""

    values: tuple[float, ...]  # rising
    angles_deg: tuple[float, ...]  # all rising, or all falling

    @classmethod
    def of(cls, table: dict[float, float]) -> "Dial":
        if not 2 <= len(table) <= MAX_MARKS:
            raise ValueError(HOW_TO_MARK)
        values = sorted(table)
        dial = cls(tuple(values), tuple(table[value] for value in values))
        for low, high in pairwise(values):
            if high - low < FINEST_STEP:
                raise ValueError(f"{low:g} and {high:g} are too close together. Keep one.")
            if (table[high] - table[low]) * math.copysign(1, dial.sweep_deg) < FINEST_STEP:
                raise ValueError(
                    f"the needle stops or turns back between {low:g} and {high:g}. "
                    "The degrees must all rise, or all fall."
                )
        if abs(dial.sweep_deg) > 360:
            raise ValueError(f"this sweeps {abs(dial.sweep_deg):g}°, and the most is 360°.")
        return dial

    @property
    def rest_deg(self) -> float:
        return self.angles_deg[0]

    @property
    def sweep_deg(self) -> float:
        """From the lowest value to the highest. Clockwise is positive."""
        return self.angles_deg[-1] - self.angles_deg[0]

    def needle_deg(self, value: float | None) -> float:
        if value is None or value <= self.values[0]:
            return self.rest_deg
        if value >= self.values[-1]:
            return self.angles_deg[-1]
        above = bisect_right(self.values, value)
        low, high = self.values[above - 1 : above + 1]
        low_deg, high_deg = self.angles_deg[above - 1 : above + 1]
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
]
