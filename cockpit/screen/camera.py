"""From the world to the screen. The world is in metres: north, east and up."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from flight import Readings
from flight.units import M_PER_FT

EYE_HEIGHT_M = 9.0  # above the wheels: this is a very large aircraft
NARROWEST_VIEW_DEG = (75, 28)  # from side to side, and from top to bottom
SIGHT_LINE = 0.4  # of the way down the view: a pilot needs more ground than sky
MARGIN_PX = 4
FALLING_GAZE_DEG = -12

Array = NDArray[np.float64]
Outline = list[list[float]]
Pose = tuple[Array, tuple[float, float, float]]  # a place; and heading, pitch and roll in degrees


class Camera:
    def __init__(self, readings: Readings, size: tuple[int, int]) -> None:
        place, attitude_deg = _viewpoint(readings)
        self.position: Array = place + np.array((0, 0, EYE_HEIGHT_M))
        self._size = width, height = size
        self._centre: Array = np.array([width / 2, SIGHT_LINE * height])
        self._focal_px = float(min(size / np.tan(np.radians(NARROWEST_VIEW_DEG) / 2))) / 2

        self._to_view = axes_of(*attitude_deg).T

        # A point is in view when it is on the positive side of all four edges' planes.
        left, top = (self._centre + MARGIN_PX) / self._focal_px
        right, bottom = (size - self._centre + MARGIN_PX) / self._focal_px
        self._edges: Array = np.array([[1, 0, left], [-1, 0, right], [0, 1, top], [0, -1, bottom]])

    def rise_of_rays(self, columns: int, rows: int) -> Array:
        """For a grid over the screen, the sine of the angle above the horizon."""
        (width, height), (middle_x, middle_y) = self._size, self._centre
        x = (np.linspace(0, width, columns) - middle_x)[:, np.newaxis] / self._focal_px
        y = (np.linspace(0, height, rows) - middle_y)[np.newaxis, :] / self._focal_px
        up_x, up_y, up_z = self._to_view[2]
        rise: Array = (up_x * x + up_y * y + up_z) / np.sqrt(x * x + y * y + 1)
        return rise

    def outlines(self, polygons: Array) -> Iterator[tuple[int, Outline]]:
        """The index of each polygon that shows, and the part of it that does, in pixels."""
        seen = (polygons - self.position) @ self._to_view
        is_outside = seen @ self._edges.T <= 0
        showing = np.flatnonzero(~np.any(np.all(is_outside, axis=1), axis=1))
        seen, is_cut = seen[showing], np.any(is_outside[showing], axis=1)
        pixels = seen[..., :2] / np.maximum(seen[..., 2:], 1e-9) * self._focal_px + self._centre
        edges = self._edges.tolist()
        for at, (index, outline, cuts) in enumerate(
            zip(showing.tolist(), pixels.tolist(), is_cut.tolist(), strict=True)
        ):
            if any(cuts):
                corners = seen[at].tolist()
                for edge, is_cutting in zip(edges, cuts, strict=True):
                    corners = _clipped(corners, edge) if is_cutting else corners
                outline = self._pixels(corners)
            if len(outline) > 2:
                yield index, outline

    def _pixels(self, corners: Outline) -> Outline:
        (middle_x, middle_y), focal = self._centre.tolist(), self._focal_px
        return [
            [middle_x + focal * x / z, middle_y + focal * y / z] for x, y, z in corners if z > 0
        ]


def aircraft_pose(now: Readings) -> Pose:
    place = np.array([now.north_m, now.east_m, now.altitude_ft * M_PER_FT])
    return place, (now.heading_deg, now.pitch_deg, now.roll_deg)


def _viewpoint(now: Readings) -> Pose:
    """The pilot's own. By remote control, the eyes follow the aircraft."""
    aircraft = aircraft_pose(now)
    if now.pilot_aboard != 0:
        return aircraft
    place = np.array([now.pilot_north_m, now.pilot_east_m, now.pilot_altitude_ft * M_PER_FT])
    if not now.remote_control_on:
        return place, (now.pilot_heading_deg, 0 if now.pilot_on_foot else FALLING_GAZE_DEG, 0)
    north, east, up = aircraft[0] - place
    heading, pitch = math.atan2(east, north), math.atan2(up, math.hypot(north, east))
    return place, (math.degrees(heading), math.degrees(pitch), 0)


def axes_of(heading_deg: float, pitch_deg: float, roll_deg: float) -> Array:
    """Right, down and ahead."""
    heading, pitch, roll = np.radians((heading_deg, pitch_deg, roll_deg))
    level_ahead = np.array([math.cos(heading), math.sin(heading), 0])
    level_right = np.array([-math.sin(heading), math.cos(heading), 0])
    up = np.array([0, 0, 1])
    ahead = level_ahead * math.cos(pitch) + up * math.sin(pitch)
    level_down = level_ahead * math.sin(pitch) - up * math.cos(pitch)
    right = level_right * math.cos(roll) + level_down * math.sin(roll)
    down = level_down * math.cos(roll) - level_right * math.sin(roll)
    return np.array([right, down, ahead])


def _clipped(corners: Outline, plane: list[float]) -> Outline:
    """The part of a convex polygon on the positive side of a plane through the eye."""
    a, b, c = plane
    sided = [(corner, a * corner[0] + b * corner[1] + c * corner[2]) for corner in corners]
    kept = []
    for (start, start_side), (end, end_side) in pairwise(sided + sided[:1]):
        if start_side > 0:
            kept.append(start)
        if (start_side > 0) != (end_side > 0):
            share = start_side / (start_side - end_side)
            kept.append([s + (e - s) * share for s, e in zip(start, end, strict=True)])
    return kept
