"""How an instrument shows its reading: as a needle, a lamp or digits. Screen and boards agree."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Protocol

from pydantic import BeforeValidator, Field, model_validator

from flight.readings import CATALOGUE
from panels.dial import Dial, DialField
from panels.mistake import Problem
from panels.placed import Placed
from panels.section import one_of

COLOURS = ("green", "amber", "red", "blue", "white")
BLINK_PERIOD_S = 0.5
MAX_DIGITS = 8
MAX_ARCS = 20  # of one colour
# Faces that show more than a needle: their readings, and by default the dial of the first.
FACES = {
    "attitude": (("roll_deg", "pitch_deg"), {-180: -180, 180: 180}),
    "turn_and_slip": (("turn_rate_dps", "slip_deg"), {-30: -54, 30: 54}),
    "controls": (("pitch_trim_pct",), {-100: -90, 100: 90}),
}


class Values(Protocol):
    """`Readings`, or whatever stands in for them on the workbench."""

    def get(self, name: str, /) -> float | None: ...


class Form(StrEnum):
    NEEDLE = "a needle"
    LAMP = "a lamp"
    DIGITS = "digits"


FORM_KEYS = [("dial",), ("digits",), ("face",)]  # which decide it
KEYS_OF = {
    Form.NEEDLE: ("dial", "unit", "arcs"),
    Form.LAMP: ("above", "below", "blink"),
    Form.DIGITS: ("digits", "decimals", "leading_zeros"),
}


def _one_or_more_spans(spans: Any) -> Any:
    is_several = isinstance(spans, list) and spans and all(isinstance(one, list) for one in spans)
    if is_several and len(spans) > MAX_ARCS:
        raise ValueError(f"a colour has at most {MAX_ARCS} arcs.")
    return spans if is_several else [spans]


Colour = Annotated[str, one_of("colour", COLOURS)]
Span = tuple[float, float]
Spans = Annotated[
    list[Span], BeforeValidator(_one_or_more_spans, json_schema_input_type=Span | list[Span])
]


class Display(Placed):
    STAND_INS: ClassVar[dict[str, Any]] = {"reading": "crashed"}

    reading: Annotated[str, one_of("reading", CATALOGUE)]
    colour: Colour = "green"

    dial: DialField | None = None
    unit: str | None = None
    arcs: dict[Colour, Spans] = {}
    face: Annotated[str, one_of("face", FACES)] | None = None

    above: float | None = None
    below: float | None = None
    blink: bool = False

    digits: Annotated[int, Field(ge=0, le=MAX_DIGITS)] = 0
    decimals: Annotated[int, Field(ge=0, le=MAX_DIGITS - 1)] = 0
    leading_zeros: bool = False

    @model_validator(mode="before")
    @classmethod
    def _with_what_its_face_implies(cls, data: Any) -> Any:
        entries = {key.lower(): data[key] for key in data} if isinstance(data, dict) else {}
        if (face := entries.get("face")) is None:
            return data
        readings, dial = FACES.get(str(face).lower(), FACES["attitude"])  # or else it is refused
        implied = {"reading": readings[0], "dial": dial}
        return entries | {key: implied[key] for key in implied if entries.get(key) is None}

    @property
    def form(self) -> Form:
        return Form.NEEDLE if self.dial else Form.DIGITS if self.digits else Form.LAMP

    @property
    def readings(self) -> tuple[str, ...]:
        """All that the screen shows of it."""
        return FACES[self.face][0] if self.face else (self.reading,)

    @property
    def unit_in_words(self) -> str:
        return self.unit or CATALOGUE[self.reading].unit

    @property
    def wraps(self) -> bool:
        """Whether the two ends of its dial are one and the same, as on a compass."""
        dial, kind = self.dial, CATALOGUE[self.reading]
        if not (dial and kind.wraps):
            return False
        return (dial.values[0], dial.values[-1], abs(dial.sweep_deg)) == (kind.low, kind.high, 360)

    def value_in(self, values: Values) -> float | None:
        return values.get(self.reading)

    def is_lit(self, values: Values, time_s: float) -> bool:
        value, above, below = self.value_in(values), self.above, self.below
        if value is None or (self.blink and time_s % BLINK_PERIOD_S >= BLINK_PERIOD_S / 2):
            return False
        if above is None:
            return bool(value) if below is None else value < below
        if below is None:
            return value > above
        return above < value < below if above < below else not below <= value <= above

    def figure(self, values: Values) -> str:
        """One character for each digit, and any point. What is too long is all H, or all L."""
        value, width = self.value_in(values), self.digits + bool(self.decimals)
        if value is None:
            return "-" * self.digits
        if CATALOGUE[self.reading].wraps and round(value, self.decimals) == 360:
            value = 0
        text = f"{value:z{'0' * self.leading_zeros}{width}.{self.decimals}f}"
        return text if len(text) == width else ("H" if value > 0 else "L") * self.digits

    def problems(self) -> Iterator[Problem]:
        for form, keys in KEYS_OF.items():
            for key in self.model_fields_set.intersection(keys if form is not self.form else ()):
                message = f"this goes only with {form}, and here is {self.form}. Remove it."
                yield Problem((key,), message, FORM_KEYS)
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
        if self.face and self.reading != (reading := self.readings[0]):
            message = f"the face '{self.face}' is for {reading}. Remove this."
            yield Problem(("reading",), message, [("reading",), ("face",)])
        if self.dial:
            yield from self._arc_problems(self.dial)

    def _arc_problems(self, dial: Dial) -> Iterator[Problem]:
        low, *_, high = dial.one_turn().values
        for colour, spans in self.arcs.items():
            if not all(low <= start < end <= high for start, end in spans):
                within = f"within the face's {low:g} to {high:g}"
                yield Problem(
                    ("arcs", colour), f"give an arc as [low, high], {within}.", [("dial",)]
                )
