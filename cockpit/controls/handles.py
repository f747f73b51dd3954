"""How a binding moves its control.

What springs back is a `Spring`, which pushes the control from where it stands. What stays put is a
`Setter`, which says where it stands, but only when it has itself been moved.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable

from cockpit.controls import signals
from cockpit.controls.binding import Binding
from cockpit.controls.device import Device
from cockpit.controls.signals import Axis, Contact, Signal
from flight import STEP_S
from flight.controls import STAYS_PUT, TRAVEL, Travel
from flight.limits import clamp
from flight.units import STEPS_PER_PASS

# In full deflections a second.
STICK_PUSH_RATE = 0.8
STICK_RETURN_RATE = 4.0
WINDING_RATES = {Travel.LEVER: 0.6, Travel.WHEEL: 0.4}

TAKE_OVER = 0.03  # a lever must move by more than its noise to take a control from another handle

type Spring = Signal


class Setter(ABC):
    @abstractmethod
    def move(self, position: float) -> float:
        """Where the control stands after this step."""

    def insist(self) -> None:
        """If it shows the pilot a position, as a lever does, set that on the next step."""


type Handle = Spring | Setter


def handle_for(control: str, binding: Binding, device: Device) -> Handle:
    travel, parts = TRAVEL[control], binding.parts
    if binding.encoder:
        per_click = -binding.per_click if binding.invert else binding.per_click
        return Ratchet(lambda: device.clicks[parts[0]], per_click, travel)
    if "per_click" in binding.model_fields_set:
        return Ratchet(signals.presses(device, *parts), binding.per_click, travel)
    if binding.buttons and travel is Travel.SWITCH:
        return Latch(signals.choice(*(Contact(device, part).is_closed for part in parts)))
    if binding.buttons:
        push = signals.difference(*(Contact(device, part).is_closed for part in parts))
        return Eased(push).deflection if travel is Travel.CENTRED else Winder(push, travel)
    if binding.axes:
        push = signals.difference(*(Axis(device, part, binding).share for part in parts))
        return push if travel is Travel.CENTRED else Winder(push, travel)
    if not binding.axis:
        return _on_or_off(control, binding, Contact(device, parts[0], binding.invert).is_closed)
    axis = Axis(device, binding.axis, binding)
    if travel.is_on_or_off or binding.toggle:
        return _on_or_off(control, binding, axis.is_closed)
    if binding.relative:
        return Winder(axis.deflection, travel)
    position = axis.deflection if travel.lowest else axis.share
    return Lever(position) if control in STAYS_PUT else position


def _on_or_off(control: str, binding: Binding, is_closed: Signal) -> Handle:
    if TRAVEL[control] is Travel.BUTTON:
        return Pulse(is_closed).is_on
    if binding.toggle:
        return Toggle(is_closed)
    return Latch(is_closed) if binding.switch or control in STAYS_PUT else is_closed


class Eased:
    """A spring. Two keys ease a stick over, and it returns."""

    def __init__(self, push: Callable[[], float]) -> None:
        self._push = push
        self._deflection = 0.0

    def deflection(self) -> float:
        push, now = self._push(), self._deflection
        if push == now:
            return now
        is_outward = push and push * now >= 0
        goal, rate = (push, STICK_PUSH_RATE) if is_outward else (0.0, STICK_RETURN_RATE)
        self._deflection = clamp(goal, now - rate * STEP_S, now + rate * STEP_S)
        return self._deflection


class Presses:
    """True on the step in which it closes. Being found closed is no press."""

    def __init__(self, is_closed: Signal) -> None:
        self._is_closed = is_closed
        self._was_closed = is_closed()

    def is_pressed(self) -> bool:
        was_closed, self._was_closed = self._was_closed, self._is_closed()
        return was_closed is False and bool(self._was_closed)


class Pulse:
    """A spring. It lets go by itself, so that a switch left on blocks no other handle."""

    def __init__(self, is_closed: Signal) -> None:
        self._is_pressed = Presses(is_closed).is_pressed
        self._steps_left = 0

    def is_on(self) -> bool:
        if self._is_pressed():
            self._steps_left = STEPS_PER_PASS
        elif self._steps_left:
            self._steps_left -= 1
        return self._steps_left > 0


class Toggle(Setter):
    def __init__(self, is_closed: Signal) -> None:
        self._is_pressed = Presses(is_closed).is_pressed

    def move(self, position: float) -> float:
        return not position if self._is_pressed() else position


class Latch(Setter):
    """A switch that its control follows, from the first step."""

    def __init__(self, is_on: Signal) -> None:
        self._is_on = is_on
        self.insist()

    def insist(self) -> None:
        self._was_on: float | None = None

    def move(self, position: float) -> float:
        was_on, self._was_on = self._was_on, self._is_on()
        return position if self._was_on is None or self._was_on == was_on else self._was_on


class Lever(Setter):
    def __init__(self, wanted: Signal) -> None:
        self._wanted = wanted
        self.insist()

    def insist(self) -> None:
        self._left_at: float | None = None
        self._is_insisting = True

    def wait_to_be_moved(self) -> None:
        self._left_at, self._is_insisting = None, False

    def move(self, position: float) -> float:
        wanted, left_at = self._wanted(), self._left_at
        if wanted is None:
            return position
        if left_at is None and not self._is_insisting:
            self._left_at = wanted
        elif left_at is None or left_at == position or abs(wanted - left_at) > TAKE_OVER:
            self._left_at = position = wanted
        return position


class Winder(Setter):
    """It winds a lever or the trim for as long as it is pushed."""

    def __init__(self, push: Signal, travel: Travel) -> None:
        self._push = push
        self._stride, self._lowest = WINDING_RATES[travel] * STEP_S, travel.lowest

    def move(self, position: float) -> float:
        push = self._push()
        return clamp(position + push * self._stride, self._lowest, 1.0) if push else position


class Ratchet(Setter):
    """Each click nudges the control from wherever that is."""

    def __init__(self, read_clicks: Callable[[], int], per_click: float, travel: Travel) -> None:
        self._read_clicks, self._per_click, self._lowest = read_clicks, per_click, travel.lowest
        self._clicks = read_clicks()

    def move(self, position: float) -> float:
        before, self._clicks = self._clicks, self._read_clicks()
        turn = (self._clicks - before) * self._per_click
        return clamp(position + turn, self._lowest, 1.0) if turn else position
