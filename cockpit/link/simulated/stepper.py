"""The simulated stepper. It keeps the firmware's limits, in floats, and turns a `Shaft`."""

import math
from collections.abc import Generator, Iterator, Sequence

from cockpit.link.devices import (
    CARRY_ON_MS,
    FINE_PER_POSITION,
    FINE_PER_RATE,
    FINE_PER_STEP,
    STRIDE_S,
    AddStepper,
    Course,
    Homing,
    StepperCommand,
    StepperState,
)
from cockpit.link.records import NO_PIN
from cockpit.link.simulated.device import Device, Shaft
from flight.limits import clamp, limit

STRIDE_MS = 1000 * STRIDE_S
STEP_AT_LEAD = 11 / 16 * FINE_PER_STEP
ABSENT = StepperCommand(is_absent=1, position=0, rate=0)


class Stepper(Device):
    request: AddStepper

    def start(self) -> None:
        self._up = -1 if self.request.is_reversed else 1
        self._wraps = self.request.course == Course.WRAPPING
        self.shaft = self._wiring.shafts.setdefault(self.request.pin_a, self._well_made_shaft())
        self._homing = Homing.UNDER_WAY
        self._run: Iterator[None] | None = None  # it yields after each stride
        self._command, self._commanded_ms = ABSENT, 0.0
        self._stride_ms = self._now_ms
        self._speed = self._lead = self._position = self._slack = 0.0

    def obey(self, commands: Sequence[StepperCommand]) -> None:
        self._command, self._commanded_ms = commands[0], self._now_ms
        self._run = self._run or self._home_and_follow()

    def states(self) -> list[StepperState]:
        position = self._on_the_dial(self._position - self._lead) * (self._homing is Homing.DONE)
        limit = 1 << self.request.position_bits
        return [StepperState(self._homing, round(position / FINE_PER_POSITION) % limit)]

    def rest(self) -> None:
        self._command = ABSENT
        if self._homing in (Homing.SENSOR_SILENT, Homing.SENSOR_STUCK):
            self._run = None

    def advance(self, now_ms: float) -> None:
        self._now_ms = now_ms
        while self._stride_ms + STRIDE_MS <= now_ms:
            self._stride_ms += STRIDE_MS
            if self._run:
                next(self._run, None)

    def _well_made_shaft(self) -> Shaft:
        """For a motor that nobody has fitted one to. It is a little way above its home."""
        request = self.request
        steps = request.span // FINE_PER_STEP
        start = self._up * min(steps // 8, 300)
        if request.sensor_pin == NO_PIN:
            return Shaft(start, stops=(0, math.inf) if self._up > 0 else (-math.inf, 0))
        shaft = Shaft(start, sensor=(-3, 0) if self._up > 0 else (0, 3))
        if self._wraps:
            shaft.sensor_every = request.span / FINE_PER_STEP
        return shaft

    def _home_and_follow(self) -> Iterator[None]:
        self._homing = Homing.UNDER_WAY
        self._homing = yield from self._home()
        while self._homing is Homing.DONE:
            self._follow()
            yield

    def _home(self) -> Generator[None, None, Homing]:
        """A step at a time, at the homing speed."""
        request, has_sensor = self.request, self.request.sensor_pin != NO_PIN
        steps_a_stride = min(request.homing_speed, request.top_speed) / FINE_PER_STEP
        due, clearance = 0.0, request.clearance
        for way in (1, -1) if has_sensor else (-1,):
            for gone in range(0, request.search, FINE_PER_STEP):
                is_at_sensor = has_sensor and self.shaft.is_at_sensor
                clearance *= not is_at_sensor
                if is_at_sensor if way < 0 else not is_at_sensor and gone >= clearance:
                    break
                while due < 1:
                    due += steps_a_stride
                    yield
                due -= 1
                self.shaft.turn(way * self._up)
            else:
                if has_sensor:
                    return Homing.SENSOR_STUCK if way > 0 else Homing.SENSOR_SILENT
        self._position = min(request.home, request.span)
        return Homing.DONE

    def _follow(self) -> None:
        request, before = self.request, self._speed
        wanted = limit(self._wanted_speed(), request.top_speed)
        if not self._wraps:
            shaft = self._position + self._slack
            most = self._stoppable(request.span + request.backlash - shaft)
            wanted = clamp(wanted, -self._stoppable(shaft), most)
        speed = before + limit(wanted - before, request.acceleration)
        slack = clamp(self._slack + speed, 0, request.backlash)
        self._position += speed - (slack - self._slack)
        self._speed, self._slack = speed, slack
        self._lead += speed
        if abs(self._lead) > STEP_AT_LEAD:
            steps = round(self._lead / FINE_PER_STEP)
            self._lead -= steps * FINE_PER_STEP
            self.shaft.turn(steps * self._up)

    def _wanted_speed(self) -> float:
        request, (is_absent, position, rate) = self.request, self._command
        if is_absent and request.course != Course.BOUNDED:
            return 0
        age_ms = self._stride_ms - STRIDE_MS - self._commanded_ms
        speed = 0 if is_absent else rate * FINE_PER_RATE
        target = 0 if is_absent else min(position * FINE_PER_POSITION, request.span)
        gap = target + speed * min(age_ms, CARRY_ON_MS) / STRIDE_MS - self._position
        gap = math.remainder(gap, request.span if self._wraps else math.inf)
        if abs(lean := gap + 8 * speed) > FINE_PER_STEP / 2:
            gap += request.backlash * (lean > 0) - self._slack
        closing = min(abs(gap) / 4, self._stoppable(abs(gap)))
        return speed * (age_ms < CARRY_ON_MS) + math.copysign(closing, gap)

    def _stoppable(self, room: float) -> float:
        braking = 7 / 8 * self.request.acceleration
        room = max(room, 0)
        return min(room, math.sqrt(2 * braking * room + braking**2 / 4) - braking / 2)

    def _on_the_dial(self, position: float) -> float:
        span = self.request.span
        return position % span if self._wraps else clamp(position, 0, span)
