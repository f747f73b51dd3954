"""From stick and rudder to rotation. A control sets a rate: there is no inertia."""

from math import radians

from flight.arcade import cheats
from flight.arcade.state import Plane
from flight.arcade.vectors import UP
from flight.controls import Controls
from flight.corncob import damage
from flight.limits import limit
from flight.units import STEP_S

FULL_TRIM = radians(15)  # trim moves the pitch that the aircraft levels to
FIRM_AT_STALL_SPEEDS = 3  # any slower, and the controls go soft
SOFTEST = 0.35

AUTOPILOT_CLIMB_PER_S = 0.4  # m/s for each metre too low
AUTOPILOT_FASTEST_CLIMB_MPS = 5
AUTOPILOT_PITCH_PER_S = 2.0
AUTOPILOT_ROLL_PER_S = 1.0

RATE_PER_DAMAGE = radians(0.15)
WORST_SHAKE = radians(60)


def turn(plane: Plane, controls: Controls) -> None:
    tuning, (nose, left_wing, fin) = plane.tuning, plane.axes
    firmness = min(plane.forward_mps / (FIRM_AT_STALL_SPEEDS * tuning.stall_speed_mps), 1)
    if not plane.on_ground:
        firmness = max(firmness, SOFTEST)
    aileron = 0 if plane.on_ground else limit(controls.roll, 1)
    elevator, rudder = limit(controls.pitch, 1), limit(controls.rudder, 1)
    shake_pitch, shake_yaw, shake_roll = _shake(plane)

    roll = aileron * radians(tuning.roll_rate_dps) + plane.damage.wing * RATE_PER_DAMAGE
    pitch = elevator * radians(tuning.pitch_rate_dps)
    yaw = rudder * radians(tuning.yaw_rate_dps) - plane.damage.rudder * RATE_PER_DAMAGE
    roll = firmness * (roll + shake_roll) + _levelling_roll(plane, aileron)
    pitch = firmness * (pitch + shake_pitch) + _levelling_pitch(
        plane, elevator, controls.pitch_trim
    )
    yaw = firmness * (yaw + shake_yaw)

    swing = left_wing * -pitch - fin * yaw - UP * cheats.coordinated_turn_rate(plane)
    plane.turn_rate = -swing.z
    plane.axes = plane.axes.turned((swing + nose * roll) * STEP_S)


def _levelling_roll(plane: Plane, stick: float) -> float:
    strength = plane.tuning.level_roll_per_s
    if plane.held_altitude_m is not None:
        strength = max(strength, AUTOPILOT_ROLL_PER_S)
    return cheats.levelling_rate(plane.axes.bank, strength, stick)


def _levelling_pitch(plane: Plane, stick: float, trim: float) -> float:
    if plane.held_altitude_m is None:
        off_level = plane.axes.pitch - FULL_TRIM * limit(trim, 1)
        return cheats.levelling_rate(off_level, plane.tuning.level_pitch_per_s, stick)
    too_low_m = (plane.held_altitude_m - plane.position_m.z) / plane.settings.aircraft.speed_factor
    climb_mps = limit(AUTOPILOT_CLIMB_PER_S * too_low_m, AUTOPILOT_FASTEST_CLIMB_MPS)
    off_path = (plane.velocity_mps.z - climb_mps) / max(abs(plane.velocity_mps), 10)
    return cheats.levelling_rate(off_path, AUTOPILOT_PITCH_PER_S, stick)


def _shake(plane: Plane) -> list[float]:
    if not plane.damage.control:
        return [0, 0, 0]
    damage.draw_shake(plane, damage.RATED_AIRFLOW)
    return [limit(4 * RATE_PER_DAMAGE * part, WORST_SHAKE) for part in plane.damage.shake]
