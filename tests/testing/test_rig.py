import time

import pytest

from cockpit.link import framing, protocol
from cockpit.testing import Rig
from panels import Mistake

TWO_BOARDS = """
boards: {left: {type: uno}, right: {type: nano}}
instruments:
  gear: {reading: gear_contact, output: {kind: lamp, pin: 5, board: left}}
  height: {reading: altitude_ft, digits: 5, output: {kind: max7219, pins: [2, 3, 4], board: right}}
  screen: {reading: stalled}
"""


def test_a_take_off_shows_on_the_needles_and_the_lamp_with_no_sleeping(rig, monkeypatch):
    monkeypatch.delattr(time, "sleep")
    assert (rig.time_s, rig.needle("airspeed"), rig.lamp("gear")) == (0, 0, True)
    rig.set(throttle=1, pitch=0.3)
    took_s = rig.advance_until(lambda: not rig.lamp("gear"))
    assert 5 < took_s == rig.time_s < 20
    assert rig.points_at("airspeed") == pytest.approx(rig.readings.airspeed_mph, abs=1)


def test_many_short_advances_add_up(rig):
    for _ in range(1000):
        rig.advance(0.001)
    assert rig.time_s == pytest.approx(1, abs=0.002)


@pytest.mark.rig("sixpack", start="air", model="arcade")
def test_the_mark_makes_the_fixture_and_its_steppers_are_homed(rig):
    assert rig.needle("heading") is not None
    rig.advance(4)
    assert rig.points_at("altitude") == pytest.approx(rig.readings.altitude_ft, abs=2)
    assert rig.readings.altitude_ft > 2500


def test_a_button_acts_once_and_damage_is_as_in_a_script(rig):
    rig.set(damage="engine", times=2, flaps=True)
    rig.advance(1)
    assert (rig.readings.damaged, rig.readings.flaps_down, rig.controls.damage_engine) == (1, 1, 0)


def test_readings_can_be_pretended_or_absent_and_then_real_again(rig):
    rig.pretend(airspeed_mph=200, gear_contact=None)
    rig.advance(1)
    assert (rig.needle("airspeed"), rig.lamp("gear"), rig.readings.airspeed_mph) == (85, False, 0)
    rig.pretend()
    rig.advance(1)
    assert (rig.needle("airspeed"), rig.lamp("gear")) == (0, True)


def test_one_cable_is_pulled_and_only_its_board_goes_dark(write):
    rig = Rig(write(TWO_BOARDS))
    rig.cable("right").unplug()
    rig.advance(30)
    assert (rig.status("right").state, rig.digits("height"), rig.lamp("gear")) == (
        "unplugged",
        None,
        True,
    )
    rig.cable("right").plug_in()
    assert rig.advance_until(lambda: rig.digits("height") == 0) < 1.5


def test_the_needles_rest_when_the_host_hangs(rig):
    rig.pretend(airspeed_mph=400)
    rig.advance(1)
    rig.freeze_host(0.4)
    assert rig.needle("airspeed") == 170
    rig.freeze_host(1)
    assert (rig.needle("airspeed"), rig.lamp("gear")) == (0, False)


def test_the_bytes_are_those_of_the_protocol(rig):
    cable = rig.cable()
    cable.sent.clear()
    rig.advance(1)
    kinds = [protocol.kind_of(payload) for payload in framing.Deframer().feed(bytes(cable.sent))]
    assert (set(kinds), len(kinds)) == ({protocol.Gauges}, pytest.approx(110, abs=2))
    assert protocol.kind_of(framing.Deframer().feed(bytes(cable.received))[0]) is protocol.Identity


def test_the_same_seed_gives_the_same_faults():
    def damaged(seed):
        rig = Rig(faults=f"corrupt=0.2&seed={seed}")
        rig.advance(2)
        return rig.status().bad_frames, rig.cable().received

    assert damaged(1) == damaged(1) != damaged(2)


def test_waiting_in_vain_fails(rig):
    with pytest.raises(AssertionError, match="still not so after 2 s"):
        rig.advance_until(lambda: rig.readings.crashed, within_s=2)


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda rig: rig.set(throtle=1), "Did you mean 'throttle'"),
        (lambda rig: rig.set(throttle=80), "throttle: must be at most 1"),
        (lambda rig: rig.pretend(speed_mph=1), "Did you mean 'airspeed_mph'"),
        (lambda rig: rig.lamp("gaer"), "Did you mean 'gear'"),
        (lambda rig: rig.needle("gear"), "'gear' is a lamp"),
        (lambda rig: rig.lamp("screen"), "on the screen only"),
        (lambda rig: rig.cable(), "left, right"),
        (lambda rig: rig.press("fire"), "no wired switch or button"),
        (lambda rig: Rig(start="orbit"), "Use one of: runway"),
        (lambda rig: Rig(faults="corupt=1"), "Did you mean 'corrupt'"),
    ],
)
def test_a_slip_is_named(write, slip, words):
    with pytest.raises(Mistake, match=words):
        slip(Rig(write(TWO_BOARDS)))
