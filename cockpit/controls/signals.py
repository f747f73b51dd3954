"""From a device's raw parts to clean values. Each is read once in each step."""

from collections.abc import Callable

from cockpit.controls.binding import Binding
from cockpit.controls.device import Device
from flight.limits import clamp
from flight.units import STEPS_PER_PASS

MOST_FLIPS_OWED = 8  # any more, and they would be replayed long after they were made
# For an axis that serves as a button, in shares of its travel. Between them, nothing changes.
OPENS_BELOW, CLOSES_ABOVE = 0.55, 0.6

type Signal = Callable[[], float | None]  # None is an axis that has not reported


class Contact:
    """A button. Each flip lasts a pass, since the 1992 model looks only once in each."""

    def __init__(self, device: Device, button: str, is_inverted: bool = False) -> None:
        self._device, self._button, self._is_inverted = device, button, is_inverted
        self._flips = device.flips[button]
        self._steps_to_hold = 0

    def is_closed(self) -> bool:
        if self._steps_to_hold:
            self._steps_to_hold -= 1
        elif owed := self._device.flips[self._button] - self._flips:
            self._flips += 1 + 2 * (max(owed - MOST_FLIPS_OWED, 0) // 2)
            self._steps_to_hold = STEPS_PER_PASS
        return self._flips % 2 != self._is_inverted


class Axis:
    """An axis, calibrated and shaped."""

    def __init__(self, device: Device, axis: str, binding: Binding) -> None:
        self._device, self._axis, self._binding = device, axis, binding
        self._low, self._high = binding.range
        self._centre = sum(binding.range) / 2 if binding.centre is None else binding.centre
        self._sign = -1 if binding.invert else 1
        self._is_closed = False

    def deflection(self) -> float | None:
        """−1..1, with the dead zone around its centre."""
        if (raw := self._device.axes[self._axis]) is None:
            return None
        end, side = (self._high, 1) if raw > self._centre else (self._low, -1)
        share, dead_zone = (raw - self._centre) / (end - self._centre), self._binding.dead_zone
        return self._sign * side * self._curved((share - dead_zone) / (1 - dead_zone)) + 0.0

    def share(self) -> float | None:
        """0..1, with a dead zone at each end, so that it reaches both."""
        if (raw := self._device.axes[self._axis]) is None:
            return None
        from_middle = (2 * raw - self._low - self._high) / (self._high - self._low)
        return self._curved((1 + self._sign * from_middle / (1 - self._binding.dead_zone)) / 2)

    def is_closed(self) -> bool | None:
        if (share := self.share()) is None:
            return None
        self._is_closed = share > (OPENS_BELOW if self._is_closed else CLOSES_ABOVE)
        return self._is_closed

    def _curved(self, share: float) -> float:
        share, curve = clamp(share, 0.0, 1.0), self._binding.curve
        return (1 - curve) * share + curve * share**3


def difference(less: Signal, more: Signal) -> Callable[[], float]:
    return lambda: (more() or 0) - (less() or 0)


def choice(off: Signal, on: Signal) -> Signal:
    """Of a switch that has a button for each position, or of a rocker. In between, it has none."""
    push, position = difference(off, on), {-1.0: False, 1.0: True}.get
    return lambda: position(push())


def presses(device: Device, less: str, more: str) -> Callable[[], int]:
    """Two buttons as an encoder, which is how many a trim wheel reports."""
    return lambda: (device.flips[more] + 1) // 2 - (device.flips[less] + 1) // 2
