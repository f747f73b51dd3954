import os
import threading
from types import SimpleNamespace

import pytest
import serial

from cockpit.clock import SimulatedClock
from cockpit.link import framing, ports, protocol
from cockpit.link.board import Board
from cockpit.link.feed import ThreadedFeed
from cockpit.link.layout import Layout
from cockpit.link.outlets import Outlet, assign_outlets
from cockpit.link.ports import PortError, open_port, read_waiting
from cockpit.link.roster import Roster, Seat
from panels import Mistake, load_panel
from tests.firmware.cable import pseudo_terminal
from tests.link.bench import CRUISE, BenchOutlet, Simulated
from tests.needs import need
from tests.running import wait_for

TWO_BOARDS = """
boards: {left: {type: uno}, Right: {type: mega}}
instruments: {gear: {reading: gear_contact}}
"""
HELLO = framing.frame(protocol.encode(protocol.Hello()))
IDENTITY_BYTES = 44


def assign_ports(panel, options):
    outlets = assign_outlets(panel, options, SimulatedClock())
    return {name: outlet.url for name, outlet in outlets.items()}


@pytest.mark.parametrize("baud", [9600, 115_200])
def test_the_simulated_port_answers_at_the_pace_of_its_baud_rate(baud):
    with serial.serial_for_url("sim://?boot=0", baud, timeout=0) as port:
        port.clock = SimulatedClock()
        port.write(HELLO)
        port.clock.sleep(0.99 * 10 * (len(HELLO) + IDENTITY_BYTES) / baud)
        assert port.in_waiting == 0
        port.clock.sleep(0.02 * port.clock.now_s())
        [payload] = framing.Deframer().feed(port.read(100))
    assert protocol.decode(payload)[0].protocol_hash == protocol.HASH


def test_the_simulated_port_waits_as_a_real_one_does():
    port = serial.serial_for_url("sim://", 115_200, timeout=2)
    port.clock = SimulatedClock()
    assert port.read() == b""
    assert port.clock.now_s() == pytest.approx(2)
    port.write(bytes(11_520 - len(HELLO)) + HELLO)
    port.flush()
    assert port.clock.now_s() == pytest.approx(3)
    assert len(port.read_until(framing.END)) == IDENTITY_BYTES
    port.close()
    with pytest.raises(serial.PortNotOpenError):
        port.write(HELLO)


def test_boards_without_a_port_are_simulated_as_their_own_type(write):
    panel = load_panel(write(TWO_BOARDS))
    assert assign_ports(panel, ["LEFT=COM3"]) == {"left": "COM3", "Right": "sim://mega"}


def test_an_equals_sign_in_a_url_does_not_name_a_board():
    url = "spy://COM3?file=log.txt"
    assert assign_ports(load_panel("starter"), [url]) == {"main": url}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["COM3"], "--port left=COM3 or --port Right=COM3"),
        (["lft=COM3"], "Did you mean 'left'"),
        (["left=COM3", "left=COM4"], "given two ports"),
        (["left=COM3", "right=COM3"], "given to two boards"),
    ],
)
def test_ports_that_do_not_fit_the_panel(write, options, words):
    with pytest.raises(Mistake, match=words):
        assign_ports(load_panel(write(TWO_BOARDS)), options)


def test_a_port_in_use_is_called_busy():
    with pseudo_terminal(Simulated()) as path, open_port(path), pytest.raises(PortError) as error:
        open_port(path)
    assert error.value.condition.state == "busy"


def test_a_port_that_blocks_holds_up_only_its_own_thread():
    is_writing, may_go_on = threading.Event(), threading.Event()

    def write(data):
        is_writing.set()
        assert may_go_on.wait(10)

    port, panel = Simulated(), load_panel("starter")
    port.write = write
    feed = ThreadedFeed(
        Board(BenchOutlet(lambda: port), Seat(Roster(), Layout(panel, "main")), port)
    )
    feed.offer(CRUISE)
    assert is_writing.wait(10)
    for contact in [0, 1] * 1000:
        port.sleep(0.003)
        feed.offer(CRUISE._replace(gear_contact=contact))
    assert "main" in [thread.name for thread in threading.enumerate()]
    may_go_on.set()
    feed.close()
    assert "main" not in [thread.name for thread in threading.enumerate()]


def test_a_device_that_takes_no_more_bytes_holds_up_nothing():
    need(hasattr(os, "openpty"), "pseudo-terminals")
    master, slave = os.openpty()
    port = Outlet(os.ttyname(slave)).open()
    for _ in range(1000):  # far more than it has room for
        port.write(bytes(1000))
    assert read_waiting(port) == b""
    os.write(master, b"here")
    assert wait_for(lambda: read_waiting(port)) == b"here"
    os.close(master)
    with pytest.raises(OSError, match="Input/output"):
        port.write(HELLO)
    port.close()
    os.close(slave)


@pytest.mark.parametrize(
    ("system", "listed", "typed"),
    [
        ("win32", "COM12", "com12"),
        ("win32", "COM12", r"\\.\COM12"),
        ("darwin", "/dev/cu.usbmodem101", "/dev/tty.usbmodem101"),
    ],
)
def test_a_port_is_known_by_any_of_its_names(usb, monkeypatch, system, listed, typed):
    usb.plug(usb.board(), listed, "1-2")
    monkeypatch.setattr(ports, "sys", SimpleNamespace(platform=system))
    assert ports.usb_port_at(typed).device == listed
    assert ports.usb_port_at(f"{typed}3") is None
