"""Sending each step to a broker, as one JSON object with a recording's columns."""

import math
import secrets
from typing import Any

from pydantic_core import to_json

from cockpit.columns import AT, COLUMNS, row_of
from cockpit.loop import Step
from cockpit.network.address import Address
from cockpit.network.broker import PORTS, Broker
from flight import STEP_S
from flight.controls import BUTTONS

SENT = COLUMNS[: AT[f"control_{BUTTONS[0]}"]]  # no instrument shows a button
SLOWEST_HZ, FASTEST_HZ = 2, math.ceil(1 / STEP_S)


class Publisher:
    def __init__(self, url: str) -> None:
        self.address = address = Address("--publish", url, PORTS)
        address.allow_options("ca", "rate")
        rate = address.options.get("rate", str(FASTEST_HZ))
        if rate not in map(str, range(SLOWEST_HZ, FASTEST_HZ + 1)):
            allowed = f"from {SLOWEST_HZ} to {FASTEST_HZ}"
            raise address.mistake(f"`rate` is a whole number of messages a second, {allowed}.")
        self._period_s, self._due_s = 1 / int(rate), 0.0
        self._sender = secrets.token_hex(4)  # so that a listener never mixes two flights
        self._messages = 0
        self.broker = Broker(address)

    def show(self, step: Step) -> None:
        if step.time_s >= self._due_s and self.broker.can_send:
            self._due_s = max(self._due_s + self._period_s, step.time_s)
            message = {"sender": self._sender, **dict(zip(SENT, row_of(step), strict=False))}
            self.broker.send(to_json(message, inf_nan_mode="null"))
            self._messages += 1

    def facts(self) -> dict[str, Any]:
        state = "connected" if self.broker.is_connected else "not connected"
        told = {"state": state, "advice": self.broker.advice, "messages": self._messages}
        return {"publish": {"url": str(self.address), **told}}

    def account(self, seconds: float) -> str:
        sent = f"{self._messages:,} messages in {seconds:.1f} s"
        return f"Published to {self.address}: {sent}. {self.broker.advice}".rstrip()
