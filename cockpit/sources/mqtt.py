"""Another cockpit, or any program that publishes readings as a JSON object."""

import math
import re
from collections.abc import Mapping
from contextlib import AbstractContextManager

from pydantic_core import from_json

from cockpit.clock import Clock
from cockpit.columns import AT
from cockpit.network.address import Address
from cockpit.network.broker import Broker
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

    def decode(self, packet: bytes) -> Mapping[str, float | None]:
        try:
            message = from_json(packet)
        except ValueError:
            raise ValueError("it is not JSON") from None
        told = message.items() if isinstance(message, dict) else ()
        if not (values := {name: _number(value) for name, value in told if name in AT}):
            raise ValueError('it has no reading, as {"altitude_ft": 3000} has')
        return values

    def _take(self, message: bytes) -> None:
        sender = SENDER.search(message, endpos=LONGEST_PACKET)
        self.inbox.receive(message, sender and sender[1], self.clock.now_s())


def _number(value: object) -> float | None:
    if value is None or isinstance(value, float):
        return value
    return float(value) if isinstance(value, int) and abs(value) < 1e300 else math.nan
