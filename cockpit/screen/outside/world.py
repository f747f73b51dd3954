"""The whole world, in the order that it is painted."""

import math
from functools import cache

import numpy as np

from cockpit.screen.outside import aerodrome, aircraft, airframe, farmland, runway, sky
from cockpit.screen.outside.camera import Camera, Seen, far_to_near
from cockpit.screen.outside.clouds import BASE_M, clouds
from cockpit.screen.outside.patches import Array, Patches, Solid, joined, welded
from cockpit.screen.outside.sky_strip import MIDDLE, sky_strip
from cockpit.screen.outside.trees import trees
from cockpit.screen.outside.viewpoints import axes_of, floor_m, place_of_aircraft
from cockpit.screen.paint.canvas import Canvas, Polygon
from cockpit.screen.scene import Scene
from flight.airfield import STANDS_M

ORIGIN = np.zeros(3)
STANDS = {name: np.array((*stand_m, 0.0)) for name, stand_m in STANDS_M.items()}
PARKED = axes_of(heading_deg=0, pitch_deg=8.2, roll_deg=0)
BOARDED_M = 30  # with the flown aircraft this close, a stand is shown empty
AMONG_TREES_BELOW_M = 100
AIRFIELD_RADIUS_M = 2200
SMALLEST_PX = 16  # of a parked aircraft


def draw_world(canvas: Canvas, camera: Camera, scene: Scene, shows_aircraft: bool) -> None:
    wheels = place_of_aircraft(scene.readings)
    shadow, flown = aircraft.flown(camera, scene) if shows_aircraft else ([], [])
    is_over_strip = floor_m(wheels) > 0
    is_among_trees = wheels[2] < AMONG_TREES_BELOW_M
    land = farmland.farmland_around(camera)
    sees_airfield = camera.sees(ORIGIN, AIRFIELD_RADIUS_M)

    canvas.begin(sky.backdrop(camera))
    canvas.fill_all(sky.sun(camera))
    canvas.fill_all(_ground(camera, land, sees_airfield))
    if sees_airfield:
        canvas.fill_all(runway.lights(camera, ORIGIN) + runway.glide_lights(camera, wheels))
    canvas.fill_all([] if is_over_strip else shadow)
    stand_shadows, fixtures = _fixtures_seen(camera, wheels)
    canvas.fill_all(stand_shadows)

    # These lie at different heights, so the one that is furthest above or below is furthest back.
    layers = {
        BASE_M: clouds(camera),
        MIDDLE[2]: sky_strip(camera) + (shadow if is_over_strip else []),
        0: far_to_near(*trees(camera, land.wood), fixtures, *(flown if is_among_trees else [])),
    }
    for height_m in sorted(layers, key=lambda height_m: -abs(height_m - camera.position[2])):
        canvas.fill_all(layers[height_m])
    if flown and not is_among_trees:
        canvas.fill_all(far_to_near(*flown))
    if shows_aircraft and scene.readings.crashed == 1:
        canvas.fill_all(aircraft.smoke(camera, wheels, scene.time_s))


def _ground(camera: Camera, land: farmland.Farmland, sees_airfield: bool) -> list[Polygon]:
    """Each layer with the width at which it fades away. A patch costs by the length of its edge."""
    layers = [(sky.hills(camera), 0.0), (farmland.fields(camera, land), 1.9), (land.river, 0.4)]
    if sees_airfield:
        layers += [(aerodrome.turf(camera.palette), 0.5), (runway.runway(), runway.THINNEST_PX)]
    parts, widths_px = zip(*layers, strict=True)
    fades_by_px = np.repeat(widths_px, [len(part.corners) for part in parts])
    return camera.project(joined(*parts), fades_by_px).polygons


def _fixtures_seen(camera: Camera, wheels: Array) -> tuple[list[Polygon], Seen]:
    """The shadows of the parked aircraft; and they and the buildings."""
    parked = tuple(
        name
        for name, place in STANDS.items()
        if math.dist(place, wheels) > BOARDED_M
        and math.dist(place, camera.position) * SMALLEST_PX < airframe.SPAN_M * camera.focal_px
        and camera.sees(place, airframe.SPAN_M)
    )
    is_on_tower = math.dist(camera.position, aerodrome.TOWER_EYE) == 0
    fixtures = _fixtures(parked, not is_on_tower).seen_from(camera.position, camera.focal_px)
    shadows = camera.project(_shadows(parked), fades_by_px=0.3).polygons if parked else []
    return shadows, camera.project(fixtures)


@cache
def _fixtures(parked: tuple[str, ...], has_tower: bool) -> Solid:
    bodies = {  # all of them, so that building one does not hold up a frame in mid-flight
        name: airframe.solid(name, place, PARKED, has_wheels=True, is_stopped=True)
        for name, place in STANDS.items()
    }
    return welded([aerodrome.buildings(has_tower), *(bodies[name] for name in parked)])


@cache
def _shadows(parked: tuple[str, ...]) -> Patches:
    return joined(*(airframe.shadow(STANDS[name], PARKED, floor_m=0) for name in parked))
