"""Putting the aircraft at a start: parked, or trimmed in the air."""

from math import cos, radians, sin

from flight.airfield import GLIDE_SLOPE_DEG
from flight.arcade import forces
from flight.arcade.ground import PARKED_COMPRESSION_CM
from flight.arcade.handling import FULL_TRIM
from flight.arcade.state import Plane
from flight.arcade.vectors import Axes, Vec
from flight.controls import Controls
from flight.corncob import engine, gauges
from flight.corncob.editions import PRECISE
from flight.corncob.inputs import FULL_THROTTLE
from flight.limits import clamp, limit
from flight.settings import Settings
from flight.starts import Start
from flight.units import M_PER_FT, MPS_PER_MPH

CRUISE_MPS = 50.0
APPROACH_MPS = 40.0
FASTEST_START_MPS = 250.0
TRIMMING_ROUNDS = 20


def launch(settings: Settings) -> tuple[Plane, Controls]:
    """The aircraft at its start, and the controls that keep it steady."""
    start = settings.start
    plane = Plane(
        settings=settings,
        edition=PRECISE,
        position_m=_position_m(start),
        axes=Axes.of(radians(start.heading_deg)),
        surface=start.surface,
        flaps_down=start.is_approach,
    )
    plane.load_g = plane.gravity_mps2 / plane.tuning.gravity_mps2
    if start.altitude_ft is None:
        plane.compression_cm = PARKED_COMPRESSION_CM
        return plane, Controls()
    levers = put_in_the_air(plane, start)
    engine.set_throttle(plane.engine, round(FULL_THROTTLE * levers.throttle))
    gauges.warm_up(plane)
    return plane, levers


def put_in_the_air(plane: Plane, start: Start) -> Controls:
    speed_mps = APPROACH_MPS if start.is_approach else CRUISE_MPS
    if start.airspeed_mph is not None:
        wanted_mps = start.airspeed_mph * MPS_PER_MPH / plane.settings.aircraft.speed_factor
        speed_mps = min(wanted_mps, FASTEST_START_MPS)
    heading, path = radians(start.heading_deg), -radians(GLIDE_SLOPE_DEG) * start.is_approach
    plane.position_m, plane.on_ground = _position_m(start), False
    plane.held_altitude_m = None
    plane.velocity_mps = Axes.of(heading, path).nose * speed_mps

    # Thrust and the angle of attack each depend on the other, but only a little.
    gravity, grip = plane.gravity_mps2, plane.tuning.grip_per_s * speed_mps
    attack = 0.0
    for _ in range(TRIMMING_ROUNDS):
        plane.axes = Axes.of(heading, path + attack)
        lift, drag = forces.lift_mps2(plane), forces.drag_per_s(plane) * speed_mps
        thrust = (drag + gravity * sin(path) + lift * sin(attack) + grip) / cos(attack) - grip
        unborne = gravity * cos(path) - lift * cos(attack) - (thrust + grip) * sin(attack)
        attack = limit(path + attack + unborne / (max(thrust, 0) + grip + lift), FULL_TRIM) - path
    throttle = clamp(thrust / forces.full_thrust_mps2(plane), 0, 1)
    trim = (path + attack) / FULL_TRIM
    return Controls(throttle=round(throttle, 3), pitch_trim=round(trim, 3), flaps=plane.flaps_down)


def _position_m(start: Start) -> Vec:
    height_m = start.altitude_ft * M_PER_FT if start.altitude_ft else start.surface.height_cm / 100
    return Vec(start.north_m, -start.east_m, height_m)
