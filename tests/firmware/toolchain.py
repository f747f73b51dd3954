"""Builds the sketch with Debian's AVR toolchain, and the simavr wrapper with the C compiler."""

import ctypes
import subprocess
from functools import cached_property
from pathlib import Path

import firmware
from tests.needs import need, need_programs

CORE = Path("/usr/share/arduino/hardware")
SIMAVR_HEADERS = Path("/usr/include/simavr")
BOARD_NAMES = {
    "uno": "uno",
    "nano": "nano:cpu=atmega328",
    "mega": "mega:cpu=atmega2560",
    "leonardo": "leonardo",
}


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


class Toolchain:
    def __init__(self, folder):
        self._folder = folder
        self._logs = {}

    def build_log(self, board_type):
        if board_type not in self._logs:
            need_programs("arduino-builder", "avr-g++")
            need(CORE.exists(), "Debian's arduino-core-avr")
            folder = self._folder / board_type
            folder.mkdir(exist_ok=True)
            self._logs[board_type] = run(
                *("arduino-builder", "-compile", "-warnings", "all", "-tools", "/usr/bin"),
                *("-hardware", CORE, "-hardware", "/usr/share/arduino-builder"),
                *("-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"),
                *("-fqbn", f"arduino:avr:{BOARD_NAMES[board_type]}"),
                *("-build-path", folder, firmware.SKETCH),
            )
        return self._logs[board_type]

    def image(self, board_type):
        self.build_log(board_type)
        hex_file = self._folder / board_type / "corncob.ino.hex"
        binary = hex_file.with_suffix(".bin")
        run("avr-objcopy", "-I", "ihex", "-O", "binary", hex_file, binary)
        return binary.read_bytes()

    @cached_property
    def simavr(self):
        need_programs("gcc")
        need(SIMAVR_HEADERS.exists(), "Debian's libsimavr-dev")
        source, library = Path(__file__).with_name("chip.c"), self._folder / "chip.so"
        flags = ("-O2", "-shared", "-fPIC", f"-I{SIMAVR_HEADERS}")
        run("gcc", *flags, source, "-o", library, "-lsimavr")
        return ctypes.CDLL(str(library))
