"""The guard between the network and the needles. Packets and the time go in, steps come out."""

import logging
import math
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from cockpit.columns import (
    AT,
    COLUMNS,
    Rows,
    conversions_for,
    is_absurd,
    step_of,
    why_absurd,
    within_range,
)
from cockpit.loop import Step
from flight import STEP_S, Readings

log = logging.getLogger(__name__)

STALE_AFTER_S = 1.0
LONGEST_PACKET = 8192
FLOOD_S, FLOOD_PACKETS = 0.1, 200  # a burst after a stall of the network stays under this
LONGEST_GLIDE_S = 0.25

# By column. None says that the sender lacks it. A garbled packet raises ValueError.
type Decode = Callable[[bytes], Mapping[str, float | None]]


class Drop(StrEnum):
    GARBLED = "garbled"
    OVERSIZED = "oversized"
    FLOOD = "flood"
    STRANGER = "stranger"
    BAD_VALUE = "bad_value"


class _Latest(NamedTuple):
    row: Rows
    heard_s: Rows  # of each column
    came_s: float = -math.inf
    gap_s: float = 0.0  # between packets, of late


class Inbox:
    """One thread may `receive` while another takes `step`s."""

    def __init__(self, name: str, decode: Decode) -> None:
        self._name, self._decode = name, decode
        self.packets = 0
        self.dropped: Counter[Drop] = Counter()
        self._latest = _Latest(np.full(len(COLUMNS), np.nan), np.full(len(COLUMNS), -np.inf))
        self._sender: Hashable = None
        self._flood_ends_s, self._flood = -math.inf, 0
        self._garbled = "", -math.inf  # why, and when
        self._shown = Readings()

    def is_fresh(self, now_s: float) -> bool:
        return now_s - self._latest.came_s < STALE_AFTER_S

    def garbled_because(self, now_s: float) -> str:
        """If a packet was, of late."""
        reason, at_s = self._garbled
        return reason if now_s - at_s < STALE_AFTER_S else ""

    def receive(self, packet: bytes, sender: Hashable, now_s: float) -> None:
        if len(packet) > LONGEST_PACKET:
            self.drop(Drop.OVERSIZED, f"it is over {LONGEST_PACKET:,} bytes")
        elif sender != self._sender and self.is_fresh(now_s):
            self.drop(Drop.STRANGER, "it is from a second sender")
        elif self._is_flooded(now_s):
            self.drop(Drop.FLOOD, f"over {FLOOD_PACKETS / FLOOD_S:,.0f} come in a second")
        else:
            try:
                values = self._decode(packet)
            except ValueError as error:
                self._garbled = str(error), now_s
                self.drop(Drop.GARBLED, str(error))
            else:
                self._sender = sender
                self._take(values, now_s)

    def drop(self, drop: Drop, reason: str, what: str = "a packet") -> None:
        """Only the first of each kind is told."""
        if not self.dropped[drop]:
            log.warning("%s: %s is dropped, because %s.", self._name, what, reason)
        self.dropped[drop] += 1

    def step(self, now_s: float) -> Step:
        """Readings glide to their newest values, and get there as the next packet is due."""
        row, heard_s, came_s, gap_s = self._latest
        step = step_of(np.where(now_s - heard_s < STALE_AFTER_S, row, np.nan))
        left_s = came_s + gap_s - now_s
        if left_s > STEP_S:
            step = step._replace(readings=self._shown.towards(step.readings, STEP_S / left_s))
        self._shown = step.readings
        return step

    def _is_flooded(self, now_s: float) -> bool:
        if now_s >= self._flood_ends_s:
            self._flood_ends_s, self._flood = now_s + FLOOD_S, 0
        self._flood += 1
        return self._flood > FLOOD_PACKETS

    def _take(self, values: Mapping[str, float | None], now_s: float) -> None:
        row, is_told = np.full(len(COLUMNS), np.nan), np.zeros(len(COLUMNS), bool)
        places = [AT[name] for name in values]
        row[places] = [math.inf if one != one else one for one in values.values()]  # None is NaN
        is_told[places] = True
        for column in np.flatnonzero(is_absurd(row)).tolist():
            reason = why_absurd(column, row[column])
            self.drop(Drop.BAD_VALUE, reason, f"a value of {COLUMNS[column]}")
            is_told[column], row[column] = False, np.nan
        for wanted, known, factor in conversions_for(values):
            row[wanted], is_told[wanted] = factor * row[known], is_told[known]

        earlier = self._latest
        gap_s = min(now_s - earlier.came_s, LONGEST_GLIDE_S) if self.is_fresh(now_s) else 0.0
        self.packets += 1
        self._latest = _Latest(
            np.where(is_told, within_range(row), earlier.row),
            np.where(is_told, now_s, earlier.heard_s),
            now_s,
            earlier.gap_s + (gap_s - earlier.gap_s) / 8,
        )
