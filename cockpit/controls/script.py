"""Playing a script's cues on the controls."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from cockpit.scenario.loading import Cue
from flight import STEP_S
from flight.units import STEPS_PER_PASS


class Script:
    """It goes by the pilot's clock, which neither a pause nor time advance changes."""

    def __init__(self, cues: Sequence[Cue] = ()) -> None:
        self._cues = cues
        self._interjected: deque[dict[str, Any]] = deque()
        self.rewind()

    def rewind(self) -> None:
        self.has_finished = False
        self._time_s = 0.0
        self._changes = self._play()

    def interject(self, cue: Cue) -> None:
        """Play one more, from the next step on."""
        self._interjected += ({name: is_on} for name in cue.presses for is_on in (True, False))
        self._interjected.append(cue.positions)

    def move(self, positions: dict[str, Any]) -> None:
        """Called once in each step."""
        positions.update(next(self._changes, ()))
        if self._interjected:
            positions.update(self._interjected.popleft())
        self._time_s += STEP_S

    def _play(self) -> Iterator[dict[str, Any]]:
        changes: dict[str, Any] = {}
        for cue in self._cues:
            while self._time_s + STEP_S / 2 < cue.at_s:
                yield changes
                changes = {}
            # Presses come first, so that a reset does not undo the levers of its own cue.
            for button in cue.presses:
                yield {**changes, button: True}
                changes = {}
                yield {button: False}
            changes.update(cue.positions)
        for _ in range(2 * STEPS_PER_PASS):  # until every model has shown the last cue
            yield changes
            changes = {}
        self.has_finished = True
