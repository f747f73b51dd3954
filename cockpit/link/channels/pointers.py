"""Servos and meters."""

from collections.abc import Sequence
from functools import cached_property

from cockpit.link.channels.channel import Moment
from cockpit.link.channels.needle import NeedleChannel, rate_field
from cockpit.link.devices import (
    SERVO_RATE_PERIOD_MS,
    SERVO_TICKS_PER_US,
    AddMeter,
    AddServo,
    Duty,
    ServoCommand,
    ServoState,
)
from panels.outputs import Meter, Servo


class ServoChannel(NeedleChannel[Servo]):
    @cached_property
    def _ends_ticks(self) -> list[int]:
        return [round(SERVO_TICKS_PER_US * width_us) for width_us in self._part.pulse_us]

    @cached_property
    def _span_ticks(self) -> int:
        return abs(self._ends_ticks[1] - self._ends_ticks[0])

    def request(self, slot: int) -> AddServo:
        return AddServo(slot, *self._pins, *self._ends_ticks)

    def commands(self, moment: Moment) -> list[ServoCommand]:
        share, per_s = self._aim(moment)
        rate = rate_field(per_s * self._span_ticks * SERVO_RATE_PERIOD_MS / 1000)
        return [ServoCommand(round(share * self._span_ticks), rate)]

    def shown(self, states: Sequence[ServoState]) -> dict[str, float]:
        return self._shown_at(states[0].position / self._span_ticks)

    def is_at_rest(self, states: Sequence[ServoState]) -> bool:
        return states[0].position == 0


class MeterChannel(NeedleChannel[Meter]):
    @cached_property
    def _ends(self) -> list[int]:
        return [round(2.55 * duty_pct) for duty_pct in self._part.duty_pct]

    def request(self, slot: int) -> AddMeter:
        return AddMeter(slot, *self._pins, *self._ends)

    def commands(self, moment: Moment) -> list[Duty]:
        rest, full = self._ends
        return [Duty(round(rest + self._aim(moment)[0] * (full - rest)))]

    def shown(self, states: Sequence[Duty]) -> dict[str, float]:
        rest, full = self._ends
        return self._shown_at((states[0].level - rest) / (full - rest))
