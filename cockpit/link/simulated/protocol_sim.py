"""pyserial's handler for `sim://[TYPE][?OPTIONS]`: a simulated board on a simulated cable.

pyserial finds it by the names of this file and of `Serial`.
"""

import errno
import math
from collections import deque
from collections.abc import Iterator
from typing import Any

import serial

from cockpit.clock import Clock, WallClock
from cockpit.link.simulated.board import SimulatedBoard
from cockpit.link.simulated.faults import OUTAGE_S, Faults, UrlOptions
from panels.boards import BOARD_TYPES
from panels.mistake import unknown

BITS_PER_BYTE = 10  # with the start and stop bits
BUFFER_BYTES = 4096  # what an operating system holds, each way
PACKET_BYTES = 64
POLL_S = 0.001


class Wire:
    """One direction of the cable. Bytes arrive in packets, as they do over USB."""

    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._on_the_way: deque[tuple[float, bytes]] = deque()
        self.free_at_s = -math.inf

    def send(self, data: bytes, now_s: float, byte_s: float) -> None:
        data = self._faults.damaged(data)
        for start in range(0, len(data), PACKET_BYTES):
            packet = data[start : start + PACKET_BYTES]
            self.free_at_s = max(self.free_at_s, now_s) + len(packet) * byte_s
            self._on_the_way.append((self.free_at_s, packet))

    def arrivals(self, now_s: float) -> Iterator[tuple[float, bytes]]:
        while self._on_the_way and self._on_the_way[0][0] <= now_s:
            yield self._on_the_way.popleft()


class SimulatedPort(serial.SerialBase):
    """Set `clock` to a simulated one, before anything else is done, and nothing really waits."""

    clock: Clock = WallClock()
    _options: UrlOptions | None = None
    _plugged_in_at_s = -math.inf

    def open(self) -> None:
        if self._options is None:
            self._build_board()
        elif self.clock.now_s() < self._plugged_in_at_s:
            raise serial.SerialException(errno.ENOENT, "the board is unplugged")
        self._to_board, self._to_host = Wire(self.faults), Wire(self.faults)
        self._received = bytearray()
        self._is_gone = False
        self._owes_reset = not self._board.hardware.has_native_usb
        self.is_open = True

    def close(self) -> None:
        self.is_open = False

    @property
    def board(self) -> SimulatedBoard:
        """The board as it is now. It goes on running after the port is closed."""
        self._catch_up()
        self._board.run_until(self.clock.now_s())
        return self._board

    def reset(self) -> None:
        assert self._options
        self.board.reset(self._options.boot)

    def stall(self, seconds: float = OUTAGE_S) -> None:
        self.board.stall(seconds)

    def unplug(self, seconds: float = OUTAGE_S) -> None:
        """The board loses its power, and the port has to be opened again."""
        self.board.reset(boot_s=seconds)
        self._is_gone, self._plugged_in_at_s = True, self.clock.now_s() + seconds

    def plug_in(self) -> None:
        """Sooner than `unplug` was told."""
        if self._plugged_in_at_s > self.clock.now_s():
            self.unplug(0)

    @property
    def in_waiting(self) -> int:
        self._catch_up()
        self._require_open()
        return len(self._received)

    def read(self, size: int = 1) -> bytes:
        deadline_s = self.clock.now_s() + (math.inf if self.timeout is None else self.timeout)
        while self.in_waiting < size and (left_s := deadline_s - self.clock.now_s()) > 0:
            self.clock.sleep(min(left_s, POLL_S))
        data = bytes(self._received[:size])
        del self._received[:size]
        return data

    def write(self, data: Any, /) -> int:
        self._catch_up()
        self._require_open()
        sent = bytes(data)
        self._to_board.send(sent, self.clock.now_s(), self._byte_s)
        self._wait_for_backlog(BUFFER_BYTES)
        return len(sent)

    def flush(self) -> None:
        self._wait_for_backlog(0)

    def reset_input_buffer(self) -> None:
        del self._received[: self.in_waiting]

    def _build_board(self) -> None:
        board_type, _, query = str(self.port).partition("://")[2].partition("?")
        hardware = BOARD_TYPES.get(board_type.lower() or "uno")
        if hardware is None:
            raise serial.SerialException(unknown("type of board", board_type, BOARD_TYPES))
        self._options = UrlOptions.of(query)
        self._board = SimulatedBoard(hardware, self._options.name)
        self.faults = Faults(self._options)

    def _catch_up(self) -> None:
        now_s = self.clock.now_s()
        if self._owes_reset:  # only now, since the clock is set after opening
            self._owes_reset = False
            self.reset()
        is_heard = self.dtr or self.rts or not self._board.hardware.has_native_usb
        for arrival_s, data in self._to_board.arrivals(now_s):
            self._board.run_until(arrival_s)
            self._to_host.send(self._board.receive(data) * is_heard, arrival_s, self._byte_s)
        for _, data in self._to_host.arrivals(now_s):
            self._received += data[: BUFFER_BYTES - len(self._received)]
        for fault in self.faults.due(now_s):
            getattr(self, fault)()

    def _wait_for_backlog(self, most_bytes: int) -> None:
        wait_s = self._to_board.free_at_s - most_bytes * self._byte_s - self.clock.now_s()
        if wait_s > 0:
            self.clock.sleep(wait_s)

    def _require_open(self) -> None:
        if not self.is_open:
            raise serial.PortNotOpenError
        if self._is_gone:
            raise serial.SerialException("the board has been unplugged")

    @property
    def _byte_s(self) -> float:
        return BITS_PER_BYTE / self.baudrate

    def _ignore(self, *_: Any) -> None:
        """The settings and the control lines are read when they matter."""

    reset_output_buffer = _reconfigure_port = _ignore
    _update_dtr_state = _update_rts_state = _update_break_state = _ignore


Serial = SimulatedPort
