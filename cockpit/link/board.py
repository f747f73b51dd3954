"""The board behind one port, through every loss and return."""

import logging
from contextlib import suppress

import serial

from cockpit.clock import Clock
from cockpit.link import ports
from cockpit.link.connection import CONNECTING, Connection
from cockpit.link.layout import Layout
from cockpit.link.outlets import Outlet
from cockpit.link.prompt_port import Port, PromptPort
from cockpit.link.roster import Seat
from cockpit.link.status import STOPPED_ANSWERING, Condition, State, Status
from panels.display import Values
from panels.mistake import MistakeAbout

log = logging.getLogger(__name__)

REOPEN_S = 0.25
RESET_AFTER_S = 3.0
REST_POLL_S = 0.01
REST_TIMEOUT_S = 1.0  # a needle that is slower than this finishes by itself

GONE = Condition(State.UNPLUGGED, "Its port has gone. Check the cable; it will rejoin by itself.")
CUT_OFF = Condition(State.UNPLUGGED, "Its server has hung up. It will rejoin by itself.")


class Board:
    def __init__(self, outlet: Outlet, seat: Seat, clock: Clock) -> None:
        self.outlet, self.seat, self.clock = outlet, seat, clock
        self._connection = connection = Connection(seat)
        self._port: Port | None = None
        self._is_port_spent = False  # closing may wait, so it is left to the next exchange
        self._reopen_s = self._give_up_s = 0.0
        self._told = connection.condition
        self._open()
        if outlet.must_exist and connection.condition.state is State.UNPLUGGED:
            is_usb = not (ports.is_simulated(outlet.url) or ports.is_remote(outlet.url))
            offer = f" {ports.ports_on_offer()}" if is_usb else ""
            raise MistakeAbout(f"--port {outlet.url}", connection.condition.advice + offer)

    @property
    def layout(self) -> Layout:
        """It changes with the panel, or if the board turns out to be another of the panel's."""
        return self.seat.layout

    @property
    def url(self) -> str:
        return self.outlet.url

    @property
    def condition(self) -> Condition:
        return self._connection.condition

    @property
    def is_ready(self) -> bool:
        """It is reporting, and none of its motors is still looking for its home."""
        return self._connection.is_ready

    @property
    def is_well(self) -> bool:
        return self.is_ready and not self.condition.advice

    @property
    def inputs(self) -> dict[str, float]:
        """Empty unless the board is reporting."""
        return self._connection.inputs

    @property
    def status(self) -> Status:
        connection = self._connection
        return Status(
            self.url,
            ports.is_simulated(self.url),
            *connection.condition,
            connection.frames,
            connection.bad_frames,
            connection.shown,
            connection.inputs,
        )

    @property
    def may_wait(self) -> bool:
        """In its next exchange."""
        return self._is_port_spent or not isinstance(self._port, PromptPort)

    def exchange(self, values: Values, now_s: float) -> None:
        if self._is_port_spent:
            self._close_port()
        if self._port is None and self.clock.now_s() >= self._reopen_s:
            self._open()
        if self._port is not None:
            try:
                received = ports.read_waiting(self._port)
                if data := self._connection.exchange(received, values, now_s):
                    self._port.write(data)
            except serial.SerialTimeoutException:  # it has stopped reading
                self._connection.start_again(STOPPED_ANSWERING)
            except OSError:
                self._is_port_spent = True  # while it is held, the board may return by another name
                self._connection.start_again(CUT_OFF if ports.is_remote(self.url) else GONE)
        if self.condition != STOPPED_ANSWERING:
            self._give_up_s = now_s + RESET_AFTER_S
        elif now_s > self._give_up_s and self._port is not None:
            self._is_port_spent = True  # opening it again resets most boards, however they hang
        self._tell_of_change()

    def close(self) -> None:
        """Bring the gauges to rest, and let go of the port."""
        deadline_s = self.clock.now_s() + REST_TIMEOUT_S
        while self._connection.condition.state is State.CONNECTED:
            self.exchange({}, self.clock.now_s())
            self.clock.sleep(REST_POLL_S)
            if self._connection.is_at_rest or self.clock.now_s() > deadline_s:
                break
        self._close_port()

    def _open(self) -> None:
        try:
            self._port = self.outlet.open()
            self._connection.start_again(CONNECTING)
        except ports.PortError as error:
            if error.condition.state is not self._connection.condition.state:
                self._connection.start_again(error.condition)
            self._close_port()

    def _close_port(self) -> None:
        if self._port is not None:
            with suppress(OSError):
                self._port.close()
        self._port, self._is_port_spent = None, False
        self._reopen_s = self.clock.now_s() + REOPEN_S

    def _tell_of_change(self) -> None:
        condition, url = self.condition, self.url
        if condition != self._told and condition.state is not State.CONNECTING:
            where = "simulated" if ports.is_simulated(url) else f"on {url}"
            level = logging.WARNING if condition.advice else logging.INFO
            news = ". ".join(filter(None, condition))
            log.log(level, "Board %s (%s): %s", self.layout.name, where, news)
        self._told = condition
