"""How the firmware moves steppers, on the PC build. The benchmark measures the same in simavr."""

import math
import random

import pytest

from cockpit.link.simulated.device import Shaft
from flight import Readings
from tests.firmware import workloads
from tests.firmware.pc import PcBuild
from tests.firmware.workloads import errors_deg, fastest, homed, path_of, readings_of, stream
from tests.link.bench import Host, panel_of

# The most that each motor can follow, by its data sheet, in steps: from rest, and with a ramp.
RATINGS = {"x27": (600, 1800), "28byj48": (600, 1000)}


def rms(errors):
    return math.hypot(*errors) / math.sqrt(len(errors))


def tracking(toolchain, needle_deg, seconds):
    board = PcBuild(toolchain, "mega")
    host, [motor, *_] = homed(board)
    start_s = board.now_s()
    host.show(stream(needle_deg), seconds)
    speed, acceleration = fastest(path_of(motor, start_s, board.now_s()), window_ms=50)
    assert speed <= 1800
    assert acceleration <= 9000
    return errors_deg(motor, needle_deg, start_s + 2, board.now_s())


def test_a_needle_keeps_level_with_a_smooth_reading(toolchain):
    errors = tracking(toolchain, workloads.sine_deg, 6)
    assert rms(errors) < 1
    assert max(map(abs, errors)) < 2


def test_a_reading_that_keeps_turning_round_at_speed_does_not_throw_the_needle_about(toolchain):
    errors = tracking(toolchain, lambda time_s: 75 + abs(300 * time_s % 300 - 150), 6)
    assert max(map(abs, errors)) < 55  # the ideal motor is 60° out while it turns round


def test_a_jump_is_not_overshot(toolchain):
    board = PcBuild(toolchain, "mega")
    host, [motor, *_] = homed(board)
    host.show(readings_of(200), 0.6)
    assert [way for _, way in motor.steps] == [1] * 600


@pytest.mark.parametrize(
    ("kind", "steps_per_deg", "speed_dps", "acceleration_dps2"),
    [("x27", 3, 500, 3000), ("28byj48", 4096 / 360, 60, 200)],
)
def test_by_default_no_step_is_lost_over_a_thousand_targets(
    toolchain, kind, steps_per_deg, speed_dps, acceleration_dps2
):
    dice, board, shaft = random.Random(241), PcBuild(toolchain), Shaft(0, stops=(0, 9999))
    motor = board.fit_motor(kind, [4, 5, 6, 7], shaft)
    output = f"{{kind: {kind}, pins: [4, 5, 6, 7], travel_deg: 110}}"
    needle = f"{{reading: airspeed_mph, dial: {{0: 0, 100: 100}}, output: {output}}}"
    host = Host(board, panel_of(f"instruments: {{needle: {needle}}}"))
    host.show(Readings(airspeed_mph=0), 3.5)
    zero, start_s = shaft.position, board.now_s()
    motor.steps.clear()
    for _ in range(1000):
        host.show(Readings(airspeed_mph=dice.uniform(-20, 120)), dice.choice([0.01, 0.03, 0.15]))
    host.show(Readings(airspeed_mph=0), 2.5)

    start_rate, top_rate = RATINGS[kind]
    for (earlier_s, earlier_way), (later_s, way) in zip(motor.steps, motor.steps[1:], strict=False):
        assert later_s - earlier_s >= 1 / (top_rate if way == earlier_way else start_rate)
    path = path_of(motor, start_s, board.now_s())
    speed, acceleration = fastest(path, window_ms=80)
    assert 0.8 < speed / steps_per_deg / speed_dps <= 1
    assert 0.7 < acceleration / steps_per_deg / acceleration_dps2 <= 1
    assert (min(path), shaft.position) == (0, zero)
    assert max(path) <= round(100 * steps_per_deg)


def test_a_geared_motor_cools_while_it_is_still(toolchain):
    board, pins = PcBuild(toolchain), [4, 5, 6, 7]
    motor = board.fit_motor("28byj48", pins, Shaft(0, stops=(0, 9999)))
    output = f"{{kind: 28BYJ-48, pins: {pins}, travel_deg: 30}}"
    needle = f"{{reading: airspeed_mph, dial: {{0: 0, 20: 20}}, output: {output}}}"
    host = Host(board, panel_of(f"instruments: {{needle: {needle}}}"))
    host.show(Readings(airspeed_mph=0), 2.5)
    assert not any(map(board.is_lit, pins))
    host.show(Readings(airspeed_mph=10), 0.7)
    assert motor.shaft.position == pytest.approx(15 * 4096 / 360, abs=1)
