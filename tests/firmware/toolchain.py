"""Builds the sketch for AVRs and for the PC, the bootloaders, and the wrapper around simavr."""

import ctypes
import re
import shutil
import subprocess
from functools import cached_property
from pathlib import Path
from unittest.mock import patch
from uuid import uuid4

import firmware
from cockpit.workbench.toolchains import ARDUINO_HARDWARE, TARGETS, BuilderAndAvrdude
from panels.boards import BOARD_TYPES
from tests.needs import need, need_programs

SIMAVR_HEADERS = Path("/usr/include/simavr")
HERE = Path(__file__).parent
BOOTLOADERS = ARDUINO_HARDWARE / "arduino" / "avr" / "bootloaders"
STOCK_BOOTLOADERS = {
    "old nano": (0x7800, "atmega/ATmegaBOOT_168_atmega328.hex"),
    "mega": (0x3E000, "stk500v2/stk500boot_v2_mega2560.hex"),
}
OPTIBOOT_ADDRESS = 0x7E00


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def need_avr_tools():
    need_programs("arduino-builder", "avr-g++")
    need(ARDUINO_HARDWARE.exists(), "Debian's arduino-core-avr")


class Toolchain:
    def __init__(self, folder):
        self._folder = folder
        self._logs = {}

    def build_log(self, board_type):
        if board_type not in self._logs:
            need_avr_tools()
            folder = self._folder / board_type
            folder.mkdir()
            self._logs[board_type] = BuilderAndAvrdude().build(TARGETS[board_type][0], folder)
        return self._logs[board_type]

    def image(self, board_type):
        """A Leonardo's has its link on the UART, since simavr has no USB host."""
        if board_type == "leonardo":
            return self._leonardo_on_its_uart
        self.build_log(board_type)
        return self._binary(self._folder / board_type / "corncob.ino.hex")

    def address_of(self, variable, board_type):
        self.build_log(board_type)
        symbols = run("avr-nm", self._folder / board_type / "corncob.ino.elf")
        return int(re.search(rf"^0080(\w+) . {variable}$", symbols, re.MULTILINE)[1], 16)

    def bootloader(self, name):
        """Its address, and its image."""
        need_avr_tools()
        if name in STOCK_BOOTLOADERS:
            address, path = STOCK_BOOTLOADERS[name]
            return address, self._binary(BOOTLOADERS / path)
        # Debian's image of Optiboot runs past the end of the flash. Without its blinks it fits.
        elf, hex_file = self._folder / "optiboot.elf", self._folder / "optiboot.hex"
        run(
            *["avr-gcc", "-Os", "-fno-inline-small-functions", "-fno-split-wide-types"],
            *[
                "-mmcu=atmega328p",
                "-DF_CPU=16000000L",
                "-DBAUD_RATE=115200",
                "-DLED_START_FLASHES=0",
            ],
            f"-Wl,--section-start=.text={OPTIBOOT_ADDRESS:#x},--section-start=.version=0x7ffe",
            *["-Wl,--relax,--gc-sections", "-nostartfiles", "-nostdlib", "-o"],
            *(elf, BOOTLOADERS / "optiboot" / "optiboot.c"),
        )
        run("avr-objcopy", "-j", ".text", "-j", ".data", "-O", "ihex", elf, hex_file)
        return OPTIBOOT_ADDRESS, self._binary(hex_file)

    def pc_program(self, board_type):
        chip = BOARD_TYPES[board_type].chip
        program = self._folder / f"pc-{chip}"
        if not program.exists():
            need_programs("g++")
            sources = [*firmware.SKETCH_FOLDER.glob("src/[cd]*/**/*.cpp"), HERE / "pc.cpp"]
            whole = program.with_suffix(".cpp")  # one unit compiles several times as fast
            whole.write_text("".join(f'#include "{source}"\n' for source in sources))
            run(
                *[
                    "g++",
                    "-std=gnu++11",
                    "-O1",
                    "-g",
                    "-Wall",
                    "-Wextra",
                    "-Werror",
                    "-fno-sanitize-recover",
                ],
                *("-fsanitize=address,undefined", f"-D__AVR_AT{chip[2:6]}{chip[6:].upper()}__"),
                *(f"-I{firmware.SKETCH_FOLDER}", whole, "-o", program),
            )
        return program

    @cached_property
    def simavr(self):
        need_programs("gcc")
        need(SIMAVR_HEADERS.exists(), "Debian's libsimavr-dev")
        library = self._folder / "chip.so"
        flags = ("-O2", "-shared", "-fPIC", f"-I{SIMAVR_HEADERS}")
        run("gcc", *flags, HERE / "chip.c", "-o", library, "-lsimavr")
        return ctypes.CDLL(str(library))

    @cached_property
    def _leonardo_on_its_uart(self):
        need_avr_tools()
        copy = shutil.copytree(firmware.SKETCH_FOLDER, self._folder / firmware.SKETCH_FOLDER.name)
        link = copy / "src" / "hardware" / "serial_and_eeprom.cpp"
        link.write_text(link.read_text().replace("Serial.", "Serial1."))
        folder = self._folder / "leonardo-uart"
        folder.mkdir()
        with patch.object(firmware, "SKETCH", copy / firmware.SKETCH.name):
            BuilderAndAvrdude().build(TARGETS["leonardo"][0], folder)
        return self._binary(folder / "corncob.ino.hex")

    def _binary(self, hex_file):
        binary = self._folder / f"{uuid4()}.bin"
        run("avr-objcopy", "-I", "ihex", "-O", "binary", hex_file, binary)
        return binary.read_bytes()
