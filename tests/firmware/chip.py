"""The compiled firmware in simavr. It is its own serial port and its own clock."""

import ctypes
from collections import defaultdict
from typing import NamedTuple

from cockpit.link.protocol import BAUD
from panels.boards import BOARD_TYPES

CLOCK_HZ = 16_000_000
PULSES_HAVE_STOPPED_S = 0.04
FIRST_WATCHED_PIN = 2
PORT_BITS = {
    "uno": "D2 D3 D4 D5 D6 D7 B0 B1 B2 B3 B4 B5 C0 C1 C2 C3 C4 C5",
    "mega": "E4 E5 G5 E3 H3 H4 H5 H6 B4 B5 B6 B7 J1 J0 H1 H0 D3 D2",
}

OnByte = ctypes.CFUNCTYPE(None, ctypes.c_int)
OnEdge = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.c_int, ctypes.c_uint64)


class Pulse(NamedTuple):
    time_s: float
    width_us: float


class Chip:
    def __init__(self, toolchain, board_type="uno"):
        self._library, image = toolchain.simavr, toolchain.image(board_type)
        self.edges_s = defaultdict(list)  # by pin: a rise, a fall, a rise...
        self._sent = bytearray()
        self._now_s = 0.0
        self._callbacks = OnByte(self._sent.append), OnEdge(self._on_edge)
        self._library.chip_new.restype = ctypes.c_void_p
        name = BOARD_TYPES[board_type].chip.encode()
        self._chip = ctypes.c_void_p(
            self._library.chip_new(name, image, len(image), BAUD, *self._callbacks)
        )
        assert self._chip
        for pin, (port, bit) in enumerate(PORT_BITS[board_type].split(), FIRST_WATCHED_PIN):
            self._library.chip_watch(self._chip, pin, ord(port), int(bit))
        self.sleep(0.005)  # until its UART is on

    def _on_edge(self, pin, level, cycle):
        self.edges_s[pin].append(cycle / CLOCK_HZ)

    def now_s(self):
        return self._now_s

    def sleep(self, seconds):
        cycle = ctypes.c_uint64(round((self._now_s + seconds) * CLOCK_HZ))
        assert self._library.chip_run_until(self._chip, cycle), "the firmware has crashed"
        self._now_s += seconds

    def write(self, data):
        self._library.chip_send(self._chip, data, len(data))

    def read(self, size):
        data = bytes(self._sent[:size])
        del self._sent[:size]
        return data

    def close(self):
        """The chip runs on."""

    def pulses(self, pin, since_s=0.0):
        edges = self.edges_s[pin]
        pairs = zip(edges[::2], edges[1::2], strict=False)
        return [Pulse(rise, 1e6 * (fall - rise)) for rise, fall in pairs if rise >= since_s]

    def pulse_us(self, pin):
        recent = self.pulses(pin, since_s=self._now_s - PULSES_HAVE_STOPPED_S)
        return recent[-1].width_us if recent else None

    def is_lit(self, pin):
        return len(self.edges_s[pin]) % 2 == 1
