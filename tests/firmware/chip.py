"""The compiled firmware in simavr."""

import ctypes

from cockpit.link.protocol import BAUD
from panels.boards import BOARD_TYPES
from tests.firmware.probe import Probe

MOST_EVENTS = 200_000
UNUSED_FLASH = 0x6F00

# From the Arduino core's tables: each port's letter and then its bits, in the order of the pins.
PORT_BITS = {
    "atmega328p": "D01234567 B012345 C012345",
    "atmega2560": "E0145 G5 E3 H3456 B4567 J10 H10 D3210 A01234567 C76543210 D7 G210 "
    "L76543210 B3210 F01234567 K01234567",
    "atmega32u4": "D23104 C6 D7 E6 B4567 D6 C7 B3120 F765410",
}
LEONARDO_ADC_CHANNELS = 7, 6, 5, 4, 1, 0, 8, 10, 11, 12, 13, 9


class Chip(Probe):
    def __init__(self, toolchain, board_type="uno", images=None, baud=BAUD):
        """The images are by address. By default there is the sketch, and no bootloader."""
        super().__init__()
        self._library, self._hardware = toolchain.simavr, BOARD_TYPES[board_type]
        runs = PORT_BITS[self._hardware.chip].split()
        self._port_bits = [(ord(port), int(bit)) for port, *bits in runs for bit in bits]
        self._events = (ctypes.c_uint64 * MOST_EVENTS)()
        self._library.chip_new.restype = ctypes.c_void_p
        uart = ord("1" if self._hardware.has_native_usb else "0")
        name = self._hardware.chip.encode()
        self._chip = ctypes.c_void_p(self._library.chip_new(name, uart, baud, self._events))
        for address, image in (images or {0: toolchain.image(board_type)}).items():
            assert self._library.chip_load(self._chip, address, image, len(image))
        for pin, (port, bit) in enumerate(self._port_bits):
            self._library.chip_watch(self._chip, pin, port, bit)
        self.sleep(0.005)  # until its UART is on

    @property
    def stack_bytes(self):
        return self._library.chip_stack_bytes(self._chip)

    @property
    def baud(self):
        return self._library.chip_baud(self._chip)

    def watch_stack(self):
        self._library.chip_watch_stack(self._chip)

    def write(self, data):
        self._library.chip_send(self._chip, data, len(data))

    def ground(self, pin, is_grounded=True):
        self._library.chip_ground(self._chip, *self._port_bits[pin], int(is_grounded))

    def set_volts(self, pin, volts):
        channel = list(self._hardware.analog_pins).index(pin)
        if self._hardware.has_native_usb:
            channel = LEONARDO_ADC_CHANNELS[channel]
        self._library.chip_set_millivolts(self._chip, channel, round(1000 * volts))

    def write_eeprom(self, data):
        self._library.chip_write_eeprom(self._chip, data, len(data))

    def variable(self, address):
        """Of four bytes. Its `value` can be read and set."""
        self._library.chip_variable.restype = ctypes.c_void_p
        return ctypes.c_uint32.from_address(self._library.chip_variable(self._chip, address))

    def reset(self):
        self._library.chip_reset(self._chip)

    def hang(self):
        self._library.chip_hang(self._chip, UNUSED_FLASH)

    def _run_until(self, cycle):
        count = self._library.chip_run_until(self._chip, ctypes.c_uint64(cycle))
        assert count >= 0, "the firmware has crashed"
        return self._events[:count]
