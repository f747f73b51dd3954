"""The host's side of the conversation with a board. Bytes and the time go in, bytes come out.

Set-up keeps no state of its own. The board's `Identity` tells how much of the panel it has, and
the host sends the next piece. So a lost message, a reset or a leftover panel all mend alike.
"""

import math
from itertools import accumulate
from typing import Any

import firmware
from cockpit.link import framing, protocol
from cockpit.link.channels import Channel
from cockpit.link.protocol import Clear, Gauges, Hello, Identity, Report
from cockpit.link.status import Condition, State
from flight import Readings
from panels.boards import BoardType

RETRY_S = 0.1
BOOT_S = 3.0  # opening the port resets most boards, and a bootloader takes up to 2 s
REPORT_TIMEOUT_S = 0.5
MAX_UNACKNOWLEDGED = 12  # frames; this bounds what can queue up in front of a slow board

UPLOAD = f"Upload {firmware.SKETCH} to it with the Arduino IDE."
HELLO = protocol.encode(Hello())
CLEAR = protocol.encode(Clear())


class Connection:
    def __init__(self, hardware: BoardType, channels: dict[str, Channel]) -> None:
        self._hardware = hardware
        self._channels = channels
        self._state_kinds = [channel.state_kind for channel in channels.values()]
        self._set_up = [
            protocol.encode(channel.set_up(slot)) for slot, channel in enumerate(channels.values())
        ]
        self._layouts = list(  # after no output, one, two...
            accumulate(
                self._set_up, lambda crc, add: framing.crc16(add, crc), initial=framing.CRC_START
            )
        )
        self.frames = 0
        self.bad_frames = 0
        self._deframer = framing.Deframer()
        self._acknowledged = 0
        self._sent_s = self._heard_s = -math.inf
        self.start_again(Condition(State.CONNECTING))

    def start_again(self, condition: Condition) -> None:
        self.condition = condition
        self._request, self._last_request = HELLO, b""
        self._states: list[Any] = []
        self._bad_frames_at_board: int | None = None

    @property
    def shown(self) -> dict[str, float]:
        reported = zip(self._channels.items(), self._states, strict=False)
        return {name: channel.shown(state) for (name, channel), state in reported}

    @property
    def is_at_rest(self) -> bool:
        return not any(map(any, self._states))

    def exchange(self, received: bytes, readings: Readings, now_s: float) -> bytes:
        """Take what the board has said, and give what to say to it now."""
        for payload in self._deframer.feed(received):
            self._receive(payload, now_s)
        self._notice_silence(now_s)

        is_overdue = now_s - self._sent_s >= RETRY_S
        if self.condition.state is State.CONNECTED:
            has_room = (self.frames - self._acknowledged) % 256 < MAX_UNACKNOWLEDGED
            if not (has_room or is_overdue):
                return b""
            data = self._gauges(readings, now_s)
        else:
            if self._request == self._last_request and not is_overdue:
                return b""
            self._last_request = self._request
            data = framing.END + framing.frame(self._request)  # END cuts off any noise before it
        self._sent_s = now_s
        return data

    def _gauges(self, readings: Readings, now_s: float) -> bytes:
        self.frames += 1
        commands = [channel.command(readings, now_s) for channel in self._channels.values()]
        return framing.frame(protocol.encode(Gauges(self.frames % 256), commands))

    def _notice_silence(self, now_s: float) -> None:
        state = self.condition.state
        unanswered_s = self._sent_s - self._heard_s
        if now_s - self._sent_s > 2 * RETRY_S:  # nothing was asked, so no answer is owed
            self._heard_s = now_s
        elif state is State.CONNECTED and unanswered_s > REPORT_TIMEOUT_S:
            advice = "It has stopped answering. Check its cable and its power."
            self.start_again(Condition(State.SILENT, advice))
        elif state is State.CONNECTING and unanswered_s > BOOT_S:
            advice = f"Nothing answers. Check the port, and close any serial monitor. {UPLOAD}"
            self.start_again(Condition(State.SILENT, advice))

    def _receive(self, payload: bytes | None, now_s: float) -> None:
        if payload and protocol.is_from_other_version(payload):
            self._give_up(State.WRONG_FIRMWARE, f"Its firmware is of another version. {UPLOAD}")
            return
        match payload and protocol.decode(payload, self._state_kinds):
            case [Identity() as identity]:
                self._heard_s = now_s
                self._identified(identity)
            case [Report() as report, *states] if self.condition.state is State.CONNECTED:
                self._heard_s = now_s
                self._reported(report, states)
            case _ if self.condition.state is State.CONNECTED:  # before that, noise is normal
                self.bad_frames += 1

    def _identified(self, identity: Identity) -> None:
        added = identity.outputs
        is_on_course = added < len(self._layouts) and identity.layout == self._layouts[added]
        if identity.chip != protocol.CHIPS.index(self._hardware.chip):
            advice = (
                f"It is no {self._hardware.title}. Correct its `type` in the panel, or the port."
            )
            self._give_up(State.WRONG_BOARD, advice)
        elif is_on_course and added == len(self._set_up):
            self._acknowledged = self.frames % 256
            self.condition = Condition(State.CONNECTED)
        elif is_on_course and identity.has_refused:
            name = list(self._channels)[added]
            advice = f"It cannot drive '{name}'. Move that to another pin or board."
            self.condition = Condition(State.WRONG_BOARD, advice)  # and the request is repeated
        else:
            if self.condition.state is not State.CONNECTING:
                self.start_again(Condition(State.CONNECTING))
            self._request = self._set_up[added] if is_on_course else CLEAR

    def _give_up(self, state: State, advice: str) -> None:
        """Only greet from now on, in case the board is put right."""
        self.start_again(Condition(state, advice))
        self._last_request = HELLO

    def _reported(self, report: Report, states: list[Any]) -> None:
        self._acknowledged = report.sequence
        self._states = states
        if self._bad_frames_at_board is not None:
            self.bad_frames += (report.bad_frames - self._bad_frames_at_board) % 65536
        self._bad_frames_at_board = report.bad_frames
