"""Between a pilot's terms and the game's: `Controls` to inputs, and the state to `Readings`."""

import math

from flight import airfield
from flight.controls import Controls
from flight.corncob import gear
from flight.corncob.arithmetic import clamp, limit
from flight.corncob.gauges import FULL_SCALE
from flight.corncob.geometry import TURN
from flight.corncob.inputs import FULL_STICK, FULL_THROTTLE, IDLE, Inputs, Surface
from flight.corncob.state import FULL_ROCKET, WHEEL_DROP_CM, Flight, Outcome
from flight.readings import Readings
from flight.units import KT_PER_MPH, PASS_S

DEG_PER_UNIT = 360 / TURN
CM_PER_FT = 30.5  # as the game's altimeter has it
# The dial's scale. It was drawn for a slower game: true speed is 1.6 times what it shows.
VELOCITY_PER_MPH = 39.297
FPM_PER_VELOCITY = 60 / (16 * PASS_S * CM_PER_FT)


def to_inputs(controls: Controls, flight: Flight, autopilot_toggle: bool) -> Inputs:
    throttle = round(IDLE + (FULL_THROTTLE - IDLE) * controls.throttle)
    return Inputs(
        stick_roll=_to_stick(controls.roll),
        stick_pitch=_to_stick(controls.pitch),
        rudder=_to_stick(-controls.rudder),
        throttle=clamp(throttle, IDLE, FULL_THROTTLE),
        flaps=bool(controls.flaps),
        brakes=controls.brakes,
        rocket=controls.rocket,
        autopilot_toggle=autopilot_toggle,
        surface=Surface(airfield.is_runway(*_north_east_m(flight))),
    )


def to_readings(flight: Flight, brakes: bool = False) -> Readings:
    motion, gauges, on_ground = flight.motion, flight.gauges, flight.gear.on_ground
    heading, pitch, roll = motion.attitude
    north_m, east_m = _north_east_m(flight)
    left_touches, right_touches = gear.wheels_touching(flight)
    is_dead = flight.crash.outcome is Outcome.DEAD
    is_flying = not on_ground and not flight.crash.outcome

    # Velocities keep their last values once the aircraft has stopped.
    speed_factor = 0 if flight.gear.parked or is_dead else flight.settings.aircraft.speed_factor
    airspeed_mph = max(motion.body_velocity.x, 0) * speed_factor / VELOCITY_PER_MPH
    heading_deg = -heading * DEG_PER_UNIT % 360
    track_deg = math.degrees(math.atan2(-motion.velocity.y, motion.velocity.x)) % 360

    return Readings(
        airspeed_mph=airspeed_mph,
        airspeed_kt=airspeed_mph * KT_PER_MPH,
        altitude_ft=(motion.position.z - WHEEL_DROP_CM) / CM_PER_FT,
        vertical_speed_fpm=motion.velocity.z * speed_factor * FPM_PER_VELOCITY,
        heading_deg=heading_deg,
        track_deg=track_deg if speed_factor else heading_deg,
        pitch_deg=-pitch * DEG_PER_UNIT,
        roll_deg=roll * DEG_PER_UNIT,
        north_m=north_m,
        east_m=east_m,
        engine_power_pct=0.0 if is_dead else 100 * gauges.engine_power / FULL_SCALE,
        temperature_pct=100 * gauges.temperature / FULL_SCALE,
        rocket_reserve_pct=100 * flight.rocket.reserve / FULL_ROCKET,
        gear_contact=int(on_ground),
        gear_left=int(left_touches),
        gear_right=int(right_touches),
        on_runway=int(on_ground and airfield.is_runway(north_m, east_m)),
        flaps_down=int(flight.wing.flaps_down),
        brakes_on=int(brakes),
        rocket_burning=int(flight.rocket.burning and not is_dead),
        autopilot_on=int(flight.autopilot.engaged),
        low_altitude=int(gauges.low_altitude and is_flying),
        stalled=int(flight.wing.stalled and is_flying),
        crashed=int(flight.crash.outcome is not Outcome.FLYING),
    )


def _to_stick(deflection: float) -> int:
    return limit(round(FULL_STICK * deflection), FULL_STICK)


def _north_east_m(flight: Flight) -> tuple[float, float]:
    north_cm, west_cm, _ = flight.motion.position
    return north_cm / 100, -west_cm / 100
