"""What a bindings file can make of a joystick. Through real SDL, with its virtual joysticks."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cockpit.cli.main import main
from flight import Controls
from flight.controls import TRAVEL
from tests.controls.desk import Desk
from tests.virtual_stick import PAD, STICK

STICK_AND_THROTTLE = """\
joysticks:
  - name: twcs
    controls:
      throttle: {axis: 2, invert: true}
      rudder: {axis: 5, dead_zone: 0.2}
  - name: stick
    controls:
      roll: {axis: 0, invert: true, dead_zone: 0, curve: 1}
      pitch: {buttons: [4, 5]}
"""


@pytest.fixture
def bound(write):
    """A desk whose one joystick has these bindings."""
    return lambda controls: Desk(write(f"joysticks: [{{controls: {{{controls}}}}}]"))


def test_case_7_a_stick_and_a_separate_throttle_are_mapped_in_yaml_alone(plug_in, write):
    stick, throttle = plug_in(), plug_in("Thrustmaster TWCS Throttle", axes=8)
    desk = Desk(write(STICK_AND_THROTTLE))
    throttle.move(2, -0.485)
    throttle.move(5, 0.6)
    stick.move(0, 0.5)
    stick.hold(5)
    wanted = Controls(roll=-0.125, pitch=0.4, rudder=0.5, throttle=0.75)
    assert desk.after(0.5) == pytest.approx(wanted, abs=0.005)


@pytest.mark.parametrize(
    ("binding", "words"),
    [
        ("axis: 9", "has no axis 9. It has 8 axes"),
        ("axis: left x", "has no axis left x. It has 8 axes"),
        ("buttons: [0, 12]", "has no button 12. It has 12 buttons"),
        ("buttons: [hat up, hat down]", "has no button hat up. It has 12 buttons and 0 hats"),
    ],
)
def test_case_7_a_part_that_the_device_lacks_is_a_mistake_at_the_start(
    plug_in, write, capsys, binding, words
):
    plug_in("TWCS", axes=8)
    path = write(STICK_AND_THROTTLE.replace("axis: 5, dead_zone: 0.2", binding))
    assert main(["--headless", "--fast", "--seconds", "1", "--controls", str(path)]) == 2
    assert f"yaml:5: joysticks.controls.rudder: 'TWCS' {words}" in capsys.readouterr().err


def test_in_flight_it_is_a_notice_and_the_rest_of_the_device_works(plug_in, write, caplog):
    desk = Desk(write(STICK_AND_THROTTLE))
    plug_in("TWCS", axes=4).move(2, -1)
    assert desk.after().throttle == 1
    assert "has no axis 5" in caplog.text


@pytest.mark.parametrize(
    ("level", "roll"), [(-0.9, -1), (-0.6, -1), (-0.2, -0.5), (0.2, 0), (0.5, 0.5), (0.8, 1)]
)
def test_a_calibration_puts_the_centre_and_both_ends_where_they_are(plug_in, bound, level, roll):
    plug_in(rest=[level])
    desk = bound("roll: {axis: 0, range: [-0.6, 0.8], centre: 0.2, dead_zone: 0}")
    assert desk.after().roll == pytest.approx(roll, abs=0.001)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    control=st.sampled_from(["roll", "throttle", "pitch_trim", "brakes"]),
    ends=st.tuples(st.integers(-100, -10), st.integers(10, 100)),
    dead_zone=st.floats(0, 0.5),
    curve=st.floats(0, 1),
    invert=st.booleans(),
)
def test_any_axis_goes_steadily_from_one_stop_to_the_other(
    plug_in, bound, control, ends, dead_zone, curve, invert
):
    stick = plug_in()
    shape = f"dead_zone: {dead_zone}, curve: {curve}, invert: {invert}"
    desk = bound(f"{control}: {{axis: 0, range: {[end / 100 for end in ends]}, {shape}}}")
    positions = []
    for tenth in range(-10, 11):
        stick.move(0, (-tenth if invert else tenth) / 10)
        positions.append(getattr(desk.after(), control))
    stick.unplug()
    assert positions == sorted(positions)
    assert (positions[0], positions[-1]) == pytest.approx((TRAVEL[control].lowest, 1), abs=0.001)


def test_either_toe_brakes_in_proportion(plug_in, bound):
    pedals = plug_in(rest=[-1, -1])
    desk, brakes = bound("brakes: [{axis: 0, dead_zone: 0}, {axis: 1, dead_zone: 0}]"), []
    for left, right in (-1, -1), (0, -1), (1, 1), (-1, 1), (-1, -1):
        pedals.move(0, left)
        pedals.move(1, right)
        brakes.append(desk.after().brakes)
    assert brakes == pytest.approx([0, 0.5, 1, 1, 0], abs=0.001)


def test_two_triggers_are_a_rudder(plug_in, bound):
    pad = plug_in(**PAD)
    desk, rudder = bound("rudder: {axes: [Left_Trigger, right trigger], dead_zone: 0}"), []
    for left, right in (-1, -1), (1, -1), (1, 1), (0, 1):
        pad.move(4, left)
        pad.move(5, right)
        rudder.append(desk.after().rudder)
    assert rudder == pytest.approx([0, -1, 0, 0.5], abs=0.001)


def test_a_hat_is_four_buttons_and_a_diagonal_presses_two(plug_in, bound):
    stick = plug_in(hats=2)
    desk = bound("rocket: {button: hat up}, jump: {button: hat right}, brakes: {button: hat 1 up}")
    stick.point_hat("up right")
    assert desk.after() == Controls(rocket=True, jump=True)
    stick.point_hat("down")
    stick.point_hat("up", hat=1)
    assert desk.after(0.05) == Controls(brakes=1)


def test_a_toggle_flips_on_each_press(plug_in, bound):
    stick, desk = plug_in(), bound("flaps: {button: 1, toggle: true}")
    assert [desk.press(stick, 1).flaps for _ in range(3)] == [True, False, True]


def test_a_rocker_sets_its_switch_either_way(plug_in, bound):
    stick, desk = plug_in(), bound("flaps: {buttons: [3, 4]}")
    assert [desk.press(stick, button).flaps for button in (4, 4, 3, 3)] == [1, 1, 0, 0]


def test_each_pulse_of_a_trim_wheel_counts_however_short(plug_in, bound):
    stick, desk = plug_in(), bound("pitch_trim: {buttons: [3, 4], per_click: 0.01}")
    for is_down in [True, False] * 25:
        stick.hold(4, is_down)
        desk.after()
    assert desk.press(stick, 3).pitch_trim == pytest.approx(0.24)


def test_a_lever_can_be_a_switch_that_does_not_chatter(plug_in, bound):
    stick, desk, flaps = plug_in(), bound("flaps: {axis: 0}"), []
    for level in -1, 0.18, 0.22, 0.18, 0.22, 0.05:
        stick.move(0, level)
        flaps.append(desk.after().flaps)
    assert flaps == [False, False, True, True, True, False]


def test_case_5_switches_are_right_on_the_first_step_and_nothing_fires(plug_in, write):
    gear_down, magnetos_both = 31, 34
    bravo, alpha = plug_in("Bravo", buttons=48), plug_in("Alpha", buttons=35)
    bravo.hold(gear_down)
    alpha.hold(magnetos_both)
    alpha.move(2, 1)
    desk = Desk(
        write("""
        joysticks:
          - name: Bravo
            controls: {flaps: {buttons: [30, 31]}, eject: {button: 31}}
          - name: Alpha
            controls:
              brakes: {switch: 34}
              pause: {button: 34, toggle: true}
              hit: {axis: 2}
        """)
    )
    assert {desk.after() for _ in range(30)} == {Controls(flaps=True, brakes=1)}


@pytest.mark.parametrize("control", TRAVEL)
def test_every_control_can_be_bound(plug_in, bound, control):
    stick = plug_in()
    desk = bound(f"{control}: {{{'button: 1' if TRAVEL[control].is_on_or_off else 'axis: 0'}}}")
    stick.hold(1)
    stick.move(0, 1)
    assert desk.after() == pytest.approx(Controls(**{control: 1}), abs=0.001)


def test_a_switch_that_is_left_on_does_not_block_a_key(plug_in, bound):
    stick, desk = plug_in(), bound("hit: {switch: 0}")
    stick.hold(0)
    desk.after(0.1)
    desk.tap("0")
    assert desk.after().hit


def test_what_springs_back_adds_up(plug_in, bound):
    stick, desk = plug_in(), bound("roll: {axis: 0, dead_zone: 0}, brakes: {button: 0}")
    stick.move(0, -0.25)
    stick.hold(0)
    desk.hold("right")
    desk.tap("b")
    assert desk.after(2) == Controls(roll=0.75, brakes=1)
    desk.hold("right", is_down=False)
    assert desk.after(1).roll == -0.25


def test_what_stays_put_follows_whichever_moved_last(plug_in):
    stick, desk = plug_in(**STICK), Desk()
    stick.move(3, 0.5)
    desk.hold("w")
    assert desk.after(2).throttle == 1
    desk.hold("w", is_down=False)
    stick.move(3, 0.51)  # noise
    assert desk.after(0.1).throttle == 1
    stick.move(3, 1)
    assert desk.after().throttle == 0


def test_a_reset_puts_the_throttle_where_its_lever_is(plug_in):
    stick, desk = plug_in(**STICK), Desk()
    stick.move(3, -1)
    desk.hold("s")
    desk.after(1)
    desk.hold("s", is_down=False)
    desk.tap("r")
    assert desk.after(0.1).throttle == 1
