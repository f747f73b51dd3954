import pytest

from cockpit.controls.script import Script
from cockpit.scenario.loading import Cue
from flight import STARTS, STEP_S
from tests.controls.desk import Desk

pytestmark = pytest.mark.usefixtures("plug_in")


def scripted(*cues):
    return Desk(script=Script(cues), start=STARTS["air"])


def test_a_control_is_set_on_time_and_keeps_its_value():
    desk = scripted(Cue(0, [], {"roll": 0.1}), Cue(0, [], {"flaps": True}), Cue(1, [], {"roll": 0}))
    first = desk.after()
    assert (first.roll, first.flaps, first.throttle) == (0.1, True, desk.simulator.levers.throttle)
    assert desk.after(1 - 2 * STEP_S).roll == 0.1
    assert desk.after(2 * STEP_S).roll == 0
    assert desk.after(1).flaps


def test_every_press_counts_and_a_reset_does_not_undo_its_own_cue():
    desk = scripted(
        Cue(0, ["reset"], {"throttle": 1}), Cue(0, ["hit"] * 5, {}), Cue(0, ["hit"], {})
    )
    assert desk.after(0.1).throttle == 1
    assert desk.simulator.readings.damage_pct == 12


def test_a_script_can_end_its_own_pause():
    desk = scripted(Cue(0, [], {"pause": True}), Cue(1, [], {"pause": False}))
    first = desk.simulator.readings
    desk.after(0.9)
    assert desk.simulator.readings.north_m == first.north_m
    desk.after(0.2)
    assert desk.simulator.readings.north_m > first.north_m


def test_a_person_flies_beside_it():
    desk = scripted(Cue(0.5, [], {"brakes": True}))
    desk.hold("left")
    controls = desk.after(1.5)
    assert (controls.roll, controls.brakes) == (-1, True)
