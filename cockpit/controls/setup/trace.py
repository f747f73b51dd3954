"""What one axis has done since the pilot was asked to move something."""

import math
from collections import deque
from statistics import median

from cockpit.controls.guess import AT_AN_END_BEYOND
from flight import STEP_S


def steps(seconds: float) -> int:
    return round(seconds / STEP_S)


SPIKE_STEPS = steps(0.05)  # what lasts under half of this is a dirty track, and no movement
STILL_STEPS = steps(0.25)
STILL_WITHIN = 0.08
HOME_WITHIN = 0.25  # of the way out to the peak
TURN = 0.15  # to go back by this much is to turn round
MOST_TURNS = 8  # an axis that makes more has no hand on it


class Trace:
    def __init__(self, level: float | None) -> None:
        # An axis that has not reported may truly be at 0, or where it first says that it is.
        self._homes = [0.0] if level is None else []
        self.low, self.high = math.inf, -math.inf
        self.left_at_step: int | None = None
        self._raw: deque[float] = deque(maxlen=STILL_STEPS)
        self._smooth: deque[float] = deque(maxlen=STILL_STEPS)
        self._step = self.turns = self._heading = self._first_heading = 0
        self._farthest = 0.0
        self.add(level)

    def add(self, raw: float | None) -> None:
        """Called once in each step."""
        self._step += 1
        if raw is None:
            return
        if not self._raw:
            self._homes.append(raw)
            self._farthest = raw
            self._raw.extend([raw] * SPIKE_STEPS)
        self._raw.append(raw)
        level = median(list(self._raw)[-SPIKE_STEPS:])
        self._smooth.append(level)
        self.low, self.high = min(self.low, level), max(self.high, level)

        way = level - self._farthest
        if way * self._heading > 0:
            self._farthest = level
        elif abs(way) > TURN:
            self._farthest, self._heading = level, 1 if way > 0 else -1
            self.turns += 1
            self._first_heading = self._first_heading or self._heading
            self.left_at_step = self.left_at_step or self._step

    @property
    def span(self) -> float:
        return max(self.high - self.low, 0)

    @property
    def first(self) -> float:
        return self._homes[-1]

    @property
    def began_at_an_end(self) -> bool:
        return abs(self._homes[0]) > AT_AN_END_BEYOND

    @property
    def level(self) -> float | None:
        return self._smooth[-1] if self._smooth else None

    @property
    def is_noise(self) -> bool:
        return self.turns > MOST_TURNS

    @property
    def is_still(self) -> bool:
        return len(self._smooth) == STILL_STEPS and _spread(self._smooth) < STILL_WITHIN

    @property
    def rest(self) -> float:
        return median(self._smooth)

    @property
    def jitter(self) -> float:
        """Either way, at rest."""
        return _spread(deque(self._raw, maxlen=STILL_STEPS // 2)) / 2

    @property
    def peak(self) -> float:
        """If it has gone far both ways, the first way is the one that was asked for."""
        rest = self.rest
        first, then = (self.high, self.low) if self._first_heading > 0 else (self.low, self.high)
        return first if 2 * abs(first - rest) >= abs(then - rest) else then

    def has_gone_out_and_back(self, least: float) -> bool:
        if self.span < least or not self.is_still:
            return False
        rest, reach = self.rest, abs(self.peak - self.rest)
        return reach >= least and any(
            abs(rest - home) < HOME_WITHIN * reach for home in self._homes
        )


def _spread(levels: deque[float]) -> float:
    return max(levels) - min(levels)
