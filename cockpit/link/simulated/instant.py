"""The simulated outputs that need no time: lamps, buzzers, digits and meters."""

from collections.abc import Sequence

from cockpit.link.devices import BLINK_MS, DASH, AddMeter, Digit, Duty, OnOff
from cockpit.link.records import Record
from cockpit.link.simulated.device import Device


class Echo(Device):
    """It shows what it was last told."""

    AT_REST: Record = OnOff(0)

    def obey(self, commands: Sequence[Record]) -> None:
        self._shown = commands

    def states(self) -> Sequence[Record]:
        return self._shown

    def rest(self) -> None:
        self._shown = [self.AT_REST] * getattr(self.request, "length", 1)


class Digits(Echo):
    AT_REST = Digit(DASH)


class Meter(Echo):
    request: AddMeter

    def obey(self, commands: Sequence[Duty]) -> None:
        levels = commands[0].level, self.request.rest_duty, self.request.full_duty
        self._shown = [Duty(sorted(levels)[1])]

    def rest(self) -> None:
        self._shown = [Duty(self.request.rest_duty)]


class LinkLamp(Device):
    @property
    def is_lit(self) -> bool:
        return self._is_host_lost and self._now_ms // BLINK_MS % 2 == 1

    def start(self) -> None:
        self._is_host_lost = False

    def obey(self, commands: Sequence[Record]) -> None:
        self._is_host_lost = False

    def rest(self) -> None:
        self._is_host_lost = True
