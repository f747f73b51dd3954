"""Serial ports: which board is on which, opening one, and why that failed."""

import errno
import sys
from collections.abc import Sequence

import serial
from serial.tools.list_ports import comports

from cockpit.link.protocol import BAUD
from cockpit.link.status import Condition, State
from panels import Mistake, Panel
from panels.mistake import unknown

SIMULATED = "sim://"
WRITE_TIMEOUT_S = 0.5
MAX_READ = 4096


class PortError(Exception):
    def __init__(self, state: State, advice: str) -> None:
        self.condition = Condition(state, advice)


def assign_ports(panel: Panel, options: Sequence[str]) -> dict[str, str]:
    """Each board's URL, from options of the form `[BOARD=]URL`. The rest are simulated."""
    if options and not panel.boards:
        raise Mistake(
            f"the panel '{panel.name}' is on the screen only, so it has no use for a port. "
            "Choose one with a board, such as --panel starter."
        )
    urls: dict[str, str] = {}
    for option in options:
        board, url = _board_and_url(option, panel)
        if board in urls:
            raise Mistake(f"the board '{board}' is given two ports. Keep one --port for it.")
        if url in urls.values() and not is_simulated(url):
            raise Mistake(f"{url} is given to two boards. Each needs a port of its own.")
        urls[board] = url
    for name, spec in panel.boards.items():
        if urls.get(name, SIMULATED).lower() == SIMULATED:
            urls[name] = SIMULATED + spec.type
    return {name: urls[name] for name in panel.boards}


def _board_and_url(option: str, panel: Panel) -> tuple[str, str]:
    name, equals, url = option.partition("=")
    if not equals or "://" in name:  # a URL's own options have equals signs too
        if only := panel.find_board(None):
            return only, option
        choices = " or ".join(f"--port {board}={option}" for board in panel.boards)
        raise Mistake(f"this panel has several boards. Say which one is meant: {choices}.")
    if board := panel.find_board(name):
        return board, url
    raise Mistake(f"--port {option}: {unknown('board', name, panel.boards)}")


def is_simulated(url: str) -> bool:
    return url.lower().startswith(SIMULATED)


def open_port(url: str) -> serial.SerialBase:
    write_timeout_s = None if url.lower().startswith("rfc2217://") else WRITE_TIMEOUT_S  # refused
    try:
        return serial.serial_for_url(
            url, BAUD, timeout=0, write_timeout=write_timeout_s, exclusive=True
        )
    except (OSError, ValueError, KeyError) as error:  # the last, for some faults in a URL
        raise _explained(error) from error


def read_waiting(port: serial.SerialBase) -> bytes:
    """Some URL handlers give one byte at a time, and their `in_waiting` cannot be trusted."""
    received = b""
    while len(received) < MAX_READ and (more := port.read(MAX_READ)):
        received += more
    return received


def ports_on_offer() -> str:
    found = [f"{port.device} ({port.description})" for port in comports() if port.vid]
    listing = (
        f"USB serial ports here: {', '.join(found)}" if found else "No USB serial port is here"
    )
    return f"{listing}. For a simulated board, use {SIMULATED}"


def _explained(error: Exception) -> PortError:
    code = getattr(error, "errno", None)
    # On Windows, pyserial keeps the cause only as text, and a busy port is "access denied".
    if code in (errno.EBUSY, errno.EAGAIN) or (
        sys.platform == "win32" and "PermissionError" in str(error)
    ):
        advice = "Another program has the port open. Close it: it may be a serial monitor."
        return PortError(State.BUSY, advice)
    if code in (errno.EACCES, errno.EPERM):
        advice = "You may not open the port. Run `sudo usermod -aG dialout $USER` and log in again."
        return PortError(State.NOT_PERMITTED, advice)
    if code == errno.ENOENT or "FileNotFoundError" in str(error):
        return PortError(State.UNPLUGGED, "There is no such port. Plug the board in.")
    if code == errno.EISDIR or "Could not configure port" in str(error):
        return PortError(State.UNPLUGGED, "That is not a serial port.")
    if isinstance(error, KeyError) or isinstance(error.__context__, KeyError | TypeError):
        advice = "pyserial does not understand that URL. Its form is like socket://HOST:PORT."
        return PortError(State.UNPLUGGED, advice)
    return PortError(State.UNPLUGGED, f"It cannot be opened: {str(error).rstrip('.')}.")
