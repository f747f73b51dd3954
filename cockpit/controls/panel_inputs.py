"""The panel's own switches and knobs, as handles. Each is bound while its board reports it."""

from collections.abc import Callable, Mapping
from functools import partial

from cockpit.controls.handles import Axis, Button, Handle
from flight.controls import TRAVEL, Travel
from flight.limits import clamp
from flight.units import STEPS_PER_PASS
from panels import inputs

Read = Callable[[], float]
MOST_FLIPS_OWED = 8  # any more, and they would be replayed long after they were made


class PanelInputs:
    def __init__(
        self, parts: Mapping[str, inputs.Input], sensed: Callable[[], dict[str, float]]
    ) -> None:
        self._parts = parts
        self._sensed = sensed
        self._values: dict[str, float] = {}
        self._handles: dict[str, Handle] = {}
        self.handles: list[tuple[str, Handle]] = []

    def poll(self) -> list[str]:
        """Read the boards, and give the controls whose board has just gone."""
        if not self._parts:
            return []
        self._values = self._sensed()
        if self._values.keys() == self._handles.keys():
            return []
        orphans = [self._parts[name].control for name in self._handles if name not in self._values]
        self._handles = {name: self._handles.get(name) or self._bind(name) for name in self._values}
        self.handles = [(self._parts[name].control, one) for name, one in self._handles.items()]
        return orphans

    def _bind(self, name: str) -> Handle:
        part = self._parts[name]

        def read() -> float:
            return self._values[name]

        travel = TRAVEL[part.control]
        if isinstance(part, inputs.Potentiometer):
            return Axis(partial(_deflection, read, part), part, travel)
        if isinstance(part, inputs.Encoder):
            return Wheel(read, -part.per_click if part.invert else part.per_click, travel)
        contact = Contact(read, part.invert)
        if isinstance(part, inputs.Button) and travel is not Travel.BUTTON:
            return Button(contact.is_on, part.toggle)
        return Latch(contact.is_on, travel)


class Contact:
    """Replays each flip for long enough that every model sees it, even if its report was lost."""

    def __init__(self, read_flips: Read, is_inverted: bool) -> None:
        self._read_flips = read_flips
        self._is_inverted = is_inverted
        self._flips = read_flips()
        self._steps_to_hold = 0

    def is_on(self) -> bool:
        """Asked once in each step."""
        owed = self._read_flips() - self._flips
        if self._steps_to_hold:
            self._steps_to_hold -= 1
        elif owed:
            self._flips += 1 + 2 * (max(owed - MOST_FLIPS_OWED, 0) // 2)
            self._steps_to_hold = STEPS_PER_PASS
        return self._flips % 2 != self._is_inverted


class Latch:
    """A contact that its control follows. On or off, it sets that control from the start."""

    is_holding = True

    def __init__(self, is_on: Callable[[], bool], travel: Travel) -> None:
        self._is_on = is_on
        self._was_on = is_on() if travel is Travel.BUTTON else None  # being found on is no press

    def move(self, position: float) -> float:
        was_on, self._was_on = self._was_on, self._is_on()
        return position if was_on == self._was_on else self._was_on


class Wheel:
    """An encoder, which nudges its control from wherever that is."""

    is_holding = False

    def __init__(self, read_clicks: Read, per_click: float, travel: Travel) -> None:
        self._read_clicks = read_clicks
        self._per_click = per_click
        self._lowest = 0.0 if travel is Travel.LEVER else -1.0
        self._clicks = read_clicks()

    def move(self, position: float) -> float:
        before, self._clicks = self._clicks, self._read_clicks()
        return clamp(position + (self._clicks - before) * self._per_click, self._lowest, 1.0)


def _deflection(read_share: Read, part: inputs.Potentiometer) -> float:
    """As a joystick's axis gives it. To an `Axis`, exactly 0 would mean that it is not known."""
    low_pct, high_pct = part.range_pct
    return 2 * (100 * read_share() - low_pct) / (high_pct - low_pct) - 1 or 1e-9
