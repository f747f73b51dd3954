"""The firmware's core, built for the PC with sanitizers, in a process of its own."""

import struct
import subprocess
import weakref
from array import array

from tests.firmware.probe import Probe

RUN_UNTIL, SEND, GROUND, SET_LEVEL = range(4)


class PcBuild(Probe):
    def __init__(self, toolchain, board_type="uno"):
        super().__init__()
        program, pipe = toolchain.pc_program(board_type), subprocess.PIPE
        self._process = subprocess.Popen(program, stdin=pipe, stdout=pipe)
        weakref.finalize(self, self._process.communicate)

    def write(self, data):
        self._order(SEND, 0, len(data))
        self._process.stdin.write(data)

    def ground(self, pin, is_grounded=True):
        self._order(GROUND, pin, is_grounded)

    def set_volts(self, pin, volts):
        self._order(SET_LEVEL, pin, int(1023 * volts / 5))

    def _order(self, *order):
        self._process.stdin.write(struct.pack("3Q", *order))

    def _run_until(self, cycle):
        self._order(RUN_UNTIL, 0, cycle)
        self._process.stdin.flush()
        answer = self._process.stdout.read(8)
        assert answer, "the firmware has crashed, for the reason on standard error"
        return array("Q", self._process.stdout.read(8 * struct.unpack("Q", answer)[0]))
