"""The simulated board: its start-up, its receive buffer, its set-up, and what is on its pins."""

import math
from itertools import islice

from cockpit.link import devices, framing, protocol
from cockpit.link.channels.digits import figure_of
from cockpit.link.claims import Claims
from cockpit.link.protocol import Clear, Gauges, Hello, Identity, Rename, Report
from cockpit.link.records import Record, Shape
from cockpit.link.simulated import inputs, instant, servo, stepper
from cockpit.link.simulated.device import Device, Shaft, Wiring
from panels.boards import BoardType

KINDS: dict[type, type[Device]] = {
    devices.AddServo: servo.Servo,
    devices.AddStepper: stepper.Stepper,
    devices.AddMeter: instant.Meter,
    devices.AddLamp: instant.Echo,
    devices.AddLinkLamp: instant.LinkLamp,
    devices.AddBuzzer: instant.Echo,
    devices.AddLampChain: instant.Echo,
    devices.AddDigitChain: instant.Digits,
    devices.AddSwitch: inputs.Switch,
    devices.AddEncoder: inputs.Encoder,
    devices.AddKnob: inputs.Knob,
}


class SimulatedBoard:
    """A device with several pins is known by the first."""

    def __init__(self, hardware: BoardType, name: str = "") -> None:
        self.hardware = hardware
        self._name = protocol.name_field(name)
        self._wiring = Wiring()
        self._now_ms = -math.inf
        self.reset(boot_s=0)

    def pulse_us(self, pin: int) -> float | None:
        """The width of the servo pulses on a pin, if there are any."""
        device = self._devices.get(pin)
        return device.pulse_us if isinstance(device, servo.Servo) else None

    def is_lit(self, pin: int, bit: int = 0) -> bool:
        """Of a lamp, or of one bit of a chain. A buzzer is lit while it sounds."""
        if isinstance(device := self._devices.get(pin), instant.LinkLamp):
            return device.is_lit
        return any(state.is_on for state in self._states_on(pin, devices.OnOff)[bit : bit + 1])

    def duty(self, pin: int) -> float:
        """Of a meter, from 0 to 1."""
        return sum(state.level / 255 for state in self._states_on(pin, devices.Duty))

    def digits(self, pin: int) -> str:
        """All of a chain, from left to right."""
        return figure_of(self._states_on(pin, devices.Digit)).lstrip()

    def shaft(self, pin: int) -> Shaft:
        return self._wiring.shafts[pin]

    def fit(self, pin: int, shaft: Shaft) -> None:
        """Give a stepper a mechanism of your own, before it is set up."""
        self._wiring.shafts[pin] = shaft

    def ground(self, pin: int, is_grounded: bool = True) -> None:
        """Close or open a contact."""
        (self._wiring.grounded.add if is_grounded else self._wiring.grounded.discard)(pin)
        self._advance(self._now_ms)

    def is_grounded(self, pin: int) -> bool:
        return pin in self._wiring.grounded

    def set_volts(self, pin: int, volts: float) -> None:
        self._wiring.volts[pin] = volts
        self._advance(self._now_ms)

    def reset(self, boot_s: float) -> None:
        """Its bootloader swallows all that arrives for that long."""
        self._boots_at_ms = self._now_ms + 1000 * boot_s
        self._reads_from_ms = self._reported_ms = -math.inf
        self._rest_at_ms = math.inf
        self._buffer = b""
        self._deframer = framing.Deframer()
        self._bad_frames = 0
        self._clear()

    def stall(self, seconds: float) -> None:
        """It stops reading, so that its buffer fills and overflows."""
        self._reads_from_ms = self._now_ms + 1000 * seconds

    def run_until(self, time_s: float) -> None:
        if self._rest_at_ms <= 1000 * time_s:
            self._advance(self._rest_at_ms)
            self._rest_at_ms = math.inf
            for device in self._devices.values():
                device.rest()
        self._advance(max(1000 * time_s, self._now_ms))

    def receive(self, data: bytes) -> bytes:
        """Act on bytes from the host, and give the reply."""
        if self._now_ms < self._boots_at_ms:
            return b""
        if self._now_ms < self._reads_from_ms:
            self._buffer = (self._buffer + data)[: protocol.BOARD_BUFFER_BYTES]
            return b""
        data, self._buffer = self._buffer + data, b""
        replies = filter(None, map(self._answer, self._deframer.feed(data)))
        newest = {reply[0]: reply for reply in replies}  # of each kind: it has room for no more
        return b"".join(map(framing.frame, newest.values()))

    def states(self) -> list[Record]:
        """What it would report now."""
        return [*device.states() for device in self._devices.values()]

    def _states_on(self, pin: int, kind: type) -> list[Record]:
        states = self._devices[pin].states() if pin in self._devices else ()
        return [state for state in states if type(state) is kind]

    def _advance(self, now_ms: float) -> None:
        self._now_ms = now_ms
        for device in self._devices.values():
            device.advance(now_ms)

    def _clear(self) -> None:
        self._devices: dict[int, Device] = {}
        self._claims = Claims(self.hardware)
        self._command_counts: list[int] = []
        self._command_shapes: list[Shape] = []
        self._state_shapes: list[Shape] = []
        self.layout_checksum = framing.CRC_START
        self._has_refused = False

    def _answer(self, payload: bytes | None) -> bytes | None:
        if payload is None:
            self._bad_frames += 1
            return None
        match protocol.decode(payload, self._command_shapes):
            case [Gauges(sequence), *commands]:
                return self._show(sequence, commands)
            case [Hello()]:
                pass
            case [Clear()]:
                self._clear()
            case [Rename(name)]:
                self._clear()
                self._name = name
            case [request] if type(request) in KINDS:
                self._add(request, payload)
            case _ if protocol.kind_of(payload) is not Gauges:  # those are for another layout
                self._bad_frames += 1
        chip, count = protocol.CHIPS.index(self.hardware.chip), len(self._devices)
        return protocol.encode(
            Identity(
                protocol.HASH, chip, count, self.layout_checksum, self._has_refused, self._name
            )
        )

    def _add(self, request: Record, payload: bytes) -> None:
        slot, first_pin, *_ = request
        if slot != len(self._devices):
            return
        self._has_refused = self._claims.take(request) is not None
        if not self._has_refused:
            self._devices[first_pin] = KINDS[type(request)](request, self._wiring, self._now_ms)
            self._command_counts.append(len(devices.command_shapes(request)))
            self._command_shapes += devices.command_shapes(request)
            self._state_shapes += devices.state_shapes(request)
            self.layout_checksum = framing.crc16(payload, self.layout_checksum)

    def _show(self, sequence: int, commands: list[Record]) -> bytes | None:
        self._rest_at_ms = self._now_ms + protocol.SILENCE_MS
        unread = iter(commands)
        for device, count in zip(self._devices.values(), self._command_counts, strict=True):
            device.obey([*islice(unread, count)])
        if self._now_ms - self._reported_ms < protocol.REPORT_PERIOD_MS:
            return None
        self._reported_ms = self._now_ms
        report = Report(sequence, self._bad_frames % 65536)
        return protocol.encode(report, self.states(), self._state_shapes)
