"""What is wired to the firmware's pins: motors, chains of chips, and an oscilloscope.

It gives either build of the firmware the face of the simulated board, and is its own serial port
and its own clock.
"""

from collections import defaultdict
from typing import NamedTuple

CLOCK_HZ = 16_000_000
BYTE_SENT = 127
PULSES_HAVE_STOPPED_S = 0.04
LONGEST_SLICE_S = 0.05
SENSOR_SLICE_S = 0.0005
PINS_SETTLE_S = 50e-6  # they change one after another

# From the data sheets: the levels on the pins, as the shaft turns clockwise.
COIL_STATES = {
    "x27": ["1001", "1000", "0010", "0110", "0100", "0001"],
    "28byj48": ["1000", "1100", "0100", "0110", "0010", "0011", "0001", "1001"],
}
MAX7219_FONT = "0123456789-EHLP "


class Pulse(NamedTuple):
    time_s: float
    width_us: float


class Motor:
    def __init__(self, probe, kind, pins, shaft, sensor_pin):
        self._probe, self._pins, self._states = probe, pins, COIL_STATES.get(kind)
        self.phase = 0
        self.shaft, self.sensor_pin = shaft, sensor_pin
        self.steps = []  # when, and which way

    def on_edge(self, pin, time_s):
        levels = self._probe.levels
        if self._states:
            if self.steps and time_s - self.steps[-1][0] < PINS_SETTLE_S:  # that was no step
                way = self.steps.pop()[1]
                self.shaft.position, self.phase = self._before, self.phase - way
            state = "".join(str(levels[pin]) for pin in self._pins)
            if state not in self._states:
                return
            phase, count = self._states.index(state), len(self._states)
            way = (phase - self.phase + count // 2) % count - count // 2
            self.phase = phase
        else:
            way = (pin == self._pins[0] and levels[pin]) * (1 if levels[self._pins[1]] else -1)
        if way:
            self._before = self.shaft.position
            self.shaft.turn(way)
            self.steps.append((time_s, way))


class Chain:
    """Eight 74HC595s, or four MAX7219s."""

    def __init__(self, probe, pins):
        self._probe, self._pins = probe, pins
        self._shifted = self.latched = 0
        self.registers = [{} for _ in range(4)]

    def on_edge(self, pin, time_s):
        data, clock, latch = self._pins
        if pin == clock and self._probe.levels[clock]:
            self._shifted = (self._shifted << 1 | self._probe.levels[data]) % (1 << 64)
        elif pin == latch and self._probe.levels[latch]:
            self.latched = self._shifted
            for chip, registers in enumerate(self.registers):
                address, value = divmod(self.latched >> 16 * chip & 0xFFFF, 256)
                registers[address] = value

    def digits(self):
        is_showing = {9: 0xFF, 11: 7, 12: 1, 15: 0}.items()
        codes = [
            registers[digit]
            for registers in self.registers
            if is_showing <= registers.items()
            for digit in range(1, 9)
        ]
        return "".join(MAX7219_FONT[code & 15] + "." * (code >> 7) for code in codes[::-1]).lstrip()


class Probe:
    """A build supplies `write`, `ground`, `set_volts` and `_run_until`."""

    def __init__(self):
        self.edges_s = defaultdict(list)  # by pin: a rise, a fall, a rise...
        self.levels = defaultdict(int)
        self.parts = {}  # by each of their pins
        self._sensed = {}  # by motor
        self._sent = bytearray()
        self._now_s = 0.0

    def now_s(self):
        return self._now_s

    def sleep(self, seconds):
        end_s = self._now_s + seconds
        while self._now_s < end_s:
            self._now_s = min(
                end_s, self._now_s + (SENSOR_SLICE_S if self._sensed else LONGEST_SLICE_S)
            )
            for event in self._run_until(round(self._now_s * CLOCK_HZ)):
                self._on_event((event >> 16) / CLOCK_HZ, event >> 8 & 0xFF, event & 0xFF)
            self._move_sensors()

    def read(self, size):
        data = bytes(self._sent[:size])
        del self._sent[:size]
        return data

    def close(self):
        """The board runs on."""

    def fit_motor(self, kind, pins, shaft, sensor_pin=None):
        motor = Motor(self, kind, pins, shaft, sensor_pin)
        self.parts.update(dict.fromkeys(pins, motor))
        if sensor_pin:
            self._sensed[motor] = None
            self._move_sensors()
        return motor

    def fit_chain(self, pins):
        self.parts.update(dict.fromkeys(pins, Chain(self, pins)))

    def pulses(self, pin, since_s=0.0):
        edges = self.edges_s[pin]
        pairs = zip(edges[::2], edges[1::2], strict=False)
        return [Pulse(rise, 1e6 * (fall - rise)) for rise, fall in pairs if rise >= since_s]

    def pulse_us(self, pin):
        edges = self.edges_s[pin]
        last = edges[: len(edges) // 2 * 2][-2:]
        is_recent = last and last[0] >= self._now_s - PULSES_HAVE_STOPPED_S
        return 1e6 * (last[1] - last[0]) if is_recent else None

    def is_lit(self, pin, bit=0):
        return bool(getattr(self.parts.get(pin), "latched", self.levels[pin]) >> bit & 1)

    def duty(self, pin):
        pulses = self.pulses(pin, since_s=self._now_s - 0.005)
        if len(pulses) < 2:
            return self.levels[pin]
        return pulses[0].width_us / 1e6 / (pulses[1].time_s - pulses[0].time_s)

    def digits(self, pin):
        return self.parts[pin].digits()

    def _on_event(self, time_s, pin, value):
        if pin == BYTE_SENT:
            self._sent.append(value)
            return
        self.levels[pin] = value
        self.edges_s[pin].append(time_s)
        if pin in self.parts:
            self.parts[pin].on_edge(pin, time_s)

    def _move_sensors(self):
        for motor, was_at_sensor in self._sensed.items():
            if motor.shaft.is_at_sensor != was_at_sensor:
                self._sensed[motor] = motor.shaft.is_at_sensor
                self.ground(motor.sensor_pin, motor.shaft.is_at_sensor)
