"""One board's devices in the order of their slots: how to set them up, and their frames."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from cockpit.link import framing, protocol
from cockpit.link.channels import CHANNELS
from cockpit.link.channels.channel import Channel, Moment
from cockpit.link.channels.inputs import InputChannel
from cockpit.link.claims import Claims
from cockpit.link.devices import command_shapes, state_shapes
from cockpit.link.records import Record
from panels import Panel, load_panel
from panels.boards import BoardType
from panels.display import Form, Values
from panels.mistake import Problem
from panels.wiring import Fitted, devices_of

type States = Sequence[Record]  # all that follows a `Report`


class Layout:
    def __init__(self, panel: Panel, name: str) -> None:
        self.name = name
        self.hardware = panel.boards[name].hardware
        self.channels = _channels_for(self.hardware, panel.parts_on(name))
        requests = [channel.request(slot) for slot, channel in enumerate(self.channels)]
        self.set_up = [protocol.encode(request) for request in requests]
        self.checksums = list(  # after no device, one, two...
            accumulate(
                self.set_up, lambda crc, add: framing.crc16(add, crc), initial=framing.CRC_START
            )
        )
        self._command_shapes = [*command_shapes(request) for request in requests]
        self.state_shapes = [*state_shapes(request) for request in requests]
        starts = accumulate((len(state_shapes(request)) for request in requests), initial=0)
        self._shares = [
            (channel, slice(*ends))
            for channel, ends in zip(self.channels, pairwise(starts), strict=True)
        ]
        self._fallible = [(one, share) for one, share in self._shares if one.can_fail]
        self._inputs = [
            (channel, share.start)
            for channel, share in self._shares
            if isinstance(channel, InputChannel)
        ]
        displays = [*channel.displays for channel in self.channels]
        self.lamps = [display for display in displays if display.form is Form.LAMP]
        self.frame_s = 0.0
        self.frame_s = protocol.BYTE_S * len(self.gauges(0, {}, now_s=0.0))

    def gauges(self, sequence: int, values: Values, now_s: float) -> bytes:
        moment = Moment(values, now_s, lead_s=self.frame_s)
        commands = [*channel.commands(moment) for channel in self.channels]
        payload = protocol.encode(protocol.Gauges(sequence), commands, self._command_shapes)
        return framing.fenced_frame(payload)

    def shown(self, states: States) -> dict[str, float]:
        return {**channel.shown(states[share]) for channel, share in self._shares}

    def sensed(self, states: States, earlier: States | None) -> dict[str, float]:
        return {
            channel.name: channel.sense(states[at], earlier[at] if earlier else None)
            for channel, at in self._inputs
        }

    def is_at_rest(self, states: States) -> bool:
        return all(channel.is_at_rest(states[share]) for channel, share in self._shares)

    def is_homed(self, states: States) -> bool:
        return not any(channel.is_homing(states[share]) for channel, share in self._shares)

    def faults(self, states: States) -> str:
        return " ".join(filter(None, [one.fault(states[share]) for one, share in self._fallible]))


def capacity_problems(panel: Panel) -> Iterator[Problem]:
    """Whatever a board would refuse for lack of room."""
    for name, board in panel.boards.items():
        claims = Claims(board.hardware)
        parts = [fitted for fitted in panel.parts_on(name) if fitted.is_whole]
        for channel in _channels_for(board.hardware, parts):
            if why := claims.take_room(channel.request(slot=0)):
                yield Problem(channel.place, f"{why}. Move this one to another board.")


def checked_panel(name_or_path: str | Path) -> Panel:
    """With all the checks that need no hardware."""
    return load_panel(name_or_path, capacity_problems)


def _channels_for(hardware: BoardType, parts: Sequence[Fitted]) -> list[Channel[Any]]:
    devices = devices_of(hardware, parts)
    return [CHANNELS[type(shared[0].part)](hardware, shared) for shared in devices]
