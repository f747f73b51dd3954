"""After 49.7 days, `millis()` returns to 0. The firmware's own 16 bits of it do so every 65.5 s."""

from itertools import pairwise

import pytest

from cockpit.link.simulated.device import Shaft
from flight import Readings
from tests.firmware.chip import Chip
from tests.link.bench import Host, panel_of

PANEL = """
instruments:
  motor:
    reading: airspeed_mph
    dial: {0: 0, 100: 40}
    output: {kind: x27, pins: [4, 5, 6, 7], travel_deg: 50}
  servo: {reading: airspeed_mph, dial: {0: 0, 100: 90}, output: {kind: servo, pin: 9}}
  lamp: {reading: gear_contact, output: {kind: lamp, pin: 10}}
"""
SERVO_PIN, LAMP_PIN = 9, 10
CATCH_UP_S = 2.5  # the firmware lives through every millisecond that its clock has skipped


def flying(mph):
    return Readings(airspeed_mph=mph, gear_contact=1)


@pytest.fixture(params=[2**16, 2**32], ids=["its own", "millis"])
def about_to_wrap(request, toolchain):
    """Gives a chip whose clock wraps that many seconds from now, and a test of whether it has."""

    def start(in_s):
        chip = Chip(toolchain)
        millis = chip.variable(toolchain.address_of("timer0_millis", "uno"))
        millis.value = request.param - round(1000 * (CATCH_UP_S + in_s))
        chip.sleep(CATCH_UP_S)
        return chip, lambda: millis.value % request.param < 10_000

    return start


def test_needles_keep_their_pace_and_lamps_stay_lit(about_to_wrap):
    chip, has_wrapped = about_to_wrap(in_s=1.3)
    chip.fit_motor("x27", [4, 5, 6, 7], shaft := Shaft(30, stops=(0, 150)))
    host = Host(chip, panel_of(PANEL))
    host.show(flying(0), 1)
    assert not has_wrapped()
    host.show(lambda now_s: flying(min(100 * (now_s - CATCH_UP_S - 1), 75)), 1)
    assert has_wrapped()

    pulses = chip.pulses(SERVO_PIN, since_s=CATCH_UP_S + 1.1)[:25]
    rises_us = [later.width_us - earlier.width_us for earlier, later in pairwise(pulses)]
    assert rises_us == pytest.approx([20] * 24, abs=3)
    assert shaft.position == 3 * (5 + 30)
    assert len(chip.edges_s[LAMP_PIN]) == 1
    assert (host.status.state, host.status.bad_frames) == ("connected", 0)


def test_silence_is_noticed_on_time(about_to_wrap):
    chip, has_wrapped = about_to_wrap(in_s=0.5)
    Host(chip, panel_of(PANEL)).show(flying(50), 0.25)
    assert not has_wrapped()
    silent_from_s = chip.now_s()
    chip.sleep(1.5)
    assert has_wrapped()
    _, dark_at_s = chip.edges_s[LAMP_PIN]
    assert dark_at_s - silent_from_s == pytest.approx(0.5, abs=0.015)
    assert chip.pulse_us(SERVO_PIN) is None
