"""Stepper motors: their kinds, and where a dial lies on a motor's travel."""

import math
from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from flight.limits import clamp
from panels.boards import Use
from panels.dial import Dial
from panels.display import Display, Form
from panels.mistake import Problem
from panels.outputs import Output
from panels.parts import Pin, SeveralPins, Wire

CLEAR_OF_STOP_DEG = 5
MOST_STEPS = 1_000_000  # from end to end
FEWEST_STEPS = 8
# What the firmware's integers can do.
SLOWEST_STEPS_PER_S = 10
ACCELERATIONS_STEPS_PER_S2 = 500, 500_000
MOST_BACKLASH_STEPS = 1000

TRAVEL_KEYS = [("sensor",), ("travel_deg",), ("home_deg",), ("backlash_deg",)]

Positive = Annotated[float, Field(gt=0, le=1e6)]


class Stepper(SeveralPins, Output):
    """Degrees are the needle's. The defaults are those of an X27.168, with room to spare."""

    FORM = Form.NEEDLE
    FASTEST_STEPS_PER_S: ClassVar[int] = 2400
    HAS_OWN_STOP: ClassVar[bool] = True

    steps_per_turn: Positive
    reverse: bool = False
    backlash_deg: Annotated[float, Field(ge=0, le=45)] = 0
    speed_dps: Positive = 500
    acceleration_dps2: Positive = 3000
    homing_dps: Positive = 150  # any faster, and the needle bounces off the stop
    travel_deg: Positive = 315  # from stop to stop
    sensor: Pin | None = None
    home_deg: float | None = None  # where on the dial the stop or the sensor is

    @property
    def needs_timer(self) -> bool:
        return True

    @property
    def steps_per_deg(self) -> float:
        return self.steps_per_turn / 360

    def wires(self) -> Iterator[Wire]:
        yield from super().wires()
        if self.sensor:
            yield Wire(("sensor",), self.sensor, Use.SENSE)

    def home_from_rest_deg(self, dial: Dial) -> float:
        """Positive is towards the dial's high end."""
        if self.home_deg is not None:
            return dial.from_rest_deg(self.home_deg)
        if self.sensor:
            return dial.from_rest_deg(dial.zero_deg)
        spare_deg = self.travel_deg - abs(dial.sweep_deg) - self.backlash_deg
        return -clamp(spare_deg / 2, 0, CLEAR_OF_STOP_DEG)

    def has_stops(self, dial: Dial) -> bool:
        """One with a sensor that is asked for whole turns is taken to have had its stop cut off."""
        is_travel_given = "travel_deg" in self.model_fields_set
        return is_travel_given or not (self.sensor and abs(dial.sweep_deg) >= 360)

    def problems(self, display: Display) -> Iterator[Problem]:
        assert display.dial
        for misfit in self._misfits(display.dial, is_endless=display.wraps):
            yield misfit._replace(basis=TRAVEL_KEYS)
        sweep_deg = abs(display.dial.sweep_deg)
        limits = {
            "speed_dps": (self.speed_dps, SLOWEST_STEPS_PER_S, self.FASTEST_STEPS_PER_S),
            "homing_dps": (self.homing_dps, SLOWEST_STEPS_PER_S, self.FASTEST_STEPS_PER_S),
            "acceleration_dps2": (self.acceleration_dps2, *ACCELERATIONS_STEPS_PER_S2),
            "backlash_deg": (self.backlash_deg, 0, MOST_BACKLASH_STEPS),
            "travel_deg": (self.travel_deg, 0, MOST_STEPS),
        }
        for key, (value, *steps) in limits.items():
            if not steps[0] <= value * self.steps_per_deg <= steps[1]:
                low, high = (bound / self.steps_per_deg for bound in steps)
                allowed = f"`{key}` must be from {math.ceil(low)} to {math.floor(high)}"
                yield Problem((key,), f"with {self.steps_per_turn:g} steps a turn, {allowed}.")
        if not FEWEST_STEPS <= sweep_deg * self.steps_per_deg <= MOST_STEPS:
            yield Problem(
                ("steps_per_turn",),
                f"the dial is {sweep_deg * self.steps_per_deg:,.0f} steps long, and must be from "
                f"{FEWEST_STEPS} to {MOST_STEPS:,}. Change the dial or `steps_per_turn`.",
            )

    def _misfits(self, dial: Dial, is_endless: bool) -> Iterator[Problem]:
        home_deg, sweep_deg = self.home_from_rest_deg(dial), abs(dial.sweep_deg)
        needed_deg = sweep_deg - min(home_deg, 0) + self.backlash_deg
        if not (self.HAS_OWN_STOP or self.sensor or "travel_deg" in self.model_fields_set):
            yield Problem(
                (),
                "this motor has no stop of its own to home against. Give it a home sensor with "
                "`sensor: PIN` or, if you have built stops, their angle as `travel_deg`.",
            )
        elif self.sensor and not -360 <= home_deg <= sweep_deg:
            yield Problem(("home_deg",), "the sensor must be on the dial, or just below it.")
        elif not self.sensor and home_deg > 0:
            message = f"the stop must lie beyond the dial's low end, at {dial.rest_deg:g}°."
            yield Problem(("home_deg",), message)
        elif self.has_stops(dial) and (is_endless or needed_deg > self.travel_deg):
            remedy = "give it a home sensor with `sensor: PIN`"
            if self.sensor:
                remedy = "remove `travel_deg`" if sweep_deg >= 360 else "set `travel_deg: 360`"
            yield Problem(
                (),
                f"the dial needs {'whole turns' if is_endless else f'{needed_deg:g}°'}, and the "
                f"motor has {self.travel_deg:g}° between its stops. Shorten the dial or, if the "
                f"motor has no stops, {remedy}.",
            )


class X27(Stepper):
    PINS = ("contact 1", "contact 2", "contact 3", "contact 4")

    steps_per_turn: Positive = 1080


class StepDirection(Stepper):
    PINS = ("step", "direction")
    FASTEST_STEPS_PER_S = 8000

    steps_per_turn: Positive = 4320


class Geared(Stepper):
    """The 28BYJ-48, in half steps. It starts at up to 600 of them a second, and runs to 1000."""

    PINS = ("IN1", "IN2", "IN3", "IN4")
    HAS_OWN_STOP = False

    steps_per_turn: Positive = 4096
    speed_dps: Positive = 60
    acceleration_dps2: Positive = 200
    homing_dps: Positive = 45
    travel_deg: Positive = 360
