"""A serial device of Linux or macOS, read and written without ever waiting.

Waking a thread for each frame costs several times what the frame does. And pyserial's own write
spins on a whole core for as long as a board has stopped reading.
"""

import os
import sys
from contextlib import suppress

import serial


class PromptPort:
    def __init__(self, port: serial.Serial) -> None:
        self._port, self._descriptor = port, port.fileno()  # which pyserial leaves non-blocking
        if sys.platform == "linux":
            with suppress(ValueError):  # its driver has no such mode
                port.set_low_latency_mode(True)  # or an FTDI chip holds each report for 16 ms

    def read(self, size: int) -> bytes:
        try:
            return os.read(self._descriptor, size)
        except BlockingIOError:
            return b""

    def write(self, data: bytes) -> None:
        """What does not fit is lost, as it might be on the wire."""
        with suppress(BlockingIOError):
            os.write(self._descriptor, data)

    def close(self) -> None:
        """This alone may wait."""
        with suppress(Exception):  # termios has an error of its own, for a port that has gone
            self._port.reset_output_buffer()  # or Linux would wait 30 s for the board to take it
        self._port.close()


type Port = PromptPort | serial.SerialBase


def prompt_if_possible(port: serial.SerialBase) -> Port:
    """Neither Windows nor a URL's handler has a write that cannot wait."""
    return PromptPort(port) if type(port) is serial.Serial and os.name == "posix" else port
