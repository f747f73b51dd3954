"""Which board gets which gauges, and which ports are opened to find out."""

import errno
import io

import pytest
import serial

from cockpit.link.adoptions import Adoptions
from cockpit.link.board import Board
from cockpit.link.feed import Feed
from cockpit.link.fleet import find_outlets
from cockpit.link.layout import Layout
from cockpit.link.roster import Roster, Seat
from cockpit.workbench.adopt import adopt
from flight import STEP_S, Readings
from panels import load_panel
from tests.usb import UNO

PANEL = """
boards: {left: {type: uno}, right: {type: uno}}
instruments:
  gear: {reading: gear_contact, output: {kind: lamp, pin: 5, board: left}}
  stall: {reading: stalled, output: {kind: lamp, pin: 6, board: right}}
"""
LEFT, RIGHT, DARK = (True, False), (False, True), (False, False)


class Flight:
    """Every port on the simulated clock, with no thread."""

    def __init__(self, panel, clock, options):
        self._clock, roster = clock, Roster()
        outlets = find_outlets(panel, options, clock)
        self._feeds = [
            Feed(Board(outlet, Seat(roster, Layout(panel, name), outlet.is_vouched_for), clock))
            for name, outlet in outlets.items()
        ]
        self.go_on(0.5)

    def go_on(self, seconds):
        for _ in range(round(seconds / STEP_S)):
            for feed in self._feeds:
                feed.offer(Readings(gear_contact=1, stalled=1))
            self._clock.sleep(STEP_S)

    def status(self, name):
        [status] = [feed.board.status for feed in self._feeds if feed.board.layout.name == name]
        return status


@pytest.fixture
def fly(write, clock):
    return lambda *options: Flight(load_panel(write(PANEL)), clock, options)


@pytest.fixture
def twins(usb):
    """Two adopted boards with the same bridge, and no serial number."""
    boards = usb.plug(usb.board(), "COM3", "1-1"), usb.plug(usb.board(), "COM4", "1-2")
    adopt("left", "COM3")
    adopt("right", "COM4")
    usb.opened.clear()
    return boards


@pytest.fixture
def type_in(monkeypatch):
    def type_lines(text):
        terminal = io.StringIO(text)
        terminal.isatty = lambda: True
        monkeypatch.setattr("sys.stdin", terminal)

    return type_lines


def lamps(port):
    return port.board.is_lit(5), port.board.is_lit(6)


def test_adopted_boards_need_no_option_and_a_foreign_port_is_never_opened(usb, twins, fly):
    usb.plug(usb.board(), "COM9", "1-3")
    fly().go_on(2)
    assert [lamps(board) for board in twins] == [LEFT, RIGHT]
    assert set(usb.opened) == {"COM3", "COM4"}


@pytest.mark.parametrize("sockets", [("1-1", "1-2"), ("1-2", "1-1")], ids=["names", "cables"])
@pytest.mark.parametrize("options", [(), ("left=COM3", "right=COM4"), ("COM3", "COM4")], ids=str)
def test_twins_that_are_swapped_each_get_their_own_gauges(usb, twins, fly, sockets, options):
    left, right = usb.unplug("COM3"), usb.unplug("COM4")
    usb.plug(left, "COM4", sockets[0])
    usb.plug(right, "COM3", sockets[1])
    flight = fly(*options)
    assert (lamps(left), lamps(right)) == (LEFT, RIGHT)
    assert (flight.status("left").port, flight.status("left").instruments) == ("COM4", {"gear": 1})


def test_two_boards_with_one_name_are_both_refused_until_one_goes(usb, fly):
    first = usb.plug(usb.board("left"), "COM3", "1-1")
    second = usb.plug(usb.board("LEFT"), "COM4", "1-2")
    flight = fly("left=COM3", "right=COM4")
    flight.go_on(0.6)
    assert (lamps(first), lamps(second)) == (DARK, DARK)
    for name in "left", "right":
        assert flight.status(name).state == "wrong board"
        assert "Two boards answer to" in flight.status(name).advice

    usb.unplug("COM3")
    flight.go_on(0.5)
    assert (lamps(second), flight.status("right").state) == (LEFT, "unplugged")


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("radio", ("left=COM3", "right=sim://"), "is named 'radio'"),
        ("", ("COM3", "sim://"), "no name"),
    ],
)
def test_a_board_that_may_be_wired_otherwise_is_never_set_up(usb, fly, name, options, words):
    board = usb.plug(usb.board(name), "COM3", "1-1")
    flight = fly(*options)
    assert lamps(board) == DARK
    assert words in flight.status("left").advice


def test_a_serial_number_finds_a_board_in_any_socket_and_even_in_flight(usb, fly):
    board = usb.plug(usb.board(), "COM3", "1-1", UNO, "7573530303")
    adopt("left", "COM3")
    usb.unplug("COM3")
    usb.plug(usb.board(), "COM3", "1-1", UNO, "another one")
    usb.opened.clear()
    flight = fly()
    assert (flight.status("left").state, flight.status("right").is_simulated) == ("unplugged", True)

    usb.plug(board, "COM7", "2-4", UNO, "7573530303")
    flight.go_on(0.5)
    assert (lamps(board), usb.opened) == (LEFT, ["COM7"])


def test_a_serial_number_that_every_such_bridge_has_is_not_trusted(usb, fly):
    usb.plug(usb.board(), "COM3", "1-1", serial_number="0001")
    adopt("left", "COM3")
    usb.unplug("COM3")
    usb.plug(usb.board(), "COM3", "1-2", serial_number="0001")
    usb.opened.clear()
    fly()
    assert usb.opened == []


@pytest.mark.parametrize(("answer", "shown"), [("y\n", LEFT), ("\n", DARK)])
def test_the_user_is_asked_once_about_a_board_that_has_moved(
    usb, twins, fly, type_in, capsys, answer, shown
):
    left = usb.plug(usb.unplug("COM3"), "COM8", "2-1")
    for is_asked in True, False:
        type_in(answer)
        fly()
        assert ("Is it on COM8" in capsys.readouterr().err) == is_asked
        assert lamps(left) == shown
    assert ("COM8" in usb.opened) == (shown == LEFT)


def test_a_mistaken_yes_does_not_adopt_another_board(usb, twins, fly, type_in):
    usb.unplug("COM3")
    other = usb.plug(usb.board("radio"), "COM8", "2-1")
    type_in("yes\n")
    assert fly().status("left").state == "unplugged"
    assert (lamps(other), Adoptions().boards["left"].socket) == (DARK, "1-1")


def test_with_nobody_to_ask_a_moved_board_is_left_alone_and_the_other_flies(usb, twins, fly):
    usb.plug(usb.unplug("COM3"), "COM8", "2-1")
    assert "cockpit adopt left" in fly().status("left").advice
    assert (lamps(twins[1]), "COM8" in usb.opened) == (RIGHT, False)


@pytest.mark.parametrize(
    ("error", "state", "words"),
    [
        (serial.SerialException(errno.EBUSY, "busy"), "busy", "Another program"),
        (serial.SerialException(errno.EACCES, "denied"), "not permitted", "dialout"),
        (
            serial.SerialException(
                "Cannot configure port, something went wrong. Original message: PermissionError"
                "(13, 'A device attached to the system is not functioning.', None, 31)"
            ),
            "driver fault",
            "CH340",
        ),
    ],
)
def test_a_port_that_does_not_open_is_explained_and_joins_when_it_does(
    usb, twins, fly, error, state, words
):
    usb.plug(error, "COM3", "1-1")
    flight = fly()
    assert (flight.status("left").state, lamps(twins[1])) == (state, RIGHT)
    assert words in flight.status("left").advice
    usb.plug(twins[0], "COM3", "1-1")
    flight.go_on(0.5)
    assert lamps(twins[0]) == LEFT
