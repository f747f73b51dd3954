"""Putting an aircraft at a start: parked, trimmed in the air, or relocated in mid-flight."""

from collections.abc import Callable
from math import isqrt

from flight.airfield import GLIDE_SLOPE_DEG
from flight.controls import Controls
from flight.corncob import atmosphere, engine, forces, gauges, gear, wing
from flight.corncob.arithmetic import NORMAL_DT, ONE, near, wrap16
from flight.corncob.conversions import CM_PER_FT, VELOCITY_PER_MPH, to_inputs
from flight.corncob.editions import ORIGINAL, Edition
from flight.corncob.geometry import ANGLE_PER_RADIAN, TURN, Attitude, Vector, cos
from flight.corncob.inputs import FULL_THROTTLE
from flight.corncob.motion import Motion
from flight.corncob.rotations_precise import direction
from flight.corncob.state import PARKED_PITCH, WHEEL_DROP_CM, Flight
from flight.corncob.steps import fly_step
from flight.limits import clamp
from flight.settings import Settings
from flight.starts import Start

CRUISE_SPEED = round(200 * VELOCITY_PER_MPH)
APPROACH_SPEED = round(135 * VELOCITY_PER_MPH)
FASTEST_START = 22000  # just short of the jump in drag
SPEED_PER_SINK = 8  # thin air needs more speed, to keep the angle of attack down to 7°
RELOCATION_SPEED = 5000
TRIAL_STEPS = 10

# The original's rounding pulls the aircraft down, and lets its nose creep unless it is held up.
ROUNDING_WEIGHT = 3 * ONE
ROUNDING_TRIM = 0.12


def launch(settings: Settings, edition: Edition, kind: type[Motion]) -> tuple[Flight, Controls]:
    """The aircraft at its start, and the controls that keep it steady."""
    start = settings.start
    if start.altitude_ft is None:
        parked = kind(_position(start), Attitude(_heading(start), PARKED_PITCH))
        flight = Flight(parked, settings=settings, edition=edition)
        gear.stand_on_wheels(flight)
        return flight, Controls()

    def trial(steps: int, throttle: float, trim: float) -> Flight:
        flight = _airborne(settings, edition, kind)
        controls = Controls(throttle=throttle, pitch_trim=trim, flaps=start.is_approach)
        for _ in range(steps):
            fly_step(flight, to_inputs(controls, flight))
        return flight

    flight = _airborne(settings, edition, kind)
    trim = _zero_of(lambda trim: trial(1, 0, trim).responses.pitch, lowest=-1)
    if edition is ORIGINAL:
        trim = min(round(trim + ROUNDING_TRIM, 3), 1)
    throttle = _zero_of(lambda power: _speed(trial(TRIAL_STEPS, power, trim)) - _speed(flight), 0)
    levers = Controls(throttle=throttle, pitch_trim=trim, flaps=start.is_approach)
    engine.set_throttle(flight.engine, to_inputs(levers, flight).throttle)
    gauges.warm_up(flight)
    return flight, levers


def relocate(flight: Flight) -> None:
    """The bank, the responses and the damage stay as they are."""
    start = flight.settings.start.aloft
    attitude = Attitude(_heading(start), PARKED_PITCH, flight.motion.lagged_roll)
    flight.motion = type(flight.motion)(_position(start), attitude, Vector(RELOCATION_SPEED))
    engine.set_throttle(flight.engine, FULL_THROTTLE)
    _take_to_the_air(flight)
    flight.gauges.engine_power = gauges.steady_power(flight)


def _airborne(settings: Settings, edition: Edition, kind: type[Motion]) -> Flight:
    start, position = settings.start, _position(settings.start)
    flight = Flight(kind(position, Attitude(), Vector()), settings=settings, edition=edition)
    flight.wing.flaps_down = start.is_approach
    flight.gauges.average_load = 0
    _take_to_the_air(flight)

    sink = wing.sink_to_carry_weight(flight, ROUNDING_WEIGHT if edition is ORIGINAL else 0)
    if start.airspeed_mph is None:
        speed = max(APPROACH_SPEED if start.is_approach else CRUISE_SPEED, SPEED_PER_SINK * sink)
    else:
        speed = round(start.airspeed_mph * VELOCITY_PER_MPH / settings.aircraft.speed_factor)
    speed = min(speed, FASTEST_START)
    sink = min(sink, speed * wing.steepest_steady_angle(flight) // ANGLE_PER_RADIAN)

    slope = _angle(GLIDE_SLOPE_DEG) if start.is_approach else 0
    # With the nose up, the engine bears a little of the weight.
    sink = isqrt(sink * sink * cos(slope - ANGLE_PER_RADIAN * sink // speed) >> 15)
    attitude = Attitude(_heading(start), pitch=slope - near(direction(speed, sink), ONE))
    flight.motion = kind(position, attitude, Vector(speed, 0, -sink))
    _take_to_the_air(flight)
    return flight


def _take_to_the_air(flight: Flight) -> None:
    """Leave what a step here would have left, since the next one goes by it."""
    flight.gear.parked = flight.gear.on_ground = flight.autopilot.altitude_locked = False
    flight.air.density = atmosphere.density_at(flight.settings.world, flight.motion.lagged_z)
    forces.find(flight, NORMAL_DT)
    flight.wing.previous_angle_of_attack = flight.wing.angle_of_attack


def _zero_of(effect: Callable[[float], int], lowest: float) -> float:
    """The position of a lever, up to 1, at which an effect that grows evenly with it is nil."""
    at_lowest, at_highest = effect(lowest), effect(1)
    if at_lowest == at_highest:  # there is no air for it to work on
        return 0
    position = lowest + (1 - lowest) * at_lowest / (at_lowest - at_highest)
    return round(clamp(position, lowest, 1), 3)


def _speed(flight: Flight) -> int:
    return isqrt(sum(part * part for part in flight.motion.in_full()[1]))


def _position(start: Start) -> Vector:
    height_cm = (
        round(start.altitude_ft * CM_PER_FT) if start.altitude_ft else start.surface.height_cm
    )
    return Vector(round(100 * start.north_m), round(-100 * start.east_m), height_cm + WHEEL_DROP_CM)


def _heading(start: Start) -> int:
    return wrap16(-_angle(start.heading_deg))


def _angle(degrees: float) -> int:
    return round(degrees * TURN / 360)
