"""One board behind one port, through every loss and return. Its calls may wait for the port."""

import logging
from collections.abc import Callable
from contextlib import suppress

import serial

from cockpit.clock import Clock
from cockpit.link import ports
from cockpit.link.connection import Connection
from cockpit.link.status import Condition, State, Status
from flight import Readings
from panels import Mistake

log = logging.getLogger(__name__)

REOPEN_S = 0.25
REST_POLL_S = 0.01
REST_TIMEOUT_S = 0.7  # a servo crosses its widest range in 0.4 s


class Board:
    def __init__(
        self,
        name: str,
        url: str,
        connection: Connection,
        clock: Clock,
        open_port: Callable[[str], serial.SerialBase] = ports.open_port,
    ) -> None:
        self.name = name
        self.clock = clock
        self._url = url
        self._connection = connection
        self._open_port = open_port
        self._port: serial.SerialBase | None = None
        self._reopen_s = 0.0
        self._told = connection.condition
        self._open()
        if connection.condition.state is State.UNPLUGGED:
            raise Mistake(f"--port {url}: {connection.condition.advice} {ports.ports_on_offer()}")

    @property
    def status(self) -> Status:
        connection = self._connection
        return Status(
            self._url,
            ports.is_simulated(self._url),
            *connection.condition,
            connection.frames,
            connection.bad_frames,
            connection.shown,
        )

    def exchange(self, readings: Readings, now_s: float) -> None:
        if self._port is None and self.clock.now_s() >= self._reopen_s:
            self._open()
        if self._port is not None:
            try:
                received = ports.read_waiting(self._port)
                if data := self._connection.exchange(received, readings, now_s):
                    self._port.write(data)
            except OSError:
                self._close_port()  # while it is held, the board may return by another name
                advice = "Its port has gone. Check the cable; it will rejoin by itself."
                self._connection.start_again(Condition(State.UNPLUGGED, advice))
        self._tell_of_change()

    def close(self) -> None:
        """Bring the gauges to rest, and let go of the port."""
        deadline_s = self.clock.now_s() + REST_TIMEOUT_S
        while self._connection.condition.state is State.CONNECTED:
            self.exchange(Readings(), self.clock.now_s())
            self.clock.sleep(REST_POLL_S)
            if self._connection.is_at_rest or self.clock.now_s() > deadline_s:
                break
        self._close_port()

    def _open(self) -> None:
        try:
            self._port = self._open_port(self._url)
            self._connection.start_again(Condition(State.CONNECTING))
        except ports.PortError as error:
            if error.condition.state is not self._connection.condition.state:
                self._connection.start_again(error.condition)
            self._close_port()

    def _close_port(self) -> None:
        if self._port is not None:
            with suppress(OSError):
                self._port.close()
        self._port = None
        self._reopen_s = self.clock.now_s() + REOPEN_S

    def _tell_of_change(self) -> None:
        condition = self._connection.condition
        if condition != self._told and condition.state is not State.CONNECTING:
            where = "simulated" if ports.is_simulated(self._url) else f"on {self._url}"
            level = logging.WARNING if condition.advice else logging.INFO
            log.log(
                level, "Board %s (%s): %s", self.name, where, ". ".join(filter(None, condition))
            )
        self._told = condition
