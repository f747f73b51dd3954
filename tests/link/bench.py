"""A host and a board on a simulated clock. The board is the simulated one or the real firmware."""

import serial

from cockpit.clock import SimulatedClock
from cockpit.link import framing, protocol
from cockpit.link.board import Board
from cockpit.link.channels import channels_on
from cockpit.link.connection import Connection
from cockpit.link.feed import Feed
from cockpit.loop import Step
from flight import STEP_S, Controls, Readings
from panels import load_panel

POWER_PIN, TEMPERATURE_PIN, AIRSPEED_PIN, GEAR_PIN = 9, 10, 11, 12
CRUISE = Readings(engine_power_pct=80, temperature_pct=50, airspeed_mph=100, gear_contact=1)


class Simulated(SimulatedClock):
    """`sim://` with the same face as `Chip`."""

    def __init__(self, board_type="uno"):
        super().__init__()
        self._port = serial.serial_for_url(f"sim://{board_type}", protocol.BAUD, timeout=0)
        self._port.clock = self
        self.read, self.write = self._port.read, self._port.write

    def close(self):
        """The board runs on."""

    def pulse_us(self, pin):
        return self._port.board.pulse_us(pin)

    def is_lit(self, pin):
        return self._port.board.is_lit(pin)


class Host:
    """The product's own host code."""

    def __init__(self, far_end, panel="starter", open_port=None):
        panel = load_panel(panel)
        channels = channels_on("main", panel)
        connection = Connection(panel.boards["main"].hardware, channels)
        self.board = Board("main", "bench", connection, far_end, open_port or (lambda _: far_end))
        self._feed = Feed(self.board, channels)

    @property
    def status(self):
        return self.board.status

    def show(self, readings, seconds):
        """The readings may be a function of the time."""
        clock = self.board.clock
        for _ in range(round(seconds / STEP_S)):
            now_s = clock.now_s()
            shown = readings(now_s) if callable(readings) else readings
            self._feed.show(Step(now_s, Controls(), shown))
            clock.sleep(STEP_S)


def ask(far_end, message, per_output=(), answer_kinds=()):
    """Send one message by hand, and give the board's answer, if any."""
    far_end.write(framing.frame(protocol.encode(message, per_output)))
    far_end.sleep(0.015)
    answers = framing.Deframer().feed(far_end.read(4096))
    return protocol.decode(answers[-1], answer_kinds)[0] if answers else None
