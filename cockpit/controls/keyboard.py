"""The keyboard, as the window reports it."""

from collections import deque
from functools import partial

from cockpit.controls.handles import Button, Handle, Pair
from cockpit.controls.schema import KeyBinding
from cockpit.keys import KeyChange
from flight.controls import TRAVEL
from flight.units import STEPS_PER_PASS

# A tap lasts at least this long, since the 1992 model looks at the controls only once in a pass.
SHORTEST_PRESS_STEPS = STEPS_PER_PASS


class Keyboard:
    def __init__(self, bindings: dict[str, KeyBinding]) -> None:
        self.changes: deque[KeyChange] = deque()  # any thread may append
        self._pressed_at_step: dict[str, int] = {}
        self._step = 0
        self.handles = [
            (control, self._handle(control, binding)) for control, binding in bindings.items()
        ]
        self.help = {control: binding.all_keys for control, binding in bindings.items()}

    def poll(self) -> None:
        """Take one change at most, so that the handles see each."""
        self._step += 1
        if not self.changes:
            return
        key, is_down = self.changes[0]
        if is_down:
            self._pressed_at_step[key] = self._step
        elif key in self._pressed_at_step:
            if self._step - self._pressed_at_step[key] < SHORTEST_PRESS_STEPS:
                return
            del self._pressed_at_step[key]
        self.changes.popleft()

    def _is_pressed(self, key: str | None) -> bool:
        return key in self._pressed_at_step

    def _handle(self, control: str, binding: KeyBinding) -> Handle:
        if binding.keys:
            less, more = (partial(self._is_pressed, key) for key in binding.keys)
            return Pair(less, more, TRAVEL[control])
        return Button(partial(self._is_pressed, binding.key), binding.toggle)
