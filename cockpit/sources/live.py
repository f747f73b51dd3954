"""What all sources on the network share."""

import logging
from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from cockpit.clock import Clock
from cockpit.network.address import Address
from cockpit.screen.scene import Banner
from cockpit.sources.inbox import Drop, Inbox
from cockpit.sources.source import Source
from flight import Controls, Readings

log = logging.getLogger(__name__)


class LiveSource(Source):
    NAME: ClassVar[str]

    def __init__(self, address: Address, clock: Clock) -> None:
        self.address, self.clock = address, clock
        self.inbox = Inbox(self.NAME, self.decode)
        self._is_receiving = False

    @abstractmethod
    def decode(self, packet: bytes) -> Mapping[str, float | None]:
        """By column, with None for what the sender lacks. ValueError says why it is garbled."""

    @property
    @abstractmethod
    def advice(self) -> str:
        """What to check while nothing comes."""

    def check_no_echo(self, publishing_url: str) -> None:
        """A source that heard its own readings would show the last of them for ever."""

    def controls(self, readings: Readings) -> Controls:
        now_s = self.clock.now_s()
        _, controls, self.readings = self.inbox.step(now_s)
        if self.inbox.is_fresh(now_s) != self._is_receiving:
            self._is_receiving = not self._is_receiving
            if self._is_receiving:
                log.info("%s: receiving", self.NAME)
            else:
                log.warning("%s: silent. The gauges rest until it is back.", self.NAME)
        return controls

    @property
    def state(self) -> str:
        return "receiving" if self._is_receiving else "silent" if self.inbox.packets else "waiting"

    @property
    def trouble(self) -> str:
        if self._is_receiving:
            return ""
        reason = self.inbox.garbled_because(self.clock.now_s())
        return f"Its packets are dropped, because {reason}." if reason else self.advice

    @property
    def banner(self) -> Banner:
        return Banner(
            f"{self.NAME}: {self.state}. {self.trouble}".removesuffix(". "), self._is_receiving
        )

    def facts(self) -> dict[str, Any]:
        source = {
            "url": str(self.address),
            "state": self.state,
            "advice": self.trouble,
            "packets": self.inbox.packets,
            "dropped": {drop.value: self.inbox.dropped[drop] for drop in Drop},
        }
        return {"source": source}

    def account(self, seconds: float) -> str:
        drops = ", ".join(f"{count:,} {drop}" for drop, count in self.inbox.dropped.copy().items())
        counts = f"{self.inbox.packets:,} packets in {seconds:.1f} s, dropped: {drops or 'none'}"
        return f"{self.NAME}: {self.state}; {counts.replace('_', ' ')}. {self.trouble}".rstrip()
