"""A handle is a key, button or axis that is bound to a control.

Several may share a control, and the one that moved last has it: a handle that has not moved
leaves the control where it finds it.
"""

from collections.abc import Callable
from typing import Protocol

from flight import STEP_S
from flight.controls import Travel
from flight.limits import clamp
from panels.inputs import AxisShape

# In full deflections a second.
STICK_PUSH_RATE = 0.8
STICK_RETURN_RATE = 4.0
LEVER_RATE = 0.6
WHEEL_RATE = 0.4

TAKE_OVER = 0.03  # an axis must move by more than its noise to take a control from another handle

IsPressed = Callable[[], bool]


class Handle(Protocol):
    @property
    def is_holding(self) -> bool:
        """Whether it shows the pilot where its control is, as a lever or a closed switch does."""

    def move(self, position: float) -> float:
        """Where the control is after this step."""


class Button:
    """On while it is held or, as a toggle, from one press to the next."""

    def __init__(self, is_pressed: IsPressed, is_toggle: bool) -> None:
        self._is_pressed = is_pressed
        self._is_toggle = is_toggle
        self._was_pressed = is_toggle and is_pressed()  # held from the start is not a press

    @property
    def is_holding(self) -> bool:
        return self._was_pressed and not self._is_toggle

    def move(self, position: float) -> float:
        is_pressed, was_pressed = bool(self._is_pressed()), self._was_pressed
        self._was_pressed = is_pressed
        if is_pressed == was_pressed:
            return position
        if self._is_toggle:
            return position != is_pressed
        return is_pressed


class Pair:
    """Two keys or buttons that push a control either way. A stick then springs back."""

    is_holding = False

    def __init__(self, less: IsPressed, more: IsPressed, travel: Travel) -> None:
        self._less, self._more = less, more
        self._travel = travel
        self._left_at: float | None = None

    def move(self, position: float) -> float:
        push = self._more() - self._less()
        if self._travel is Travel.LEVER:
            return _towards(position, float(push > 0), LEVER_RATE) if push else position
        if self._travel is Travel.WHEEL:
            return _towards(position, float(push), WHEEL_RATE) if push else position
        if push and push * position >= 0:
            self._left_at = _towards(position, float(push), STICK_PUSH_RATE)
        elif push or position == self._left_at:
            self._left_at = _towards(position, 0.0, STICK_RETURN_RATE)
        else:
            return position
        return self._left_at


class Axis:
    def __init__(self, read: Callable[[], float], shape: AxisShape, travel: Travel) -> None:
        self._read = read
        self._shape = shape
        self._travel = travel
        self._left_at: float | None = None

    @property
    def is_holding(self) -> bool:
        return self._left_at is not None

    def move(self, position: float) -> float:
        raw = self._read()
        if self._left_at is None and raw == 0 and self._travel is not Travel.CENTRED:
            return position  # an axis reads exactly 0, which is half way, until it first reports
        wanted = self._shaped(-raw if self._shape.invert else raw)
        if self._left_at in (None, position) or abs(wanted - (self._left_at or 0)) > TAKE_OVER:
            self._left_at = wanted
            return wanted
        return position

    def _shaped(self, raw: float) -> float:
        dead_zone, curve = self._shape.dead_zone, self._shape.curve
        if self._travel.is_on_or_off:
            return raw > 0
        if self._travel is Travel.LEVER:  # its dead zones are at the ends, so that it reaches both
            share = (raw / (1 - dead_zone) + 1) / 2
        else:
            share = (abs(raw) - dead_zone) / (1 - dead_zone)
        share = clamp(share, 0.0, 1.0)
        curved = (1 - curve) * share + curve * share**3
        return -curved if curved and raw < 0 and self._travel is not Travel.LEVER else curved


def _towards(position: float, goal: float, rate: float) -> float:
    stride = rate * STEP_S
    return clamp(goal, position - stride, position + stride)
