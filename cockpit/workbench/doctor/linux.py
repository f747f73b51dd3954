"""What Linux tells of ports without their being opened. Elsewhere, these find nothing."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

PROCESSES = Path("/proc")
USB_DEVICES = Path("/sys/bus/usb/devices")

BRLTTY = (
    "brltty takes such chips for braille displays, so the port comes and goes at once. Unless "
    "you use such a display, run `sudo apt remove brltty`, and plug the board in again."
)
NO_DRIVER = "No driver has taken it. If the kernel has just been updated, restart the computer."
MODEM_MANAGER = (
    "It may keep a board busy for a while after it is plugged in. If so, and you have no modem: "
    "sudo systemctl disable --now ModemManager"
)


def why_not_permitted(device: str) -> str | None:
    if sys.platform != "linux" or os.access(device, os.R_OK | os.W_OK):
        return None
    with suppress(OSError, KeyError):
        if (group := Path(device).group()) != "root":
            return f"Run `sudo usermod -aG {group} $USER`, and log in again."
        return "It belongs to root alone. Look in /etc/udev/rules.d for the rule that does that."
    return None


def holders(device: str) -> list[str]:
    """The other programs that have it open, among those that the user may see."""
    if sys.platform != "linux":  # on Windows, resolving a port's name would open it
        return []
    path, found = os.path.realpath(device), []
    for process, name in _processes():
        with suppress(OSError):
            if process.name != str(os.getpid()) and path in map(
                _target, (process / "fd").iterdir()
            ):
                found.append(f"{name} (process {process.name})")
    return found


def portless(make_of: Callable[[str], str | None]) -> Iterator[tuple[str, str]]:
    """The likely boards that are plugged in but have no port, each with the remedy."""
    for maker in sorted(USB_DEVICES.glob("*/idVendor")):
        with suppress(OSError):  # it was unplugged meanwhile
            device = maker.parent
            make = make_of(f"{maker.read_text().strip()}:{(device / 'idProduct').read_text()}")
            if make and not any(device.glob("*:*/tty*")):
                has_brltty = shutil.which("brltty") or _is_running("brltty")
                yield make, BRLTTY if has_brltty else NO_DRIVER


def modem_manager() -> str | None:
    return MODEM_MANAGER if _is_running("ModemManager") else None


def _is_running(program: str) -> bool:
    return any(name == program for _, name in _processes())


def _processes() -> Iterator[tuple[Path, str]]:
    for name_file in PROCESSES.glob("[0-9]*/comm"):
        with suppress(OSError):  # it has ended meanwhile
            yield name_file.parent, name_file.read_text(errors="replace").strip()


def _target(link: Path) -> str | None:
    with suppress(OSError):
        return str(link.readlink())
    return None
