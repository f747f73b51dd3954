"""Two wheels on one undamped spring, their brakes, and the way the aircraft sits on them.

A landing is judged by how far the spring is compressed, not by the rate of sink.
"""

from flight.corncob import engine
from flight.corncob.arithmetic import NORMAL_DT, ONE, near
from flight.corncob.geometry import Vector, length
from flight.corncob.inputs import Inputs, Surface
from flight.corncob.state import PARKED_PITCH, WHEEL_DROP_CM, Fatality, Flight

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


def wheels_touching(flight: Flight) -> tuple[bool, bool]:
    """Left and right. In a bank the higher wheel hangs clear."""
    gear = flight.gear
    if not gear.on_ground:
        return False, False
    ground_depth_cm = gear.clearance_cm - gear.compression_cm
    return gear.left_depth_cm >= ground_depth_cm, gear.right_depth_cm >= ground_depth_cm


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
    if compression_cm >= 2 * strength_cm:
        flight.crash.fatality = Fatality.GEAR_COLLAPSED
    elif compression_cm >= strength_cm:
        flight.crash.sliding = True
    else:
        gear.on_ground, gear.compression_cm = True, compression_cm
        _carry_weight(flight, inputs.dt)
        _brake(flight, inputs.brakes, inputs.dt)


def _carry_weight(flight: Flight, dt: int) -> None:
    gear = flight.gear
    flight.motion.grip()
    flight.motion.push_up(SPRING_PER_MILLE * gear.compression_cm // 1000, dt)
    tilt_cm = gear.left_depth_cm - gear.right_depth_cm
    flight.responses.roll += RIGHTING_GAIN * gear.compression_cm * tilt_cm


def _brake(flight: Flight, brakes: bool, dt: int) -> None:
    """An idling engine brakes gently by itself, and parks the aircraft when it is slow enough."""
    is_idling = engine.is_idling(flight.engine)
    if not (brakes or is_idling):
        return
    speed = length(flight.motion.velocity)
    flight.motion.brake((BRAKE_LOSS if brakes else IDLE_LOSS) * dt // NORMAL_DT)
    if is_idling and speed <= STOPPING_SPEED * dt // NORMAL_DT:
        flight.motion.skid(kept=0)
        flight.gear.parked = True


def balance_on_wheels(flight: Flight, dt: int) -> None:
    """The tail settles when slow and lifts when fast, between a tail stop and a nose stop."""
    pitch, response = flight.motion.lagged_pitch, flight.responses.pitch
    speed = abs(flight.motion.body_velocity.x)
    if speed <= TAIL_LIFT_SPEED:
        tail_height = pitch - PARKED_PITCH
        settle = TAIL_SETTLE_GAIN * tail_height + tail_height % 256  # Slip: a leftover low byte.
        response += near(settle * dt, NORMAL_DT)
    else:
        response -= TAIL_LIFT_GAIN * (speed - TAIL_LIFT_SPEED)

    if pitch < PARKED_PITCH and response >= 0:
        response = (-REBOUND - response) >> 1
        if response % ONE < ONE // 2:  # Slip: it takes a fraction bit for the sign, and goes on.
            response = (REBOUND - response) >> 1
    if pitch >= 0 and response < 0:
        response = (REBOUND - response) >> 1
    flight.responses.pitch = response


def rumble(flight: Flight, surface: Surface) -> None:
    if flight.gear.on_ground and not surface.is_runway:
        roll = flight.dice.within(GRASS_ROLL_JOLT)
        pitch = flight.dice.within(GRASS_PITCH_JOLT)
        flight.motion.jolt(pitch, roll)
