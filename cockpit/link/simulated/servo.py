"""The simulated servo."""

import math
from collections.abc import Sequence

from cockpit.link import devices
from cockpit.link.devices import AddServo, ServoCommand, ServoState
from cockpit.link.simulated.device import Device
from flight.limits import clamp, limit


class Servo(Device):
    request: AddServo

    def start(self) -> None:
        self._span_ticks = self.request.full_ticks - self.request.rest_ticks
        self._command = ServoCommand(0, 0)
        self._position = self._commanded_ms = 0.0
        self._pulses_from_ms = self._pulses_until_ms = -math.inf

    @property
    def pulse_us(self) -> float | None:
        if not self._pulses_from_ms <= self._now_ms < self._pulses_until_ms:
            return None
        ticks = self.request.rest_ticks + math.copysign(round(self._position), self._span_ticks)
        return ticks / devices.SERVO_TICKS_PER_US

    def obey(self, commands: Sequence[ServoCommand]) -> None:
        if self._now_ms >= self._pulses_until_ms:
            turn_ms = max(self._now_ms, self._wiring.last_servo_start_ms + devices.SERVO_STAGGER_MS)
            self._pulses_from_ms = self._wiring.last_servo_start_ms = turn_ms
        self._pulses_until_ms = math.inf
        self._command, self._commanded_ms = commands[0], self._now_ms

    def states(self) -> list[ServoState]:
        return [ServoState(round(self._position))]

    def rest(self) -> None:
        self._command = ServoCommand(0, 0)
        travel_ms = self._position / devices.SERVO_TICKS_PER_MS
        self._pulses_until_ms = self._now_ms + travel_ms + devices.SERVO_SETTLE_MS

    def advance(self, now_ms: float) -> None:
        moving_ms = max(now_ms - max(self._now_ms, self._pulses_from_ms), 0)
        carried_ms = min(now_ms - self._commanded_ms, devices.CARRY_ON_MS)
        position, rate = self._command
        target = position + rate * carried_ms / devices.SERVO_RATE_PERIOD_MS
        target = clamp(target, 0, abs(self._span_ticks))
        reach = devices.SERVO_TICKS_PER_MS * moving_ms
        self._position += limit(target - self._position, reach)
        self._now_ms = now_ms
