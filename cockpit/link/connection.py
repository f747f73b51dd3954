"""The host's side of the conversation with a board. Bytes and the time go in, bytes come out.

Set-up keeps no state of its own. The board's `Identity` tells how much of the panel it has, and
the host sends the next piece. So a lost message, a reset or a leftover panel all mend alike.
"""

import math
from typing import NamedTuple

from cockpit.link import framing, protocol
from cockpit.link.layout import Layout, States
from cockpit.link.protocol import Clear, Hello, Identity, Report
from cockpit.link.roster import Seat
from cockpit.link.status import (
    NOTHING_ANSWERS,
    OTHER_FIRMWARE,
    STOPPED_ANSWERING,
    Condition,
    State,
)
from panels.display import Values

RETRY_S = 0.1
BOOT_S = 3.0  # opening the port resets most boards, and a bootloader takes up to 2 s
REPORT_TIMEOUT_S = 0.5
MAX_UNACKNOWLEDGED = 12  # frames; this bounds what can queue up in front of a slow board

# A Mega's bootloader stays for as long as anything keeps arriving, unless it is sent this:
# STK500v2's "leave programming mode". To any other listener it is noise.
LEAVE_BOOTLOADER = bytes.fromhex("1b 01 0001 0e 11 04")
HELLO = LEAVE_BOOTLOADER + framing.fenced_frame(protocol.encode(Hello()))
CLEAR = framing.fenced_frame(protocol.encode(Clear()))
CONNECTING, CONNECTED = Condition(State.CONNECTING), Condition(State.CONNECTED)


class _Report(NamedTuple):
    layout: Layout
    states: States
    inputs: dict[str, float]


class Connection:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self.frames = 0
        self.bad_frames = 0
        self._deframer = framing.Deframer()
        self._acknowledged = 0
        self._last_request = b""
        self._sent_s = self._heard_s = -math.inf
        self.start_again(CONNECTING)

    def start_again(self, condition: Condition) -> None:
        """With no idea of what is on the port."""
        self._seat.leave()
        self._greet(condition)

    @property
    def shown(self) -> dict[str, float]:
        report = self._report
        return report.layout.shown(report.states) if report else {}

    @property
    def inputs(self) -> dict[str, float]:
        report = self._report
        return report.inputs if report and report.layout is self._seat.layout else {}

    @property
    def is_ready(self) -> bool:
        report = self._report
        return bool(report and report.layout.is_homed(report.states))

    @property
    def is_at_rest(self) -> bool:
        return not self._report or self._layout.is_at_rest(self._report.states)

    def exchange(self, received: bytes, values: Values, now_s: float) -> bytes:
        """Take what the board has said, and give what to say to it now."""
        self._follow_seat()
        for payload in self._deframer.feed(received):
            self._receive(payload, now_s)
        self._notice_silence(now_s)
        if self.condition.state is State.CONNECTED and self._seat.is_disputed:
            self._greet(CONNECTING)

        is_overdue = now_s - self._sent_s >= RETRY_S
        if self.condition.state is State.CONNECTED:
            has_room = (self.frames - self._acknowledged) % 256 < MAX_UNACKNOWLEDGED
            if not (has_room or is_overdue):
                return b""
            self.frames += 1
            data = self._layout.gauges(self.frames % 256, values, now_s)
        elif self._request == self._last_request and not is_overdue:
            return b""
        else:
            data = self._last_request = self._request
        self._sent_s = now_s
        return data

    def _follow_seat(self) -> None:
        """If the new layout has the same set-up, the board keeps its devices, and none homes."""
        if self._layout is not self._seat.layout:
            is_connected = self.condition.state is State.CONNECTED
            self._greet(CONNECTING if is_connected else self.condition)

    def _greet(self, condition: Condition) -> None:
        self.condition = condition
        self._layout: Layout = self._seat.layout  # which another thread may change
        self._request, self._last_request = HELLO, b""
        self._report: _Report | None = None  # replaced whole, so any thread may read it
        self._bad_frames_at_board: int | None = None

    def _notice_silence(self, now_s: float) -> None:
        state = self.condition.state
        unanswered_s = self._sent_s - self._heard_s
        if now_s - self._sent_s > 2 * RETRY_S:  # nothing was asked, so no answer is owed
            self._heard_s = now_s
        elif state is State.CONNECTING and unanswered_s > BOOT_S:
            self.start_again(NOTHING_ANSWERS)
        elif state in (State.CONNECTED, State.WRONG_BOARD) and unanswered_s > REPORT_TIMEOUT_S:
            self.start_again(STOPPED_ANSWERING)

    def _receive(self, payload: bytes | None, now_s: float) -> None:
        if payload and protocol.is_from_other_version(payload):
            self._seat.leave()
            self._give_up(OTHER_FIRMWARE)
            return
        match payload and protocol.decode(payload, self._layout.state_shapes):
            case [Identity() as identity]:
                self._heard_s = now_s
                refusal = self._seat.claim(protocol.name_in(identity))
                self._follow_seat()
                if refusal := refusal or self._misfit(identity):
                    self._give_up(refusal)
                else:
                    self._set_up(identity)
            case [Report() as report, *states] if self.condition.state is State.CONNECTED:
                self._heard_s = now_s
                self._reported(report, states)
            case _ if self.condition.state is State.CONNECTED:  # before that, noise is normal
                self.bad_frames += 1

    def _misfit(self, identity: Identity) -> Condition | None:
        hardware = self._layout.hardware
        if identity.chip == protocol.CHIPS.index(hardware.chip):
            return None
        advice = f"It is no {hardware.title}. Correct its `type` in the panel, or the port."
        return Condition(State.WRONG_BOARD, advice)

    def _set_up(self, identity: Identity) -> None:
        layout, added = self._layout, identity.devices
        is_on_course = layout.checksums[added : added + 1] == [identity.layout]
        if is_on_course and added == len(layout.set_up):
            if self.condition.state is not State.CONNECTED:
                self._acknowledged = self.frames % 256
                self.condition = CONNECTED
            return
        if is_on_course and identity.has_refused:
            name = layout.channels[added].name
            advice = f"It cannot drive '{name}'. Move that to another pin or board."
            self.condition = Condition(State.WRONG_BOARD, advice)
        elif self.condition.state is not State.CONNECTING:
            self._greet(CONNECTING)
        self._request = _as_many_as_fit(layout.set_up[added:]) if is_on_course else CLEAR

    def _give_up(self, condition: Condition) -> None:
        """Only greet from now on, in case the board is put right."""
        self._greet(condition)
        self._last_request = HELLO

    def _reported(self, report: Report, states: States) -> None:
        layout, earlier = self._layout, self._report.states if self._report else None
        self._acknowledged = report.sequence
        self._report = _Report(layout, states, layout.sensed(states, earlier))
        self.condition = Condition(State.CONNECTED, layout.faults(states))
        if self._bad_frames_at_board is not None:
            self.bad_frames += (report.bad_frames - self._bad_frames_at_board) % 65536
        self._bad_frames_at_board = report.bad_frames


def _as_many_as_fit(payloads: list[bytes]) -> bytes:
    """A round trip for each would keep a large panel dark for over a second."""
    data = framing.END
    for frame in map(framing.frame, payloads):
        if len(data + frame) > protocol.BOARD_BUFFER_BYTES:
            break
        data += frame
    return data
