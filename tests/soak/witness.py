"""It watches the pins and the shafts, and compares them with the readings."""

import math
from collections import deque

import pytest

from cockpit.link import framing, protocol
from panels.display import Form

LOOK_EVERY_STEPS = 7
MEMORY_S = 6  # a stalled board acts on what was in its buffer before the stall
CARRIED_ON = 0.15  # of a sweep: how far a needle may run on at its last rate, if frames are lost


class Wiretap:
    """In place of a cable's `damaged`. Whatever passes for a frame must have been sent as one."""

    def __init__(self, faults):
        self._damaged, faults.damaged = faults.damaged, self
        self.damaged_count = 0
        self.passed_count = 0  # by their CRC, though not by their length

    def __call__(self, sent):
        if not sent:
            return sent
        arrived = self._damaged(sent)
        if arrived != sent:
            self.damaged_count += 1
            heard, meant = ({*framing.Deframer().feed(data)} - {None} for data in (arrived, sent))
            for payload in heard - meant:
                self.passed_count += 1
                sizes = {len(one) for one in meant if one[0] == payload[0]}  # of its kind
                is_refused = len(payload) not in sizes if sizes else not protocol.decode(payload)
                assert is_refused, f"{arrived!r}, from {sent!r}, has passed for a sound one"
        return arrived


class Witness:
    def __init__(self, panel, ports, clock):
        self._instruments, self._ports, self._clock = panel.instruments, ports, clock
        self._recent = deque()  # the time, and the readings
        self._offsets_deg = {}
        self._steps = self.looks = 0
        self.worst_error_deg = 0.0

    def show(self, step):
        now_s = self._clock.now_s()
        self._recent.append((now_s, step.readings))
        while self._recent[0][0] < now_s - MEMORY_S:
            self._recent.popleft()
        self._steps += 1
        if self._steps % LOOK_EVERY_STEPS == 0:
            boards = {name: port.board for name, port in self._ports.items()}
            for name, one in self._instruments.items():
                assert self._was_sent(one, boards[one.output.board]), f"{name} at {now_s:.2f} s"
            self.looks += 1

    def check_needles(self, statuses):
        """Of steady readings. A stepper's shaft is compared with how it stood the first time."""
        readings = self._recent[-1][1]
        for name, one in self._instruments.items():
            if one.form is Form.NEEDLE:
                wanted_deg = one.dial.needle_deg(one.value_in(readings))
                reported_deg = statuses[one.output.board].instruments[name]
                turn_deg = 360 if one.wraps else math.inf
                for error_deg in reported_deg - wanted_deg, self._error_deg(name, wanted_deg):
                    error_deg = abs(math.remainder(error_deg, turn_deg))
                    assert error_deg == pytest.approx(0, abs=0.5), name
                    self.worst_error_deg = max(self.worst_error_deg, error_deg)

    def _error_deg(self, name, wanted_deg):
        output, dial = self._instruments[name].output, self._instruments[name].dial
        board = self._ports[output.board].board
        if output.kind == "servo":
            return dial.rest_deg + _servo_share(output, board) * dial.sweep_deg - wanted_deg
        offset_deg = board.shaft(int(output.pins[0])).position / output.steps_per_deg - wanted_deg
        return offset_deg - self._offsets_deg.setdefault(name, offset_deg)

    def _was_sent(self, one, board):
        """Rest always counts as sent."""
        output, sent = one.output, reversed(self._recent)
        match output.kind:
            case "lamp":
                is_lit = board.is_lit(int(output.pin))
                return not is_lit or any(one.is_lit(values, at_s) for at_s, values in sent)
            case "max7219":
                figure = board.digits(int(output.pins[0]))
                return not figure.strip("-") or any(
                    one.figure(values).lstrip() == figure for _, values in sent
                )
            case "servo":
                least_deg = (_servo_share(output, board) - CARRIED_ON) * one.dial.sweep_deg
                return any(
                    one.dial.from_rest_deg(one.dial.needle_deg(one.value_in(values))) >= least_deg
                    for _, values in sent
                )
        return True  # a stepper roams as it homes. Any step astray shows in `check_needles`.


def _servo_share(output, board):
    rest_us, full_us = output.pulse_us
    return ((board.pulse_us(int(output.pin)) or rest_us) - rest_us) / (full_us - rest_us)
