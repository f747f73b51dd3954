"""Devices that come and go, report late, or cannot be told apart."""

import json
import logging
import sys

import pygame
import pytest

from cockpit.cli.main import main
from flight import Controls
from tests.controls.desk import Desk
from tests.needs import need
from tests.virtual_stick import PAD, PEDALS, STICK, THROTTLE

ROLL, PITCH, TWIST, SLIDER = range(4)
TWINS = """\
joysticks:
  - usb: 044f:b10a
    controls: {roll: {axis: 0}, eject: {button: 5}}
  - usb: 044f:b10a
    controls: {rudder: {axis: 0}}
"""


@pytest.mark.parametrize("unreported", [0, 0.004])
def test_case_1_a_lever_that_has_not_reported_is_not_half_throttle(plug_in, unreported):
    stick, desk = plug_in(**{**STICK, "rest": [unreported] * 4}), Desk()
    for level in unreported, 1:
        stick.move(SLIDER, level)
        assert {desk.after(0.01).throttle for _ in range(200)} == {0}
        assert desk.simulator.readings.engine_power_pct <= 10
    stick.move(SLIDER, 0)
    assert desk.after().throttle == 0.5


def test_toes_and_triggers_that_have_not_reported_are_not_half_pressed(plug_in):
    plug_in(**{**PEDALS, "rest": ()})
    assert Desk().after() == Controls()


def test_a_trigger_that_has_not_reported_gives_no_rudder(plug_in):
    plug_in(**PAD, rest=(0, 0, 0, 0, 0, -1))
    assert Desk().after() == Controls()


def test_on_loss_the_stick_centres_and_levers_and_latches_hold(plug_in, write, caplog):
    path = write("""
    joysticks:
      - controls:
          roll: {axis: 0}
          throttle: {axis: 3, invert: true}
          brakes: {button: 0}
          flaps: {button: 1}
          rocket: {switch: 2}
    """)
    stick, desk = plug_in(**STICK), Desk(path)
    stick.move(ROLL, -1)
    stick.move(SLIDER, -1)
    for button in range(3):
        stick.hold(button)
    assert desk.after(0.1) == Controls(-1, throttle=1, brakes=1, flaps=True, rocket=True)
    stick.unplug()
    assert {desk.after() for _ in range(30)} == {Controls(throttle=1, flaps=True, rocket=True)}
    assert "T.16000M is unplugged" in caplog.text

    stick = plug_in(**{**STICK, "rest": [-1]})
    stick.hold(1)
    assert desk.after() == Controls(roll=-1, throttle=1, flaps=True)


def test_the_faked_last_movement_is_not_read_when_another_device_arrives_with_it(
    plug_in, monkeypatch
):
    stick, desk = plug_in(**STICK), Desk()
    stick.move(SLIDER, -1)
    desk.after()
    plug_in(**PEDALS)
    pump = pygame.event.get

    def pump_and_then_unplug():
        monkeypatch.setattr(pygame.event, "get", pump)
        events = pump()
        stick.unplug()
        return events

    monkeypatch.setattr(pygame.event, "get", pump_and_then_unplug)
    assert {desk.after().throttle for _ in range(5)} == {1}


def test_with_the_throttle_unit_gone_the_slider_takes_over_only_once_it_is_moved(plug_in, caplog):
    caplog.set_level(logging.INFO)
    stick, unit = plug_in(**STICK), plug_in(**THROTTLE)
    desk = Desk()
    unit.move(2, -1)
    desk.after()
    unit.unplug()
    assert desk.after(1).throttle == 1
    assert "T.16000M takes over throttle on axis 3" in caplog.text
    stick.move(SLIDER, 0)
    assert desk.after().throttle == 0.5

    plug_in(**{**THROTTLE, "rest": (0, 0, -1)})
    assert desk.after().throttle == 1
    assert "T.16000M gives up throttle" in caplog.text


@pytest.mark.parametrize("first_report", [(0, 0, 0, 1), ()])
def test_after_a_hub_drops_out_the_stick_that_returns_first_leaves_the_throttle_alone(
    plug_in, first_report
):
    devices = plug_in(**STICK), plug_in(**{**THROTTLE, "rest": (0, 0, -1)})
    desk = Desk()
    desk.after()
    for device in devices:
        device.unplug()
    desk.after()
    stick = plug_in(**{**STICK, "rest": first_report})
    desk.after()
    stick.move(SLIDER, 1)
    assert desk.after(0.1).throttle == 1


def test_the_twist_grip_stands_in_for_the_pedals(plug_in):
    stick, pedals = plug_in(**STICK), plug_in(**PEDALS)
    desk = Desk()
    stick.move(TWIST, -1)
    assert desk.after().rudder == 0
    pedals.unplug()
    assert desk.after().rudder == -1


def test_an_unknown_stick_returns_even_if_it_is_held_hard_over(plug_in):
    stick, desk = plug_in(), Desk()
    stick.unplug()
    desk.after()
    plug_in(rest=[-1])
    assert desk.after().roll == -1


def test_a_game_pad_comes_and_goes(plug_in):
    desk = Desk()
    for _ in range(3):
        pad = plug_in(**PAD, rest=[-1])
        assert desk.after().roll == -1
        pad.unplug()
        assert desk.after().roll == 0


def test_input_goes_on_when_no_window_has_the_focus(plug_in):
    stick, desk = plug_in(**STICK), Desk()
    window = pygame.Window(hidden=True)
    stick.move(ROLL, -1)
    assert (window.focused, desk.after().roll) == (False, -1)
    window.destroy()


def test_case_4_missing_pedals_are_named_with_the_udev_remedy_and_the_rest_fly(
    plug_in, write, capsys
):
    need(sys.platform == "linux", "udev")
    plug_in(**{**STICK, "rest": (0, 0, 0, -1)})
    path = write(
        "joysticks: [{name: CH PRO PEDALS, usb: 068e:00f2, controls: {rudder: {axis: 2}}}]"
    )
    assert (
        main([*["--headless", "--fast", "--json", "--seconds", "5"], "--controls", str(path)]) == 0
    )
    out, err = capsys.readouterr()
    assert json.loads(out)["readings"]["airspeed_mph"] > 20
    assert "'CH PRO PEDALS' is not plugged in" in err
    assert '"068e", ATTRS{idProduct}=="00f2", ENV{ID_INPUT_JOYSTICK}="1"' in err


def roles(desk, *twins):
    """What axis 0 of each moves."""
    moved = []
    for twin in twins:
        twin.move(0, -1)
        moved.append(next((name for name, at in desk.after()._asdict().items() if at < 0), None))
        twin.move(0, 0)
    return moved


def test_case_2_twins_wait_until_the_pilot_says_which_is_which(plug_in, write, caplog):
    left, right = plug_in(**STICK), plug_in(**STICK)
    left.hold(9)  # a switch that stays on is no answer
    desk = Desk(write(TWINS))
    assert roles(desk, left, right) == [None, None]
    assert "cannot be told from its twin. Press a button on the one that is for roll" in caplog.text
    assert not desk.press(right, 5).eject
    assert roles(desk, left, right) == ["rudder", "roll"]
    assert (desk.joysticks.seating.question, desk.simulator.readings.pilot_aboard) == ("", 1)

    left.unplug()
    right.unplug()
    desk.after()
    left = plug_in(**STICK)
    assert roles(desk, left) == [None]
    right = plug_in(**STICK)
    assert roles(desk, left, right) == [None, None]
    assert desk.joysticks.seating.question
    desk.press(right, 0)
    assert roles(desk, left, right) == ["rudder", "roll"]


@pytest.mark.parametrize("bumped", [0, 1])
def test_one_twin_returns_by_itself_while_the_other_has_stayed(plug_in, write, bumped):
    twins = [plug_in(**STICK), plug_in(**STICK)]
    desk = Desk(write(TWINS))
    desk.press(twins[0], 0)
    twins[bumped].unplug()
    desk.after()
    twins[bumped] = plug_in(**STICK)
    assert roles(desk, *twins) == ["roll", "rudder"]


def test_a_spare_twin_never_takes_the_place_of_the_one_that_flies(plug_in):
    flying, desk = plug_in(**STICK), Desk()
    spare = plug_in(**STICK)
    assert roles(desk, flying, spare) == ["roll", None]
    flying.unplug()
    assert roles(desk, spare) == [None]
    spare.unplug()
    desk.after()
    assert roles(desk, plug_in(**STICK)) == [None]
    assert desk.joysticks.seating.question


def test_twins_with_no_buttons_answer_by_moving(plug_in):
    spare, pedals = plug_in(**PEDALS), plug_in(**PEDALS)
    desk = Desk()
    assert "Move the one that is for rudder" in desk.joysticks.seating.question
    pedals.move(2, -1)
    desk.after()
    spare.move(2, 1)
    assert desk.after().rudder == -1
