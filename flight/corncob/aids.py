"""The help that every pilot gets, in both modes: with turns, and against stalls."""

from flight.corncob.arithmetic import ONE, near, times, whole, wrap16, wrap32
from flight.corncob.atmosphere import thinned
from flight.corncob.state import Flight

TURN_AID_GAIN = 3859
TURN_AID_SLOWEST_AIRFLOW = 30

PROTECTED_SHARE = 58000  # of 65536: protection starts at 88.5% of the stall angle
RELEASE_MARGIN = 90  # half a degree, so that the stall warning does not flicker


def coordinate_turn(flight: Flight) -> int:
    """Yaw towards the low wing."""
    air, fineness = flight.air, flight.edition.fineness
    if air.flow < TURN_AID_SLOWEST_AIRFLOW:
        return 0
    pull = times(times(air.up_y * fineness, air.up_z), TURN_AID_GAIN)
    return near(ONE * pull, -air.flow * fineness)


def protect_from_stall(flight: Flight) -> None:
    """Ease the pitch response when, a pass from now, the angle of attack will not be safe."""
    wing, protection, responses = flight.wing, flight.protection, flight.responses
    safe_angle = thinned(flight, whole(PROTECTED_SHARE * wing.stall_angle))
    trend = (wing.angle_of_attack - wing.previous_angle_of_attack) * flight.edition.steps_per_pass
    forecast = abs(wrap16(wing.angle_of_attack + trend))
    if not protection.active:
        protection.active = forecast >= safe_angle
    elif flight.edition.has_fair_protection:
        protection.active = forecast >= safe_angle - RELEASE_MARGIN
        forecast = max(forecast, safe_angle)
    else:  # Slip: it can stay on while the forecast is safe, and then amplifies the response.
        protection.active = abs(whole(responses.pitch)) >= protection.pitch_rate
    if protection.active:
        responses.pitch = wrap32(_per_unit(responses.pitch, wrap16(forecast)) * safe_angle)
        protection.pitch_rate = abs(whole(responses.pitch))


def _per_unit(response: int, forecast: int) -> int:
    if forecast == 0:  # as the original's library divides by zero
        return response + (1 if response >= 0 else -1)
    return near(response, forecast)
