"""Time, real or simulated, and the beat that the loop steps to."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import Protocol

MAX_CATCH_UP_S = 0.1  # of a longer stall, the rest is dropped
LATENESS_BIN_S = 10e-6
LAST_LATENESS_BIN = 100_000


class Clock(Protocol):
    def now_s(self) -> float: ...

    def sleep(self, seconds: float) -> None: ...


class WallClock:
    def now_s(self) -> float:
        return time.perf_counter()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


class SimulatedClock:
    """Time passes only by sleeping, which takes none."""

    def __init__(self) -> None:
        self._now_s = 0.0

    def now_s(self) -> float:
        return self._now_s

    def sleep(self, seconds: float) -> None:
        self._now_s += seconds


class Metronome:
    """Beats at a fixed period without drift, and keeps count of how late it was."""

    def __init__(self, clock: Clock, period_s: float) -> None:
        self._clock = clock
        self._period_s = period_s
        self._beats_by_lateness: Counter[int] = Counter()
        self._beats = 0
        self._elapsed_s = 0.0

    def __iter__(self) -> Iterator[float]:
        """Yields the time that the beats so far add up to."""
        started_s = due_s = self._clock.now_s()
        while True:
            due_s += self._period_s
            if (wait_s := due_s - self._clock.now_s()) > 0:
                self._clock.sleep(wait_s)
            now_s = self._clock.now_s()
            late_bin = round((now_s - due_s) / LATENESS_BIN_S)
            self._beats_by_lateness[min(late_bin, LAST_LATENESS_BIN)] += 1
            self._beats += 1
            self._elapsed_s = now_s - started_s
            due_s = max(due_s, now_s - MAX_CATCH_UP_S)
            yield self._beats * self._period_s

    @property
    def rate_hz(self) -> float:
        return self._beats / self._elapsed_s if self._beats else 0.0

    @property
    def late_p99_ms(self) -> float:
        beats_left = 0.99 * self._beats
        for late_bin, beats in sorted(self._beats_by_lateness.items()):
            beats_left -= beats
            if beats_left <= 0:
                return 1000 * late_bin * LATENESS_BIN_S
        return 0.0
