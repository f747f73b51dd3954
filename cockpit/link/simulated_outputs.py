"""The simulated board's servos and lamps."""

import math

from cockpit.link import protocol
from cockpit.link.protocol import AddServo, LampState, ServoCommand, ServoState
from panels.boards import LED_PIN
from panels.outputs import LONGEST_PULSE_US, SHORTEST_PULSE_US


class SimulatedLamp:
    command_kind: type = LampState

    def __init__(self) -> None:
        self.rest()

    def obey(self, command: LampState, now_ms: float) -> None:
        self.state = command

    def rest(self) -> None:
        self.state = LampState(is_lit=0)

    def advance(self, now_ms: float) -> None:
        """A lamp needs no time."""


class Stagger:
    """Gives the servos of one board their turns to start."""

    def __init__(self) -> None:
        self._last_ms = -math.inf

    def next_turn_ms(self, now_ms: float) -> float:
        self._last_ms = max(now_ms, self._last_ms + protocol.SERVO_STAGGER_MS)
        return self._last_ms


class SimulatedServo:
    command_kind: type = ServoCommand

    @staticmethod
    def is_safe(request: AddServo) -> bool:
        return request.pin != LED_PIN and all(
            SHORTEST_PULSE_US <= ticks / protocol.SERVO_TICKS_PER_US <= LONGEST_PULSE_US
            for ticks in (request.rest_ticks, request.full_ticks)
        )

    def __init__(self, request: AddServo, stagger: Stagger) -> None:
        self._rest_ticks = request.rest_ticks
        self._span_ticks = request.full_ticks - request.rest_ticks
        self._stagger = stagger
        self._command = ServoCommand(0, 0)
        self._position = self._commanded_ms = self._now_ms = 0.0
        self._pulses_from_ms = self._pulses_until_ms = -math.inf

    @property
    def state(self) -> ServoState:
        return ServoState(round(self._position))

    @property
    def pulse_us(self) -> float | None:
        if not self._pulses_from_ms <= self._now_ms < self._pulses_until_ms:
            return None
        ticks = self._rest_ticks + math.copysign(self.state.position, self._span_ticks)
        return ticks / protocol.SERVO_TICKS_PER_US

    def obey(self, command: ServoCommand, now_ms: float) -> None:
        if now_ms >= self._pulses_until_ms:
            self._pulses_from_ms = self._stagger.next_turn_ms(now_ms)
        self._pulses_until_ms = math.inf
        self._command, self._commanded_ms, self._now_ms = command, now_ms, now_ms

    def rest(self) -> None:
        self._command = ServoCommand(0, 0)
        travel_ms = self._position / protocol.SERVO_TICKS_PER_MS
        self._pulses_until_ms = self._now_ms + travel_ms + protocol.SERVO_SETTLE_MS

    def advance(self, now_ms: float) -> None:
        moving_ms = max(now_ms - max(self._now_ms, self._pulses_from_ms), 0)
        carried_ms = min(now_ms - self._commanded_ms, protocol.CARRY_ON_MS)
        position, rate = self._command
        target = position + rate * carried_ms / protocol.RATE_PERIOD_MS
        target = max(0, min(target, abs(self._span_ticks)))
        reach = protocol.SERVO_TICKS_PER_MS * moving_ms
        self._position += max(-reach, min(target - self._position, reach))
        self._now_ms = now_ms
