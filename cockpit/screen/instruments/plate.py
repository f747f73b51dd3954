"""The sheet that the instruments are set in: crackle paint, under a padded leather coaming."""

from typing import Any

import numpy as np
from pygame import Surface

from cockpit.screen.paint.lathe import surface_of

ARCH = 0.27  # how far the coaming falls to each side, as a share of the plate's height
COAMING = 0.075  # its thickness
# Down from the top edge, in thicknesses of the coaming.
DEPTHS = (0, 0.1, 0.26, 0.5, 0.86, 1.0, 1.05, 1.9, 4, 14)
SHADES = (
    (36, 28, 24),
    (104, 84, 68),
    (78, 58, 44),
    (54, 38, 29),
    (26, 18, 14),
    (10, 8, 7),
    (13, 14, 14),
    (35, 38, 38),
    (47, 51, 50),
    (31, 34, 34),
)
GRAIN_PX = 128


def top_of_arch(across: Any) -> Any:
    """As a share of the plate's height, for a place from −1 at the left to 1 at the right."""
    return ARCH * (0.72 * across**2 + 0.28 * across**6)


def arched_plate(size: tuple[int, int]) -> Surface:
    width, height = size
    tops_px = height * top_of_arch(np.linspace(-1, 1, width, dtype=np.float32))
    below_px = np.arange(height, dtype=np.float32)[:, np.newaxis] - tops_px
    return _painted(below_px / (COAMING * height), np.clip(below_px, 0, 1))


def flat_plate(size: tuple[int, int]) -> Surface:
    width, height = size
    depths = np.linspace(DEPTHS[-2], DEPTHS[-1], height)[:, np.newaxis].repeat(width, axis=1)
    return _painted(depths, np.ones_like(depths))


def _painted(depths: Any, opacity: Any) -> Surface:
    height, width = depths.shape
    samples = np.linspace(0, DEPTHS[-1], 1024)
    nearest = np.clip(depths / samples[1], 0, 1023).astype(np.intp)
    bumps = np.random.default_rng(0).standard_normal((GRAIN_PX, GRAIN_PX), np.float32)
    grain = 1 + 0.035 * (bumps - np.roll(bumps, (1, 1), axis=(0, 1)))
    grain = np.tile(grain, (height // GRAIN_PX + 1, width // GRAIN_PX + 1))[:height, :width]
    tables = [
        np.interp(samples, DEPTHS, shades).astype(np.float32) for shades in np.transpose(SHADES)
    ]
    red, green, blue = (table[nearest] * grain for table in tables)
    return surface_of(red, green, blue, opacity)
