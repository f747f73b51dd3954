"""Where the eye is: in the cockpit, behind the aircraft, on the tower, or with the pilot."""

import math

import numpy as np
from pygame import Vector3

from cockpit.screen.outside.aerodrome import TOWER_EYE
from cockpit.screen.outside.camera import Viewpoint
from cockpit.screen.outside.patches import UP, Array, unit
from flight import Readings, airfield
from flight.limits import clamp
from flight.units import M_PER_FT

NORTHWARDS = np.array([(0.0, 1, 0), (0, 0, -1), (1, 0, 0)])
SEATED_EYE_M = 8.0  # above the wheels: this is a very large aircraft
STANDING_EYE_M = 3.0
FUSELAGE_M = 5.0
FALLING_GAZE_DEG = -16
CHASE_BEHIND_M, CHASE_ABOVE_M = 64, 10
CHASE_LAG_S = 0.3
TOWER_ZOOMS_BEYOND_M, MOST_ZOOM = 150, 24


def place_of_aircraft(now: Readings) -> Array:
    """Of its wheels. What a source does not tell is taken for 0."""
    north_m, east_m, up_ft = (now.get(name) or 0.0 for name in ("north_m", "east_m", "altitude_ft"))
    return np.array((north_m, east_m, up_ft * M_PER_FT))


def axes_of_aircraft(now: Readings) -> Array:
    return axes_of(*(now.get(name) or 0 for name in ("heading_deg", "pitch_deg", "roll_deg")))


def axes_from_outside(now: Readings) -> Array:
    """A wreck lies on its belly, however it came down."""
    return (
        axes_of(now.get("heading_deg") or 0, -3, 7) if now.crashed == 1 else axes_of_aircraft(now)
    )


def floor_m(place: Array) -> float:
    """The height of whatever is beneath."""
    north_m, east_m, up_m = place.tolist()
    return airfield.surface_below(100 * north_m, 100 * east_m, 100 * (up_m + 2)).height_cm / 100


def axes_of(heading_deg: float, pitch_deg: float, roll_deg: float) -> Array:
    """Right, down and ahead."""
    heading, pitch, roll = map(math.radians, (heading_deg, pitch_deg, roll_deg))

    def turning(angle: float, axis: int, towards: int) -> Array:
        matrix, cos, sin = np.eye(3), math.cos(angle), math.sin(angle)
        matrix[axis, axis] = matrix[towards, towards] = cos
        matrix[axis, towards], matrix[towards, axis] = sin, -sin
        return matrix

    return np.asarray(
        turning(roll, 0, 1) @ turning(pitch, 1, 2) @ turning(heading, 2, 0) @ NORTHWARDS
    )


def of_pilot(now: Readings) -> Viewpoint:
    """In the seat or out of it. By remote control, the eyes follow the aircraft."""
    if now.pilot_aboard != 0:
        return Viewpoint(place_of_aircraft(now) + SEATED_EYE_M * UP, axes_of_aircraft(now))
    now = Readings._make(np.nan_to_num(now).tolist())
    height_m = now.pilot_altitude_ft * M_PER_FT + STANDING_EYE_M
    eye = np.array([now.pilot_north_m, now.pilot_east_m, height_m])
    if now.remote_control_on:
        return _watching(now, eye)
    gaze_deg = 0 if now.pilot_on_foot or now.pilot_killed else FALLING_GAZE_DEG
    return Viewpoint(eye, axes_of(now.pilot_heading_deg, gaze_deg, 0))


def of_tower(now: Readings) -> Viewpoint:
    return _watching(now, TOWER_EYE)


class Chase:
    """It swings in behind the aircraft, and leans a little with it."""

    def __init__(self) -> None:
        self._ahead = self._up = UP
        self._time_s = -math.inf

    def viewpoint(self, now: Readings, time_s: float) -> Viewpoint:
        _, down, ahead = axes_from_outside(now)
        share = 1 - math.exp(-abs(time_s - self._time_s) / CHASE_LAG_S)
        self._time_s = time_s
        self._ahead = unit(self._ahead + (ahead - 0.1 * UP - self._ahead) * share)
        self._up = unit(self._up + (UP - 0.3 * down - self._up) * share)
        axes = _looking(self._ahead, self._up)
        self._up = -axes[1]
        place = place_of_aircraft(now)
        eye = place + FUSELAGE_M * UP - CHASE_BEHIND_M * self._ahead + CHASE_ABOVE_M * self._up
        eye[2] = max(eye[2], floor_m(place) + STANDING_EYE_M)
        return Viewpoint(eye, axes)


def _watching(now: Readings, eye: Array) -> Viewpoint:
    offset = place_of_aircraft(now) + FUSELAGE_M * UP - eye
    zoom = clamp(float(np.linalg.norm(offset)) / TOWER_ZOOMS_BEYOND_M, 1.0, MOST_ZOOM)
    return Viewpoint(eye, _looking(unit(offset + 1e-3), UP), zoom)


def _looking(ahead: Array, up: Array) -> Array:
    down = unit(ahead * (ahead @ up) - up)
    return np.array([Vector3(*ahead).cross(down.tolist()), down, ahead])
