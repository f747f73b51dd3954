"""The view through the windscreen: sky, haze, farmland and the runway."""

import math
from itertools import pairwise

import numpy as np
import pygame
from pygame import Surface

from cockpit.screen import scenery
from cockpit.screen.camera import Array, Camera
from cockpit.screen.paint import blend
from flight import Readings

ZENITH = np.array((44, 98, 176))
HAZE = np.array((206, 220, 230))
LAND = scenery.CROPS.mean(axis=0)
VISIBILITY_M = 11_000  # where haze has taken all but 1/e of a colour
FARMLAND_M = scenery.FIELD_M * (scenery.FIELDS_EACH_WAY - 1)
FAINTEST = 0.04
BACKDROP_PX = 6  # the backdrop is smooth, so it is worked out for blocks of pixels this wide

# The backdrop's colour depends on a ray's rise alone, and changes fastest near the horizon.
RISES = np.linspace(-1, 1, 513) * np.abs(np.linspace(-1, 1, 513))
SKY = HAZE + (ZENITH - HAZE) * (1 - np.exp(-4 * np.abs(RISES) ** 0.8))[:, np.newaxis]


def draw_outside(view: Surface, readings: Readings) -> None:
    camera = Camera(readings, view.size)
    _draw_backdrop(view, camera)
    row, column = (camera.position[:2] // scenery.FIELD_M).astype(int).tolist()
    _draw_patches(view, camera, scenery.fields_around(row, column))
    _draw_patches(view, camera, scenery.airfield())
    _draw_markings(view, camera, scenery.runway_markings())


def _draw_backdrop(view: Surface, camera: Camera) -> None:
    """The sky, and the land where it is too far off to show its fields."""
    rise = camera.rise_of_rays(view.width // BACKDROP_PX, view.height // BACKDROP_PX)
    land = _hazy(LAND, camera.position[2] / np.maximum(-RISES, 1e-6))
    palette = np.where(RISES[:, np.newaxis] < 0, land, SKY).astype(np.uint32) @ (1 << 16, 1 << 8, 1)
    shades = (256.5 + 256 * np.sign(rise) * np.sqrt(np.abs(rise))).astype(np.intp)
    small = Surface(rise.shape, 0, 32)
    pygame.surfarray.blit_array(small, palette[shades])
    view.blit(pygame.transform.smoothscale(small, view.size))


def _draw_patches(view: Surface, camera: Camera, patches: scenery.Patches) -> None:
    colours = _seen_colours(camera, patches.corners, patches.colours)
    for index, outline in camera.outlines(patches.corners):
        pygame.draw.polygon(view, colours[index], outline)


def _draw_markings(view: Surface, camera: Camera, markings: scenery.Patches) -> None:
    """Nothing is drawn thinner than a pixel, so what should be is drawn fainter instead."""
    colours = _seen_colours(camera, markings.corners, markings.colours)
    grounds = _seen_colours(camera, markings.corners, np.array(scenery.ASPHALT))
    for index, outline in camera.outlines(markings.corners):
        sides = list(pairwise([*outline, outline[0]]))
        area = abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in sides)) / 2
        girth = sum(math.dist(a, b) for a, b in sides)
        if (cover := area / (area + girth / 4 + 0.5)) > FAINTEST:
            colour = blend(grounds[index], colours[index], cover)
            if cover > 0.6:
                pygame.draw.polygon(view, colour, [(x + 0.5, y + 0.5) for x, y in outline])
            pygame.draw.aalines(view, colour, closed=True, points=outline)


def _seen_colours(camera: Camera, corners: Array, colours: Array) -> list[list[int]]:
    offsets = np.clip(camera.position, corners.min(axis=1), corners.max(axis=1)) - camera.position
    # Towards the edge of the farmland, every field takes on the colour of the land beyond.
    remoteness = np.minimum(np.hypot(*offsets.T[:2]) / FARMLAND_M, 1)[:, np.newaxis]
    faded = colours + (LAND - colours) * remoteness**2
    seen: list[list[int]] = _hazy(faded, np.linalg.norm(offsets, axis=1)).astype(int).tolist()
    return seen


def _hazy(colours: Array, distances_m: Array) -> Array:
    clarity = np.exp(-distances_m / VISIBILITY_M)[:, np.newaxis]
    hazy: Array = HAZE + (colours - HAZE) * clarity
    return hazy
