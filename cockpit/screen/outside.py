"""The view through the windscreen: sky, haze, farmland, the runways and aircraft."""

import math
from itertools import pairwise

import numpy as np
import pygame
from pygame import Surface

from cockpit.screen import scenery, solids
from cockpit.screen.camera import Array, Camera, aircraft_pose
from cockpit.screen.paint import blend
from flight import Readings

ZENITH = np.array((44, 98, 176))
HAZE = np.array((206, 220, 230))
LAND = scenery.CROPS.mean(axis=0)
VISIBILITY_M = 11_000  # where haze has taken all but 1/e of a colour
FARMLAND_M = scenery.FIELD_M * (scenery.FIELDS_EACH_WAY - 1)
FAINTEST = 0.04
FARTHEST_AIRCRAFT_M = 3000
BOARDED_M = 30  # with the flown aircraft this close, a stand is shown empty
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
    _draw_parked_aircraft(view, camera, readings)
    _draw_sky_strip(view, camera)
    if readings.pilot_aboard == 0:
        _draw_solid(view, camera, solids.aircraft(*aircraft_pose(readings)))


def _draw_backdrop(view: Surface, camera: Camera) -> None:
    """The sky, and the land where it is too far off to show its fields."""
    rise = camera.rise_of_rays(view.width // BACKDROP_PX, view.height // BACKDROP_PX)
    land = _hazy(LAND, camera.position[2] / np.maximum(-RISES, 1e-6))
    palette = np.where(RISES[:, np.newaxis] < 0, land, SKY).astype(np.uint32) @ (1 << 16, 1 << 8, 1)
    shades = (256.5 + 256 * np.sign(rise) * np.sqrt(np.abs(rise))).astype(np.intp)
    small = Surface(rise.shape, 0, 32)
    pygame.surfarray.blit_array(small, palette[shades])
    view.blit(pygame.transform.smoothscale(small, view.size))


def _draw_parked_aircraft(view: Surface, camera: Camera, readings: Readings) -> None:
    for stand_m, parked in solids.parked_aircraft().items():
        is_boarded = math.dist(stand_m, (readings.north_m, readings.east_m)) < BOARDED_M
        if math.dist(stand_m, camera.position[:2]) < FARTHEST_AIRCRAFT_M and not is_boarded:
            _draw_solid(view, camera, parked)


def _draw_sky_strip(view: Surface, camera: Camera) -> None:
    _draw_solid(view, camera, solids.sky_rock())
    if camera.position[2] > scenery.SKY_STRIP[2]:
        _draw_patches(view, camera, scenery.sky_runway())
        _draw_markings(view, camera, scenery.runway_markings().moved(scenery.SKY_STRIP))


def _draw_solid(view: Surface, camera: Camera, solid: scenery.Patches) -> None:
    """Its farthest faces first, so that the near ones hide them."""
    distances_m = np.linalg.norm(solid.corners.mean(axis=1) - camera.position, axis=1)
    order = np.argsort(-distances_m)
    colours = _hazy(solid.colours[order], distances_m[order]).astype(int).tolist()
    for index, outline in camera.outlines(solid.corners[order]):
        pygame.draw.polygon(view, colours[index], outline)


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
