"""The host, when the far end misbehaves."""

import random
from collections import Counter
from itertools import islice

import pytest
import serial

from cockpit.link import framing, protocol
from cockpit.link.channels.needle import Slope
from cockpit.link.devices import AddLamp
from cockpit.link.ports import PortError
from cockpit.link.status import State
from cockpit.testing import Rig
from tests.link.bench import CRUISE, GEAR_PIN, POWER_PIN, Host, Simulated, ask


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


def is_showing_cruise(board):
    return (board.pulse_us(POWER_PIN), board.is_lit(GEAR_PIN)) == (1800, True)


@pytest.fixture
def board():
    return Faulty()


@pytest.fixture
def cruising(rig):
    rig.pretend(**CRUISE._asdict())
    rig.advance(1)
    return rig


def test_a_board_gets_over_a_hundred_frames_a_second(rig):
    rig.advance(10)
    assert 1050 < rig.status().frames < 1150


def test_a_board_that_boots_slowly_and_babbles_connects_without_a_complaint(caplog):
    dice, board = random.Random(13), Simulated(options="boot=2")
    read = board.read
    board.read = lambda size: dice.randbytes(dice.randrange(4)) if board.now_s() < 2 else read(size)
    host = Host(board)
    host.show(CRUISE, 1.9)
    assert not is_showing_cruise(board)
    host.show(CRUISE, 0.6)
    assert is_showing_cruise(board)
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


@pytest.mark.parametrize(("is_raised", "state"), [(True, "connected"), (False, "connecting")])
def test_a_leonardo_needs_dtr_and_does_not_restart(write, is_raised, state):
    board = Simulated("leonardo", "boot=9")
    assert board.port.dtr  # as the port is opened
    board.port.dtr = board.port.rts = is_raised
    host = Host(
        board, write("{boards: {main: {type: leonardo}}, instruments: {a: {reading: paused}}}")
    )
    host.show(CRUISE, 0.1)
    assert host.status.state == state


def test_a_stalled_board_keeps_a_buffer_full_and_loses_the_rest():
    board = Simulated()
    frames = [framing.frame(protocol.encode(AddLamp(slot, slot + 2))) for slot in range(18)]
    board.port.stall(0.5)
    board.write(b"".join(frames))
    board.sleep(0.6)
    assert board.read(4096) == b""
    assert ask(board, protocol.Hello()).devices == 63 // len(frames[0])


def test_a_board_that_stays_silent_is_reset_through_its_port(cruising):
    cruising.cable().board.stall(999)
    cruising.advance(5.5)
    assert is_showing_cruise(cruising.cable().board)


def test_a_write_that_times_out_is_blamed_on_the_board_and_not_the_cable(board):
    def time_out(data):
        raise serial.SerialTimeoutException

    host = Host(board)
    host.show(CRUISE, 0.5)
    board.tamper = time_out
    host.show(CRUISE, 1)
    assert host.status.state == "silent"
    board.tamper = lambda data: data
    host.show(CRUISE, 0.5)
    assert is_showing_cruise(board)


def test_through_seeded_faults_a_board_is_never_wrong_and_soon_right_again():
    def glances(seed):
        rig = Rig(faults=f"seed={seed}&corrupt=0.05&drop=0.05&stall=9&reset=11&unplug=13")
        rig.pretend(engine_power_pct=80)
        for _ in range(600):
            rig.advance(0.1)
            yield rig.status().state, rig.cable().board.pulse_us(POWER_PIN)

    seen = list(glances(1))
    assert {"connected", "silent", "unplugged"} <= {state for state, _ in seen}
    assert all(pulse_us is None or 1000 <= pulse_us <= 1800 for _, pulse_us in seen)
    assert Counter(seen).most_common(1)[0][0] == ("connected", 1800)
    assert seen[:150] != list(islice(glances(2), 150))


@pytest.mark.parametrize(
    ("fault", "ready_after_s"), [("reset", 0.8), ("stall", 1), ("unplug", 2.05)]
)
def test_a_board_is_right_within_a_second_of_being_ready(cruising, fault, ready_after_s):
    cable = cruising.cable()
    getattr(cable.port, fault)()
    cruising.advance(0.75)
    assert not is_showing_cruise(cable.board)
    cruising.advance(ready_after_s - 0.75 + 0.5)
    assert is_showing_cruise(cable.board)


def test_a_lamp_that_changes_in_every_step_builds_no_backlog_on_a_full_link(write):
    chains = [f"{{kind: max7219, pins: {[pin, pin + 1, pin + 2]}, chip: 3}}" for pin in (2, 5, 8)]
    lines = [
        f"d{n}: {{reading: load_g, digits: 8, output: {chain}}}" for n, chain in enumerate(chains)
    ]
    lines.append("gear: {reading: gear_contact, output: {kind: lamp, pin: 12}}")
    board = Simulated()
    host = Host(
        board, write(f"boards: {{main: {{type: uno}}}}\ninstruments: {{{', '.join(lines)}}}")
    )
    for contact in [0, 1] * 300:
        host.show(CRUISE._replace(gear_contact=contact), 0.0035)
    host.show(CRUISE._replace(gear_contact=0), 0.021)
    assert (board.is_lit(12), host.status.bad_frames) == (False, 0)
    assert host.status.frames > 250


def test_a_port_with_no_firmware_behind_it_is_told_of_once(board, caplog):
    board.tamper = lambda data: b""
    host = Host(board)
    host.show(CRUISE, 10)
    assert host.status.state == "silent"
    assert "cockpit flash" in host.status.advice
    assert len(caplog.records) == 1


def test_a_board_that_resets_is_set_up_again(board):
    host = Host(board)
    host.show(CRUISE, 1)
    board.port.reset()
    assert not is_showing_cruise(board)
    host.show(CRUISE, 0.4)
    assert is_showing_cruise(board)


def test_little_queues_up_for_a_board_that_stops_reading(board):
    host = Host(board)
    host.show(CRUISE, 1)
    board.tamper, board.written = (lambda data: b""), []
    host.show(CRUISE, 2)
    assert sum(map(len, board.written)) < 500  # a healthy board would have had 3,500
    assert (host.status.state, host.status.instruments) == ("silent", {})

    board.tamper = lambda data: data
    host.show(CRUISE, 0.5)
    assert is_showing_cruise(board)


def test_a_stall_of_the_host_is_not_blamed_on_the_board(cruising, caplog):
    cruising.freeze_host(5)
    cruising.advance(0.4)
    assert is_showing_cruise(cruising.cable().board)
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
    assert "cockpit flash" in host.status.advice


def test_an_unplugged_board_rejoins(board):
    def fail(data):
        raise serial.SerialException("write failed")

    def open_port():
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
