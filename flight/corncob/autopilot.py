"""The autopilot, and the beginner's aid, which borrows its way of seeking a pitch."""

from flight.corncob import wing
from flight.corncob.arithmetic import fill, near, times, trunc, twin, wrap16
from flight.corncob.geometry import ANGLE_PER_RADIAN, length
from flight.corncob.inputs import FULL_STICK
from flight.corncob.state import Flight
from flight.limits import clamp, limit

LEVEL_CLIMB = 150  # a climb or sink slower than this counts as level flight
SLOWEST_SEEKING = 3900
FASTEST_SEEKING = 15500
# The pitch that holds level flight low over Earth, at each eighth of the table's speed.
LEVEL_PITCH = {2: -2109, 3: -1507, 4: -1005, 5: -772, 6: -671, 7: -571, 8: -500}
LEVEL_PITCH_TABLE_SPEED = 15591
STEEPEST_NOSE_UP_ERROR = -2000
STEEPEST_NOSE_DOWN_ERROR = 3200
AUTOPILOT_SOFTNESS = 70
BEGINNER_SOFTNESS = 4 * AUTOPILOT_SOFTNESS

# The original's autopilot.
LEVELLER_LARGEST_BANK = 25  # so that it rolls at 5°/s
LARGEST_HEAVE = 150
LARGEST_SINK = 50
SINK_GAIN = 20
CAPTURE_CLIMBS = range(16)  # Slip: −15..15 was meant, but the comparison is unsigned.
HEIGHT_GAIN = 655

# The firm one.
FIRM_LARGEST_BANK = 100
OVERRIDING_STICK = FULL_STICK // 25
CM_PER_CLIMB = 6  # of error in height, for each unit of climb that mends it
FASTEST_RETURN = 400


def level_wings(flight: Flight) -> int:
    if not flight.autopilot.engaged:
        return 0
    largest = FIRM_LARGEST_BANK if flight.edition.has_firm_autopilot else LEVELLER_LARGEST_BANK
    return twin(limit(wrap16(-flight.motion.lagged_roll), largest)) >> 2


def hold_pitch(flight: Flight, stick: int) -> None:
    autopilot = flight.autopilot
    is_level = abs(flight.motion.velocity[2]) < LEVEL_CLIMB
    if flight.edition.has_firm_autopilot:
        is_overridden = abs(stick) > OVERRIDING_STICK * flight.edition.fineness
        autopilot.altitude_locked &= autopilot.engaged and not is_overridden
        if autopilot.engaged:
            _hold_altitude_firmly(flight, is_level)
            return
    if flight.settings.beginner and not flight.wing.stalled and not is_level:
        _seek_level_pitch(flight)
    if autopilot.engaged and is_level:
        _hold_altitude(flight)
    elif autopilot.engaged:
        _seek_level_pitch(flight)  # so a beginner's autopilot corrects twice


def _seek_level_pitch(flight: Flight) -> None:
    speed = length(flight.motion.velocity)
    if speed < SLOWEST_SEEKING:
        flight.autopilot.engaged = False
        return
    eighth, beyond = divmod(
        8 * clamp(speed, SLOWEST_SEEKING + 1, FASTEST_SEEKING), LEVEL_PITCH_TABLE_SPEED
    )
    rise = LEVEL_PITCH[eighth + 1] - LEVEL_PITCH[eighth]
    level_pitch = LEVEL_PITCH[eighth] + trunc(rise * beyond, LEVEL_PITCH_TABLE_SPEED)
    flight.responses.pitch += _correction(flight, level_pitch)


def _correction(flight: Flight, wanted_pitch: int) -> int:
    error = flight.motion.lagged_pitch - wanted_pitch
    error = clamp(error, STEEPEST_NOSE_UP_ERROR, STEEPEST_NOSE_DOWN_ERROR)
    return near(fill(error), AUTOPILOT_SOFTNESS if flight.autopilot.engaged else BEGINNER_SOFTNESS)


def _hold_altitude(flight: Flight) -> None:
    autopilot, motion, responses = flight.autopilot, flight.motion, flight.responses
    climb, body_climb = motion.velocity[2], motion.body_velocity[2]
    heave = limit(body_climb - autopilot.previous_body_vz, LARGEST_HEAVE)
    sink = limit(-climb, LARGEST_SINK)
    responses.pitch += (twin(heave) >> 3) + SINK_GAIN * sink * abs(sink)
    autopilot.previous_body_vz = body_climb

    if climb not in CAPTURE_CLIMBS:
        autopilot.altitude_locked = False
    elif autopilot.altitude_locked:
        responses.pitch += HEIGHT_GAIN * (autopilot.locked_height_cm - motion.lagged_z)
    else:
        autopilot.altitude_locked, autopilot.locked_height_cm = True, motion.lagged_z


def _hold_altitude_firmly(flight: Flight, is_level: bool) -> None:
    """It asks the wing for the level pitch, not the table, so it works in any air."""
    autopilot, motion = flight.autopilot, flight.motion
    speed = length(velocity := motion.velocity)
    if speed < SLOWEST_SEEKING:
        autopilot.engaged = False
        return
    if not autopilot.altitude_locked:
        autopilot.altitude_locked, autopilot.locked_height_cm = is_level, motion.lagged_z
    too_low_cm = autopilot.locked_height_cm - motion.lagged_z
    climb = near(too_low_cm, CM_PER_CLIMB * flight.settings.aircraft.speed_factor)
    climb = limit(climb, FASTEST_RETURN)
    rise = wing.sink_to_carry_weight(flight) + climb + limit(climb - velocity[2], LEVEL_CLIMB) // 2
    wanted_pitch = -min(ANGLE_PER_RADIAN * rise // speed, wing.steepest_steady_angle(flight))
    # Upside down, a pull would lower the nose.
    flight.responses.pitch += times(flight.air.up_z, _correction(flight, wanted_pitch))
