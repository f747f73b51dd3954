"""A host and a board on a simulated clock. The board is the simulated one or the real firmware."""

import serial
import yaml

from cockpit.clock import SimulatedClock
from cockpit.link import framing, protocol
from cockpit.link.board import Board
from cockpit.link.feed import Feed
from cockpit.link.layout import Layout, capacity_problems
from cockpit.link.outlets import Outlet
from cockpit.link.records import Shape
from cockpit.link.roster import Roster, Seat
from flight import STEP_S, Readings
from panels import Panel, load_panel

POWER_PIN, TEMPERATURE_PIN, AIRSPEED_PIN, GEAR_PIN = 9, 10, 11, 12
CRUISE = Readings(engine_power_pct=80, temperature_pct=50, airspeed_mph=100, gear_contact=1)


class Simulated(SimulatedClock):
    """`sim://` with the face of a `Probe`. It has no bootloader, unless the options give one."""

    def __init__(self, board_type="uno", options="boot=0"):
        super().__init__()
        self.port = serial.serial_for_url(f"sim://{board_type}?{options}", protocol.BAUD, timeout=0)
        self.port.clock = self
        self.read, self.write = self.port.read, self.port.write

    def __getattr__(self, name):
        return getattr(self.port.board, name)

    def sleep(self, seconds):
        super().sleep(seconds)
        self.port.board.run_until(self.now_s())  # for those who hold on to a shaft

    def close(self):
        """The board runs on."""

    def fit_motor(self, kind, pins, shaft, sensor_pin=None):
        self.port.board.fit(pins[0], shaft)

    def fit_chain(self, pins):
        """It needs none."""


class BenchOutlet(Outlet):
    def __init__(self, open_port):
        super().__init__("bench")
        self.open = open_port


def panel_of(text="", board_type="uno", **board):
    """A checked panel from its instruments and inputs, in YAML."""
    sections = yaml.load(text, yaml.BaseLoader)
    panel = Panel.model_validate({"boards": {"main": {"type": board_type, **board}}, **sections})
    assert [*panel.problems(), *capacity_problems(panel)] == []
    return panel


class Host:
    """The product's own host code."""

    def __init__(self, far_end, panel="starter", open_port=None):
        panel = panel if isinstance(panel, Panel) else load_panel(panel)
        seat = Seat(Roster(), Layout(panel, "main"))
        self.board = Board(BenchOutlet(open_port or (lambda: far_end)), seat, far_end)
        self._feed = Feed(self.board)

    @property
    def status(self):
        return self.board.status

    def show(self, readings, seconds):
        """The readings may be a function of the time."""
        clock = self.board.clock
        for _ in range(round(seconds / STEP_S)):
            now_s = clock.now_s()
            shown = readings(now_s) if callable(readings) else readings
            self._feed.offer(shown)
            clock.sleep(STEP_S)


def payload_of(message, *records, open_width=0):
    return protocol.encode(message, records, [Shape(type(one), open_width) for one in records])


def ask(far_end, message, *records, answer_kinds=(), open_width=0):
    """Send one message by hand, and give the board's answer, if any."""
    far_end.write(framing.frame(payload_of(message, *records, open_width=open_width)))
    far_end.sleep(0.015)
    answers = framing.Deframer().feed(far_end.read(4096))
    shapes = [Shape(kind, open_width) for kind in answer_kinds]
    decoded = answers and protocol.decode(answers[-1], shapes)
    return decoded[0] if decoded else None
