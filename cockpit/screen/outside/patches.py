"""What the world is made of: flat patches of colour, and solids skinned with them."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

type Array = NDArray[Any]
type Corners = list[tuple[float, float, float]]

SMALLEST_FACE_PX = 1.8
UP = np.array((0.0, 0.0, 1.0))
SUN = np.array((-0.42, -0.58, 0.7))  # high in the south-west


class Patches(NamedTuple):
    corners: Array  # [patch, corner, north/east/up]
    colours: Array  # [patch, red/green/blue and perhaps opacity]

    def moved(self, by: ArrayLike) -> Patches:
        return Patches(self.corners + np.asarray(by), self.colours)

    def only(self, which: Array) -> Patches:
        return Patches(self.corners.take(which, axis=0), self.colours.take(which, axis=0))


class Solid(NamedTuple):
    corners: Array
    colours: Array
    normals: Array  # pointing out of it
    widths_m: Array

    def placed(self, at: ArrayLike, axes: Array | None = None) -> Solid:
        """With its own three axes along those given."""
        axes = np.eye(3) if axes is None else axes
        corners = (self.corners.reshape(-1, 3) @ axes + np.asarray(at)).reshape(-1, 4, 3)
        return self._replace(corners=corners, normals=self.normals @ axes)

    def seen_from(self, eye: Array, focal_px: float) -> Patches:
        """The faces that are turned that way and large enough to make out, in the sun's light."""
        offsets = eye - self.corners[:, 0]
        is_large = (self.widths_m * (focal_px / SMALLEST_FACE_PX)) ** 2 > np.einsum(
            "ij,ij->i", offsets, offsets
        )
        is_facing = np.flatnonzero(is_large & (np.einsum("ij,ij->i", offsets, self.normals) > 0))
        normals = self.normals[is_facing]
        light = 0.66 + 0.1 * normals[:, 2] + 0.42 * np.maximum(normals @ SUN, 0)
        return Patches(self.corners[is_facing], self.colours[is_facing] * light[:, np.newaxis])


def patches(corners: ArrayLike, colours: ArrayLike) -> Patches:
    """One colour may serve for all."""
    corners, colours = np.asarray(corners, float), np.asarray(colours, float)
    return Patches(corners, np.broadcast_to(colours, (len(corners), colours.shape[-1])))


def joined(*parts: Patches) -> Patches:
    return Patches(*map(np.concatenate, zip(*parts, strict=True)))


def welded(parts: Iterable[Solid]) -> Solid:
    return Solid(*map(np.concatenate, zip(*parts, strict=True)))


def strip(north_m: float, length_m: float, east_m: float, width_m: float) -> Corners:
    """On the ground, running north from the middle of its near end."""
    far, left, right = north_m + length_m, east_m - width_m / 2, east_m + width_m / 2
    return [(north_m, left, 0), (far, left, 0), (far, right, 0), (north_m, right, 0)]


def loft(rings: ArrayLike, paints: Sequence[ArrayLike], ends: ArrayLike | None = None) -> Solid:
    """A skin from each ring of points to the next, and over its two ends if they have a colour.

    Each length of it has a paint: one colour, or one for each side.
    """
    points = np.asarray(rings, float)
    sides, middles = points.shape[1], points.mean(axis=1)
    following = np.roll(points, -1, axis=1)
    corners = np.stack([points[:-1], following[:-1], following[1:], points[1:]], axis=2)
    colours = np.concatenate([np.broadcast_to(paint, (sides, 3)) for paint in paints])
    inside = ((middles[:-1] + middles[1:]) / 2).repeat(sides, axis=0)
    parts = [_faces(corners.reshape(-1, 4, 3), colours, inside)]
    if ends is not None:
        slats = [(at, at + 1, -at - 2, -at - 1) for at in range((sides - 1) // 2)]
        parts += [
            _faces(points[end].take(slats, axis=0), ends, middles.mean(axis=0)) for end in (0, -1)
        ]
    return welded(parts)


def _faces(corners: Array, colours: ArrayLike, inside: Array) -> Solid:
    normals = np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1])
    outwards = np.sign(np.sum(normals * (corners.mean(axis=1) - inside), axis=1, keepdims=True))
    widths_m = np.sqrt(np.linalg.norm(normals, axis=1) / 2)
    return Solid(*patches(corners, colours), unit(normals * outwards), widths_m)


def unit(vectors: Array) -> Array:
    lengths = np.sqrt(np.sum(vectors * vectors, axis=-1, keepdims=True))
    scaled: Array = vectors / np.maximum(lengths, 1e-9)
    return scaled


def circle(points: int) -> Array:
    """As complex numbers, with a side at the bottom rather than a corner."""
    return -1j * np.exp(2j * np.pi * (np.arange(points) + 0.5) / points)


def noise(rows: ArrayLike, columns: ArrayLike, seed: ArrayLike) -> Array:
    """From 0 to 1, and the same whenever it is asked for."""
    phase = 127.1 * np.asarray(rows) + 311.7 * np.asarray(columns) + 74.7 * np.asarray(seed)
    spread: Array = np.abs(np.sin(phase)) * 43758.5 % 1
    return spread


def cells_around(row: int, column: int, reach: int) -> tuple[Array, Array]:
    """The rows and columns of those cells of a grid that lie within a circle."""
    down, across = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    is_within = np.hypot(down, across) <= reach + 0.5
    return row + down[is_within].astype(float), column + across[is_within].astype(float)
