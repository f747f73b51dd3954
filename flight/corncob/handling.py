"""From stick and rudder to rotation.

A control does not set an angle. It feeds a response, which decays by a share in every pass and
turns the aircraft. All of this runs before the forces, so it feels the air of the last step.
"""

from flight.corncob import aids, autopilot, damage, gear
from flight.corncob.arithmetic import cap, near, trunc, wrap16
from flight.corncob.atmosphere import thinned
from flight.corncob.inputs import Inputs
from flight.corncob.state import Flight
from flight.limits import limit

FULL_AUTHORITY = 300  # airflow beyond this makes the controls no stronger
FASTEST_ROTATION = 3000

AILERON_GAIN = 600
ROLL_INERTIA = 8

RUDDER_GAIN = 125
STEERING_GAIN = 4 * RUDDER_GAIN
STEERING_SPEEDS = range(1501)
YAW_INERTIA = 10
FIN_GAIN = 1053
VANE_DEAD_BAND = 150
VANE_PUSH = 589824

ELEVATOR_GAIN = 125
BUILT_IN_TRIM = 5
PITCH_INERTIA = 10
STALL_NOSE_DROP = 128


def apply(flight: Flight, inputs: Inputs) -> None:
    responses, share = flight.responses, flight.edition.share
    roll, pitch, yaw = responses.roll, responses.pitch, responses.yaw

    # Work out where a whole pass would take the responses, and go one step's share of the way.
    authority = limit(flight.air.flow, FULL_AUTHORITY)
    _roll(flight, inputs.stick_roll, authority)
    _yaw(flight, inputs.rudder, authority)
    _pitch(flight, inputs.stick_pitch, authority, inputs.dt)
    damage.shake_controls(flight, authority)
    responses.roll = cap(roll + share(responses.roll - roll), FASTEST_ROTATION)
    responses.pitch = cap(pitch + share(responses.pitch - pitch), FASTEST_ROTATION)
    responses.yaw = cap(yaw + share(responses.yaw - yaw), FASTEST_ROTATION)

    flight.motion.turn(responses.yaw, responses.pitch, responses.roll, inputs.dt)
    gear.rumble(flight, inputs.surface)


def _roll(flight: Flight, stick: int, authority: int) -> None:
    """Ailerons work by the square of the airflow, so they do not reverse in a tail slide."""
    responses = flight.responses
    aileron = AILERON_GAIN * trunc(thinned(flight, stick) * authority**2, FULL_AUTHORITY)
    damping = (3 * responses.roll) >> 1
    responses.roll += near(aileron // flight.edition.fineness - damping, ROLL_INERTIA)
    responses.roll += damage.roll_bias(flight, authority)
    responses.roll += autopilot.level_wings(flight)


def _yaw(flight: Flight, pedals: int, authority: int) -> None:
    """Thin air does not weaken the rudder."""
    responses = flight.responses
    is_taxiing = flight.gear.on_ground and flight.motion.body_velocity[0] in STEERING_SPEEDS
    rudder = (STEERING_GAIN if is_taxiing else RUDDER_GAIN) * authority * pedals
    rudder //= flight.edition.fineness
    responses.yaw += near(rudder + _weathercock(flight) - responses.yaw, YAW_INERTIA)
    responses.yaw += damage.yaw_bias(flight.damage, authority)
    responses.yaw += aids.coordinate_turn(flight)


def _weathercock(flight: Flight) -> int:
    """The fin swings the nose into a sideslip."""
    sideslip = flight.motion.sideslip()
    fin = FIN_GAIN * wrap16(-flight.air.side_force)  # Slip: −32768 keeps its sign.
    if sideslip > VANE_DEAD_BAND:
        return fin + VANE_PUSH
    if sideslip < -VANE_DEAD_BAND:
        return fin - VANE_PUSH - 1
    return fin + VANE_PUSH * sideslip // VANE_DEAD_BAND if flight.edition.has_smooth_vane else fin


def _pitch(flight: Flight, stick: int, authority: int, dt: int) -> None:
    responses, edition = flight.responses, flight.edition
    pull = stick if edition.has_neutral_stick else stick + BUILT_IN_TRIM
    elevator = ELEVATOR_GAIN * authority * thinned(flight, pull) // edition.fineness
    responses.pitch += near(elevator - responses.pitch, PITCH_INERTIA)
    autopilot.hold_pitch(flight, stick)

    if flight.gear.on_ground:
        gear.balance_on_wheels(flight, dt)
        flight.protection.active = False
    elif flight.wing.stalled:
        responses.pitch += STALL_NOSE_DROP * flight.motion.body_velocity[2]
        flight.protection.active = False
    else:
        aids.protect_from_stall(flight)
