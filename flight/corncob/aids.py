"""The help that a pilot gets: with turns, against stalls, as a beginner, and from the autopilot."""

from flight.corncob.arithmetic import (
    ONE,
    clamp,
    fill,
    limit,
    near,
    times,
    trunc,
    twin,
    whole,
    wrap16,
    wrap32,
)
from flight.corncob.atmosphere import thinned
from flight.corncob.geometry import length
from flight.corncob.state import Air, Flight

TURN_AID_GAIN = 3859
TURN_AID_SLOWEST_AIRFLOW = 30

PROTECTED_SHARE = 58000  # of 65536: protection starts at 88.5% of the stall angle

LEVEL_CLIMB = 150  # a climb or sink slower than this counts as level flight
SLOWEST_SEEKING = 3900
FASTEST_SEEKING = 15500
# The pitch that holds level flight, at each eighth of the table's speed.
LEVEL_PITCH = {2: -2109, 3: -1507, 4: -1005, 5: -772, 6: -671, 7: -571, 8: -500}
LEVEL_PITCH_TABLE_SPEED = 15591
STEEPEST_NOSE_UP_ERROR = -2000
STEEPEST_NOSE_DOWN_ERROR = 3200
AUTOPILOT_SOFTNESS = 70
BEGINNER_SOFTNESS = 4 * AUTOPILOT_SOFTNESS

LEVELLER_LARGEST_BANK = 25
LARGEST_HEAVE = 150
LARGEST_SINK = 50
SINK_GAIN = 20
CAPTURE_CLIMBS = range(16)  # Slip: −15..15 was meant, but the comparison is unsigned.
HEIGHT_GAIN = 655


def coordinate_turn(air: Air) -> int:
    """Yaw towards the low wing."""
    if air.flow < TURN_AID_SLOWEST_AIRFLOW:
        return 0
    return near(ONE * times(times(air.up_y, air.up_z), TURN_AID_GAIN), -air.flow)


def protect_from_stall(flight: Flight) -> None:
    """Ease the pitch response when the angle of attack is about to pass the safe one."""
    wing, protection, responses = flight.wing, flight.protection, flight.responses
    safe_angle = thinned(flight, whole(PROTECTED_SHARE * wing.stall_angle))
    forecast = abs(wrap16(2 * wing.angle_of_attack - wing.previous_angle_of_attack))
    if protection.active:
        protection.active = abs(whole(responses.pitch)) >= protection.pitch_rate
    else:
        protection.active = forecast >= safe_angle
    if protection.active:
        # Slip: if it has stayed on while the forecast is safe, this amplifies the response.
        responses.pitch = wrap32(_per_unit(responses.pitch, wrap16(forecast)) * safe_angle)
        protection.pitch_rate = abs(whole(responses.pitch))


def _per_unit(response: int, forecast: int) -> int:
    if forecast == 0:  # as the original's library divides by zero
        return response + (1 if response >= 0 else -1)
    return near(response, forecast)


def level_wings(flight: Flight) -> int:
    if not flight.autopilot.engaged:
        return 0
    return twin(limit(wrap16(-flight.motion.lagged_roll), LEVELLER_LARGEST_BANK)) >> 2


def hold_pitch(flight: Flight) -> None:
    """A beginner and the autopilot share one seeker, so a beginner's autopilot corrects twice."""
    is_level = abs(flight.motion.velocity.z) < LEVEL_CLIMB
    if flight.settings.beginner and not flight.wing.stalled and not is_level:
        _seek_level_pitch(flight)
    if flight.autopilot.engaged:
        if is_level:
            _hold_altitude(flight)
        else:
            _seek_level_pitch(flight)


def _seek_level_pitch(flight: Flight) -> None:
    speed = length(flight.motion.velocity)
    if speed < SLOWEST_SEEKING:
        flight.autopilot.engaged = False
        return
    error = flight.motion.lagged_pitch - _level_pitch(speed)
    error = clamp(error, STEEPEST_NOSE_UP_ERROR, STEEPEST_NOSE_DOWN_ERROR)
    softness = AUTOPILOT_SOFTNESS if flight.autopilot.engaged else BEGINNER_SOFTNESS
    flight.responses.pitch += near(fill(error), softness)


def _level_pitch(speed: int) -> int:
    speed = clamp(speed, SLOWEST_SEEKING + 1, FASTEST_SEEKING)
    eighth, beyond = divmod(8 * speed, LEVEL_PITCH_TABLE_SPEED)
    rise = LEVEL_PITCH[eighth + 1] - LEVEL_PITCH[eighth]
    return LEVEL_PITCH[eighth] + trunc(rise * beyond, LEVEL_PITCH_TABLE_SPEED)


def _hold_altitude(flight: Flight) -> None:
    autopilot, motion, responses = flight.autopilot, flight.motion, flight.responses
    heave = limit(motion.body_velocity.z - autopilot.previous_body_vz, LARGEST_HEAVE)
    sink = limit(-motion.velocity.z, LARGEST_SINK)
    responses.pitch += (twin(heave) >> 3) + SINK_GAIN * sink * abs(sink)
    autopilot.previous_body_vz = motion.body_velocity.z

    if motion.velocity.z not in CAPTURE_CLIMBS:
        autopilot.altitude_locked = False
    elif autopilot.altitude_locked:
        responses.pitch += HEIGHT_GAIN * (autopilot.locked_height_cm - motion.lagged_z)
    else:
        autopilot.altitude_locked = True
        autopilot.locked_height_cm = motion.lagged_z
