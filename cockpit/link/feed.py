"""Feeding a board from the loop, without ever making the loop wait."""

import math
import threading
from functools import partial

import serial

from cockpit.clock import Clock, WallClock
from cockpit.link import ports
from cockpit.link.board import Board
from cockpit.link.channels import Channel, LampChannel, channels_on
from cockpit.link.connection import Connection
from cockpit.link.protocol_sim import SimulatedPort
from cockpit.loop import Step
from flight import Readings
from panels import Panel

FRAME_PERIOD_S = 1 / 110
CLOSE_TIMEOUT_S = 2.0


class Feed:
    """Sends a frame when one is due, and at once when a lamp changes."""

    def __init__(self, board: Board, channels: dict[str, Channel]) -> None:
        self.board = board
        self._lamps = [lamp for lamp in channels.values() if isinstance(lamp, LampChannel)]
        self._lit: list[bool] = []
        self._due_s = -math.inf

    def show(self, step: Step) -> None:
        now_s = self.board.clock.now_s()
        lit = [lamp.is_lit(step.readings) for lamp in self._lamps]
        if now_s >= self._due_s:
            self._due_s = max(self._due_s + FRAME_PERIOD_S, now_s + FRAME_PERIOD_S / 2)
        elif lit == self._lit:
            return
        self._lit = lit
        self._deliver(step.readings, now_s)

    def _deliver(self, readings: Readings, now_s: float) -> None:
        self.board.exchange(readings, now_s)

    def close(self) -> None:
        self.board.close()


class ThreadedFeed(Feed):
    """For a port that can block. Its thread takes the newest readings, and skips any it missed."""

    def __init__(self, board: Board, channels: dict[str, Channel]) -> None:
        super().__init__(board, channels)
        self._newest: tuple[Readings, float] | None = None
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._serve, name=board.name, daemon=True)
        self._thread.start()

    def _deliver(self, readings: Readings, now_s: float) -> None:
        self._newest = readings, now_s
        self._wake.set()

    def close(self) -> None:
        self._newest = None
        self._wake.set()
        self._thread.join(CLOSE_TIMEOUT_S)

    def _serve(self) -> None:
        while self._wake.wait():
            self._wake.clear()
            if (newest := self._newest) is None:
                break
            self.board.exchange(*newest)
        self.board.close()


def open_feed(panel: Panel, name: str, url: str, clock: Clock) -> Feed:
    """A simulated board keeps the loop's time. A real one keeps real time, whatever the loop's."""
    channels = channels_on(name, panel)
    connection = Connection(panel.boards[name].hardware, channels)
    if ports.is_simulated(url):
        return Feed(Board(name, url, connection, clock, partial(_open_on, clock)), channels)
    return ThreadedFeed(Board(name, url, connection, WallClock()), channels)


def _open_on(clock: Clock, url: str) -> serial.SerialBase:
    port = ports.open_port(url)
    assert isinstance(port, SimulatedPort)
    port.clock = clock
    return port
