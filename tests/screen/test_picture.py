import pygame
import pytest

from cockpit.notices import Notice
from cockpit.screen import scenery
from cockpit.screen.dashboard import grid
from cockpit.screen.gauge import Gauge
from cockpit.screen.outside import draw_outside
from cockpit.screen.picture import Picture
from cockpit.screen.scene import BoardLabel, Scene
from flight import Controls, Simulator, airfield
from panels import load_panel
from panels.face import face_of

PARKED = Simulator().readings
LEFT, RIGHT, TOP, BOTTOM, SIGHT = (5, 120), (395, 120), (200, 5), (200, 295), (200, 120)


def view_of(**readings):
    view = pygame.Surface((400, 300), depth=32)
    draw_outside(view, PARKED._replace(**readings))
    return view


@pytest.mark.parametrize(
    ("attitude", "sky", "ground"),
    [
        ({}, [TOP], [BOTTOM]),
        ({"roll_deg": 90}, [LEFT], [RIGHT]),
        ({"roll_deg": 180}, [BOTTOM], [TOP]),
        ({"pitch_deg": 90}, [LEFT, RIGHT, TOP, BOTTOM], []),
        ({"pitch_deg": -90}, [], [LEFT, RIGHT, TOP, BOTTOM]),
    ],
)
def test_the_horizon_follows_the_attitude(attitude, sky, ground):
    view = view_of(**{"pitch_deg": 0, "altitude_ft": 500, "east_m": 3000, **attitude})
    colours = {point: view.get_at(point) for point in sky + ground}
    assert [point for point, colour in colours.items() if colour.b > colour.g] == sky


@pytest.mark.parametrize(
    ("north_m", "east_m"), [(700, 44.5), (700, 46), (-700, -46), (1498, 9), (-1502, 9)]
)
def test_what_is_drawn_as_runway_is_runway(north_m, east_m):
    below = view_of(north_m=north_m, east_m=east_m, pitch_deg=-90).get_at(SIGHT)
    surface = airfield.surface_below(100 * north_m, 100 * east_m, 0)
    assert (below.rgb == pytest.approx(scenery.ASPHALT, abs=3)) == surface.is_runway


@pytest.mark.parametrize(("aside_m", "is_strip"), [(35, True), (47, False)])
def test_the_airstrip_in_the_sky_is_drawn_where_it_is(aside_m, is_strip):
    north_m, east_m = airfield.SKY_STRIP_NORTH_M + 700, airfield.SKY_STRIP_EAST_M + aside_m
    below = view_of(north_m=north_m, east_m=east_m, altitude_ft=2010, pitch_deg=-90).get_at(SIGHT)
    assert (below.rgb == pytest.approx(scenery.ASPHALT, abs=8)) == is_strip


def test_outside_the_aircraft_the_view_is_the_pilots():
    on_grass = {"pilot_aboard": 0, "pilot_on_foot": 1, "pilot_east_m": 300}
    ground = view_of(**on_grass).get_at(BOTTOM)
    assert ground.g > ground.r + 20
    assert view_of().get_at((230, 295)).g < 100


def test_a_very_wide_window_still_shows_the_runway():
    view = pygame.Surface((1900, 240), depth=32)
    draw_outside(view, PARKED)
    assert view.get_at((970, 215)).rgb == pytest.approx(scenery.ASPHALT, abs=3)


def test_a_needle_points_where_its_dial_says():
    instrument = load_panel("starter").instruments["airspeed"]
    face = face_of("airspeed", instrument, instrument.dial)
    surface = pygame.Surface((200, 200), depth=32)
    pygame.font.init()
    gauge = Gauge(instrument.reading, instrument.dial, face, surface.get_rect())
    gauge.draw(surface, PARKED._replace(airspeed_mph=300), time_s=0)
    arc = {deg: pygame.Vector2(0, -55).rotate(deg) + surface.get_rect().center for deg in range(90)}
    lit = [deg for deg, point in arc.items() if surface.get_at(point).r > 128]
    assert sum(lit) / len(lit) == pytest.approx(42.5, abs=1.5)


def test_a_lamp_lights_with_its_reading():
    def green_pixels(readings):
        surface = pygame.Surface((640, 360), depth=32)
        Picture(load_panel("starter"), {}).draw(surface, Scene(Controls(), readings, [], []))
        panel = pygame.surfarray.array3d(surface)[:, 220:].astype(int)
        return (panel[..., 1] > panel[..., 0] + 80).sum()

    assert green_pixels(PARKED) > 300
    assert green_pixels(PARKED._replace(gear_contact=0)) == 0


@pytest.mark.parametrize("count", [1, 3, 7, 40, 400])
def test_cells_fit_their_area_and_never_overlap(count):
    area = pygame.Rect(10, 20, 1200, 250)
    cells = list(grid(area, count))
    assert len(cells) == count
    assert all(area.contains(cell) and len(cell.collidelistall(cells)) == 1 for cell in cells)


@pytest.mark.parametrize("size", [(640, 360), (300, 900), (40, 30)])
def test_the_largest_panel_and_odd_text_draw_at_any_size(write, size):
    gauges = [
        f'  g{n}: {{reading: roll_deg, dial: {{0: 0, 1: 9}}, label: " "}}' for n in range(199)
    ]
    lamps = [f'  l{n}: {{reading: gear_contact, label: "\\0 ✈ {"w" * 400}"}}' for n in range(199)]
    panel = load_panel(write("\n".join(["instruments:", *gauges, *lamps])))
    scene = Scene(Controls(), PARKED, [BoardLabel("\0", False)], [Notice("a\nb " * 500, True)])
    surface = pygame.Surface(size, depth=32)
    surface.fill("magenta")
    Picture(panel, {"roll": ["a", "d"]}).draw(surface, scene)
    assert pygame.mask.from_threshold(surface, "magenta", (1, 1, 1)).count() == 0
