import pytest

from cockpit.controls.bindings import BindingsFile
from cockpit.keys import Mouse
from flight import STARTS, Controls
from tests.controls.desk import Desk
from tests.controls.newcomer import Newcomer

pytestmark = pytest.mark.usefixtures("plug_in")


def take_off(desk):
    desk.hold("w")
    while desk.simulator.readings.airspeed_mph < 135:
        desk.after(0.1)
    desk.hold("down")
    while desk.simulator.readings.altitude_ft < 20:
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
    desk = Desk(model="corncob-1992")
    for _ in range(steps_before):
        desk.after()
    desk.tap("b")
    assert any(desk.after() and desk.simulator.readings.brakes_on for _ in range(20))


def test_a_take_off_by_keyboard_and_a_reset():
    desk = Desk()
    parked = desk.simulator.readings
    take_off(desk)
    assert desk.simulator.readings.altitude_ft > 100
    desk.hold("w", is_down=False)
    desk.tap("r")
    desk.after()
    assert desk.simulator.readings == parked
    assert desk.after(1).throttle == 0


def test_when_the_autopilot_drops_out_its_switch_follows():
    desk = Desk()
    take_off(desk)
    desk.tap("p")
    assert desk.after(1).autopilot
    assert desk.simulator.readings.autopilot_on
    desk.hold("w", is_down=False)
    desk.hold("s")
    desk.hold("down")
    assert not desk.after(10).autopilot  # too slow for it


def test_every_control_has_a_key():
    assert set(BindingsFile().keyboard) == set(Controls._fields)


def test_trim_winds_either_way_and_stays():
    desk = Desk()
    desk.hold("z")
    desk.after(1)
    desk.hold("z", is_down=False)
    assert desk.after(1).pitch_trim == pytest.approx(-0.4, abs=0.01)
    desk.hold("x")
    assert desk.after(5).pitch_trim == 1


def test_the_levers_begin_where_the_start_needs_them():
    desk = Desk(start=STARTS["approach"])
    controls = desk.after(5)
    assert controls.flaps
    assert 0.1 < controls.throttle < 0.3
    assert desk.simulator.readings.airspeed_mph == pytest.approx(135, abs=1)


def test_the_autopilot_can_be_switched_on_during_a_pause():
    desk = Desk(start=STARTS["air"])
    for key in ("tab", "p", "tab"):
        desk.tap(key)
        desk.after(0.5)
    assert desk.simulator.readings.autopilot_on


def test_a_file_changes_only_the_keys_that_it_names(plug_in, write):
    stick = plug_in()
    desk = Desk(write("Keyboard:\n  BRAKES: {key: Left Shift}\n  flaps: []\n  rocket:"))
    stick.move(0, -1)
    for key in ("left shift", "f", "space"):
        desk.hold(key)
    assert desk.after() == Controls(roll=-1, brakes=1, rocket=True)


def test_a_key_that_the_user_takes_stops_doing_its_shipped_job(write, caplog):
    path = write("keyboard: {rocket: {key: r}}")
    desk = Desk(path)
    desk.hold("r")
    assert desk.after() == Controls(rocket=True)
    desk.introduce()
    assert "leaves no key for reset" in caplog.text


def test_the_mouse_flies_while_it_has_the_stick_and_leaves_the_throttle_behind():
    desk = Desk()
    desk.put_mouse(Mouse(x=0.05, y=-0.05))
    assert desk.after() == Controls()
    desk.put_mouse(Mouse(x=1, y=-1, left_flips=1, middle_flips=2, wheel_clicks=10))
    assert desk.after() == Controls(1, -1, throttle=0.5, brakes=1, flaps=True)
    desk.put_mouse(None)
    assert desk.after() == Controls(throttle=0.5, flaps=True)
    desk.put_mouse(Mouse())
    assert desk.after() == Controls(throttle=0.5, flaps=True)


@pytest.mark.parametrize("has_mouse", [False, True])
def test_a_newcomer_takes_off_flies_a_circuit_and_stops_on_the_runway(has_mouse):
    desk = Desk()
    Newcomer(desk, seed=0, has_mouse=has_mouse).fly_circuit()
    now = desk.simulator.readings
    assert (now.airspeed_mph, now.on_runway, now.flaps_down, now.crashed) == (0, 1, 1, 0)
