from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from panels.dial import Dial
from panels.scale import scale_of


@st.composite
def dials(draw):
    count = draw(st.integers(2, 8))
    scale = draw(st.sampled_from([0.001, 1, 1000]))
    values = draw(st.sets(st.integers(-9999, 9999), min_size=count, max_size=count))
    angles = draw(st.sets(st.integers(0, 360), min_size=count, max_size=count))
    scaled = [scale * value for value in sorted(values)]
    return Dial.of(dict(zip(scaled, sorted(angles, reverse=draw(st.booleans())), strict=True)))


def numerals(reading, table):
    scale = scale_of(Dial.of(table), is_compass=reading == "heading_deg")
    return {tick.numeral: tick.clock_deg for tick in scale.ticks if tick.numeral}


@pytest.mark.parametrize(
    ("value", "needle_deg"), [(None, 10), (-5, 10), (50, 30), (100, 50), (250, 175), (999, 300)]
)
def test_a_needle_is_straight_between_marks_and_stops_at_the_ends(value, needle_deg):
    assert Dial.of({0: 10, 100: 50, 400: 300}).needle_deg(value) == needle_deg


@given(dials(), st.lists(st.floats(allow_nan=False), min_size=2))
def test_a_needle_never_leaves_its_dial_or_turns_back(dial, values):
    shares = [(dial.needle_deg(value) - dial.rest_deg) / dial.sweep_deg for value in sorted(values)]
    assert all(later >= earlier - 1e-9 for earlier, later in pairwise([0, *shares, 1]))


@given(dials())
def test_any_dial_gets_a_scale_that_can_be_read(dial):
    scale = scale_of(dial)
    numbered = sorted(tick.clock_deg for tick in scale.ticks if tick.numeral)
    assert len(numbered) > 1 or abs(dial.sweep_deg) == 360
    assert len(scale.ticks) < 120


def test_a_face_is_centred_on_twelve_o_clock():
    assert numerals("airspeed_mph", {0: 0, 400: 160}) == {
        "0": -80,
        "100": -40,
        "200": 0,
        "300": 40,
        "400": 80,
    }


def test_a_compass_has_its_points():
    compass = numerals("heading_deg", {0: 0, 360: 360})
    assert (compass["N"], compass["3"], compass["W"], len(compass)) == (0, 30, 270, 12)


def test_a_dial_with_negative_degrees_is_drawn_where_it_says():
    assert numerals("vertical_speed_fpm", {-2000: -240, 2000: 60})["0"] == -90
    assert numerals("roll_deg", {-180: -180, 180: 180})["0"] == 0
    assert numerals("roll_deg", {-90: 0, 90: 180})["0"] == 0
