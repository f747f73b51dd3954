"""The panel, as its pixels show it."""

import numpy as np
import pygame
import pytest

from cockpit.notices import Notice
from cockpit.screen.instruments.attitude import GROUND, SKY
from cockpit.screen.paint.inks import AMBER, GREEN, LUMINOUS, RED, REPORTED
from cockpit.screen.paint.lettering import lettering
from cockpit.screen.scene import BoardNews
from cockpit.screen.views import View
from flight import Controls
from flight.readings import ABSENT
from tests.screen.looking import frame, scene_of, where

MIDDLE = 150 + 150j


@pytest.fixture
def alone(write):
    """Draws one instrument, filling a square."""

    def draw(keys, scene, section="instruments"):
        return frame(scene, View.PANEL, write(f"{section}: {{it: {{{keys}}}}}"), (300, 300))

    return draw


def clock_deg(points):
    return np.degrees(np.angle((points.mean() - MIDDLE) * 1j))


def gained(pixels, *others, colour=LUMINOUS):
    elsewhere = np.concatenate([where(other, colour, within=90) for other in others])
    return np.setdiff1d(where(pixels, colour, within=30), elsewhere)


def test_a_needle_points_where_its_dial_says(alone):
    keys = "reading: airspeed_mph, dial: {0: 0, 400: 170}"
    needle = gained(*(alone(keys, scene_of(airspeed_mph=mph)) for mph in (300, 0, 100)))
    assert clock_deg(needle) == pytest.approx(42.5, abs=1.5)


def test_the_altimeter_has_three_hands(alone):
    keys = "reading: altitude_ft, dial: {0: 0, 100000: 36000}"
    hands = gained(*(alone(keys, scene_of(altitude_ft=ft)) for ft in (24_750, 0, 88_888))) - MIDDLE
    tips = hands[abs(hands) > 35]
    off_deg = np.abs(np.degrees(np.angle(tips * 1j))[:, None] % 360 - (89.1, 171, 270))
    assert (off_deg.min(axis=1) < 18).all()
    assert set(off_deg.argmin(axis=1)) == {0, 1, 2}


@pytest.mark.parametrize(
    ("attitude", "ground_deg", "ground_share"),
    [
        ({"pitch_deg": 0}, 180, 0.5),
        ({"pitch_deg": 0, "roll_deg": 40}, 140, 0.5),
        ({"pitch_deg": 0, "roll_deg": 180}, 0, 0.5),
        ({"pitch_deg": 20}, 180, 0.18),
        ({"pitch_deg": -90}, 180, 0.96),
    ],
)
def test_the_artificial_horizon_agrees_with_the_real_one(alone, attitude, ground_deg, ground_share):
    pixels = alone("face: attitude", scene_of(**attitude))
    ground, sky = where(pixels, GROUND, within=25), where(pixels, SKY, within=25)
    assert abs(clock_deg(ground - sky.mean() + MIDDLE)) == pytest.approx(ground_deg, abs=6)
    assert ground.size / (ground.size + sky.size) == pytest.approx(ground_share, abs=0.05)


def test_the_ball_rolls_the_way_of_the_slip(alone):
    left, right = (alone("face: turn_and_slip", scene_of(slip_deg=slip)) for slip in (-6, 6))
    assert gained(left, right).real.min() > MIDDLE.real  # the tube that the ball has left


def test_the_stick_and_the_throttle_show(alone):
    at_rest = alone("face: controls", scene_of())
    stick = gained(alone("face: controls", scene_of(Controls(roll=1, pitch=1))), at_rest)
    assert clock_deg(stick) == pytest.approx(135, abs=5)
    throttle = gained(
        alone("face: controls", scene_of(Controls(throttle=1))), at_rest, colour=AMBER
    )
    assert -130 < clock_deg(throttle) < -50


def test_a_lamp_lights_with_its_reading_and_blinks_by_the_boards_clock(alone):
    def is_lit(scene):
        return (
            where(alone("reading: gear_contact, blink: true", scene), GREEN, within=25).size > 500
        )

    assert is_lit(scene_of())
    assert not is_lit(scene_of(gear_contact=0))
    assert not is_lit(scene_of()._replace(clock_s=0.3))


def test_digits_light_their_segments(alone):
    def lit(altitude_ft):
        return where(
            alone("reading: altitude_ft, digits: 1", scene_of(altitude_ft=altitude_ft)), GREEN
        ).size

    assert lit(8) / lit(1) == pytest.approx(7 / 2, rel=0.15)


def test_a_toggle_is_up_while_its_control_is_on(alone):
    on, off = (
        alone("control: flaps", scene_of(Controls(flaps=is_on)), "inputs") for is_on in (1, 0)
    )
    brighter = (on - off).sum(axis=2)
    assert brighter[:, :110].sum() > 0 > brighter[:, 150:].sum()


@pytest.mark.parametrize(
    ("keys", "absent"),
    [
        ("reading: load_g, dial: {0: 0, 9: 90}", "load_g"),
        ("face: attitude", "pitch_deg"),
        ("reading: stalled", "stalled"),
        ("reading: load_g, digits: 2", "load_g"),
    ],
)
def test_an_absent_or_stale_reading_is_flagged(alone, keys, absent):
    scenes = scene_of(), scene_of(**{absent: ABSENT}), scene_of()._replace(is_stale=True)
    assert [where(alone(keys, scene), RED).size > 300 for scene in scenes] == [False, True, True]


def test_a_mark_shows_where_the_board_says_that_its_needle_is(alone):
    board = BoardNews("main", "COM3", "connected", "", True, instruments={"it": 25})
    pixels = alone("reading: load_g, dial: {0: 0, 9: 170}", scene_of()._replace(boards=(board,)))
    assert clock_deg(where(pixels, REPORTED)) == pytest.approx(25 - 85, abs=1.5)


def test_behind_a_cut_out_an_instrument_is_at_its_true_place_and_size(write):
    gauge = "{reading: load_g, dial: {0: 0, 9: 90}, at_mm: [100, 50], size_mm: 50}"
    panel = write(f"monitor_mm: [320, 180]\ninstruments: {{it: {gauge}}}")
    x, y = np.nonzero(frame(scene_of(), View.PANEL, panel).any(axis=2))
    assert (x.min(), x.max(), y.min(), y.max()) == pytest.approx((153, 247, 53, 147), abs=2)


@pytest.mark.parametrize(
    ("size", "view"),
    [((640, 360), View.COCKPIT), ((200, 700), View.BENCH), ((40, 30), View.COCKPIT)],
)
def test_the_largest_panel_and_odd_text_draw_at_any_size(write, size, view):
    gauges = [
        f'  g{n}: {{reading: roll_deg, dial: {{0: 0, 1: 9}}, label: " "}}' for n in range(199)
    ]
    lamps = [f'  l{n}: {{reading: gear_contact, label: "\\0 ✈ {"w" * 400}"}}' for n in range(199)]
    panel = write("\n".join(["instruments:", *gauges, *lamps]))
    boards, notices = (BoardNews("\0", "", "", "", False),) * 32, (Notice("a\nb " * 500, True),)
    pixels = frame(scene_of()._replace(boards=boards, notices=notices), view, panel, size)
    assert where(pixels, (255, 0, 255), within=0).size == 0


@pytest.mark.parametrize("view", View)
def test_a_panel_with_nothing_to_show_still_fills_the_window(write, view):
    pixels = frame(scene_of(), view, write("instruments: {it: {reading: stalled, hidden: true}}"))
    assert where(pixels, (255, 0, 255), within=0).size == 0


def test_letters_that_the_typeface_lacks_still_show():
    alpha, beta = (pygame.image.tobytes(lettering(text, 20, LUMINOUS), "RGBA") for text in "λψ")
    assert alpha != beta
