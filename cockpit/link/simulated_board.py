"""A board that answers as the firmware does. One suite of tests holds the two together.

It has no boot delay, no receive buffer to overflow and no LED.
"""

import math
from typing import Any

from cockpit.link import framing, protocol
from cockpit.link.protocol import AddLamp, AddServo, Clear, Gauges, Hello, Identity, Report
from cockpit.link.simulated_outputs import SimulatedLamp, SimulatedServo, Stagger
from panels.boards import MAX_SERVOS, BoardType


class SimulatedBoard:
    def __init__(self, hardware: BoardType) -> None:
        self._hardware = hardware
        self._deframer = framing.Deframer()
        self._bad_frames = 0
        self._stagger = Stagger()
        self._reported_ms = -math.inf
        self._now_ms = 0.0
        self._rest_at_ms = math.inf
        self._outputs: dict[int, SimulatedServo | SimulatedLamp] = {}  # by pin
        self._layout = framing.CRC_START

    def pulse_us(self, pin: int) -> float | None:
        """The width of the servo pulses on a pin, if there are any."""
        output = self._outputs.get(pin)
        return output.pulse_us if isinstance(output, SimulatedServo) else None

    def is_lit(self, pin: int) -> bool:
        output = self._outputs.get(pin)
        return isinstance(output, SimulatedLamp) and bool(output.state.is_lit)

    def run_until(self, time_s: float) -> None:
        if self._rest_at_ms <= 1000 * time_s:
            self._advance(self._rest_at_ms)
            self._rest_at_ms = math.inf
            for output in self._outputs.values():
                output.rest()
        self._advance(1000 * time_s)

    def receive(self, data: bytes) -> bytes:
        """Act on bytes from the host, and give the reply."""
        replies = map(self._answer, self._deframer.feed(data))
        return b"".join([framing.frame(reply) for reply in replies if reply])

    def _advance(self, now_ms: float) -> None:
        self._now_ms = now_ms
        for output in self._outputs.values():
            output.advance(now_ms)

    def _answer(self, payload: bytes | None) -> bytes | None:
        if payload is None:
            self._bad_frames += 1
            return None
        kinds = [output.command_kind for output in self._outputs.values()]
        has_refused = False
        match protocol.decode(payload, kinds):
            case [Gauges(sequence), *commands]:
                return self._show(sequence, commands)
            case [Clear()]:
                self._outputs, self._layout = {}, framing.CRC_START
            case [(AddServo() | AddLamp()) as request]:
                has_refused = request.slot == len(self._outputs) and not self._add(request, payload)
            case [Hello()]:
                pass
            case _ if protocol.kind_of(payload) is not Gauges:  # those are for another layout
                self._bad_frames += 1
        chip = protocol.CHIPS.index(self._hardware.chip)
        identity = Identity(protocol.HASH, chip, len(self._outputs), self._layout, has_refused)
        return protocol.encode(identity)

    def _add(self, request: AddServo | AddLamp, payload: bytes) -> bool:
        if request.pin not in self._hardware.usable_pins or request.pin in self._outputs:
            return False
        if isinstance(request, AddServo):
            servos = sum(isinstance(output, SimulatedServo) for output in self._outputs.values())
            if servos == MAX_SERVOS or not SimulatedServo.is_safe(request):
                return False
            self._outputs[request.pin] = SimulatedServo(request, self._stagger)
        else:
            self._outputs[request.pin] = SimulatedLamp()
        self._layout = framing.crc16(payload, self._layout)
        return True

    def _show(self, sequence: int, commands: list[Any]) -> bytes | None:
        self._rest_at_ms = self._now_ms + protocol.SILENCE_MS
        for output, command in zip(self._outputs.values(), commands, strict=True):
            output.obey(command, self._now_ms)
        if self._now_ms - self._reported_ms < protocol.REPORT_PERIOD_MS:
            return None
        self._reported_ms = self._now_ms
        states = [output.state for output in self._outputs.values()]
        return protocol.encode(Report(sequence, self._bad_frames % 65536), states)
