"""The flown aircraft, from outside, with its propeller, its flame and its smoke."""

import math

import numpy as np

from cockpit.screen.outside import airframe
from cockpit.screen.outside.airframe import DISC, NOZZLE
from cockpit.screen.outside.camera import Camera, Seen, standing
from cockpit.screen.outside.patches import UP, Array, Patches, circle
from cockpit.screen.outside.viewpoints import axes_from_outside, floor_m, place_of_aircraft
from cockpit.screen.paint.canvas import Polygon
from cockpit.screen.scene import Scene

WHEELS_SHOWN_BELOW_M = 130
CHARRED = 22
BELLY_M = 3.2  # above the wheels


def flown(camera: Camera, scene: Scene) -> tuple[list[Polygon], list[Seen]]:
    """Its shadow, and its parts."""
    now = scene.readings
    place, axes = place_of_aircraft(now), axes_from_outside(now)
    floor, is_wrecked = floor_m(place), now.crashed == 1
    if is_wrecked:
        place[2] = max(place[2], floor) - BELLY_M
    has_wheels = place[2] - floor < WHEELS_SHOWN_BELOW_M and not is_wrecked
    body = airframe.solid(scene.settings.aircraft.name, place, axes, has_wheels, is_wrecked)
    if now.pilot_killed == 1 and now.pilot_aboard:
        body = body._replace(colours=CHARRED + body.colours / 5)
    parts = [camera.project(body.seen_from(camera.position, math.inf))]
    if not is_wrecked:
        parts.append(_propeller(camera, place, axes))
    if now.rocket_burning == 1:
        parts.append(_flame(camera, place, axes, scene.time_s))
    return camera.project(airframe.shadow(place, axes, floor)).polygons, parts


def _propeller(camera: Camera, place: Array, axes: Array) -> Seen:
    return camera.project(Patches(DISC @ axes + place, np.array([(30.0, 30, 34, 42)])))


def _flame(camera: Camera, place: Array, axes: Array, time_s: float) -> Seen:
    ages = (np.arange(16) + 23 * time_s % 1) / 16
    seen = camera.sight_points((NOZZLE - np.outer(ages**1.3, (0, 0, 22))) @ axes + place, 3, 9000)
    ages = ages[seen.which]
    colours = np.stack([255 + 0 * ages, 250 - 150 * ages**0.6, 30 + 190 * (1 - ages) ** 4], axis=1)
    radii_m = (0.7 + 2.2 * ages * (1 - ages)) * (1 + 0.12 * np.sin(90 * time_s + 40 * ages))
    return standing(seen, np.outer(radii_m, circle(12)), colours, 235 * (1 - ages) ** 1.5)


def smoke(camera: Camera, place: Array, time_s: float) -> list[Polygon]:
    ages = np.sort((np.arange(20) / 20 + time_s / 9) % 1)[::-1]
    centres = place + np.outer(2 + 60 * ages**1.4, UP) + np.outer(ages**2, (14, 10, 0))
    seen = camera.sight_points(centres, 12, camera.visibility_m)
    ages = ages[seen.which]
    glow = np.maximum(1 - 7 * ages, 0)
    greys = np.outer(40 + 90 * ages, (1, 1, 1)) + np.outer(glow, (300, 130, 0))
    opacity = 150 * (1 - ages) * np.minimum(40 * ages, 1.5 - 0.5 * ages)
    return standing(seen, np.outer(2 + 9 * ages, circle(24)), greys, opacity).polygons
