"""The models as a caller sees them: Controls in, Readings out."""

import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flight import MODELS, STEP_S, Controls, Readings
from flight.readings import CATALOGUE

deflections = st.floats(-1, 1)
any_controls = st.builds(
    Controls, *[deflections] * 3, st.floats(0, 1), *[st.booleans()] * 4, st.just(False)
)


def fly(model, controls, seconds):
    return [model.step(controls) for _ in range(round(seconds / STEP_S))]


def airborne(model_name):
    model = MODELS[model_name]()
    fly(model, Controls(throttle=1), 11)
    fly(model, Controls(throttle=1, pitch=0.35), 3)
    fly(model, Controls(throttle=1), 8)
    assert model.readings.altitude_ft > 200
    return model


@pytest.fixture(params=MODELS)
def model_name(request):
    return request.param


def test_it_starts_parked_on_the_runway_and_stays_there(model_name):
    last = fly(MODELS[model_name](), Controls(), 5)[-1]
    assert (last.airspeed_mph, last.altitude_ft, last.heading_deg) == (0, 0, 0)
    assert (last.gear_contact, last.on_runway, last.crashed) == (1, 1, 0)


@pytest.mark.parametrize(
    ("control", "reading"), [("roll", "roll_deg"), ("pitch", "pitch_deg"), ("rudder", "east_m")]
)
def test_controls_and_readings_have_a_pilots_signs(model_name, control, reading):
    less, more = (
        fly(airborne(model_name), Controls(throttle=1, **{control: push}), 0.7)[-1]
        for push in (-0.3, 0.3)
    )
    assert more.get(reading) > less.get(reading)


def test_a_right_bank_turns_clockwise(model_name):
    model = airborne(model_name)
    while model.readings.roll_deg < 30:
        model.step(Controls(roll=0.2, throttle=1))
    assert 5 < fly(model, Controls(pitch=0.1, throttle=1), 4)[-1].heading_deg < 90


def test_readings_move_in_every_step_and_not_in_jumps(model_name):
    altitudes_ft = [now.altitude_ft for now in fly(airborne(model_name), Controls(throttle=1), 1)]
    climbs_ft = [later - earlier for earlier, later in pairwise(altitudes_ft)]
    assert 0 < max(climbs_ft) < 1.5 * min(climbs_ft)


def test_a_dive_into_the_ground_is_a_crash_until_reset(model_name):
    model = airborne(model_name)
    assert fly(model, Controls(throttle=1, pitch=-0.3), 30)[-1].crashed
    assert model.step(Controls(reset=True)) == MODELS[model_name]().readings


def test_angles_glide_the_short_way_and_flags_change_at_once():
    before = Readings(heading_deg=359, roll_deg=-179, gear_contact=1)
    between = before.towards(Readings(heading_deg=3, roll_deg=177, gear_contact=0), 0.5)
    assert (between.heading_deg, between.roll_deg, between.gear_contact) == (1, 179, 0)
    assert between.get("airspeed_mph") is None


@pytest.mark.parametrize("name", MODELS)
@settings(max_examples=20)
@given(st.lists(any_controls, min_size=3, max_size=8))
def test_any_flying_gives_sound_readings(name, manoeuvres):
    model = airborne(name)
    for controls in manoeuvres:
        for readings in fly(model, controls, 2)[::7]:
            for value, kind in zip(readings, CATALOGUE.values(), strict=True):
                assert value in (0, 1) if kind.is_flag else math.isfinite(value)
            assert 0 <= readings.heading_deg <= 360
            assert abs(readings.pitch_deg) <= 90
            assert 0 <= readings.engine_power_pct <= 100
