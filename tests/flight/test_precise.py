"""What `corncob` has that `corncob-1992` lacks, and what the two have in common."""

import ast
import dataclasses
import math
import zlib
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from flight import STEP_S, Controls, airfield
from flight.corncob import handling, rotations_precise
from flight.corncob.conversions import to_inputs
from flight.units import shortest_turn_deg
from tests.flight.flying import CORNCOBS, begin, fly, log, press, take_off, until
from tests.flight.states import in_state, passes, responses_of

HEADINGS = (0, 40, 90, 135, 200, 316)
ONE_COUNT = 1 / 32768  # of a 16-bit axis


def spread(values):
    return (max(values) - min(values)) / min(values)


def distance_m(first, last):
    return math.hypot(last.north_m - first.north_m, last.east_m - first.east_m)


@pytest.mark.parametrize("heading_deg", HEADINGS)
def test_with_level_wings_the_heading_holds(heading_deg):
    simulator = begin(heading_deg=heading_deg)
    fly(simulator, 0.5, roll=0.2, rudder=0.3)  # so that it is not level merely by symmetry
    first = fly(simulator, 8, autopilot=True, throttle=1)
    last = fly(simulator, 10, throttle=1)
    assert abs(shortest_turn_deg(last.heading_deg - first.heading_deg)) / 10 < 0.01


def test_top_speed_is_the_same_on_every_heading():
    speeds_mph = []
    for heading_deg in HEADINGS[:4]:
        simulator = begin(heading_deg=heading_deg, altitude_ft=700, airspeed_mph=374)
        speeds_mph.append(fly(simulator, 20, throttle=1, autopilot=True).airspeed_mph)
    assert spread(speeds_mph) < 0.005
    assert speeds_mph[0] == pytest.approx(376, rel=0.01)


def test_take_off_run_and_braking_distance_are_the_same_on_every_heading(monkeypatch):
    monkeypatch.setattr(airfield, "surface_below", lambda *place: airfield.RUNWAY)
    runs_m, stops_m = [], []
    for heading_deg in HEADINGS:
        simulator = begin(start="runway", heading_deg=heading_deg)
        runs_m.append(distance_m(simulator.readings, take_off(simulator, to_ft=10)))
        press(simulator, "reset")
        until(simulator, lambda now: now.airspeed_mph > 70, throttle=1)
        rolling = simulator.readings
        until(simulator, lambda now: now.airspeed_mph == 0, brakes=True)
        stops_m.append(distance_m(rolling, simulator.readings))
    assert max(spread(runs_m), spread(stops_m)) < 0.005
    assert runs_m[0] == pytest.approx(650, abs=50)


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize(
    ("control", "reading"),
    [("roll", "roll_deg"), ("pitch", "pitch_deg"), ("rudder", "heading_deg")],
)
def test_one_count_of_a_16_bit_stick_has_an_effect(control, reading, sign):
    centred, nudged = (
        fly(begin(heading_deg=40), 1, **{control: push}).get(reading)
        for push in (0, sign * ONE_COUNT)
    )
    assert sign * (nudged - centred) > 1e-4


# A fifth of a degree on a usual dial for each, which is too little to see.
TREMBLE = {
    "airspeed_mph": 0.1,
    "altitude_ft": 0.3,
    "vertical_speed_fpm": 5,
    "heading_deg": 0.05,
    "pitch_deg": 0.05,
    "roll_deg": 0.05,
    "turn_rate_dps": 0.03,
    "slip_deg": 0.03,
    "angle_of_attack_deg": 0.03,
    "load_g": 0.01,
    "engine_power_pct": 0.05,
    "temperature_pct": 0.05,
}


@pytest.mark.parametrize(
    ("start", "controls"),
    [
        ("air", {"autopilot": True, "throttle": 0.8}),
        ("air", {"roll": 0.02, "pitch": 0.02}),
        ("approach", {}),
        ("runway", {"throttle": 0.4}),
    ],
)
def test_no_needle_trembles(start, controls):
    flown = log(begin(start=start, heading_deg=0.5), 10, **controls)[600:]
    for reading, unseen in TREMBLE.items():
        values = np.array([now.get(reading) for now in flown])
        over_a_tenth_of_a_second = np.convolve(values, np.ones(29) / 29, "valid")
        assert np.abs(values[14:-14] - over_a_tenth_of_a_second).max() < unseen, reading


@pytest.mark.parametrize("aircraft", ["standard", "experimental"])
@pytest.mark.parametrize("pitch", [-0.04, 0.01, 0.2])
def test_vertical_speed_agrees_with_the_altimeter(aircraft, pitch):
    first, *_, last = flown = log(begin(aircraft=aircraft), 5, pitch=pitch, throttle=1)
    climbed_ft = sum(now.vertical_speed_fpm for now in flown[1:]) * STEP_S / 60
    assert climbed_ft == pytest.approx(last.altitude_ft - first.altitude_ft, rel=0.002)


@pytest.mark.parametrize(
    ("upset", "world", "minutes"),
    [
        ({"pitch": 0.3, "roll": 0.2}, "earth", 5),
        ({"pitch": -0.3, "roll": -0.2}, "earth", 5),
        ({"pitch": 0.3, "roll": -0.2}, "thin", 0.5),
        ({"pitch": -0.3, "roll": 0.2}, "ice", 0.5),
        ({"pitch": -0.3}, "quari", 0.5),
    ],
)
def test_the_autopilot_levels_captures_and_holds_within_50_ft(upset, world, minutes):
    simulator = begin(world=world, heading_deg=135)
    assert abs(fly(simulator, 1.5, **upset).vertical_speed_fpm) > 1500
    until(simulator, lambda now: abs(now.vertical_speed_fpm) < 500, limit_s=5, autopilot=True)
    captured_ft = simulator.readings.altitude_ft
    for throttle in (1, 0.7):
        held = log(simulator, 3 * minutes, autopilot=True, throttle=throttle, time_advance=True)
        assert max(abs(now.altitude_ft - captured_ft) for now in held) < 50
    assert (held[-1].autopilot_on, round(held[-1].roll_deg, 1)) == (1, 0)


def test_a_pull_on_the_stick_gives_the_autopilot_a_new_altitude():
    simulator = begin()
    fly(simulator, 10, autopilot=True, pitch=0.5, throttle=1)
    higher_ft = fly(simulator, 5, autopilot=True, throttle=1).altitude_ft
    assert higher_ft > 3150
    assert fly(simulator, 5, autopilot=True).altitude_ft == pytest.approx(higher_ft, abs=10)


def test_a_long_fast_run_on_grass_does_not_build_up_to_a_crash():
    simulator = begin(start="grass", heading_deg=90)
    until(simulator, lambda now: now.airspeed_mph > 90, throttle=1)
    bumping = log(simulator, 12, throttle=0.13, time_advance=True)
    assert max(now.gear_left_compression_cm for now in bumping) < 230
    assert bumping[-1].airspeed_mph > 75


SWEEP = list(
    product(
        product((1500, 5000, 9000, 14000, 23000), (-900, 0, 400), (-2500, -700, -100, 600)),
        ((0, 0, 0), (7000, -3000, 5000), (-20000, 9000, -28000)),
        (5000, 700_000),
        (False, True),
    )
)


def test_the_forces_are_those_of_the_1992_model():
    for velocity, attitude, z, flaps in SWEEP:
        precise, original = (in_state(m, velocity, attitude, z, flaps=flaps) for m in CORNCOBS)
        assert precise.wing.stalled == original.wing.stalled
        # The original's lift moves in steps of 95,000, and its matrices round the velocity.
        assert precise.force == pytest.approx(original.force, rel=0.02, abs=90_000)


@pytest.mark.parametrize("stick", [(0.5, -0.3, 0.1), (-0.05, 1, -1)])
def test_the_responses_are_those_of_the_1992_model(stick):
    def settled(model, *state, flaps):
        flight = in_state(model, *state, flaps=flaps)
        flight.motion.turn = lambda *rates: None
        inputs = to_inputs(Controls(*stick), flight)
        for _ in range(30 * flight.edition.steps_per_pass):
            handling.apply(flight, inputs)
        return responses_of(flight)

    for velocity, attitude, z, flaps in SWEEP[::13]:
        precise, original = (settled(m, velocity, attitude, z, flaps=flaps) for m in CORNCOBS)
        # The original's built-in trim alone is worth 187,500.
        assert precise == pytest.approx(original, rel=0.04, abs=250_000), (velocity, attitude)


def test_a_manoeuvre_ends_in_nearly_the_same_attitude():
    precise, original = (
        passes(in_state(model, (8000, 0, -730), (5000, -950, 0)), 45, roll=0.3, pitch=0.3)
        for model in CORNCOBS
    )
    degrees = [np.array(each.motion.in_full()[3]) * 360 / 2**32 for each in (precise, original)]
    assert degrees[0] == pytest.approx(degrees[1], abs=3)


def numbers_in(value):
    if dataclasses.is_dataclass(value):
        names = (field.name for field in dataclasses.fields(value) if field.name != "settings")
        value = [getattr(value, name) for name in names]
    elif hasattr(value, "__dict__") and not isinstance(value, int):
        value = list(vars(value).values())
    return [*numbers_in(part) for part in value] if isinstance(value, list | tuple) else [value]


def test_the_state_holds_no_float():
    simulator = begin(start="grass")
    take_off(simulator)
    press(simulator, "hit", times=8, throttle=1)
    fly(simulator, 1, throttle=0.77, autopilot=True, rocket=True, pitch_trim=0.1, roll=0.01)
    numbers = numbers_in(simulator.model.state)
    assert len(numbers) > 90
    assert all(isinstance(number, int) for number in numbers)


def test_this_machine_flies_the_same_flight_as_every_other():
    """Only a change to the model may change this checksum."""
    simulator = begin(start="grass")
    fly(simulator, 11, throttle=1)
    fly(simulator, 2, throttle=1, pitch=0.35)
    press(simulator, "hit", times=8, throttle=1)
    fly(simulator, 5, throttle=1, roll=0.1, autopilot=True, rocket=True)
    assert simulator.readings.altitude_ft > 20
    assert zlib.crc32(repr(simulator.model.state.motion.in_full()).encode()) == 75510158


def test_the_step_has_no_float_in_its_functions():
    outside_the_step = {"conversions", "launch", "models"}
    for path in Path(handling.__file__).parent.glob("*.py"):
        tree = ast.parse(path.read_text())
        functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        for node in (node for function in functions for node in ast.walk(function)):
            is_float = isinstance(node, ast.Div) or isinstance(getattr(node, "value", 0), float)
            assert not is_float or path.stem in outside_the_step, path.name


def test_no_library_could_round_the_arctangents_otherwise():
    exact = (2**31 / math.pi * math.atan(index / 1024) for index in range(1026))
    assert min(abs(value % 1 - 0.5) for value in exact) > 1e-5


@given(*[st.integers(-(2**31) + 1, 2**31 - 1)] * 2, st.integers(-(2**30) + 2**22, 2**30 - 2**22))
def test_angles_survive_the_round_trip_through_a_quaternion(heading, roll, pitch):
    axes = rotations_precise.axes_of(rotations_precise.quaternion_of(heading, pitch, roll))
    for found, given_angle in zip(
        rotations_precise.angles_of(axes), (heading, pitch, roll), strict=True
    ):
        assert abs((found - given_angle + 2**31) % 2**32 - 2**31) < 100  # 0.00001°
