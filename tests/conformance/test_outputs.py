"""Meters, lamps of every sort, and digits."""

import math
from itertools import groupby

import pytest

from cockpit.link.devices import AddMeter, AddServo, Duty
from cockpit.link.protocol import Gauges
from flight import Readings
from tests.link.bench import CRUISE, Host, ask, panel_of

CHAIN = [2, 3, 4]
DIGITS = f"""
instruments:
  altitude: {{reading: altitude_ft, digits: 5, output: {{kind: max7219, pins: {CHAIN}}}}}
  heading:
    {{reading: heading_deg, digits: 3, leading_zeros: true,
      output: {{kind: max7219, pins: {CHAIN}, last_digit: 5}}}}
  load:
    {{reading: load_g, digits: 3, decimals: 1,
      output: {{kind: max7219, pins: {CHAIN}, chip: 1}}}}
"""


def one(instrument, **board):
    return panel_of(f"instruments: {{it: {{{instrument}}}}}", **board)


@pytest.mark.parametrize("pin", [3, 5])
def test_a_meter_follows_its_dial_and_rests(board, pin):
    output = f"{{kind: meter, pin: {pin}, duty_pct: [20, 70]}}"
    host = Host(board, one(f"reading: engine_power_pct, dial: {{0: 0, 100: 90}}, output: {output}"))
    host.show(CRUISE, 0.1)
    assert board.duty(pin) == pytest.approx(0.6, abs=0.01)
    assert host.status.instruments["it"] == pytest.approx(72, abs=0.5)
    board.sleep(0.6)
    assert board.duty(pin) == pytest.approx(0.2, abs=0.01)


@pytest.mark.parametrize(("rest", "full"), [(50, 200), (200, 50)])
def test_no_command_drives_a_meter_past_its_limits(board, rest, full):
    ask(board, AddMeter(0, 3, rest, full))
    for asked, given in (255, 200), (0, 50):
        ask(board, Gauges(0), Duty(asked))
        assert board.duty(3) == pytest.approx(given / 255, abs=0.01)


@pytest.mark.parametrize("is_meter_first", [True, False])
def test_a_meter_and_a_servo_never_share_a_timer(board, is_meter_first):
    requests = [AddMeter(0, 9, 0, 255), AddServo(0, 4, 2000, 4000)][:: 1 if is_meter_first else -1]
    ask(board, requests[0])
    identity = ask(board, requests[1]._replace(slot=1))
    assert (identity.devices, identity.has_refused) == (1, 1)


def test_the_timer_gives_pwm_again_once_the_servos_are_gone(board):
    Host(board).show(CRUISE, 0.2)
    meter = "reading: engine_power_pct, dial: {0: 0, 100: 90}, output: {kind: meter, pin: 10}"
    Host(board, one(meter)).show(CRUISE, 0.2)
    assert board.duty(10) == pytest.approx(0.8, abs=0.01)


def test_a_lamp_blinks_above_a_value(board):
    host = Host(board, one("reading: load_g, above: 4, blink: true, output: {kind: lamp, pin: 5}"))

    def flashes(load_g):
        glances = [(host.show(Readings(load_g=load_g), 0.05), board.is_lit(5)) for _ in range(30)]
        return sum(is_lit for (_, is_lit), _ in groupby(glances))

    assert (flashes(3.9), flashes(4.1) in (3, 4)) == (0, True)


def test_a_link_lamp_blinks_only_while_there_is_no_host(board):
    host = Host(board, one("reading: stalled", link_lamp=7))
    assert {(host.show(CRUISE, 0.1), board.is_lit(7))[1] for _ in range(6)} == {False}
    board.sleep(0.5)
    assert {(board.sleep(0.1), board.is_lit(7))[1] for _ in range(6)} == {False, True}


def test_a_buzzer_is_on_with_its_reading_and_off_without_a_host(board):
    def is_sounding():
        return any((board.sleep(0.0002), board.is_lit(6))[1] for _ in range(6))

    host = Host(board, one("reading: stalled, output: {kind: buzzer, pin: 6}"))
    host.show(Readings(stalled=0), 0.1)
    assert not is_sounding()
    host.show(Readings(stalled=1), 0.02)
    assert is_sounding()
    board.sleep(0.55)
    assert not is_sounding()


def test_a_chain_lights_just_the_lamps_that_are_on(board):
    def lit():
        return [bit for bit in range(64) if board.is_lit(CHAIN[0], bit)]

    bits = {"gear_left": 0, "gear_right": 7, "stalled": 8, "crashed": 21}
    lamps = [
        f"{name}: {{reading: {name}, output: {{kind: 74HC595, pins: {CHAIN}, bit: {bit}}}}}"
        for name, bit in bits.items()
    ]
    board.fit_chain(CHAIN)
    host = Host(board, panel_of(f"instruments: {{{', '.join(lamps)}}}"))
    host.show(Readings(gear_left=1, stalled=1), 0.1)
    assert lit() == [0, 8]
    host.show(Readings(gear_right=1, crashed=1), 0.0035)
    assert lit() == [7, 21]
    host.show(Readings(gear_right=1, crashed=1), 0.03)
    assert host.status.instruments == {"gear_left": 0, "gear_right": 1, "stalled": 0, "crashed": 1}
    board.sleep(0.55)
    assert lit() == []


def test_digits_show_numbers_and_otherwise_dashes(board):
    board.fit_chain(CHAIN)
    host = Host(board, panel_of(DIGITS))
    host.show(Readings(altitude_ft=1234.4, heading_deg=7, load_g=-1.26), 0.15)
    assert board.digits(CHAIN[0]) == "-1.3007 1234"
    assert host.status.instruments == {"altitude": 1234, "heading": 7, "load": -1.3}

    host.show(Readings(altitude_ft=100_000, load_g=-10), 0.06)
    assert board.digits(CHAIN[0]) == "LLL---HHHHH"
    assert all(map(math.isnan, host.status.instruments.values()))
    board.sleep(0.6)
    assert board.digits(CHAIN[0]) == "-" * 11


def test_no_damaged_frame_puts_a_value_on_show_and_the_next_is_accepted(board):
    """Each twentieth frame has a byte dropped, repeated or flipped. Zeros are the framing byte."""
    board.fit_chain(CHAIN)
    host = Host(board, panel_of(DIGITS))
    sent_ft, damaged, write = [0, 10_000, 88_888, 1], [], board.write

    def damaging(data):
        if host.status.frames % 20 == 19:
            at = 1 + 7 * len(damaged) % (len(data) - 1)
            spoilt = [b"", data[at : at + 1] * 2, bytes([data[at] ^ 0x10])][len(damaged) % 3]
            data = data[:at] + spoilt + data[at + 1 :]
            damaged.append(host.status.frames)
        write(data)

    host.show(Readings(altitude_ft=0), 0.1)
    board.write = damaging
    for turn in range(50):
        host.show(Readings(altitude_ft=sent_ft[turn % 4]), 0.06)
        assert board.digits(CHAIN[0]) == f"------{sent_ft[turn % 4]:5}"
    assert len(damaged) > 12
    assert len(damaged) - 2 <= host.status.bad_frames <= 2 * len(damaged)
