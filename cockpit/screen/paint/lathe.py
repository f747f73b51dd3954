"""Round things, turned from a profile and lit from the upper left: bezels, lenses, screws."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from cockpit.screen.paint.canvas import Colour

LIGHT = (-0.3, -0.62, 0.72)  # right, down, and towards the eye
GLINT = (-0.162, -0.334, 0.928)  # half way from the light to the eye
OVERSAMPLED_BELOW_PX = 160


class Ring(NamedTuple):
    """The profile at one radius. It changes evenly from each ring to the next."""

    radius: float
    colour: Colour
    slope_deg: float = 0  # it faces outwards, or inwards if this is negative
    gloss: float = 0
    opacity: float = 1


@lru_cache(maxsize=128)
def turned(profile: tuple[Ring, ...], radius_px: float) -> Surface:
    """A ring of radius 1 comes out at `radius_px`."""
    radius_px = max(radius_px, 0.5)
    half_px = int(profile[-1].radius * radius_px) + 2
    fineness = 2 if radius_px < OVERSAMPLED_BELOW_PX else 1
    x, y = grid(2 * half_px * fineness, half_px / radius_px)
    radii = np.hypot(x, y)

    # The profile is sampled once, and each pixel looks it up.
    samples = np.linspace(0, 1.5 * half_px / radius_px, 3 * half_px * fineness)
    rows = np.array([(*ring.colour, *ring[2:]) for ring in profile])
    table = [np.interp(samples, [ring.radius for ring in profile], column) for column in rows.T]
    *colour, slope_deg, gloss, opacity = np.array(table, np.float32)
    nearest = (radii / samples[1] + 0.5).astype(np.intp)
    outwards = np.sin(np.radians(slope_deg))[nearest] / radii
    forwards = np.cos(np.radians(slope_deg))[nearest]

    def facing(way: tuple[float, float, float]) -> Any:
        return np.maximum(outwards * (x * way[0] + y * way[1]) + forwards * way[2], 0)

    lit, glint = 0.28 + facing(LIGHT), 255 * gloss[nearest] * facing(GLINT) ** 32
    red, green, blue = (channel[nearest] * lit + glint for channel in colour)
    image = surface_of(red, green, blue, opacity[nearest])
    return pygame.transform.smoothscale(image, (2 * half_px, 2 * half_px))


def grid(side_px: int, reach: float) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The middle of each pixel of a square, from −reach to reach."""
    steps = ((np.arange(side_px) + 0.5) * 2 * reach / side_px - reach).astype(np.float32)
    return steps[np.newaxis, :], steps[:, np.newaxis]


def surface_of(red: Any, green: Any, blue: Any, opacity: Any) -> Surface:
    pixels = np.empty((*opacity.shape, 4), np.uint8)
    for index, channel in enumerate((blue, green, red, 255 * opacity)):
        pixels[..., index] = np.clip(channel, 0, 255)
    return pygame.image.frombuffer(pixels.data, opacity.shape[::-1], "BGRA")
