import pytest

from tests.controls.desk import Desk

pytestmark = pytest.mark.usefixtures("plug_in")


def take_off(desk):
    desk.hold("w")
    while desk.model.readings.airspeed_mph < 135:
        desk.after(0.1)
    desk.hold("down")
    while desk.model.readings.altitude_ft < 20:
        desk.after(0.1)
    desk.hold("down", is_down=False)
    desk.after(8)


def test_keys_ease_the_stick_over_and_it_springs_back():
    desk = Desk()
    desk.hold("left")
    assert -0.2 < desk.after(0.1).roll < 0
    assert desk.after(2).roll == -1
    desk.hold("left", is_down=False)
    assert -1 < desk.after(0.1).roll < 0
    assert desk.after(0.2).roll == 0


def test_the_throttle_stays_where_it_is_left():
    desk = Desk()
    desk.hold("w")
    desk.after(1)
    desk.hold("w", is_down=False)
    assert desk.after(1).throttle == pytest.approx(0.6, abs=0.01)
    desk.hold("s")
    assert desk.after(2).throttle == 0


@pytest.mark.parametrize("steps_before", range(1, 11))
def test_the_briefest_tap_reaches_the_model(steps_before):
    desk = Desk()
    for _ in range(steps_before):
        desk.after()
    desk.tap("space")
    desk.after(0.1)
    assert desk.model.readings.rocket_burning


def test_a_take_off_by_keyboard_and_a_reset():
    desk = Desk()
    parked = desk.model.readings
    take_off(desk)
    assert desk.model.readings.altitude_ft > 100
    desk.hold("w", is_down=False)
    desk.tap("r")
    desk.after(0.02)
    assert desk.model.readings == parked
    assert desk.after(1).throttle == 0


def test_when_the_autopilot_drops_out_its_switch_follows():
    desk = Desk()
    take_off(desk)
    desk.tap("p")
    assert desk.after(1).autopilot
    assert desk.model.readings.autopilot_on
    desk.hold("w", is_down=False)
    desk.hold("s")
    desk.hold("down")
    assert not desk.after(10).autopilot  # too slow for it


def test_a_file_with_keys_only_keeps_the_shipped_joysticks(plug_in, write):
    stick = plug_in()
    desk = Desk(write("Keyboard:\n  BRAKES: {key: Left Shift}"))
    stick.move(0, -1)
    desk.hold("left shift")
    controls = desk.after()
    assert (controls.roll, controls.brakes) == (-1, True)
