"""What all needles share: a dial, and a rate to carry on at."""

import math
from collections.abc import Sequence

from cockpit.link.channels.channel import Channel, Moment
from cockpit.link.devices import RATE
from flight.limits import clamp, limit
from panels.boards import BoardType
from panels.dial import Dial
from panels.parts import Part
from panels.wiring import Fitted


class NeedleChannel[Kind: Part](Channel[Kind]):
    def __init__(self, hardware: BoardType, parts: Sequence[Fitted]) -> None:
        super().__init__(hardware, parts)
        [display] = self.displays
        assert display.dial
        self._display = display
        self._dial = dial = display.dial
        sweeps = [(deg - dial.rest_deg) / dial.sweep_deg for deg in dial.angles_deg]
        self._share_for = Dial(dial.values, tuple(sweeps)).needle_deg
        self._sweep_deg = abs(dial.sweep_deg)
        self._wraps = False
        self._slope = Slope()

    def _aim(self, moment: Moment) -> tuple[float, float]:
        """Where it should be when the frame arrives, and how fast it moves: in sweeps from rest."""
        values, now_s, lead_s = moment
        share = self._share_for(self._display.value_in(values))
        slope = self._slope.per_second(share, now_s, 1 if self._wraps else math.inf)
        per_s = self._rate_to_send(slope, now_s)
        share += per_s * lead_s
        return share % 1 if self._wraps else clamp(share, 0.0, 1.0), per_s

    def _rate_to_send(self, slope: float, now_s: float) -> float:
        return slope

    def _shown_at(self, share: float) -> dict[str, float]:
        return {self.name: self._dial.rest_deg + share * self._dial.sweep_deg}


def rate_field(rate: float) -> int:
    return limit(round(rate), RATE.highest)


class Slope:
    """The gentler of a value's last two slopes: a ramp has a rate, but a jump has none."""

    def __init__(self) -> None:
        self._value = 0.0
        self._time_s = -math.inf
        self._slope = 0.0

    def per_second(self, value: float, now_s: float, wraps_at: float = math.inf) -> float:
        earlier = self._slope
        if now_s > self._time_s:
            self._slope = math.remainder(value - self._value, wraps_at) / (now_s - self._time_s)
            self._value, self._time_s = value, now_s
        if earlier * self._slope <= 0:
            return 0.0
        return earlier if abs(earlier) < abs(self._slope) else self._slope
