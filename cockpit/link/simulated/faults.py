"""The options of a `sim://` URL, and the faults that they bring about."""

import math
import random
from typing import Annotated
from urllib.parse import parse_qsl

from pydantic import AfterValidator, Field, ValidationError

from panels.boards import board_name
from panels.section import Section, explain

OUTAGE_S = 1.0  # how long a stall or an unplugging lasts

Chance = Annotated[float, Field(ge=0, le=1)]
Interval = Annotated[float, Field(ge=0.1)]


class UrlOptions(Section):
    name: Annotated[str, AfterValidator(board_name)] = ""
    boot: Annotated[float, Field(ge=0)] = 0.8  # seconds
    seed: int = 0
    # For each write, and each answer.
    corrupt: Chance = 0
    drop: Chance = 0
    # The mean number of seconds from one to the next.
    stall: Interval | None = None
    reset: Interval | None = None
    unplug: Interval | None = None

    @classmethod
    def of(cls, query: str) -> UrlOptions:
        try:
            return cls.model_validate(dict(parse_qsl(query, keep_blank_values=True)))
        except ValidationError as invalid:
            place, message, _ = next(explain(invalid))
            raise ValueError(f"in `{place[0]}`, {message}") from None


class Faults:
    def __init__(self, options: UrlOptions) -> None:
        self.corrupt, self.drop = options.corrupt, options.drop
        self._dice = random.Random(options.seed)
        means_s = {"stall": options.stall, "reset": options.reset, "unplug": options.unplug}
        self._means_s = {fault: mean_s for fault, mean_s in means_s.items() if mean_s}
        self._due_s: dict[str, float] = {}

    def damaged(self, frame: bytes) -> bytes:
        """With one byte lost, one bit flipped, or neither."""
        if not frame:
            return frame
        if self.drop and self._dice.random() < self.drop:
            at = self._dice.randrange(len(frame))
            return frame[:at] + frame[at + 1 :]
        if self.corrupt and self._dice.random() < self.corrupt:
            at, bit = divmod(self._dice.randrange(8 * len(frame)), 8)
            return frame[:at] + bytes([frame[at] ^ 1 << bit]) + frame[at + 1 :]
        return frame

    def due(self, now_s: float) -> list[str]:
        faults = [fault for fault, due_s in self._due_s.items() if due_s <= now_s]
        for fault, mean_s in self._means_s.items():
            if self._due_s.get(fault, -math.inf) <= now_s:
                self._due_s[fault] = now_s + mean_s * self._dice.uniform(0.5, 1.5)
        return faults
