"""The host, when the far end misbehaves."""

import random

import pytest
import serial

from cockpit.link import framing, protocol
from cockpit.link.channels import Slope
from cockpit.link.ports import PortError
from cockpit.link.status import State
from tests.link.bench import CRUISE, GEAR_PIN, POWER_PIN, Host, Simulated


class Faulty(Simulated):
    """What is written passes through `tamper` on its way."""

    def __init__(self, board_type="uno"):
        super().__init__(board_type)
        self.tamper = lambda data: data
        self.written = []
        self._deliver, self.write = self.write, self._write

    def _write(self, data):
        self.written.append(data)
        self._deliver(self.tamper(data))

    def reset(self):
        self._port.close()
        self._port.open()


def is_showing_cruise(board):
    return (board.pulse_us(POWER_PIN), board.is_lit(GEAR_PIN)) == (1800, True)


@pytest.fixture
def board():
    return Faulty()


def test_a_board_gets_over_a_hundred_frames_a_second(board):
    host = Host(board)
    host.show(CRUISE, 10)
    assert 1050 < host.status.frames < 1150


def test_a_board_that_boots_slowly_connects_without_a_complaint(board, caplog):
    board.tamper = lambda data: b"" if board.now_s() < 2 else data
    host = Host(board)
    host.show(CRUISE, 2.5)
    assert is_showing_cruise(board)
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


def test_a_port_with_no_firmware_behind_it_is_told_of_once(board, caplog):
    board.tamper = lambda data: b""
    host = Host(board)
    host.show(CRUISE, 10)
    assert host.status.state == "silent"
    assert "corncob.ino" in host.status.advice
    assert len(caplog.records) == 1


def test_a_board_that_resets_is_set_up_again(board):
    host = Host(board)
    host.show(CRUISE, 1)
    board.reset()
    assert not is_showing_cruise(board)
    host.show(CRUISE, 0.4)
    assert is_showing_cruise(board)


def test_little_queues_up_for_a_board_that_stops_reading(board):
    host = Host(board)
    host.show(CRUISE, 1)
    board.tamper, board.written = (lambda data: b""), []
    host.show(CRUISE, 2)
    assert sum(map(len, board.written)) < 400  # a healthy board would have had 3,500
    assert (host.status.state, host.status.instruments) == ("silent", {})

    board.tamper = lambda data: data
    host.show(CRUISE, 0.5)
    assert is_showing_cruise(board)


def test_a_stall_of_the_host_is_not_blamed_on_the_board(board, caplog):
    host = Host(board)
    host.show(CRUISE, 1)
    board.sleep(5)
    host.show(CRUISE, 0.4)
    assert is_showing_cruise(board)
    assert "silent" not in caplog.text


def test_set_up_and_gauges_get_through_a_bad_cable_and_the_damage_is_counted(board):
    dice = random.Random(3)
    board.tamper = lambda data: data[:2] + data[3:] if dice.random() < 0.3 else data
    host = Host(board)
    host.show(CRUISE, 5)
    assert is_showing_cruise(board)
    assert host.status.bad_frames == pytest.approx(0.3 * host.status.frames, rel=0.2)


def test_a_board_of_another_type_is_never_set_up():
    board = Faulty("mega")
    host = Host(board)
    host.show(CRUISE, 1)
    assert host.status.state == "wrong board"
    assert "no Uno" in host.status.advice
    assert board.pulse_us(POWER_PIN) is None
    assert len(board.written) < 12


def test_firmware_of_another_version_is_named_whatever_else_it_says(board):
    other_hash = (protocol.HASH ^ 1).to_bytes(2, "little")
    answers = [framing.frame(b"\2" + other_hash + b"more fields than today's")]
    board.tamper = lambda data: b""
    board.read = lambda size: answers.pop() if answers else b""
    host = Host(board)
    host.show(CRUISE, 0.5)
    assert host.status.state == "wrong firmware"
    assert "Upload" in host.status.advice


def test_an_unplugged_board_rejoins(board):
    def fail(data):
        raise serial.SerialException("write failed")

    def open_port(url):
        if board.tamper is fail:
            raise PortError(State.UNPLUGGED, "gone")
        return board

    host = Host(board, open_port=open_port)
    host.show(CRUISE, 0.5)
    board.tamper = fail
    host.show(CRUISE, 2)
    assert host.status.state == "unplugged"
    assert not is_showing_cruise(board)

    board.tamper = lambda data: data
    host.show(CRUISE, 0.7)
    assert is_showing_cruise(board)


def test_a_ramp_has_a_rate_and_a_jump_has_none():
    slope = Slope()
    values = [0, 1, 2, 3, 500, 500, 500, 100, 100]
    rates = [slope.per_second(value, now_s=step / 4) for step, value in enumerate(values)]
    assert rates == [0, 0, 4, 4, 4, 0, 0, 0, 0]
