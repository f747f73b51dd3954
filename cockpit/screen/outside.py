"""The view through the windscreen: sky, haze, farmland and the runway."""

import numpy as np
import pygame
from pygame import Surface

from cockpit.screen import scenery
from cockpit.screen.camera import Array, Camera
from flight import Readings

ZENITH = np.array((44, 98, 176))
HAZE = np.array((206, 220, 230))
LAND = scenery.CROPS.mean(axis=0)
VISIBILITY_M = 11_000  # where haze has taken all but 1/e of a colour
BACKDROP_PX = 6  # the backdrop is smooth, so it is worked out for blocks of pixels this wide


def draw_outside(view: Surface, readings: Readings) -> None:
    camera = Camera(readings, view.size)
    _draw_backdrop(view, camera)
    row, column = (camera.position[:2] // scenery.FIELD_M).astype(int).tolist()
    _draw_patches(view, camera, scenery.fields_around(row, column))
    _draw_patches(view, camera, scenery.airfield())


def _draw_backdrop(view: Surface, camera: Camera) -> None:
    """The sky, and the land where it is too far off to show its fields."""
    rise = camera.rise_of_rays(view.width // BACKDROP_PX, view.height // BACKDROP_PX)
    # A colour depends on the rise alone, and changes fastest near the horizon.
    rises = np.linspace(-1, 1, 513)
    rises *= np.abs(rises)
    sky = HAZE + (ZENITH - HAZE) * (1 - np.exp(-4 * np.abs(rises) ** 0.8))[:, np.newaxis]
    land = _hazy(LAND, camera.position[2] / np.maximum(-rises, 1e-6))
    palette = np.where(rises[:, np.newaxis] < 0, land, sky).astype(np.uint32) @ (1 << 16, 1 << 8, 1)
    shades = (256.5 + 256 * np.sign(rise) * np.sqrt(np.abs(rise))).astype(np.intp)
    small = Surface(rise.shape, 0, 32)
    pygame.surfarray.blit_array(small, palette[shades])
    view.blit(pygame.transform.smoothscale(small, view.size))


def _draw_patches(view: Surface, camera: Camera, patches: scenery.Patches) -> None:
    corners = patches.corners
    nearest = np.clip(camera.position, corners.min(axis=1), corners.max(axis=1))
    offsets = nearest - camera.position
    # Towards the edge of the farmland its fields all become the colour of the land beyond.
    remoteness = np.hypot(*offsets.T[:2]) / (scenery.FIELD_M * (scenery.FIELDS_EACH_WAY - 1))
    colours = (
        patches.colours + (LAND - patches.colours) * np.minimum(remoteness, 1)[:, np.newaxis] ** 2
    )
    hazy = _hazy(colours, np.linalg.norm(offsets, axis=1)).astype(int)
    for index, outline in camera.outlines(corners):
        colour = hazy[index].tolist()
        pygame.draw.polygon(view, colour, outline)


def _hazy(colours: Array, distances_m: Array) -> Array:
    clarity = np.exp(-distances_m / VISIBILITY_M)[:, np.newaxis]
    hazy: Array = HAZE + (colours - HAZE) * clarity
    return hazy
