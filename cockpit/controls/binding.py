"""One binding: the part of a device that moves a control, and how."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, field_validator, model_validator

from flight.controls import TRAVEL, Travel
from panels.inputs import PER_CLICK, AxisShape, ControlName, PerClick, toggle_problems
from panels.mistake import Problem, under
from panels.section import one_or_more

SHAPE = ("invert", "dead_zone", "curve", "range")
# Each kind of binding, with the options that go with it.
OPTIONS = {
    "axis": (*SHAPE, "centre", "relative", "toggle"),
    "axes": SHAPE,
    "button": ("invert", "toggle"),
    "buttons": ("per_click",),
    "switch": ("invert",),
    "encoder": ("invert", "per_click"),
}
KINDS = {
    **dict.fromkeys(
        (Travel.CENTRED, Travel.WHEEL, Travel.LEVER), ("axis", "axes", "buttons", "encoder")
    ),
    Travel.PEDAL: ("button", "switch", "axis", "encoder"),
    Travel.SWITCH: ("button", "buttons", "switch", "axis"),
    Travel.BUTTON: ("button", "switch", "axis"),
}
KEY_WORDS = {"key": "button", "keys": "buttons"}
SHORTEST_RANGE = 0.1

Level = Annotated[float, Field(ge=-1, le=1)]


class Binding(AxisShape):
    """A pair of parts is [less, more]."""

    axis: str | None = None
    axes: tuple[str, str] | None = None
    button: str | None = None
    buttons: tuple[str, str] | None = None
    switch: str | None = None
    encoder: str | None = None

    range: tuple[Level, Level] = (-1, 1)
    centre: Level | None = None
    relative: bool = False
    toggle: bool = False
    per_click: PerClick = PER_CLICK

    @staticmethod
    def part_named(text: str) -> str:
        """Each sort of device has its own names, and refuses any other."""
        return text.lower()

    @model_validator(mode="before")
    @classmethod
    def _a_key_is_a_button(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            raise ValueError("expected the likes of {key: b}, {button: 0} or {axis: 2} here.")
        renamed = {KEY_WORDS.get(word.lower(), word.lower()): value for word, value in data.items()}
        if len(renamed) < len(data):
            raise ValueError("`key` and `button` are the same. Several bindings go in a list.")
        return renamed

    @field_validator(*OPTIONS)
    @classmethod
    def _name_the_parts(cls, parts: str | tuple[str, ...]) -> str | tuple[str, ...]:
        if not all(parts or [""]):
            raise ValueError("the name of the part is missing.")
        return cls.part_named(parts) if isinstance(parts, str) else (*map(cls.part_named, parts),)

    @property
    def kind(self) -> str:
        return next(kind for kind in OPTIONS if getattr(self, kind))

    @property
    def parts(self) -> tuple[str, ...]:
        parts = getattr(self, self.kind)
        return parts if isinstance(parts, tuple) else (parts,)

    @property
    def is_analog(self) -> bool:
        return bool(self.axis or self.axes)

    def shares_a_part_with(self, other: Binding) -> bool:
        return self.is_analog == other.is_analog and not {*self.parts}.isdisjoint(other.parts)

    def is_sole_axis(self, control: str) -> bool:
        """Whether it is of the sort that one device should have alone, unlike a toe brake."""
        return self.is_analog and "axes" in KINDS[TRAVEL[control]]

    def __str__(self) -> str:
        noun = "axis" if self.is_analog else "button"
        return " / ".join(f"{noun} {part}" if part.isdigit() else part for part in self.parts)

    def problems(self, control: str) -> Iterator[Problem]:
        travel, given = TRAVEL[control], self.model_fields_set
        if len(given & OPTIONS.keys()) != 1 or self.kind not in KINDS[travel]:
            yield Problem((), _how_to_bind(control))
            return
        for option in sorted(given - {self.kind, *OPTIONS[self.kind]}):
            kinds = _either([kind for kind, options in OPTIONS.items() if option in options])
            yield Problem((option,), f"this goes only with {kinds}. Remove it.")
        if self.toggle and "button" in KINDS[travel]:
            yield from toggle_problems(control)
        elif self.toggle and self.axis:
            yield Problem(("toggle",), f"{control} is not a switch. Remove this.")
        if self.relative and travel not in (Travel.LEVER, Travel.WHEEL):
            yield Problem(("relative",), "this is for throttle and pitch_trim. Remove it.")
        if "per_click" in given and travel is Travel.SWITCH:
            yield Problem(("per_click",), f"{control} is on or off. Remove this.")
        if len(set(self.parts)) < len(self.parts):
            yield Problem((), "the two must differ.")
        low, high = self.range
        if high - low < SHORTEST_RANGE:
            remedy = f"give it as [low, high], {SHORTEST_RANGE} or more apart."
            yield Problem(("range",), f"{remedy} To reverse an axis, use `invert`.")
        elif self.centre is not None and not low < self.centre < high:
            yield Problem(("centre",), f"must lie between {low:g} and {high:g}.")


def _without_blanks(data: object) -> object:
    if not isinstance(data, dict):
        return data
    return {control: value for control, value in data.items() if value is not None}


type Bindings[Kind: Binding] = Annotated[
    dict[ControlName, Annotated[list[Kind], BeforeValidator(one_or_more)]],
    BeforeValidator(_without_blanks),
]
type AnyBindings = Mapping[str, Sequence[Binding]]


def each(bindings: AnyBindings) -> Iterator[tuple[str, Binding]]:
    """Every binding, with its control."""
    return ((control, binding) for control, several in bindings.items() for binding in several)


def over(shipped: AnyBindings, own: AnyBindings) -> AnyBindings:
    """A shipped binding stays unless the user has taken its control or one of its parts."""
    taken = [binding for _, binding in each(own)]
    kept = {
        control: [one for one in several if not any(map(one.shares_a_part_with, taken))]
        for control, several in shipped.items()
    }
    return {**{control: several for control, several in kept.items() if several}, **own}


def in_order(bindings: AnyBindings) -> AnyBindings:
    """The main controls first, and without those that are bound to nothing."""
    return {control: bindings[control] for control in TRAVEL if bindings.get(control)}


def problems_of(bindings: AnyBindings) -> Iterator[Problem]:
    for control, several in bindings.items():
        for index, binding in enumerate(several):
            yield from under((control, index), binding.problems(control))


def _how_to_bind(control: str) -> str:
    kinds = KINDS[TRAVEL[control]]
    pair = "[off, on]" if TRAVEL[control] is Travel.SWITCH else "[less, more]"
    pairs = f" Give buttons or keys as {pair}." if "buttons" in kinds else ""
    words = [*(word for word, kind in KEY_WORDS.items() if kind in kinds), *kinds]
    return f"bind {control} with one of {_either(words)}.{pairs} Several go in a list."


def _either(words: Sequence[str]) -> str:
    *others, last = (f"`{word}`" for word in words)
    return f"{', '.join(others)} or {last}" if others else last
