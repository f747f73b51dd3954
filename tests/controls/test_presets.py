"""Devices that the user has not set up: presets, game pads and guesses."""

import logging

import pytest

from cockpit.controls.presets import load_presets
from flight import Controls
from tests.controls.desk import Desk
from tests.virtual_stick import PAD, PEDALS, STICK, THROTTLE

FULL = pytest.approx(1, abs=0.001)
# By USB identity: the number of axes, and the axis of the rudder and of the throttle.
STICKS = {
    "046d:c215": (4, 2, 3),
    "044f:b10a": (4, 2, 3),
    "044f:b108": (5, 3, 2),
    "044f:0402": (2, None, None),
    "06a3:0255": (7, None, 2),
    "06a3:075c": (7, None, 2),
    "06a3:0762": (7, 5, 2),
    "0738:2221": (5, 4, None),
    "06a3:0bac": (5, None, 2),
    "068e:00ff": (5, None, 2),
    "294b:1900": (2, None, None),
}
THROTTLES = {"044f:b687": 2, "044f:0404": 3, "0738:a221": 0, "06a3:0c2d": 0, "294b:1901": 1}
TOES_RELEASED = {"044f:b679": 1, "044f:b678": 1, "06a3:0763": -1, "068e:00f2": -1}


def effects(desk, device, axes):
    """The controls that each axis moves, and where they go at +1."""
    found = {}
    for axis in range(axes):
        device.move(axis, -1)
        before = desk.after()._asdict()
        device.move(axis, 1)
        after = desk.after()._asdict()
        found |= {(axis, name): round(after[name]) for name in after if after[name] != before[name]}
        device.move(axis, 0)
    return found


def test_every_preset_is_tried_here():
    assert load_presets().by_usb.keys() == {*STICKS, *THROTTLES, *TOES_RELEASED}


@pytest.mark.parametrize("usb", STICKS)
def test_a_known_stick_or_yoke_flies(plug_in, usb):
    axes, rudder, throttle = STICKS[usb]
    stick = plug_in("Any name", axes, buttons=35, usb=usb)
    wanted = {(0, "roll"): 1, (1, "pitch"): 1, (rudder, "rudder"): 1, (throttle, "throttle"): 0}
    wanted |= {(4, "rudder"): 1} if usb == "044f:b108" else {}
    assert effects(Desk(), stick, axes) == {
        key: to for key, to in wanted.items() if key[0] is not None
    }


@pytest.mark.parametrize("usb", THROTTLES)
def test_a_known_throttle_takes_over_from_the_slider_and_moves_no_stick(plug_in, usb):
    stick, unit = plug_in(**STICK), plug_in("Any name", 8, buttons=48, usb=usb)
    desk = Desk()
    rocker = {(5, "rudder"): 1} if usb == THROTTLE["usb"] else {}
    assert effects(desk, unit, 8) == {(THROTTLES[usb], "throttle"): 0, **rocker}
    assert (3, "throttle") not in effects(desk, stick, 4)


@pytest.mark.parametrize("usb", TOES_RELEASED)
def test_known_pedals_take_the_rudder_from_the_twist_grip(plug_in, usb):
    released = TOES_RELEASED[usb]
    stick, pedals = plug_in(**STICK), plug_in("Any name", 3, 0, usb=usb, rest=[released] * 2)
    desk = Desk()
    stick.move(2, -1)
    assert desk.after() == Controls()
    pedals.move(2, 1)
    assert desk.after().rudder == FULL
    for toe in 0, 1:
        pedals.move(toe, -released)
        assert desk.after().brakes == 1
        pedals.move(toe, released)


def test_a_stick_near_its_centre_and_a_lever_near_its_end_do_nothing(plug_in):
    plug_in(**{**STICK, "rest": (0.02, -0.02, 0.08, 0.98)})
    assert Desk().after() == Controls()


def test_the_pilot_is_told_what_is_bound_to_what(plug_in, caplog):
    caplog.set_level(logging.INFO)
    for device in PEDALS, STICK, THROTTLE:
        plug_in(**device)
    Desk().after()
    pedals, stick, throttle = caplog.messages
    assert pedals == "T-Rudder (preset): rudder on axis 2, brakes on axis 1 and axis 0."
    assert stick.startswith(
        "Thrustmaster T.16000M (preset): roll on axis 0, pitch on axis 1, pitch_"
    )
    assert throttle == "TWCS Throttle (preset): throttle on axis 2."


def test_the_users_own_axis_outranks_any_preset(plug_in, write, caplog):
    caplog.set_level(logging.INFO)
    stick, pedals = plug_in(**STICK), plug_in(**PEDALS)
    desk = Desk(write("joysticks: [{usb: 044F:B10A, controls: {rudder: {axis: 0}}}]"))
    stick.move(0, -1)
    pedals.move(2, 1)
    pedals.move(0, -1)
    assert desk.after() == Controls(rudder=-1, brakes=1)
    assert "T-Rudder leaves rudder to Thrustmaster T.16000M (your bindings)." in caplog.text


def test_an_entry_with_no_controls_silences_a_device(plug_in, write):
    stick = plug_in(**STICK)
    assert effects(Desk(write("joysticks: [{name: T.16000, controls: {}}]")), stick, 4) == {}


def test_a_game_pad_flies_by_sdls_mapping_whatever_its_numbers(plug_in):
    pad = plug_in(**PAD)
    pad.remap("leftx:a3,lefty:a2,righty:a0,lefttrigger:a5,righttrigger:a4,a:b7,x:b0")
    desk = Desk()
    for axis, level in {3: -1, 2: 1, 0: -1, 5: 1, 4: -1}.items():
        pad.move(axis, level)
    pad.hold(7)
    pad.hold(0)
    wanted = Controls(roll=-1, pitch=1, rudder=-1, throttle=0.6, brakes=1, flaps=True)
    assert desk.after(1) == pytest.approx(wanted, abs=0.005)
    pad.move(0, 0.1)
    assert desk.after(1).throttle == pytest.approx(0.6, abs=0.005)


@pytest.mark.parametrize(
    ("device", "wanted"),
    [
        ({"rest": (0, 0, 0, 1)}, {0: "roll", 1: "pitch", 2: "rudder", 3: "throttle"}),
        ({}, {0: "roll", 1: "pitch", 2: "rudder", 3: "throttle"}),
        ({"rest": (0, 0, 1, 0)}, {0: "roll", 1: "pitch", 2: "throttle", 3: "rudder"}),
        ({"axes": 3, "rest": (0, 0, 1)}, {0: "roll", 1: "pitch", 2: "throttle"}),
        ({"rest": (0, 0, 0.03, -0.05)}, {0: "roll", 1: "pitch"}),
        ({"name": "USB Gamepad"}, {0: "roll", 1: "pitch"}),
        ({"name": "VKB Gladiator EVO", "axes": 8}, {0: "roll", 1: "pitch"}),
        ({"name": "Acme Throttle Quadrant"}, {}),
        ({"name": "Arduino Leonardo"}, {}),
        ({"rest": (-1, 0)}, {}),
        ({"name": "DIY Quadrant", "axes": 3, "buttons": 0, "rest": (-1, 1, 0.05)}, {}),
        ({"name": "Accelerometer", "axes": 3, "buttons": 0, "rest": (0, 0, 1)}, {}),
        ({"axes": 2, "buttons": 0}, {}),
        ({"axes": 1}, {}),
        ({"axes": 0}, {}),
    ],
)
def test_an_unknown_device_gets_only_what_is_safe(plug_in, caplog, device, wanted):
    stick, desk = plug_in(**device), Desk()
    assert desk.after() == Controls()
    assert dict(effects(desk, stick, device.get("axes", 4)).keys()) == wanted
    assert ("Run `cockpit controls`" in caplog.text) == (not wanted)


@pytest.mark.parametrize(
    ("device", "first_report", "wanted"),
    [
        ({}, (0, 0, 1, 0), {0: "roll", 1: "pitch", 2: "throttle", 3: "rudder"}),
        ({"axes": 6}, [-1] * 6, {}),
        ({"axes": 3, "buttons": 0}, (-1, -1, 0.02), {0: "brakes", 1: "brakes", 2: "rudder"}),
    ],
)
def test_a_silent_device_is_guessed_at_again_by_its_first_report(
    plug_in, device, first_report, wanted
):
    stick, desk = plug_in(**device), Desk()
    desk.after()
    for axis, level in enumerate(first_report):
        stick.move(axis, level)
    assert desk.after() == Controls()
    moved = []
    for axis, level in enumerate(first_report):
        stick.move(axis, -1 if level > 0 else 1)
        moved += [(axis, name) for name, at in desk.after()._asdict().items() if at]
        stick.move(axis, level)
    assert moved == list(wanted.items())


def test_case_4_unknown_pedals_with_no_buttons_are_known_by_how_they_rest(plug_in):
    stick, pedals = plug_in(**STICK), plug_in("Acme", axes=3, buttons=0, rest=(0, 1, 1))
    desk = Desk()
    stick.move(2, 1)
    pedals.move(0, -1)
    assert desk.after() == Controls(rudder=-1)
    pedals.move(2, -1)
    assert desk.after().brakes == 1
