"""The programs that can build the sketch and upload it."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple, Protocol

import firmware
from cockpit.link import naming, ports
from panels import Mistake

TOOLCHAINS = (
    "arduino-cli, the Arduino IDE 2, or Debian's arduino-builder, arduino-core-avr and avrdude"
)
TIMEOUT_S = 180
LINES_SHOWN = 12
BOOTLOADER_APPEARS_S = 8  # and then it gives up
BOOTLOADER_IDS = ("2341:0036", "2341:0037", "2a03:0036", "2a03:0037", "1b4f:9205")

ARDUINO_HARDWARE = Path("/usr/share/arduino/hardware")  # where Debian puts the core
CLI_IN_IDE = "app/lib/backend/resources"
IDE_RESOURCES = (
    "$LOCALAPPDATA/Programs/Arduino IDE/resources",
    "$LOCALAPPDATA/Programs/arduino-ide/resources",
    "$PROGRAMFILES/Arduino IDE/resources",
    "/Applications/Arduino IDE.app/Contents/Resources",
    "~/Applications/Arduino IDE.app/Contents/Resources",
    "/opt/arduino-ide/resources",
)


class Target(NamedTuple):
    """A board with one of its bootloaders."""

    fqbn: str
    chip: str
    programmer: str
    baud: int


_LEONARDO = Target("arduino:avr:leonardo", "atmega32u4", "avr109", 57600)
TARGETS = {
    "uno": [Target("arduino:avr:uno", "atmega328p", "arduino", 115200)],
    "nano": [  # nothing tells the two bootloaders apart but trying them
        Target("arduino:avr:nano:cpu=atmega328", "atmega328p", "arduino", 115200),
        Target("arduino:avr:nano:cpu=atmega328old", "atmega328p", "arduino", 57600),
    ],
    "mega": [Target("arduino:avr:mega:cpu=atmega2560", "atmega2560", "wiring", 115200)],
    "leonardo": [_LEONARDO],
    "micro": [_LEONARDO._replace(fqbn="arduino:avr:micro")],
    "pro_micro": [_LEONARDO],  # the IDE has no entry of its own for it
}


class ToolError(Exception):
    """The message is the end of what the program said."""


class Toolchain(Protocol):
    name: str

    def check(self) -> None:
        """That it has all that it needs."""

    def build(self, target: Target, folder: Path) -> str:
        """Gives what the compiler said."""

    def upload(self, target: Target, folder: Path, port: str) -> None: ...


class ArduinoCli:
    name = "arduino-cli"

    def __init__(self, program: str) -> None:
        self._program = program

    def check(self) -> None:
        if "arduino:avr" not in _run(self._program, "core", "list"):
            raise Mistake(
                "arduino-cli lacks the AVR boards. Install them with: "
                f'"{self._program}" core install arduino:avr'
            )

    def build(self, target: Target, folder: Path) -> str:
        self.check()
        options = "--fqbn", target.fqbn, "--build-path", folder
        return _run(self._program, "compile", *options, firmware.SKETCH_FOLDER)

    def upload(self, target: Target, folder: Path, port: str) -> None:
        options = "--fqbn", target.fqbn, "--port", port, "--input-dir", folder, "--verify"
        _run(self._program, "upload", *options, firmware.SKETCH_FOLDER)


class BuilderAndAvrdude:
    name = "arduino-builder and avrdude"

    def check(self) -> None:
        if not shutil.which("avr-g++"):
            raise Mistake("The compiler is missing. Install Debian's gcc-avr and avr-libc.")

    def build(self, target: Target, folder: Path) -> str:
        return _run(
            *("arduino-builder", "-compile", "-warnings", "all", "-tools", "/usr/bin"),
            *("-hardware", ARDUINO_HARDWARE, "-hardware", "/usr/share/arduino-builder"),
            # Debian's core does not compile without this.
            *("-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"),
            *("-fqbn", target.fqbn, "-build-path", folder, firmware.SKETCH),
        )

    def upload(self, target: Target, folder: Path, port: str) -> None:
        if target.programmer == "avr109":
            port = _enter_usb_bootloader(port)
        # By default it takes nearly a minute to find that the other Nano's rate is needed.
        can_give_up = target.programmer == "arduino" and "version 6" not in _said("avrdude", "-?")
        _run(
            *("avrdude", "-q", "-D", "-p", target.chip, "-c", target.programmer),
            *("-P", port, "-b", str(target.baud), *["-xattempts=2"] * can_give_up),
            f"-Uflash:w:{folder / f'{firmware.SKETCH.name}.hex'}:i",
        )


def find_toolchain() -> Toolchain | None:
    folders = [Path(os.path.expandvars(folder)).expanduser() for folder in IDE_RESOURCES]
    if ide := shutil.which("arduino-ide"):
        folders.append(Path(ide).resolve().parent / "resources")
    in_ide = os.pathsep.join(str(folder / CLI_IN_IDE) for folder in folders)
    if program := shutil.which("arduino-cli") or shutil.which("arduino-cli", path=in_ide):
        return ArduinoCli(program)
    has_programs = shutil.which("arduino-builder") and shutil.which("avrdude")
    return BuilderAndAvrdude() if has_programs and ARDUINO_HARDWARE.exists() else None


def _enter_usb_bootloader(url: str) -> str:
    """Closing its port at 1200 baud restarts a Leonardo as another device, whose port this is."""
    with naming.opened(url, baud=1200):
        before = ports.usb_ports()
    device = ports.wait_for_usb_port(
        lambda port: port.usb_id in BOOTLOADER_IDS and port not in before, BOOTLOADER_APPEARS_S
    )
    if device is None:
        raise ToolError("Its bootloader did not appear.")
    return device


def _said(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, errors="replace").stderr


def _run(*command: str | Path) -> str:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=TIMEOUT_S,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ToolError(str(error)) from None
    if done.returncode:
        raise ToolError("\n".join(done.stdout.strip().splitlines()[-LINES_SHOWN:]))
    return done.stdout
