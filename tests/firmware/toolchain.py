"""Builds the sketch for AVRs and for the PC, the bootloaders, and the wrapper around simavr."""

import ctypes
import re
import shutil
import subprocess
from functools import cached_property, partial
from pathlib import Path
from unittest.mock import patch

from filelock import FileLock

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
    """Several processes may share its folder. Each thing is built once."""

    def __init__(self, folder):
        self._folder = folder
        folder.mkdir(exist_ok=True)

    def build_log(self, board_type):
        need_avr_tools()

        def build(log):
            folder = self._folder / board_type
            folder.mkdir()
            log.write_text(BuilderAndAvrdude().build(TARGETS[board_type][0], folder))

        return self._once(f"{board_type}.log", build).read_text()

    def image(self, board_type):
        """A Leonardo's has its link on the UART, since simavr has no USB host."""
        if board_type == "leonardo":
            folder = self._once("leonardo-uart", _build_leonardo_on_its_uart)
            return self._binary(folder / "corncob.ino.hex")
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
        return OPTIBOOT_ADDRESS, self._binary(self._once("optiboot.hex", _build_optiboot))

    def pc_program(self, board_type):
        chip = BOARD_TYPES[board_type].chip
        return self._once(f"pc-{chip}", partial(_build_for_pc, chip))

    @cached_property
    def simavr(self):
        return ctypes.CDLL(str(self._once("chip.so", _build_simavr_wrapper)))

    def _once(self, name, build):
        path = self._folder / name
        with FileLock(f"{path}.lock"):
            if not path.exists():
                build(path)
        return path

    def _binary(self, hex_file):
        def convert(binary):
            run("avr-objcopy", "-I", "ihex", "-O", "binary", hex_file, binary)

        return self._once(f"{hex_file.parent.name}-{hex_file.stem}.bin", convert).read_bytes()


def _build_optiboot(hex_file):
    """Debian's image of it runs past the end of the flash. Without its blinks it fits."""
    elf = hex_file.with_suffix(".elf")
    flags = (
        "-Os -fno-inline-small-functions -fno-split-wide-types -mmcu=atmega328p "
        "-DF_CPU=16000000L -DBAUD_RATE=115200 -DLED_START_FLASHES=0 "
        f"-Wl,--section-start=.text={OPTIBOOT_ADDRESS:#x},--section-start=.version=0x7ffe "
        "-Wl,--relax,--gc-sections -nostartfiles -nostdlib"
    )
    run("avr-gcc", *flags.split(), "-o", elf, BOOTLOADERS / "optiboot" / "optiboot.c")
    run("avr-objcopy", "-j", ".text", "-j", ".data", "-O", "ihex", elf, hex_file)


def _build_for_pc(chip, program):
    need_programs("g++")
    sources = [*firmware.SKETCH_FOLDER.glob("src/[cd]*/**/*.cpp"), HERE / "pc.cpp"]
    whole = program.with_suffix(".cpp")  # one unit compiles several times as fast
    whole.write_text("".join(f'#include "{source}"\n' for source in sources))
    flags = (
        "-std=gnu++11 -O1 -g -Wall -Wextra -Werror -fno-sanitize-recover "
        f"-fsanitize=address,undefined -D__AVR_AT{chip[2:6]}{chip[6:].upper()}__"
    )
    run("g++", *flags.split(), f"-I{firmware.SKETCH_FOLDER}", whole, "-o", program)


def _build_simavr_wrapper(library):
    need_programs("gcc")
    need(SIMAVR_HEADERS.exists(), "Debian's libsimavr-dev")
    flags = ("-O2", "-shared", "-fPIC", f"-I{SIMAVR_HEADERS}")
    run("gcc", *flags, HERE / "chip.c", "-o", library, "-lsimavr")


def _build_leonardo_on_its_uart(folder):
    need_avr_tools()
    copy = shutil.copytree(firmware.SKETCH_FOLDER, folder.parent / firmware.SKETCH_FOLDER.name)
    link = copy / "src" / "hardware" / "serial_and_eeprom.cpp"
    link.write_text(link.read_text().replace("Serial.", "Serial1."))
    folder.mkdir()
    with patch.object(firmware, "SKETCH", copy / firmware.SKETCH.name):
        BuilderAndAvrdude().build(TARGETS["leonardo"][0], folder)
