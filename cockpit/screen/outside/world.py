"""The whole world, in the order that it is painted."""

import math
from functools import cache

import numpy as np

from cockpit.screen.outside import aerodrome, aircraft, farmland, runway, sky
from cockpit.screen.outside.camera import Camera, Seen, far_to_near
from cockpit.screen.outside.clouds import BASE_M, clouds
from cockpit.screen.outside.patches import Patches, Solid, joined, welded
from cockpit.screen.outside.sky_strip import MIDDLE, sky_strip
from cockpit.screen.outside.viewpoints import axes_of, axes_of_aircraft, floor_m, place_of_aircraft
from cockpit.screen.paint.canvas import Canvas, Polygon
from cockpit.screen.scene import Scene
from flight.airfield import STANDS_M

ORIGIN = np.zeros(3)
PARKED_PITCH_DEG = 8.2
BOARDED_M = 30  # with the flown aircraft this close, a stand is shown empty
WHEELS_SHOWN_BELOW_M = 130
AMONG_TREES_BELOW_M = 100


def draw_world(canvas: Canvas, camera: Camera, scene: Scene, shows_aircraft: bool) -> None:
    wheels = place_of_aircraft(scene.readings)
    shadow, flown = _flown(camera, scene) if shows_aircraft else ([], [])
    is_over_strip = floor_m(wheels) > 0
    is_among_trees = wheels[2] < AMONG_TREES_BELOW_M

    land = farmland.farmland_around(camera)
    tree_shadows, trees = farmland.trees(camera, land)
    parked = tuple(name for name in STANDS_M if math.dist((*STANDS_M[name], 0), wheels) > BOARDED_M)
    is_on_tower = bool((camera.position == aerodrome.TOWER_EYE).all())
    stand_shadows, fixtures = _fixtures(parked, has_tower=not is_on_tower)
    standing = camera.project(fixtures.seen_from(camera.position, camera.focal_px))
    tree_shadows += camera.project(stand_shadows, fades_by_px=0.3).polygons

    canvas.begin(sky.backdrop(camera))
    canvas.fill_all(sky.distance(camera))
    canvas.fill_all(farmland.ground(camera, land))
    canvas.fill_all(runway.runway(camera, ORIGIN))
    canvas.fill_all(tree_shadows + ([] if is_over_strip else shadow))
    canvas.fill_all(runway.lights(camera, ORIGIN) + runway.glide_lights(camera, wheels))

    # These lie at different heights, so the one that is furthest above or below is furthest back.
    layers = {
        BASE_M: clouds(camera),
        MIDDLE[2]: sky_strip(camera) + (shadow if is_over_strip else []),
        0: far_to_near(trees, standing, *(flown if is_among_trees else [])),
    }
    for height_m in sorted(layers, key=lambda height_m: -abs(height_m - camera.position[2])):
        canvas.fill_all(layers[height_m])
    if flown and not is_among_trees:
        canvas.fill_all(far_to_near(*flown))
    if shows_aircraft and scene.readings.crashed == 1:
        canvas.fill_all(aircraft.smoke(camera, wheels, scene.time_s))


def _flown(camera: Camera, scene: Scene) -> tuple[list[Polygon], list[Seen]]:
    now = scene.readings
    place, axes = place_of_aircraft(now), axes_of_aircraft(now)
    floor, is_wrecked = floor_m(place), now.crashed == 1
    if is_wrecked:
        place[2] = max(place[2], floor) - 2.6  # on its belly
    has_wheels = place[2] - floor < WHEELS_SHOWN_BELOW_M and not is_wrecked
    body = aircraft.solid(scene.settings.aircraft.name, place, axes, has_wheels, is_wrecked)
    parts = [camera.project(body.seen_from(camera.position, math.inf))]
    if not is_wrecked:
        parts.append(aircraft.propeller(camera, place, axes))
    if now.rocket_burning == 1:
        parts.append(camera.project(aircraft.flame(place, axes, scene.time_s)))
    return camera.project(aircraft.shadow(place, axes, floor)).polygons, parts


@cache
def _fixtures(parked: tuple[str, ...], has_tower: bool) -> tuple[Patches, Solid]:
    """The shadows of the parked aircraft; and they and the buildings, as one."""
    axes = axes_of(0, PARKED_PITCH_DEG, 0)
    stands = {name: np.array((*STANDS_M[name], 0.0)) for name in parked}
    shadows = [aircraft.shadow(place, axes, floor_m=0) for place in stands.values()]
    bodies = [
        aircraft.solid(name, place, axes, has_wheels=True, is_stopped=True)
        for name, place in stands.items()
    ]
    return joined(*shadows), welded([aerodrome.buildings(has_tower), *bodies])
