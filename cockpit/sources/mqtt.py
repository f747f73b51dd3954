"""Another cockpit, or any program that publishes readings as a JSON object."""

import math
import re
from collections.abc import Mapping
from contextlib import AbstractContextManager

from pydantic_core import from_json

from cockpit.clock import Clock
from cockpit.columns import AT
from cockpit.network.address import Address
from cockpit.network.broker import PORTS, Broker, topic_of
from cockpit.sources.inbox import LONGEST_PACKET
from cockpit.sources.live import LiveSource

SENDER = re.compile(rb'"sender" *: *("[^"]*")')  # a stranger's message is not worth parsing


class Mqtt(LiveSource):
    NAME = "MQTT"

    def __init__(self, address: Address, clock: Clock) -> None:
        super().__init__(address, clock)
        address.allow_options("ca")
        self.broker = Broker(address)

    def running(self) -> AbstractContextManager[object]:
        return self.broker.connecting(self._take)

    @property
    def advice(self) -> str:
        return self.broker.advice or f"Is anything publishing to {self.broker.topic}?"

    def check_no_echo(self, publishing_url: str) -> None:
        """Whatever the host, since one broker may go by several names."""
        publishing = Address("--publish", publishing_url, PORTS)
        if topic_of(publishing) == self.broker.topic:
            raise publishing.mistake("that is the source's topic. Add another, such as /copy.")

    def decode(self, packet: bytes) -> Mapping[str, float | None]:
        try:
            message = from_json(packet)
        except ValueError:
            raise ValueError("it is not JSON") from None
        if not isinstance(message, dict):
            raise ValueError("it is not a JSON object")
        if not (values := {name: _number(value) for name, value in message.items() if name in AT}):
            raise ValueError("none of its keys is a reading, such as altitude_ft")
        return values

    def _take(self, message: bytes) -> None:
        sender = SENDER.search(message, endpos=LONGEST_PACKET)
        self.inbox.receive(message, sender and sender[1], self.clock.now_s())


def _number(value: object) -> float | None:
    if value is None or isinstance(value, float):
        return value
    return float(value) if isinstance(value, int) and abs(value) < 1e300 else math.nan
