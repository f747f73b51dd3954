"""A recording, played with pause, seek, speed and repeat."""

from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from functools import partial
from typing import Any

from cockpit.keys import Guide
from cockpit.recordings.recording import Recording, Stretch
from cockpit.recordings.tape import Tape
from cockpit.recordings.times import in_minutes
from cockpit.screen.scene import Banner, Wishes
from cockpit.sources.source import Source
from flight import STEP_S, Controls, Readings
from flight.limits import clamp

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64)  # that the keys step through


class Replay(Source):
    def __init__(
        self, recording: Recording, stretch: Stretch, speed: float, repeats: bool, may_wait: bool
    ) -> None:
        """Only a simulated clock `may_wait` for the disk. On a real one, the flight waits."""
        self._recording, self._tape = recording, Tape(recording)
        self._from_s, self._end_s = stretch
        self._time_s = self._from_s
        self._speed, self._repeats, self._may_wait = speed, repeats, may_wait
        self._is_paused = self._is_held = self._has_shown_end = False
        self._presses: dict[str, int] = {}
        self._asked: deque[Callable[[], None]] = deque()
        self._shown = self._tape.at(self._from_s, may_wait=True)
        keys: dict[str, dict[str, Callable[[], None]]] = {
            "pause": dict.fromkeys(("space", "p"), self._pause),
            "skip 10 seconds": {"left": partial(self._skip, -10), "right": partial(self._skip, 10)},
            "skip 5 minutes": {
                "pageup": partial(self._skip, -300),
                "pagedown": partial(self._skip, 300),
            },
            "from the start": {"home": self._rewind},
            "slower, faster": {"down": self._slow_down, "up": self._speed_up},
            "repeat": {"r": self._switch_repeat},
        }
        self._actions = {**actions for actions in keys.values()}
        self._guide = Guide({title: list(actions) for title, actions in keys.items()}, {})

    def running(self) -> AbstractContextManager[object]:
        return closing(self._tape)

    def introduce(self) -> None:
        self._recording.mention_strangers()

    def controls(self, readings: Readings) -> Controls:
        while self._asked:
            self._asked.popleft()()
        is_still, end_s = self._is_paused or self._is_held, self._end_s
        had_finished = self.has_finished
        if step := self._tape.at(self._time_s, self._may_wait):
            self._shown, self._has_shown_end = step, self._time_s == end_s
            if self._has_shown_end and self._repeats and not is_still:
                self._rewind()
            elif not is_still:
                self._time_s = min(self._time_s + self._speed * STEP_S, end_s)
        assert self._shown
        self.readings = self._shown.readings
        if is_still or (had_finished and self.has_finished):
            self.readings = self.readings._replace(paused=1)
        return self._shown.controls

    @property
    def has_finished(self) -> bool:
        return self._has_shown_end and not self._repeats

    def hear(self, wishes: Wishes) -> None:
        self._is_held = wishes.is_holding
        self._asked.extend(partial(self._seek, choice.value) for choice in wishes.choices)
        flips = wishes.touches.key_flips if wishes.touches else {}
        for key in filter(self._actions.get, flips):
            presses = (flips[key] + 1) // 2
            self._asked.extend([self._actions[key]] * (presses - self._presses.get(key, 0)))
            self._presses[key] = presses

    @property
    def guide(self) -> Guide:
        return self._guide

    @property
    def banner(self) -> Banner:
        start_s, end_s = self._recording.start_s, self._end_s
        notes = [
            f"{in_minutes(self._time_s)} of {in_minutes(end_s)}",
            f"{self._speed:g}×" * (self._speed != 1),
            "repeating" * self._repeats,
            "paused" * self._is_paused,
        ]
        share = (self._time_s - start_s) / (end_s - start_s) if end_s > start_s else 1
        return Banner("  ·  ".join(filter(None, notes)), share=share)

    def facts(self) -> dict[str, Any]:
        recording = self._recording
        times = {"at_s": self._time_s, "start_s": recording.start_s, "end_s": recording.end_s}
        rounded = {name: round(time_s, 2) for name, time_s in times.items()}
        return {"replay": {"file": str(recording.path), **rounded}}

    def account(self, seconds: float) -> str:
        reached = f"{in_minutes(self._time_s)} of {in_minutes(self._end_s)}"
        return f"Played {self._recording.path.name} for {seconds:.1f} s, to {reached}."

    def _pause(self) -> None:
        if self.has_finished:
            self._rewind()
            self._is_paused = False
        else:
            self._is_paused = not self._is_paused

    def _rewind(self) -> None:
        self._time_s = self._from_s

    def _skip(self, seconds: float) -> None:
        self._time_s = clamp(self._time_s + seconds, self._recording.start_s, self._end_s)

    def _seek(self, share: float) -> None:
        self._time_s = self._recording.start_s
        self._skip(share * (self._end_s - self._recording.start_s))

    def _slow_down(self) -> None:
        self._speed = max((one for one in SPEEDS if one < self._speed), default=self._speed)

    def _speed_up(self) -> None:
        self._speed = min((one for one in SPEEDS if one > self._speed), default=self._speed)

    def _switch_repeat(self) -> None:
        self._repeats = not self._repeats
