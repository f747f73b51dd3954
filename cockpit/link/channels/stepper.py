"""Steppers: from degrees and seconds to the firmware's fine units and strides."""

import math
from collections.abc import Sequence

from cockpit.link.channels.channel import Moment
from cockpit.link.channels.needle import NeedleChannel, rate_field
from cockpit.link.devices import (
    FINE_PER_POSITION,
    FINE_PER_RATE,
    FINE_PER_STEP,
    MOST_FINE,
    STRIDE_S,
    AddStepper,
    Course,
    Drive,
    Homing,
    StepperCommand,
    StepperState,
)
from cockpit.link.records import NO_PIN
from flight.limits import clamp, limit
from panels import steppers
from panels.boards import BoardType
from panels.wiring import Fitted

DRIVES = {
    steppers.StepDirection: Drive.STEP_DIRECTION,
    steppers.X27: Drive.SIX_STATES,
    steppers.Geared: Drive.HALF_STEPS,
}
SPARE_DEG = 15  # in each leg of homing
TOLERATED_OVERSHOOT_DEG = 4
DISTRUST_S = 0.6  # after a kink; trust then takes as long again to return

SENSOR_FAULTS: dict[int, str] = {
    Homing.SENSOR_SILENT: "never fired",
    Homing.SENSOR_STUCK: "never lets go",
}


class StepperChannel(NeedleChannel[steppers.Stepper]):
    def __init__(self, hardware: BoardType, parts: Sequence[Fitted]) -> None:
        super().__init__(hardware, parts)
        self.can_fail = self._part.sensor is not None
        self._wraps = self._display.wraps
        self._course = (
            Course.WRAPPING
            if self._wraps
            else Course.MULTI_TURN
            if self._dial.is_multi_turn
            else Course.BOUNDED
        )
        self._fine_per_deg = FINE_PER_STEP * self._part.steps_per_deg
        self._fine_per_sweep = self._sweep_deg * self._fine_per_deg
        # A turn may be a fraction of a step more. Any other course ends on a whole step.
        self._span = round(self._fine_per_sweep) if self._wraps else self._steps(self._sweep_deg)
        kink_dps = math.sqrt(2 * self._part.acceleration_dps2 * TOLERATED_OVERSHOOT_DEG)
        self._kink = kink_dps / self._sweep_deg
        self._last_slope, self._kinked_s = 0.0, -math.inf

    def request(self, slot: int) -> AddStepper:
        motor = self._part
        home_deg = motor.home_from_rest_deg(self._dial)
        # A needle that has just been fitted may be below its dial, by all the travel that is spare.
        lowest_deg = min(self._sweep_deg - motor.travel_deg, home_deg, 0)
        clearance_deg = 0 if self._wraps else home_deg - lowest_deg + SPARE_DEG
        reach_deg = max(self._sweep_deg - min(home_deg, 0), 360) + clearance_deg
        search_deg = (reach_deg if motor.sensor else motor.travel_deg) + motor.backlash_deg
        pin_a, pin_b, pin_c, pin_d = [*self._pins[: len(motor.pins)], NO_PIN, NO_PIN][:4]
        fine_per_stride = self._fine_per_deg * STRIDE_S
        return AddStepper(
            slot,
            pin_a,
            pin_b,
            pin_c,
            pin_d,
            sensor_pin=self._pins[-1] if motor.sensor else NO_PIN,
            drive=DRIVES[type(motor)],
            course=self._course,
            is_reversed=motor.reverse != (self._dial.sweep_deg < 0),
            position_bits=math.ceil(self._span / FINE_PER_POSITION).bit_length(),
            span=self._span,
            home=self._steps(home_deg % 360 if self._wraps else home_deg),
            clearance=self._steps(clearance_deg),
            search=self._steps(search_deg + SPARE_DEG),
            backlash=self._steps(motor.backlash_deg),
            top_speed=int(motor.speed_dps * fine_per_stride),
            homing_speed=int(motor.homing_dps * fine_per_stride),
            acceleration=int(motor.acceleration_dps2 * fine_per_stride * STRIDE_S),
        )

    def commands(self, moment: Moment) -> list[StepperCommand]:
        share, per_s = self._aim(moment)
        position = round(min(share * self._fine_per_sweep, self._span) / FINE_PER_POSITION)
        rate = rate_field(per_s * self._fine_per_sweep * STRIDE_S / FINE_PER_RATE)
        return [StepperCommand(self._display.value_in(moment.values) is None, position, rate)]

    def shown(self, states: Sequence[StepperState]) -> dict[str, float]:
        homing, position = states[0]
        share = position * FINE_PER_POSITION / self._fine_per_sweep
        return self._shown_at(share if homing == Homing.DONE else math.nan)

    def is_at_rest(self, states: Sequence[StepperState]) -> bool:
        return self._course is not Course.BOUNDED or states[0].position == 0

    def is_homing(self, states: Sequence[StepperState]) -> bool:
        return states[0].homing == Homing.UNDER_WAY

    def fault(self, states: Sequence[StepperState]) -> str:
        if fault := SENSOR_FAULTS.get(states[0].homing):
            return (
                f"The home sensor of '{self.name}' {fault}. Check that the motor turns, and that "
                f"the sensor joins pin {self._part.sensor} to ground at home and nowhere else."
            )
        return ""

    def _rate_to_send(self, slope: float, now_s: float) -> float:
        """A needle that keeps level with a reading overshoots when that stops or turns faster than
        the motor can. So after such a kink, it hangs back by its braking distance for a while.
        """
        if abs(slope - self._last_slope) > self._kink:
            self._kinked_s = now_s
        self._last_slope = slope
        return slope * clamp((now_s - self._kinked_s) / DISTRUST_S - 1, 0.0, 1.0)

    def _steps(self, length_deg: float) -> int:
        """A whole number of them, in fine units."""
        fine = FINE_PER_STEP * round(length_deg * self._part.steps_per_deg)
        return limit(fine, MOST_FINE)
