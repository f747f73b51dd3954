"""Two wheels on one undamped spring, their brakes, and the way the aircraft sits on them.

A landing is judged by how far the spring is compressed, not by the rate of sink.
"""

from flight.airfield import Surface
from flight.corncob import engine
from flight.corncob.arithmetic import NORMAL_DT, ONE, near
from flight.corncob.geometry import Vector, length
from flight.corncob.inputs import Inputs
from flight.corncob.state import PARKED_PITCH, WHEEL_DROP_CM, Fatality, Flight, Gear
from flight.limits import clamp

HALF_TRACK_CM = 1560
LEFT_WHEEL = Vector(0, HALF_TRACK_CM, -WHEEL_DROP_CM)
RIGHT_WHEEL = Vector(0, -HALF_TRACK_CM, -WHEEL_DROP_CM)
OUT_OF_REACH_CM = HALF_TRACK_CM + WHEEL_DROP_CM
STEEPEST_NEAR_GROUND = 10000  # 55° of bank or pitch

SPRING_TRAVEL_CM = 90
SPRING_PER_MILLE = 266
RIGHTING_GAIN = 32
RUNWAY_STRENGTH_CM = 540  # compression that wrecks the aircraft; twice as much kills
GRASS_STRENGTH_CM = 270

BRAKE_LOSS = 15  # of speed, in a normal pass
IDLE_LOSS = 6
STOPPING_SPEED = 100

TAIL_LIFT_SPEED = 2821
TAIL_LIFT_GAIN = 32
TAIL_SETTLE_GAIN = 256
REBOUND = 1000
STOP_GAIN = 4096

GRASS_ROLL_JOLT = 100
GRASS_PITCH_JOLT = 120


def touch_ground(flight: Flight, inputs: Inputs) -> None:
    height_cm = flight.motion.lagged_z - inputs.surface.height_cm
    if height_cm >= OUT_OF_REACH_CM:
        flight.gear.on_ground = False
        return
    _find_wheels(flight, height_cm)
    if not flight.crash.sliding:
        _compress_spring(flight, inputs, height_cm)


def stand_on_wheels(flight: Flight) -> None:
    """Fill in the gear of an aircraft that is parked, and has yet to move."""
    _find_wheels(flight, WHEEL_DROP_CM)
    flight.gear.compression_cm = flight.gear.clearance_cm + SPRING_TRAVEL_CM - WHEEL_DROP_CM


def wheel_compressions_cm(gear: Gear) -> tuple[int, int]:
    """Left and right, and negative for a wheel that hangs clear, as the higher does in a bank."""
    if not gear.on_ground:
        return -1, -1
    ground_depth_cm = gear.clearance_cm - gear.compression_cm
    return gear.left_depth_cm - ground_depth_cm, gear.right_depth_cm - ground_depth_cm


def _find_wheels(flight: Flight, height_cm: int) -> None:
    gear, motion = flight.gear, flight.motion
    if height_cm < 0 or abs(motion.lagged_roll) > STEEPEST_NEAR_GROUND:
        flight.crash.fatality = Fatality.WING_STRUCK
    elif abs(motion.lagged_pitch) > STEEPEST_NEAR_GROUND:
        flight.crash.fatality = Fatality.NOSE_STRUCK
    else:
        gear.left_depth_cm = motion.depth_of(LEFT_WHEEL)
        gear.right_depth_cm = motion.depth_of(RIGHT_WHEEL)
        gear.clearance_cm = max(gear.left_depth_cm, gear.right_depth_cm)


def _compress_spring(flight: Flight, inputs: Inputs, height_cm: int) -> None:
    gear = flight.gear
    gear.on_ground, gear.compression_cm = False, 0
    compression_cm = gear.clearance_cm + SPRING_TRAVEL_CM - height_cm
    if height_cm < 0 or compression_cm < 0:
        return
    strength_cm = RUNWAY_STRENGTH_CM if inputs.surface.is_runway else GRASS_STRENGTH_CM
    if compression_cm < strength_cm:
        gear.on_ground, gear.compression_cm = True, compression_cm
        _carry_weight(flight, inputs.dt)
        _brake(flight, inputs.brakes_pct, inputs.dt)
        return
    plunge_cm = _plunge_cm(flight)
    if compression_cm + plunge_cm >= 2 * strength_cm or plunge_cm > height_cm:
        flight.crash.fatality = Fatality.GEAR_COLLAPSED
    else:
        flight.crash.sliding = True


def _plunge_cm(flight: Flight) -> int:
    """The fall that short steps would spare a wreck.

    The game finds that the gear has given way half a pass late, and stops the fall a pass later.
    """
    steps = flight.edition.steps_per_pass
    fall_cm = -flight.motion.velocity[2] * flight.settings.aircraft.speed_factor // 16  # in a pass
    return max(3 * fall_cm * (steps - 1) // (2 * steps), 0)


def _carry_weight(flight: Flight, dt: int) -> None:
    gear = flight.gear
    flight.motion.grip()
    flight.motion.push_up(SPRING_PER_MILLE * gear.compression_cm, dt)
    tilt_cm = gear.left_depth_cm - gear.right_depth_cm
    flight.responses.roll += flight.edition.share(RIGHTING_GAIN * gear.compression_cm * tilt_cm)


def _brake(flight: Flight, brakes_pct: int, dt: int) -> None:
    """An idling engine brakes gently by itself, and parks the aircraft when it is slow enough."""
    is_idling = engine.is_idling(flight.engine)
    loss = max(BRAKE_LOSS * brakes_pct // 100, IDLE_LOSS if is_idling else 0)
    if not loss:
        return
    speed = length(flight.motion.velocity)
    flight.motion.brake(loss * dt // NORMAL_DT)
    if is_idling and speed <= STOPPING_SPEED * dt // NORMAL_DT:
        flight.motion.stop()
        flight.gear.parked = True


def balance_on_wheels(flight: Flight, dt: int) -> None:
    """The tail settles when slow and lifts when fast, between a tail stop and a nose stop."""
    pitch, response = flight.motion.lagged_pitch, flight.responses.pitch
    speed = abs(flight.motion.body_velocity[0])
    if speed <= TAIL_LIFT_SPEED:
        tail_height = pitch - PARKED_PITCH
        settle = TAIL_SETTLE_GAIN * tail_height + tail_height % 256  # Slip: a leftover low byte.
        response += near(settle * dt, NORMAL_DT)
    else:
        response -= TAIL_LIFT_GAIN * (speed - TAIL_LIFT_SPEED)

    if pitch < PARKED_PITCH and response >= 0:
        response = (-REBOUND - response) >> 1
        # Slip: it takes a fraction bit for the sign, and goes on.
        if response % ONE < ONE // 2 and not flight.edition.has_firm_stops:
            response = (REBOUND - response) >> 1
    if pitch >= 0 and response < 0:
        response = (REBOUND - response) >> 1
    if flight.edition.has_firm_stops:
        response += STOP_GAIN * (pitch - clamp(pitch, PARKED_PITCH, 0))
    flight.responses.pitch = response


def rumble(flight: Flight, surface: Surface) -> None:
    if surface.is_runway or not flight.gear.on_ground:
        return
    if flight.step_in_pass == 0:
        roll = flight.dice.within(GRASS_ROLL_JOLT)
        flight.gear.bump = flight.dice.within(GRASS_PITCH_JOLT), roll
    flight.motion.jolt(*flight.gear.bump)
