"""From patches in the world to polygons on the screen."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cockpit.screen.outside.palettes import Palette
from cockpit.screen.outside.patches import UP, Array, Patches, unit
from cockpit.screen.paint.canvas import Polygon, packed

GUARD_PX = 20_000  # the canvas cuts polygons to size itself, if they reach no further than this
SPREAD_PX = 0.5  # the canvas widens every shape by this much, which closes the seams between them
THINNEST_PX = 0.25


class Viewpoint(NamedTuple):
    position: Array
    axes: Array  # right, down and ahead
    zoom: float = 1.0


class Seen(NamedTuple):
    distances_m: Array
    polygons: list[Polygon]


class Camera:
    def __init__(
        self, view: Viewpoint, size: tuple[int, int], sight: complex, focal_px: float, air: Palette
    ) -> None:
        """`sight` is the pixel that is straight ahead."""
        self.position, self.axes = view.position, view.axes
        self.size, self.sight, self.focal_px = size, sight, focal_px * view.zoom
        self.palette = air
        self._turned_eye = self.axes @ self.position[:, np.newaxis]
        self._edges = self._planes(margin_px=2)
        self._guards = self._planes(GUARD_PX)

    def sees(self, centres: Array, radii_m: Array | float) -> Array:
        """Whether any part of each ball may be in view."""
        heights = self._edges @ self.axes @ (centres - self.position).T
        return np.asarray((heights > -radii_m).all(axis=0))

    def distances_m(self, points: Array) -> Array:
        offsets = points - self.position
        return np.asarray(np.sqrt(np.einsum("ij,ij->i", offsets, offsets)))

    def facing(self, centres: Array, shapes: Array) -> Array:
        """Corners for flat shapes (real to the right, imaginary up) that stand facing the eye."""
        aheads = unit(centres - self.position)
        rights = unit(np.stack([-aheads[:, 1], aheads[:, 0] + 1e-6, 0 * aheads[:, 0]], axis=1))
        ups = unit(UP - aheads * aheads[:, 2:])
        across, up = shapes.real[..., np.newaxis], shapes.imag[..., np.newaxis]
        return np.asarray(centres[:, None] + across * rights[:, None] + up * ups[:, None])

    def project(self, patches: Patches, is_hazed: bool = True, fades_by_px: float = 0) -> Seen:
        """Given `fades_by_px`, a patch fades as it gets thinner, and is gone at that width."""
        count, corners, _ = patches.corners.shape
        turned = self.axes @ patches.corners.T.reshape(3, -1) - self._turned_eye
        is_outside = (self._edges @ turned <= 0).reshape(4, corners, count)
        showing = np.flatnonzero(~is_outside.all(axis=1).any(axis=0))
        x, y, z = points = turned.reshape(3, corners, count)[:, :, showing]

        pixels = (x + 1j * y) * (self.focal_px / np.maximum(z, 1e-6)) + self.sight
        needs_cutting = (np.abs(pixels) > GUARD_PX).any(axis=0) | (z < 1e-6).any(axis=0)
        widths_px = np.where(needs_cutting, 1e3, _widths(pixels))
        kept = np.flatnonzero(widths_px > (fades_by_px or THINNEST_PX))
        middles = points.sum(axis=1)[:, kept] / corners
        distances_m = np.sqrt((middles * middles).sum(axis=0))

        colours = np.full((len(kept), 4), 255.0)
        colours[:, : patches.colours.shape[1]] = patches.colours[showing[kept]]
        if is_hazed:
            colours[:, :3] = self.palette.hazed(colours[:, :3], distances_m)
        if fades_by_px:
            widths_px = widths_px[kept] - fades_by_px
            colours[:, 3] *= np.minimum(1.15 * widths_px / (widths_px + SPREAD_PX), 1)

        outlines = np.ascontiguousarray(pixels.T[kept]).view(float).tolist()
        for index in np.flatnonzero(needs_cutting[kept]).tolist():
            outlines[index] = self._cut(points[:, :, kept[index]].T.tolist())
        return Seen(distances_m, list(zip(outlines, packed(colours).tolist(), strict=True)))

    def _planes(self, margin_px: float) -> Array:
        """Through the eye and each edge of the screen, facing inwards."""
        (width, height), x, y = self.size, self.sight.real, self.sight.imag
        reach = (np.array([x, width - x, y, height - y]) + margin_px) / self.focal_px
        return unit(np.column_stack([(1, -1, 0, 0), (0, 0, 1, -1), reach]))

    def _cut(self, corners: list[list[float]]) -> list[float]:
        for a, b, c in self._guards.tolist():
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


def far_to_near(*groups: Seen) -> list[Polygon]:
    polygons = [polygon for group in groups for polygon in group.polygons]
    distances_m = np.concatenate([group.distances_m for group in groups])
    return [polygons[index] for index in np.argsort(-distances_m, kind="stable").tolist()]


def _widths(outlines: Array) -> Array:
    """Twice the area over the girth, which for anything long is its width."""
    sides = np.concatenate([outlines[1:], outlines[:1]]) - outlines
    twice_area = np.abs(((outlines - outlines[0]).conjugate() * sides).imag.sum(axis=0))
    return np.asarray(twice_area / (np.abs(sides).sum(axis=0) + 1e-9))
