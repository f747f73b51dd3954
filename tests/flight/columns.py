"""Where each column of a reference flight lives in the model."""

import csv
import gzip
from operator import attrgetter

from flight.airfield import Surface
from flight.corncob.geometry import Attitude, Vector
from flight.corncob.inputs import Inputs
from flight.corncob.motion_1992 import Motion1992
from flight.corncob.state import Flight
from flight.settings import EXPERIMENTAL, SPARE, STANDARD, DamageEvent, Settings, World

GROUPS = {
    "motion.position": ("x", "y", "z"),
    "motion.velocity": ("vx", "vy", "vz"),
    "motion.body_velocity": ("body_vx", "body_vy", "body_vz"),
    "motion.acceleration": ("ax", "ay", "az"),
    "motion.attitude": ("heading", "pitch", "roll"),
    "force": ("force_x", "force_y", "force_z"),
}
SINGLES = {
    "motion.lagged_z": "lagged_z",
    "motion.lagged_pitch": "lagged_pitch",
    "motion.lagged_roll": "lagged_roll",
    "air.density": "density",
    "air.flow": "airflow",
    "air.side_force": "side_force",
    "air.up_y": "up_y",
    "air.up_z": "up_z",
    "responses.roll": "roll_response",
    "responses.pitch": "pitch_response",
    "responses.yaw": "yaw_response",
    "wing.flaps_down": "flaps_down",
    "wing.angle_of_attack": "angle_of_attack",
    "wing.previous_angle_of_attack": "previous_angle_of_attack",
    "wing.stall_angle": "stall_angle",
    "wing.stalled": "stalled",
    "engine.power_setting": "power_setting",
    "engine.throttle_limit": "throttle_limit",
    "engine.power_factor": "power_factor",
    "rocket.burning": "rocket_burning",
    "rocket.reserve": "rocket_reserve",
    "rocket.clock_phase": "clock_phase",
    "protection.active": "stall_protection",
    "protection.pitch_rate": "protected_pitch_rate",
    "autopilot.engaged": "autopilot",
    "autopilot.altitude_locked": "altitude_locked",
    "autopilot.locked_height_cm": "locked_height",
    "autopilot.previous_body_vz": "autopilot_previous_body_vz",
    "gear.on_ground": "on_ground",
    "gear.parked": "parked",
    "gear.left_depth_cm": "wheel_left",
    "gear.right_depth_cm": "wheel_right",
    "gear.clearance_cm": "clearance",
    "gear.compression_cm": "compression",
    "crash.sliding": "crash_landing",
    "crash.spin": "crash_speed",
    "crash.fatality": "crash_code",
    "crash.outcome": "outcome",
    "damage.wing": "wing_damage",
    "damage.rudder": "rudder_damage",
    "damage.control": "control_damage",
    "damage.engine_hits": "engine_hits",
    "damage.total_hits": "damage_total",
    "gauges.engine_power": "engine_power_gauge",
    "gauges.temperature": "temperature_gauge",
    "gauges.average_load": "g_average",
    "gauges.vision": "vision",
    "dice.seed": "random_seed",
}
PLAIN_INPUTS = (
    *("stick_roll", "stick_pitch", "rudder", "throttle"),
    *("flaps", "rocket", "autopilot_toggle"),
)
NOT_STATE = {
    *PLAIN_INPUTS,
    *("brakes", "pass", "time_correction", "damage_event", "runway", "surface_height"),
    *("beginner", "invulnerable", "aircraft", "gravity", "sea_level_density", "atmosphere_height"),
}


def read_rows(path):
    with gzip.open(path, "rt", newline="") as file:
        return [{name: int(text) for name, text in row.items()} for row in csv.DictReader(file)]


def flight_from(row):
    settings = Settings(
        aircraft=(STANDARD, SPARE, EXPERIMENTAL)[row["aircraft"]],
        world=World("recorded", row["gravity"], row["sea_level_density"], row["atmosphere_height"]),
        beginner=row["beginner"],
        invulnerable=row["invulnerable"],
    )
    flight = Flight(Motion1992(Vector(), Attitude()), settings=settings)
    for path, columns in GROUPS.items():
        assign(
            flight,
            path,
            (Attitude if "attitude" in path else Vector)._make(row[name] for name in columns),
        )
    for path, column in SINGLES.items():
        assign(flight, path, row[column])
    return flight


def assign(flight, path, value):
    owner, _, name = path.rpartition(".")
    setattr(getattr(flight, owner) if owner else flight, name, value)


def inputs_from(row):
    return Inputs(
        dt=row["time_correction"],
        damage=[DamageEvent(row["damage_event"])] if row["damage_event"] else [],
        surface=Surface(row["runway"], row["surface_height"]),
        brakes_pct=100 * row["brakes"],
        **{name: row[name] for name in PLAIN_INPUTS},
    )


def recorded_state(row):
    return {name: value for name, value in row.items() if name not in NOT_STATE}


def model_state(flight):
    state = {column: attrgetter(path)(flight) for path, column in SINGLES.items()}
    for path, columns in GROUPS.items():
        state.update(zip(columns, attrgetter(path)(flight), strict=True))
    return state
