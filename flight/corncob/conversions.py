"""Between a pilot's terms and the game's: `Controls` to inputs, and the state to `Readings`."""

from collections.abc import Sequence
from typing import NamedTuple

from flight import airfield
from flight.controls import Controls
from flight.corncob import gear
from flight.corncob.arithmetic import ONE
from flight.corncob.editions import Edition
from flight.corncob.geometry import LONGEST, TURN, Triple
from flight.corncob.inputs import FULL_STICK, FULL_THROTTLE, IDLE, Inputs
from flight.corncob.state import WHEEL_DROP_CM, Flight, Outcome
from flight.instruments import Floats, read_instruments
from flight.limits import clamp, limit
from flight.readings import Readings
from flight.settings import EARTH, DamageEvent
from flight.units import PASS_S

FULL_TRIM = 0.2  # of the stick's travel

DEG_PER_FINE_ANGLE = 360 / TURN / ONE
CM_PER_FT = 30.5  # as the game's altimeter has it
# The dial's scale. It was drawn for a slower game: true speed is 1.6 times what it shows.
VELOCITY_PER_MPH = 39.297
MPS_PER_VELOCITY = 1 / (1600 * PASS_S)
EARTH_WEIGHT = -EARTH.gravity * LONGEST


class Whereabouts(NamedTuple):
    """In the game's units, with 16 fraction bits."""

    position: Triple
    velocity: Triple
    heading: int


def to_inputs(
    controls: Controls,
    flight: Flight,
    autopilot_toggle: bool = False,
    damage: Sequence[DamageEvent] = (),
) -> Inputs:
    edition = flight.edition
    trim = 0 if flight.autopilot.engaged else FULL_TRIM * controls.pitch_trim
    throttle = round(IDLE + (FULL_THROTTLE - IDLE) * controls.throttle)
    return Inputs(
        to_stick(controls.roll, edition),
        to_stick(controls.pitch + trim, edition),
        to_stick(-controls.rudder, edition),
        clamp(throttle, IDLE, FULL_THROTTLE),
        bool(controls.flaps),
        clamp(round(100 * controls.brakes), 0, 100),
        controls.rocket,
        autopilot_toggle,
        damage,
        _surface(flight),
    )


def to_stick(deflection: float, edition: Edition) -> int:
    full = FULL_STICK * edition.fineness
    return limit(round(full * deflection), full)


def to_place(position: Triple) -> Floats:
    """Metres north, metres east, and the altitude in feet."""
    north, west, up = position
    return north / (100 * ONE), -west / (100 * ONE), (up / ONE - WHEEL_DROP_CM) / CM_PER_FT


def to_readings(flight: Flight, controls: Controls) -> Readings:
    air, responses, outcome = flight.air, flight.responses, flight.crash.outcome
    position, velocity, (forward, left, up), (heading, pitch, roll) = flight.motion.in_full()
    north_m, east_m, altitude_ft = to_place(position)
    north, west, climb = velocity
    if outcome is Outcome.DEAD:  # it stopped where a wing or the nose struck, which can be high
        altitude_ft = min(altitude_ft, _surface(flight).height_cm / CM_PER_FT)

    # Velocities and responses keep their last values once the aircraft has stopped.
    is_moving = not flight.gear.parked and outcome is not Outcome.DEAD
    scale = flight.settings.aircraft.speed_factor / ONE if is_moving else 0
    to_mph, to_mps = scale / VELOCITY_PER_MPH, scale * MPS_PER_VELOCITY
    turn = (responses.pitch * air.up_y - responses.yaw * air.up_z) / LONGEST if is_moving else 0

    return read_instruments(
        flight,
        controls,
        north_m=north_m,
        east_m=east_m,
        altitude_ft=altitude_ft,
        attitude_deg=(
            -heading * DEG_PER_FINE_ANGLE,
            -pitch * DEG_PER_FINE_ANGLE,
            roll * DEG_PER_FINE_ANGLE,
        ),
        body_velocity_mph=(forward * to_mph, left * to_mph, up * to_mph),
        velocity_mps=(north * to_mps, west * to_mps, climb * to_mps),
        turn_rate_dps=turn * DEG_PER_FINE_ANGLE / PASS_S,
        load_g=_load_g(flight, is_moving and not outcome),
        compressions_cm=gear.wheel_compressions_cm(flight.gear),
        over_runway=flight.gear.on_ground and _surface(flight).is_runway,
        flaps_down=flight.wing.flaps_down,
        autopilot_on=flight.autopilot.engaged,
        stall_is_near=flight.protection.active,
        stalled=flight.wing.stalled,
        outcome=outcome,
    )


def _load_g(flight: Flight, is_moving: bool) -> float:
    """The seat bears every force but gravity: the lift and the spring."""
    gravity = flight.settings.world.gravity
    if not is_moving:
        return gravity / EARTH.gravity
    load: float = flight.force[2] - gravity * flight.air.up_z
    if flight.gear.on_ground:
        spring = gear.SPRING_PER_MILLE * flight.gear.compression_cm / 1000
        load += ONE * spring * flight.air.up_z / LONGEST
    return load / EARTH_WEIGHT


def _surface(flight: Flight) -> airfield.Surface:
    """Inside the rock of the airstrip in the sky counts as below its surface, which is fatal.

    A trainee passes through it, since a bounce from in there would be a jump in altitude.
    """
    north, west, up = flight.motion.position
    rock_cm = 0 if flight.settings.invulnerable else 100 * airfield.SKY_STRIP_DEPTH_M
    return airfield.surface_below(north, -west, up + rock_cm)
