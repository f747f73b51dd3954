"""The world, as its pixels show it."""

import math

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cockpit.scenario.loading import load_world
from cockpit.screen.outlook import Outlook
from cockpit.screen.outside import airframe, runway
from cockpit.screen.outside.viewpoints import SEATED_EYE_M, Chase
from cockpit.screen.view_out import FOCAL_LENGTH, ViewOut
from cockpit.screen.views import View
from flight import AIRCRAFT, STARTS, WORLDS, Readings, Settings, Simulator, airfield
from tests.screen.looking import PARKED, scene_of, where

SIZE, SIGHT = (480, 270), (240, 67)
BESIDE_SIGHT = (240, 64)  # whose middle has a dot
FOCAL_PX = FOCAL_LENGTH * SIZE[1]


def view_of(scene, view=View.COCKPIT):
    surface = pygame.Surface(SIZE, depth=32)
    ViewOut(Outlook(view, has_map=False)).draw(surface, surface.get_rect(), scene, None, em=6)
    return pygame.surfarray.array3d(surface).astype(int)


def is_grey(colour):
    return max(colour) - min(colour) < 14


@settings(max_examples=30)
@given(st.floats(0, 360), st.floats(-90, 90), st.floats(-180, 180))
def test_the_horizon_is_right_in_every_attitude(heading_deg, pitch_deg, roll_deg):
    """On the thin world, where no cloud is in the way, and only the ground is rust red."""
    attitude = {"heading_deg": heading_deg, "pitch_deg": pitch_deg, "roll_deg": roll_deg}
    thin = Settings(world=WORLDS["thin"])
    pixels = view_of(scene_of(settings=thin, altitude_ft=900, east_m=-30_000, **attitude))
    pitch, roll = math.radians(pitch_deg), math.radians(roll_deg)
    for x in (170, 215, 265, 310):
        for y in range(10, 270, 50):
            right, down = (x - SIGHT[0]) / FOCAL_PX, (y - SIGHT[1]) / FOCAL_PX
            lean = right * math.sin(roll) + down * math.cos(roll)
            rise = (math.sin(pitch) - lean * math.cos(pitch)) / math.hypot(right, down, 1)
            red, _, blue = pixels[x, y]
            assert abs(rise) < 0.06 or (red > 1.55 * blue) == (rise < 0)


@pytest.mark.parametrize(
    ("north_m", "east_m"),
    [(700, 44.7), (700, 45.4), (-700, -45.4), (1499, 9), (-1501, 9), (0, 200)],
)
def test_what_is_drawn_as_runway_is_runway(north_m, east_m):
    below = view_of(scene_of(north_m=north_m, east_m=east_m, pitch_deg=-90))[BESIDE_SIGHT]
    assert is_grey(below) == airfield.surface_below(100 * north_m, 100 * east_m, 0).is_runway


def test_nothing_else_on_the_airfield_looks_paved():
    for east_m in (-165, -110):  # the track, and the stands
        below = view_of(scene_of(north_m=-1290, east_m=east_m + 1, pitch_deg=-90))[BESIDE_SIGHT]
        assert not is_grey(below)


@pytest.mark.parametrize(("aside_m", "is_strip"), [(35, True), (46, False)])
def test_the_airstrip_in_the_sky_is_drawn_where_it_is(aside_m, is_strip):
    north_m, east_m = airfield.SKY_STRIP_NORTH_M + 700, airfield.SKY_STRIP_EAST_M + aside_m
    scene = scene_of(north_m=north_m, east_m=east_m, altitude_ft=2010, pitch_deg=-90)
    assert is_grey(view_of(scene)[BESIDE_SIGHT]) == is_strip


@pytest.mark.parametrize("end", [1, -1], ids=["from the south", "from the north"])
@pytest.mark.parametrize(("slope_deg", "reds"), [(5, 0), (4, 1), (3.5, 2), (3, 3), (2, 4)])
def test_the_lamps_show_the_glide_path(end, slope_deg, reds):
    wheels = (end * (airfield.AIM_NORTH_M - 2000), 0, 2000 * math.tan(math.radians(slope_deg)))
    places, colours = runway.glide_lamps(np.array(wheels))
    assert [tuple(colour) for colour in colours] == [runway.RED] * reds + [runway.WHITE] * (
        4 - reds
    )
    assert (end * places[:, 0] == airfield.AIM_NORTH_M).all()


def test_the_approach_starts_with_red_lamps_in_view_right_of_the_runway():
    approach = Simulator(Settings(start=STARTS["approach"])).readings
    reds = where(view_of(scene_of(**approach._asdict())), runway.RED, within=70)
    beside = reds[abs(reds.real - SIGHT[0]) < 20]
    assert beside.size
    assert (beside.real > SIGHT[0]).all()


@pytest.mark.parametrize("view", [View.CHASE, View.TOWER])
@pytest.mark.parametrize("name", AIRCRAFT)
def test_from_outside_the_aircraft_is_in_the_middle_in_its_own_colours(view, name):
    scene = scene_of(settings=Settings(aircraft=AIRCRAFT[name]), north_m=-700)
    empty = scene._replace(
        settings=Settings(aircraft=AIRCRAFT["spare" if name != "spare" else "standard"])
    )
    x, y = np.nonzero((view_of(scene, view) != view_of(empty, view)).any(axis=2))
    assert x.size > 100
    assert (x.mean(), y.mean()) == pytest.approx((240, 160), abs=40)


def test_the_shadow_falls_on_whatever_is_beneath():
    def shadow_of(place, floor_m):
        return airframe.shadow(np.array(place, float), np.eye(3), floor_m).corners[0]

    low, high = shadow_of((0, 0, 20), 0), shadow_of((0, 0, 630), 610)
    assert high == pytest.approx(low + np.array((0, 0, 610)))
    on_runway = view_of(scene_of(north_m=-700, east_m=-25), View.CHASE)
    assert where(on_runway[:, 190:], 0.62 * np.array(runway.ASPHALT) + 6, within=8).size > 100


def test_the_chase_view_goes_round_a_loop_without_a_jump():
    chase, ups = Chase(), []
    for step in range(240):
        climb_deg = 1.5 * step
        is_inverted = 90 < climb_deg <= 270
        pitch_deg = math.degrees(math.asin(math.sin(math.radians(climb_deg))))
        attitude = {"heading_deg": 180 * is_inverted, "roll_deg": 180 * is_inverted + 2}
        now = PARKED._replace(altitude_ft=3000, pitch_deg=pitch_deg, **attitude)
        ups.append(chase.viewpoint(now, step / 60).axes[1])
    assert np.linalg.norm(np.diff(ups, axis=0), axis=1).max() < 0.2


def test_outside_the_aircraft_the_view_is_the_pilots():
    on_grass = scene_of(pilot_aboard=0, pilot_on_foot=1, pilot_east_m=120)
    assert not is_grey(view_of(on_grass)[280, 200])
    assert is_grey(view_of(scene_of())[280, 200])


def test_each_world_has_its_own_colours_and_a_users_has_those_of_its_base(write):
    def colours(world):
        pixels = view_of(scene_of(settings=Settings(world=world), altitude_ft=900, east_m=4000))
        return tuple(pixels[:, 150:].mean(axis=(0, 1)).round(-1))

    assert len({colours(world) for world in WORLDS.values()}) == len(WORLDS)
    assert colours(load_world(str(write("based_on: ice\ngravity: -20")))) == colours(WORLDS["ice"])


def test_a_load_dims_the_view():
    clear, dim = (view_of(scene_of(vision_pct=pct)).mean() for pct in (100, 40))
    assert dim == pytest.approx(0.4 * clear, rel=0.05)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("view", [View.COCKPIT, View.CHASE, View.TOWER])
@pytest.mark.parametrize(
    "readings",
    [
        Readings()._asdict(),
        {"north_m": 9e6, "east_m": -9e6, "altitude_ft": 2e6, "pitch_deg": -90},
        {"north_m": -900, "east_m": -190, "altitude_ft": (46 - SEATED_EYE_M) / 0.3048},
        {"altitude_ft": 4500, "pitch_deg": 90, "rocket_burning": 1},
        {"crashed": 1, "roll_deg": 180, "pilot_aboard": 0, "parachute_open": 1},
    ],
    ids=["absent", "far out", "in the tower", "straight up", "wrecked"],
)
def test_any_readings_give_a_picture(view, readings):
    assert view_of(scene_of(**readings), view).min(axis=2).mean() > 10
