"""Serial ports: listing them, opening one, and why that failed."""

import errno
import os
import re
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import serial
from serial.tools.list_ports import comports

from cockpit.link.prompt_port import Port, PromptPort
from cockpit.link.protocol import BAUD
from cockpit.link.status import Condition, State

SIMULATED = "sim://"
RFC2217 = "rfc2217://"
WRITE_TIMEOUT_S = 0.5
MAX_READ = 4096
CH340_MAKER = "1a86:"


class PortError(Exception):
    def __init__(self, state: State, advice: str) -> None:
        self.condition = Condition(state, advice)


class UsbPort(NamedTuple):
    device: str
    description: str
    usb_id: str
    serial_number: str | None
    socket: str  # some drivers do not tell, and then the port's name must do

    def __str__(self) -> str:
        return f"{self.device} ({self.description})"


def usb_ports() -> list[UsbPort]:
    """Listing opens nothing."""
    return [
        UsbPort(
            port.device,
            port.description,
            f"{port.vid:04x}:{port.pid:04x}",
            port.serial_number,
            port.location or port.device,
        )
        for port in sorted(comports())
        if port.vid
    ]


def usb_port_at(url: str) -> UsbPort | None:
    """By any of its names."""
    return next((port for port in usb_ports() if _spelt_out(port.device) == _spelt_out(url)), None)


def _spelt_out(name: str) -> str:
    if sys.platform == "win32":  # where resolving a port's name would open it
        return name.removeprefix("\\\\.\\").lower()
    return os.path.realpath(name).replace("/dev/tty.", "/dev/cu.").lower()  # macOS has both


def wait_for_usb_port(is_wanted: Callable[[UsbPort], bool], seconds: float) -> str | None:
    deadline_s = time.monotonic() + seconds
    while time.monotonic() < deadline_s:
        if port := next(filter(is_wanted, usb_ports()), None):
            return port.device
        time.sleep(0.1)
    return None


def ports_on_offer() -> str:
    found = ", ".join(map(str, usb_ports()))
    listing = f"USB serial ports here: {found}" if found else "No USB serial port is here"
    return f"{listing}. For a simulated board, use {SIMULATED}"


def is_simulated(url: str) -> bool:
    return url.lower().startswith(SIMULATED)


def is_remote(url: str) -> bool:
    return url.lower().startswith((RFC2217, "socket://"))


def open_port(url: str, baud: int = BAUD) -> serial.SerialBase:
    write_timeout_s: float | None = WRITE_TIMEOUT_S
    if url.lower().startswith(RFC2217):
        write_timeout_s = None  # pyserial refuses any
        # A port that has no DTR never confirms that it is set.
        url += f"{'&' if '?' in url else '?'}ign_set_control"
    with explaining_failure(url):
        port = serial.serial_for_url(
            url, baud, timeout=0, write_timeout=write_timeout_s, exclusive=True
        )
        # Or a frame would wait for the last one's receipt.
        if tcp := getattr(port, "_socket", None):
            tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        return port


def read_waiting(port: Port) -> bytes:
    """Some URL handlers give one byte at a time, and their `in_waiting` cannot be trusted."""
    if isinstance(port, PromptPort):
        return port.read(MAX_READ)
    received = b""
    while len(received) < MAX_READ and (more := port.read(MAX_READ)):
        received += more
    return received


@contextmanager
def explaining_failure(url: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # pyserial lets KeyError, termios.error and others through
        raise _explained(url, error) from error


def _explained(url: str, error: Exception) -> PortError:
    code, text = getattr(error, "errno", None), str(error)
    # On Windows, pyserial keeps the cause only as text, and a busy port is "access denied".
    is_denied = sys.platform == "win32" and "open port" in text and "PermissionError" in text
    if code in (errno.EBUSY, errno.EAGAIN) or (is_denied and not text.endswith(" 31)")):
        advice = "Another program has the port open. Close it: it may be a serial monitor."
        return PortError(State.BUSY, advice)
    if code in (errno.EACCES, errno.EPERM):
        advice = "You may not open the port. Run `sudo usermod -aG dialout $USER` and log in again."
        return PortError(State.NOT_PERMITTED, advice)
    if code == errno.ENOENT and re.fullmatch(r"[\w.-]+:\d+", url):
        return PortError(State.UNPLUGGED, f"For a board on another computer, write {RFC2217}{url}.")
    if code == errno.ENOENT or "FileNotFoundError" in text:
        return PortError(State.UNPLUGGED, "There is no such port. Plug the board in.")
    if is_simulated(url):
        return PortError(State.UNPLUGGED, text)
    if listed := usb_port_at(url):
        remedy = (
            "Counterfeit CH340 chips fail with Windows driver 3.8.2023.2: go back to an older one."
            if listed.usb_id.startswith(CH340_MAKER)
            else "Plug the board in again, or install its driver again."
        )
        return PortError(State.DRIVER_FAULT, f"Its driver lists it, but cannot open it. {remedy}")
    if code == errno.EISDIR or "Could not configure port" in text:
        return PortError(State.UNPLUGGED, "That is not a serial port.")
    is_garbled = isinstance(error, KeyError) or isinstance(error.__context__, KeyError | TypeError)
    if is_garbled or text.startswith("invalid URL"):
        advice = "pyserial does not understand that URL. Its form is like socket://HOST:PORT."
        return PortError(State.UNPLUGGED, advice)
    if is_remote(url):
        return PortError(State.UNPLUGGED, _remote_advice(error))
    return PortError(State.UNPLUGGED, f"It cannot be opened: {text.rstrip('.')}.")


def _remote_advice(error: Exception) -> str:
    if isinstance(cause := error.__context__, OSError):
        reason = cause.strerror or cause
        return f"Nothing answers ({reason}). Check the address, and that ser2net is running there."
    if "support RFC2217" in str(error):
        return "Its server does not speak RFC 2217, or has lost the board. Try socket:// instead."
    return "Its server has not opened the board's port. Check that the board is plugged in there."
