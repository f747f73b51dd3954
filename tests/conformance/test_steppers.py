import math
from itertools import pairwise

import pytest

from cockpit.link.devices import StepperCommand, StepperState
from cockpit.link.layout import Layout
from cockpit.link.protocol import Gauges
from cockpit.link.simulated.device import Shaft
from flight import Readings
from tests.conformance.conftest import quick_boards
from tests.link.bench import Host, ask, panel_of

PINS = {"x27": [4, 5, 6, 7], "step_dir": [4, 5], "28byj48": [4, 5, 6, 7]}
SENSOR_PIN = 8
SHORT = "dial: {0: 0, 100: 40}"  # with little travel, so that homing is soon over
COMPASS = "dial: {0: 0, 360: 360}"
ALTIMETER = "dial: {-1000: -360, 30000: 10800}"


def needle(reading, dial, kind, options):
    output = f"{{kind: {kind}, pins: {PINS[kind]}, {options}}}"
    return panel_of(f"instruments: {{needle: {{reading: {reading}, {dial}, output: {output}}}}}")


def fitted(board, shaft, reading, dial, kind="x27", options="travel_deg: 50"):
    board.fit_motor(kind, PINS[kind], shaft, SENSOR_PIN if "sensor" in options else None)
    return Host(board, needle(reading, dial, kind, options))


def speed(mph):
    return Readings(airspeed_mph=mph)


def trace(host, shaft, readings, seconds):
    positions = [shaft.position]
    for _ in range(round(seconds / 0.02)):
        host.show(readings, 0.02)
        positions.append(shaft.position)
    return positions


def compass(board, start=30, steps_per_turn=1080, kind="x27", options="reverse: false"):
    shaft = Shaft(start, sensor=(-8, 0), sensor_every=steps_per_turn)
    options += f", sensor: {SENSOR_PIN}, steps_per_turn: {steps_per_turn}"
    return fitted(board, shaft, "heading_deg", COMPASS, kind, options), shaft


@pytest.mark.parametrize(
    ("kind", "steps_per_deg"), [("x27", 3), ("step_dir", 12), ("28byj48", 4096 / 360)]
)
def test_each_kind_homes_and_shows_its_reading(board, kind, steps_per_deg):
    shaft = Shaft(100, stops=(0, 9999))
    host = fitted(board, shaft, "airspeed_mph", SHORT, kind, "travel_deg: 50, homing_dps: 150")
    host.show(speed(50), 0.2)
    assert host.status.state == "connected"
    assert math.isnan(host.status.instruments["needle"])  # it does not know yet

    host.show(speed(50), 2.3 if kind == "28byj48" else 0.6)
    assert shaft.position == pytest.approx((5 + 20) * steps_per_deg, abs=0.6)
    assert host.status.instruments["needle"] == pytest.approx(20, abs=0.1)


@quick_boards
@pytest.mark.parametrize("start_deg", [0, 150, 315])
def test_an_x27_meets_its_stop_gently_and_ends_in_one_place(board, start_deg):
    shaft = Shaft(3 * start_deg, stops=(0, 945))
    host = fitted(board, shaft, "airspeed_mph", "dial: {0: 0, 400: 300}", options="reverse: false")
    positions = trace(host, shaft, speed(0), 2.8)
    assert max(earlier - later for earlier, later in pairwise(positions)) / 3 / 0.02 < 200
    assert (min(positions), positions[-1]) == (0, 15)


@pytest.mark.parametrize(
    ("dial", "options", "way"),
    [
        (SHORT, "reverse: true", -1),
        ("dial: {0: 40, 100: 0}", "reverse: false", -1),
        ("dial: {0: 40, 100: 0}", "reverse: true", 1),
    ],
)
def test_a_motor_or_a_dial_can_run_the_other_way(board, dial, options, way):
    shaft = Shaft(way * 70, stops=sorted([0, way * 150]))
    fitted(board, shaft, "airspeed_mph", dial, options=f"travel_deg: 50, {options}").show(
        speed(100), 0.9
    )
    assert shaft.position == way * 3 * 45


def test_no_command_drives_a_stepper_past_its_ends(board):
    shaft = Shaft(0, stops=(0, 9999))
    fitted(board, shaft, "airspeed_mph", SHORT).show(speed(0), 0.7)
    width = Layout(needle("airspeed_mph", SHORT, "x27", "travel_deg: 50"), "main").state_shapes[0][
        1
    ]
    positions = []
    for command in StepperCommand(0, (1 << width) - 1, 2047), StepperCommand(0, 0, -2048):
        for _ in range(25):
            ask(board, Gauges(0), command, answer_kinds=[StepperState], open_width=width)
            positions.append(shaft.position)
    assert (max(positions), min(positions), positions[-1]) == (135, 15, 15)


def test_a_steady_reading_leaves_the_needle_still_even_between_two_steps(board):
    def trembling(time_s):
        return speed(2.5 * (20.5 / 3 + 0.03 * math.sin(40 * time_s)))

    shaft = Shaft(0, stops=(0, 150))
    host = fitted(board, shaft, "airspeed_mph", SHORT)
    host.show(trembling, 0.9)
    assert set(trace(host, shaft, trembling, 0.5)) in ({35}, {36})


@quick_boards
def test_backlash_is_taken_up_in_either_direction(board):
    shaft = Shaft(0, stops=(0, 9999))
    host = fitted(board, shaft, "airspeed_mph", SHORT, options="travel_deg: 52, backlash_deg: 2")
    host.show(speed(0), 1)
    for mph, slack in (50, 6), (75, 6), (50, 0), (25, 0), (100, 6), (0, 0):
        host.show(speed(mph), 0.5)
        assert shaft.position - slack == 15 + 1.2 * mph
        assert host.status.instruments["needle"] == pytest.approx(0.4 * mph, abs=0.1)


@pytest.mark.parametrize("start", [-4, 0, 40])
def test_a_sensor_is_always_met_from_one_side(board, start):
    host, shaft = compass(board, start)
    host.show(Readings(heading_deg=10), 0.6)
    assert shaft.position == 30


@quick_boards
@pytest.mark.parametrize("start_deg", [-157, -60, 0, 60, 157])
def test_a_sensor_in_the_middle_of_a_dial_is_found_from_anywhere(board, start_deg):
    shaft = Shaft(3 * start_deg, stops=(-472, 472), sensor=(-8, 0))
    host = fitted(board, shaft, "roll_deg", "dial: {-60: -60, 60: 60}", options="sensor: 8")
    positions = trace(host, shaft, Readings(roll_deg=10), 3.5)
    assert positions[-1] == 30
    assert start_deg > 0 or max(positions) < 40  # from rest, it goes nowhere near a stop


def test_a_compass_takes_the_short_way(board):
    host, shaft = compass(board)
    host.show(Readings(heading_deg=359), 0.5)
    assert shaft.position == -3
    positions = trace(host, shaft, Readings(heading_deg=1), 0.2)
    assert (positions == sorted(positions), positions[-1]) == (True, 3)
    assert host.status.instruments["needle"] == pytest.approx(1)


@quick_boards
def test_a_fraction_of_a_step_in_each_turn_never_adds_up(board):
    host, shaft = compass(board, 30, 4075.77, "step_dir", "speed_dps: 600, acceleration_dps2: 3000")
    host.show(Readings(heading_deg=0), 1)
    start_s = board.now_s()
    host.show(lambda time_s: Readings(heading_deg=400 * (time_s - start_s) % 360), 9)
    host.show(Readings(heading_deg=0), 1)
    assert shaft.position == pytest.approx(10 * 4075.77, abs=1)


@quick_boards
def test_an_altimeter_counts_its_turns_and_never_reverses_unasked(board):
    shaft = Shaft(2000, sensor=(-30, 0))
    options = f"sensor: {SENSOR_PIN}, steps_per_turn: 4096, speed_dps: 700, homing_dps: 45"
    host = fitted(board, shaft, "altitude_ft", ALTIMETER, "step_dir", options)
    host.show(Readings(altitude_ft=0), 23)
    assert shaft.position == pytest.approx(0, abs=1)
    host.show(Readings(altitude_ft=3500), 2.5)
    assert shaft.position == pytest.approx(3.5 * 4096, abs=1)
    host.show(Readings(altitude_ft=-500), 3)

    def swept(way, start_s):
        def readings(time_s):
            share = min((time_s - start_s) / 24, 1)
            return Readings(altitude_ft=12_250 - way * 12_750 * math.cos(math.pi * share))

        return readings

    for way, end_ft in (1, 25_000), (-1, -500):
        positions = trace(host, shaft, swept(way, board.now_s()), 24.5)
        assert positions == sorted(positions, reverse=way < 0)
        assert positions[-1] == pytest.approx(4.096 * end_ft, abs=1)


@quick_boards
@pytest.mark.parametrize(("sensor", "words"), [(None, "never fired"), ((0, 1080), "never lets go")])
def test_a_sensor_that_fails_is_reported_and_tried_again_for_the_next_host(board, sensor, words):
    shaft = Shaft(30, sensor=sensor, sensor_every=1080)
    host = fitted(board, shaft, "heading_deg", COMPASS, options=f"sensor: {SENSOR_PIN}")
    host.show(Readings(heading_deg=90), 3)
    assert host.status.state == "connected"
    assert f"'needle' {words}" in host.status.advice
    assert math.isnan(host.status.instruments["needle"])
    assert len(set(trace(host, shaft, Readings(heading_deg=180), 0.3))) == 1

    shaft.sensor = (-8, 0)
    board.sleep(0.6)
    host.show(Readings(heading_deg=90), 3.5)
    assert (shaft.position % 1080, host.status.advice) == (270, "")


def test_without_a_host_a_bounded_needle_goes_to_its_low_end(board):
    shaft = Shaft(0, stops=(0, 150))
    fitted(board, shaft, "airspeed_mph", SHORT).show(speed(100), 0.9)
    assert shaft.position == 135
    board.sleep(0.9)
    assert shaft.position == 15


def test_without_a_host_or_a_reading_a_compass_stays_where_it_is(board):
    host, shaft = compass(board)
    host.show(Readings(heading_deg=20), 0.7)
    host.show(Readings(), 0.2)
    board.sleep(0.7)
    assert shaft.position == 60
