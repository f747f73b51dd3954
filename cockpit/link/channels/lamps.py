"""What is only on or off: lamps, buzzers and chains of lamps."""

from collections.abc import Sequence
from functools import cached_property

from cockpit.link.channels.channel import Channel, Moment, spots_of
from cockpit.link.devices import FAST_TICK_HZ, AddBuzzer, AddLamp, AddLampChain, AddLinkLamp, OnOff
from panels.outputs import Buzzer, ChainedLamp, Lamp
from panels.parts import Part

OFF, ON = OnOff(False), OnOff(True)


class OnOffChannel[Kind: Part](Channel[Kind]):
    @cached_property
    def _spots(self) -> dict[str, int]:
        """Which of the device's records each instrument has."""
        return {name: spots[0] for name, spots in spots_of(self._parts).items()} or {self.name: 0}

    @cached_property
    def _length(self) -> int:
        return max(self._spots.values()) + 1

    def commands(self, moment: Moment) -> list[OnOff]:
        commands = [OFF] * self._length
        for spot, display in zip(self._spots.values(), self.displays, strict=True):
            if display.is_lit(moment.values, moment.now_s):
                commands[spot] = ON
        return commands

    def shown(self, states: Sequence[OnOff]) -> dict[str, float]:
        return {name: states[spot].is_on for name, spot in self._spots.items()}

    def is_at_rest(self, states: Sequence[OnOff]) -> bool:
        return not any(state.is_on for state in states)


class LampChannel(OnOffChannel[Lamp]):
    def request(self, slot: int) -> AddLamp:
        return AddLamp(slot, *self._pins)


class BuzzerChannel(OnOffChannel[Buzzer]):
    def request(self, slot: int) -> AddBuzzer:
        return AddBuzzer(slot, self._pins[0], round(FAST_TICK_HZ / self._part.tone_hz / 2))


class LampChainChannel(OnOffChannel[ChainedLamp]):
    def request(self, slot: int) -> AddLampChain:
        return AddLampChain._make((slot, *self._pins, self._length))


class LinkLampChannel(Channel[Lamp]):
    def request(self, slot: int) -> AddLinkLamp:
        return AddLinkLamp(slot, *self._pins)
