"""Through real SDL, with its virtual joysticks."""

import logging

import pytest

from flight import Controls
from panels import Mistake
from tests.controls.desk import Desk

ROLL, PITCH, TWIST, THROTTLE = range(4)
BRAKES, FLAPS = range(2)
STICK_AND_THROTTLE = """\
joysticks:
  - name: twcs
    controls:
      throttle: {axis: 2, invert: true}
      rudder: {axis: 5, dead_zone: 0.2}
      brakes: {axis: 6}
  - name: stick
    controls:
      roll: {axis: 0, invert: true, dead_zone: 0, curve: 1}
      rudder: {axis: 2}
      pitch: {buttons: [4, 5]}
"""


def test_a_twist_stick_flies_with_no_set_up(plug_in):
    stick, desk = plug_in(), Desk()
    for axis, position in {ROLL: 1, PITCH: 1, TWIST: -1, THROTTLE: -1}.items():
        stick.move(axis, position)
    stick.hold(BRAKES)
    assert desk.after() == pytest.approx(Controls(1, 1, -1, 1, brakes=True), abs=0.001)


def test_a_stick_near_its_centre_and_a_lever_near_its_end_do_nothing(plug_in):
    stick, desk = plug_in(), Desk()
    for axis, position in {ROLL: 0.02, PITCH: -0.02, TWIST: 0.08, THROTTLE: 0.98}.items():
        stick.move(axis, position)
    assert desk.after() == Controls()


def test_a_lever_that_has_not_reported_is_not_half_throttle(plug_in):
    stick, desk = plug_in(), Desk()
    assert desk.after(2).throttle == 0
    stick.move(THROTTLE, 1)
    assert desk.after().throttle == 0
    stick.move(THROTTLE, 0)
    assert desk.after().throttle == 0.5


def test_a_toggle_flips_on_each_press_but_not_when_held_from_the_start(plug_in):
    stick = plug_in()
    stick.hold(FLAPS)
    desk, flaps = Desk(), []
    for is_down in [True, False, True, False, True]:
        stick.hold(FLAPS, is_down)
        flaps.append(desk.after(0.02).flaps)
    assert flaps == [False, False, True, True, False]


def test_an_unknown_device_gets_no_throttle_and_pedals_get_nothing(plug_in):
    pedals, pad = plug_in("Pedals", axes=3, buttons=0), plug_in("Pad", axes=6)
    desk = Desk()
    pedals.move(PITCH, -1)
    for axis in (ROLL, TWIST, THROTTLE):
        pad.move(axis, -1)
    assert desk.after() == Controls(roll=-1)


def test_two_devices_share_the_controls_and_the_first_listed_axis_wins(plug_in, write):
    stick, throttle = plug_in(), plug_in("Thrustmaster TWCS Throttle", axes=8)
    desk = Desk(write(STICK_AND_THROTTLE))
    for axis, position in {2: -0.485, 5: 0.6, 6: 0.9}.items():
        throttle.move(axis, position)
    stick.move(ROLL, 0.5)
    stick.move(TWIST, -1)
    stick.hold(5)
    wanted = Controls(roll=-0.125, pitch=0.4, rudder=0.5, throttle=0.75, brakes=True)
    assert desk.after(0.5) == pytest.approx(wanted, abs=0.005)

    throttle.unplug()
    assert desk.after().rudder == -1


def test_unplugging_centres_the_stick_and_holds_the_throttle(plug_in):
    stick, desk = plug_in(), Desk()
    stick.move(THROTTLE, 1)
    desk.after()
    for axis, position in {ROLL: 1, THROTTLE: -1}.items():
        stick.move(axis, position)
    stick.hold(BRAKES)
    stick.hold(FLAPS)
    desk.after()
    stick.unplug()
    assert desk.after(0.1) == Controls(throttle=1, flaps=True)

    plug_in().move(PITCH, -1)
    assert desk.after() == Controls(pitch=-1, throttle=1, flaps=True)


def test_unplugging_a_spare_device_leaves_the_stick_in_control(plug_in):
    stick, pad = plug_in(), plug_in("Pad", axes=6)
    desk = Desk()
    stick.move(ROLL, -1)
    desk.after()
    pad.unplug()
    assert desk.after(0.1).roll == -1


def test_whichever_of_key_and_lever_moved_last_has_the_throttle(plug_in):
    stick, desk = plug_in(), Desk()
    stick.move(THROTTLE, 0.5)
    desk.hold("w")
    assert desk.after(2).throttle == 1
    desk.hold("w", is_down=False)
    stick.move(THROTTLE, 0.51)  # noise
    assert desk.after(0.1).throttle == 1
    stick.move(THROTTLE, 1)
    assert desk.after().throttle == 0


def test_a_reset_leaves_the_throttle_with_its_lever(plug_in):
    stick, desk = plug_in(), Desk()
    stick.move(THROTTLE, -1)
    desk.tap("r")
    assert desk.after(0.1).throttle == 1


def test_an_axis_that_the_device_lacks_is_a_mistake_at_the_start(plug_in, write):
    plug_in("TWCS", axes=6)
    with pytest.raises(Mistake, match=r"yaml:6: .*'TWCS' has no axis 6\. It has 6 axes"):
        Desk(write(STICK_AND_THROTTLE))


def test_in_flight_it_is_a_notice_and_the_rest_of_the_device_works(plug_in, write, caplog):
    desk = Desk(write(STICK_AND_THROTTLE))
    plug_in("TWCS", axes=6).move(2, -1)
    assert desk.after().throttle == 1
    assert "has no axis 6" in caplog.text


def test_the_pilot_is_told_what_is_bound_and_what_is_missing(plug_in, write, caplog):
    caplog.set_level(logging.INFO)
    plug_in()
    Desk(write(STICK_AND_THROTTLE)).joysticks.introduce()
    assert "Virtual Stick: roll, rudder, pitch" in caplog.text
    assert "'twcs'" in caplog.text
