"""From patches in the world to polygons on the screen."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cockpit.screen.outside.palettes import Palette
from cockpit.screen.outside.patches import Array, Patches
from cockpit.screen.paint.canvas import Polygon, packed

GUARD_PX = 20_000  # the canvas cuts polygons to size itself, if they reach no further than this
SPREAD_PX = 0.5  # the canvas widens every shape by this much, which closes the seams between them
NEAREST_M = 5
HAZE_DEPTH_M = 2500


class Viewpoint(NamedTuple):
    position: Array
    axes: Array  # right, down and ahead
    zoom: float = 1.0


class Seen(NamedTuple):
    distances_m: Array
    polygons: list[Polygon]


class Sighting(NamedTuple):
    """Of those points that are in view."""

    which: Array
    pixels: Array
    ups: Array  # on the screen, a metre's length straight up from each
    distances_m: Array

    def only(self, some: Array) -> Sighting:
        return Sighting._make(field[some] for field in self)


NOTHING = Seen(np.zeros(0), [])


class Camera:
    def __init__(
        self, view: Viewpoint, size: tuple[int, int], sight: complex, focal_px: float, air: Palette
    ) -> None:
        """`sight` is the pixel that is straight ahead."""
        self.position, self.axes = view.position, view.axes
        self.size, self.sight, self.focal_px = size, sight, focal_px * view.zoom
        self.palette = air
        # From high up, much of the way to the ground is above the haze.
        above = max(float(self.position[2]), 1) / HAZE_DEPTH_M
        self.visibility_m = air.visibility_m * above / (1 - math.exp(-above))
        self._turned_eye = self.axes @ self.position[:, np.newaxis]
        self._guards = self._planes(GUARD_PX)
        self._edges = np.array(self._planes(margin_px=2))

    def hazed(self, colours: Array, distances_m: Array) -> Array:
        clarity, haze = np.exp(distances_m / -self.visibility_m)[:, np.newaxis], self.palette.haze
        return np.asarray(haze + (colours - haze) * clarity)

    def sees(self, centre: Array, radius_m: float) -> bool:
        """Whether any part of that ball may be in view."""
        return bool(
            min((self._edges @ (self.axes @ (centre - self.position))).tolist()) > -radius_m
        )

    def sight_points(self, points: Array, radii_m: Array | float, within_m: float) -> Sighting:
        """For things that are drawn as flat shapes, upright and facing the eye."""
        turned = self.axes @ points.T - self._turned_eye
        squares = np.einsum("ij,ij->j", turned, turned)
        is_in_view = (self._edges @ turned).min(axis=0) > -radii_m
        which = np.flatnonzero(is_in_view & (turned[2] > NEAREST_M) & (squares < within_m**2))
        x, y, z = turned[:, which]
        slopes, (up_x, up_y, up_z) = (x + 1j * y) / z, self.axes[:, 2].tolist()
        ups = complex(up_x, up_y) - up_z * slopes + 1e-9
        ups *= self.focal_px / (np.abs(ups) * z)
        return Sighting(which, self.sight + self.focal_px * slopes, ups, np.sqrt(squares[which]))

    def project(self, patches: Patches, fades_by_px: Array | float = 0) -> Seen:
        """Given `fades_by_px`, a patch fades as it gets thinner, and is gone at that width."""
        count, corners, _ = patches.corners.shape
        turned = self.axes @ patches.corners.T.reshape(3, -1) - self._turned_eye
        heights = (self._edges @ turned).reshape(4, corners, count)
        showing = np.flatnonzero(heights.max(axis=1).min(axis=0) > 0)
        if not showing.size:
            return NOTHING
        x, y, z = points = turned.reshape(3, corners, count).take(showing, axis=2)

        scales = self.focal_px / np.maximum(z, 1e-9)
        pixels = x * scales + 1j * (y * scales) + self.sight
        needs_cutting = np.abs(pixels).max(axis=0) > GUARD_PX
        fades_by_px = np.broadcast_to(fades_by_px, count)[showing]
        spare_px = np.where(needs_cutting, 1e3, _widths(pixels) - fades_by_px)
        kept = np.flatnonzero(spare_px > 0.02)
        middles = points.sum(axis=1)[:, kept]
        distances_m = np.sqrt(np.einsum("ij,ij->j", middles, middles)) / corners

        colours, spare_px = patches.colours[showing[kept]], spare_px[kept]
        opacity = colours[:, 3] if colours.shape[1] > 3 else 255
        cover = np.minimum(1.15 * spare_px / (spare_px + SPREAD_PX) + (fades_by_px[kept] == 0), 1)
        shades = packed(self.hazed(colours[:, :3], distances_m), opacity * cover)

        outlines = pixels.T[kept].view(float).tolist()
        for index in np.flatnonzero(needs_cutting[kept]).tolist():
            outlines[index] = self._cut(points[:, :, kept[index]].T.tolist())
        return Seen(distances_m, list(zip(outlines, shades.tolist(), strict=True)))

    def _planes(self, margin_px: float) -> list[tuple[float, ...]]:
        """Through the eye and each edge of the screen, facing inwards."""
        (width, height), x, y = self.size, self.sight.real, self.sight.imag
        sides = (1, 0, x), (-1, 0, width - x), (0, 1, y), (0, -1, height - y)
        planes = [(a, b, (reach_px + margin_px) / self.focal_px) for a, b, reach_px in sides]
        return [tuple(part / math.hypot(*plane) for part in plane) for plane in planes]

    def _cut(self, corners: list[list[float]]) -> list[float]:
        for a, b, c in self._guards:
            sided = [(corner, a * corner[0] + b * corner[1] + c * corner[2]) for corner in corners]
            corners = []
            for (start, start_side), (end, end_side) in pairwise(sided + sided[:1]):
                if start_side > 0:
                    corners.append(start)
                if (start_side > 0) != (end_side > 0):
                    share = start_side / (start_side - end_side)
                    corners.append([s + (e - s) * share for s, e in zip(start, end, strict=True)])
        pixels = [self.sight + complex(x, y) * self.focal_px / z for x, y, z in corners if z > 0]
        return [part for pixel in pixels or [-9 - 9j] for part in (pixel.real, pixel.imag)]


def standing(seen: Sighting, shapes: Array, colours: Array, opacity: Array | float = 255) -> Seen:
    """A flat shape at each point. It is in metres: real to the right, and imaginary down."""
    outlines = (seen.pixels[:, None] + (1j * seen.ups)[:, None] * shapes).view(float).tolist()
    return Seen(
        seen.distances_m, list(zip(outlines, packed(colours, opacity).tolist(), strict=True))
    )


def far_to_near(*groups: Seen) -> list[Polygon]:
    polygons = [*group.polygons for group in groups]
    distances_m = np.concatenate([group.distances_m for group in groups])
    return [polygons[index] for index in np.argsort(-distances_m, kind="stable").tolist()]


def _widths(outlines: Array) -> Array:
    """Twice the area over the girth, which for anything long is its width."""
    sides = np.concatenate([outlines[1:], outlines[:1]]) - outlines
    twice_area = np.abs(((outlines - outlines[0]).conjugate() * sides).imag.sum(axis=0))
    return np.asarray(twice_area / (np.abs(sides).sum(axis=0) + 1e-9))
