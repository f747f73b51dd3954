"""Set-up, servos, lamps and silence."""

import math
import random

import pytest

from cockpit.link import devices, framing, protocol
from cockpit.link.devices import AddLamp, AddServo, ServoCommand, ServoState
from cockpit.link.protocol import Clear, Gauges, Hello, Identity, Rename
from flight import Readings
from tests.link.bench import (
    AIRSPEED_PIN,
    CRUISE,
    GEAR_PIN,
    POWER_PIN,
    TEMPERATURE_PIN,
    Host,
    ask,
    payload_of,
)

SERVO_PINS = (POWER_PIN, TEMPERATURE_PIN, AIRSPEED_PIN)


def pulses_us(board, pins=SERVO_PINS):
    return [board.pulse_us(pin) for pin in pins]


def us(widths):
    return pytest.approx(widths, abs=1)


def hold(board, command, seconds):
    for _ in range(round(seconds / 0.015)):
        ask(board, Gauges(0), command, answer_kinds=[ServoState])


def test_a_new_board_says_what_it_is(board):
    chip = protocol.CHIPS.index("atmega328p")
    assert ask(board, Hello()) == Identity(protocol.HASH, chip, 0, framing.CRC_START, 0, 0)


def test_a_board_keeps_its_name_and_forgets_its_devices(board):
    ask(board, AddLamp(0, pin=5))
    assert ask(board, Rename(protocol.name_field("Höhe"))).devices == 0
    ask(board, Clear())
    assert protocol.name_in(ask(board, Hello())) == "Höhe"


def test_the_starter_panel_shows_its_readings_and_reports_them(board):
    host = Host(board)
    host.show(CRUISE, 0.5)

    assert pulses_us(board) == us([1800, 1500, 1250])
    assert board.is_lit(GEAR_PIN)
    assert (host.status.state, host.status.bad_frames) == ("connected", 0)
    assert host.status.instruments == pytest.approx(
        {"power": 136, "temperature": 85, "airspeed": 42.5, "gear": 1}
    )


def test_a_lamp_follows_within_two_steps(board):
    host = Host(board)
    host.show(CRUISE, 0.2)
    for contact in [0, 1] * 5:
        host.show(CRUISE._replace(gear_contact=contact), 0.0035)
        assert board.is_lit(GEAR_PIN) == contact
        host.show(CRUISE._replace(gear_contact=contact), 0.007)


def test_a_needle_follows_a_moving_reading(board):
    def swinging(time_s):
        return CRUISE._replace(airspeed_mph=200 + 150 * math.sin(math.pi * time_s))

    host = Host(board)
    host.show(swinging, 0.5)
    for _ in range(10):
        host.show(swinging, 0.1)
        # A pulse can be 20 ms old, and in that time the reading moves by up to 24 µs.
        wanted_us = 1000 + 2.5 * swinging(board.now_s() - 0.01).airspeed_mph
        assert board.pulse_us(AIRSPEED_PIN) == pytest.approx(wanted_us, abs=18)


def test_a_needle_keeps_to_its_rate_between_frames_but_not_for_long(board):
    ask(board, AddServo(0, 9, 2000, 4000))
    hold(board, ServoCommand(1000, 0), 0.2)
    ask(
        board,
        Gauges(0),
        ServoCommand(1000, 4 * devices.SERVO_RATE_PERIOD_MS),
        answer_kinds=[ServoState],
    )
    board.sleep(0.2)
    assert board.pulse_us(9) == us(1500 + 4 * devices.CARRY_ON_MS / 2)


@pytest.mark.parametrize(("rest_ticks", "full_ticks"), [(2200, 3000), (3000, 2200)])
def test_no_command_drives_a_servo_past_its_limits(board, rest_ticks, full_ticks):
    ask(board, AddServo(0, 9, rest_ticks, full_ticks))
    hold(board, ServoCommand(4095, 2047), 0.2)
    assert board.pulse_us(9) == us(full_ticks / 2)
    hold(board, ServoCommand(0, -2048), 0.2)
    assert board.pulse_us(9) == us(rest_ticks / 2)


@pytest.mark.parametrize(
    "request_",
    [
        AddLamp(1, pin=0),
        AddLamp(1, pin=1),
        AddLamp(1, pin=20),
        AddLamp(1, pin=5),
        devices.AddSwitch(1, pin=13),
        devices.AddKnob(1, pin=7),
        devices.AddMeter(1, 7, 0, 255),
        devices.AddLampChain(1, 6, 7, 6, length=8),
        devices.AddDigitChain(1, 6, 7, 8, length=33),
        AddServo(1, 13, 2000, 4000),
        AddServo(1, 9, 999, 4000),
        AddServo(1, 9, 2000, 5001),
    ],
    ids=str,
)
def test_an_unsafe_output_is_refused(board, request_):
    ask(board, AddLamp(0, pin=5))
    identity = ask(board, request_)
    assert (identity.devices, identity.has_refused) == (1, 1)


def test_a_request_that_comes_twice_counts_once(board):
    assert ask(board, AddLamp(0, pin=5)) == ask(board, AddLamp(0, pin=5))


@pytest.mark.parametrize(("board_type", "pin_count"), [("uno", 20), ("mega", 70)])
def test_every_pin_can_be_in_use_at_once(make_board, write, board_type, pin_count):
    servo = "{reading: engine_power_pct, dial: {0: 0, 100: 90}, output: {kind: servo, pin: %d}}"
    lamp = "{reading: gear_contact, output: {kind: lamp, pin: %d}}"
    servo_pins = [*range(2, 13), 14]
    lines = [f"  p{n}: {(servo if n in servo_pins else lamp) % n}\n" for n in range(2, pin_count)]
    panel = write(f"boards: {{main: {{type: {board_type}}}}}\ninstruments:\n{''.join(lines)}")
    board = make_board(board_type)
    host = Host(board, panel)
    host.show(CRUISE, 0.25)
    assert host.status.state == "connected"
    host.show(CRUISE, 0.95)

    assert pulses_us(board, servo_pins) == us([1800] * 12)
    assert [board.is_lit(pin) for pin in (13, 15, 19)] == [True] * 3
    assert (len(host.status.instruments), host.status.bad_frames) == (pin_count - 2, 0)


def test_a_thirteenth_servo_is_refused(board):
    for slot, pin in enumerate([*range(2, 13), 14, 15]):
        identity = ask(board, AddServo(slot, pin, 2000, 4000))
    assert (identity.devices, identity.has_refused) == (12, 1)


def test_servos_start_one_after_another(board):
    host = Host(board)
    started_s = {}
    while len(started_s) < 3 and board.now_s() < 1:
        host.show(CRUISE, 0.0035)
        for pin in SERVO_PINS:
            if board.pulse_us(pin):
                started_s.setdefault(pin, board.now_s())
    first, second, third = (started_s[pin] for pin in SERVO_PINS)
    assert second - first > 0.035
    assert third - second > 0.035


def test_a_board_that_loses_its_host_goes_to_rest_and_then_limp(board):
    host = Host(board)
    host.show(CRUISE, 0.5)
    board.sleep(0.8)
    assert pulses_us(board) == us([1000] * 3)
    assert not board.is_lit(GEAR_PIN)
    board.sleep(0.5)
    assert pulses_us(board) == [None] * 3

    host.show(CRUISE, 0.4)
    assert pulses_us(board) == us([1800, 1500, 1250])


def test_an_absent_reading_puts_only_its_own_instrument_at_rest(board):
    host = Host(board)
    host.show(CRUISE, 0.4)
    host.show(Readings(temperature_pct=50, airspeed_mph=math.inf), 0.25)
    assert pulses_us(board) == us([1000, 1500, 1000])
    assert not board.is_lit(GEAR_PIN)


def test_closing_waits_until_the_gauges_are_at_rest(board):
    host = Host(board)
    host.show(CRUISE, 0.5)
    host.board.close()
    board.sleep(0.025)  # for the next pulse
    assert pulses_us(board) == us([1000] * 3)
    assert not board.is_lit(GEAR_PIN)


def test_another_panel_replaces_the_one_before(board, write):
    Host(board).show(CRUISE, 0.4)
    other = write(
        "boards: {main: {type: uno}}\n"
        "instruments: {gear: {reading: gear_contact, output: {kind: lamp, pin: 9}}}"
    )
    host = Host(board, other)
    host.show(CRUISE, 0.3)
    assert host.status.instruments == {"gear": 1}
    assert (board.is_lit(9), board.is_lit(GEAR_PIN)) == (True, False)
    assert board.pulse_us(AIRSPEED_PIN) is None


def test_gauges_for_another_layout_are_not_shown(board):
    ask(board, AddLamp(0, pin=5))
    assert isinstance(ask(board, Gauges(0), ServoCommand(4095, -1)), Identity)
    assert not board.is_lit(5)
    assert ask(board, Clear()).devices == 0


def test_no_flipped_bit_is_acted_on(board):
    ask(board, AddServo(0, 9, 2000, 4000))
    hold(board, ServoCommand(400, 0), 0.1)
    frame = framing.frame(payload_of(Gauges(1), ServoCommand(2000, 0)))
    for bit in range(8 * len(frame)):
        damaged = (int.from_bytes(frame, "little") ^ 1 << bit).to_bytes(len(frame), "little")
        board.write(damaged + framing.END)
        board.sleep(0.003)
        assert board.pulse_us(9) == us(1200)
    report = ask(board, Gauges(2), ServoCommand(400, 0), answer_kinds=[ServoState])
    assert report.bad_frames >= 8 * len(frame)


def test_a_board_outlives_noise_and_well_framed_nonsense(board):
    dice = random.Random(1992)
    for _ in range(150):
        nonsense = bytes([dice.randrange(19)]) + dice.randbytes(dice.choice([0, 1, 2, 6, 58]))
        data = dice.randbytes(dice.choice([3, 90])) + framing.END + framing.frame(nonsense)
        board.write(data)
        board.sleep(len(data) / 11_000)
    host = Host(board)
    host.show(CRUISE, 0.6)
    assert pulses_us(board) == us([1800, 1500, 1250])
