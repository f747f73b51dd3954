"""How an instrument shows its reading: as a needle, a lamp or digits. Screen and boards agree."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from flight import Readings
from flight.readings import CATALOGUE
from panels.dial import DialField
from panels.mistake import Problem
from panels.section import Section, one_of

LAMP_COLOURS = ("green", "amber", "red", "blue", "white")
BLINK_PERIOD_S = 0.5
MAX_DIGITS = 8


class Form(StrEnum):
    NEEDLE = "a needle"
    LAMP = "a lamp"
    DIGITS = "digits"


KEYS_OF = {
    Form.NEEDLE: ("dial",),
    Form.LAMP: ("above", "below", "blink"),
    Form.DIGITS: ("digits", "decimals", "leading_zeros"),
}


class Display(Section):
    reading: Annotated[str, one_of("reading", CATALOGUE)]
    label: str | None = None
    colour: Annotated[str, one_of("colour", LAMP_COLOURS)] = "green"

    dial: DialField | None = None

    above: float | None = None
    below: float | None = None
    blink: bool = False

    digits: Annotated[int, Field(ge=0, le=MAX_DIGITS)] = 0
    decimals: Annotated[int, Field(ge=0, le=MAX_DIGITS - 1)] = 0
    leading_zeros: bool = False

    @property
    def form(self) -> Form:
        return Form.NEEDLE if self.dial else Form.DIGITS if self.digits else Form.LAMP

    @property
    def wraps(self) -> bool:
        """Whether the two ends of its dial are one and the same, as on a compass."""
        dial, kind = self.dial, CATALOGUE[self.reading]
        if not (dial and kind.wraps):
            return False
        return (dial.values[0], dial.values[-1], abs(dial.sweep_deg)) == (kind.low, kind.high, 360)

    def is_lit(self, readings: Readings, time_s: float) -> bool:
        value, above, below = readings.get(self.reading), self.above, self.below
        if value is None or (self.blink and time_s % BLINK_PERIOD_S >= BLINK_PERIOD_S / 2):
            return False
        if above is None:
            return bool(value) if below is None else value < below
        if below is None:
            return value > above
        return above < value < below if above < below else not below <= value <= above

    def figure(self, readings: Readings) -> str:
        """One character for each digit, and any point. What is too long is all H, or all L."""
        value, width = readings.get(self.reading), self.digits + bool(self.decimals)
        if value is None:
            return "-" * self.digits
        if CATALOGUE[self.reading].wraps and round(value, self.decimals) == 360:
            value = 0
        text = f"{value:z{'0' * self.leading_zeros}{width}.{self.decimals}f}"
        return text if len(text) == width else ("H" if value > 0 else "L") * self.digits

    def problems(self) -> Iterator[Problem]:
        for form, keys in KEYS_OF.items():
            for key in self.model_fields_set.intersection(keys if form is not self.form else ()):
                yield Problem((key,), f"this goes only with {form}, and here is {self.form}.")
        is_on_or_off = CATALOGUE[self.reading].is_flag or (self.above, self.below) != (None, None)
        if self.form is Form.LAMP and not is_on_or_off:
            yield Problem(
                (),
                f"{self.reading} is not on or off. A needle needs a dial, such as "
                "`dial: {0: 0, 100: 170}`; a lamp needs `above:` or `below:`; digits need "
                "`digits:`.",
            )
        if self.form is Form.DIGITS and self.decimals >= self.digits:
            yield Problem(("decimals",), f"must be fewer than the {self.digits} digits.")
