"""Many handles, one set of controls.

What springs back adds up. What stays put follows whichever handle moved last. So a device can go
at any moment: its springs go with it, and its levers and switches hold.
"""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Protocol

from cockpit.controls.binding import Binding
from cockpit.controls.device import Device
from cockpit.controls.handles import Handle, Lever, Setter, Spring, handle_for
from flight import Controls
from flight.limits import clamp

log = logging.getLogger(__name__)


class Rank(IntEnum):
    """An axis stands down while one of a higher rank has its control."""

    FALLBACK = 1  # a game pad, or a guess
    PRESET = 2
    SPECIALIST = 3  # pedals for the rudder, and a throttle unit for the throttle
    OWN = 4  # what the user has written or set up


@dataclass(eq=False)
class Hookup:
    """A binding, on a device that is there. With no rank, it neither yields nor displaces."""

    control: str
    binding: Binding
    device: Device
    rank: Rank | None
    handle: Handle = field(init=False)

    def __post_init__(self) -> None:
        self.handle = handle_for(self.control, self.binding, self.device)
        if not self.binding.is_sole_axis(self.control):
            self.rank = None


class Hub(Protocol):
    """Things that come and go: the joysticks, the window's keys and mouse, the panel's boards."""

    def poll(self) -> list[Hookup]:
        """Read the devices. The list is the same one until something comes or goes."""


class Mixer:
    def __init__(self, hubs: Sequence[Hub]) -> None:
        self.positions: dict[str, Any] = Controls()._asdict()  # before any spring has pushed
        self.active: list[Hookup] = []
        self._hubs = hubs
        self._offered: list[list[Hookup]] = []
        self._best_ever: dict[str, int] = {}  # the rank, for each control
        self._setters: list[tuple[str, Setter]] = []
        self._springs: list[tuple[str, Spring]] = []

    def set(self) -> None:
        """The first half of a step: read the devices, and move what stays put."""
        offered = [hub.poll() for hub in self._hubs]
        if offered != self._offered:
            self._rewire(offered)
        positions = self.positions
        for control, setter in self._setters:
            positions[control] = setter.move(positions[control])

    def push(self) -> Controls:
        """The second half: add the springs."""
        pushes: dict[str, float] = {}
        for control, spring in self._springs:
            if push := spring():
                pushes[control] = pushes.get(control, 0) + push
        positions = self.positions.copy()
        for control, push in pushes.items():
            positions[control] = clamp(positions[control] + push, -1.0, 1.0)
        return Controls._make(positions.values())

    def insist(self) -> None:
        for _, setter in self._setters:
            setter.insist()

    def _rewire(self, offered: list[list[Hookup]]) -> None:
        hookups = [*several for several in offered]
        best: dict[str, int] = {}
        for hookup in hookups:
            best[hookup.control] = max(best.get(hookup.control, 0), hookup.rank or 0)
        active = [one for one in hookups if one.rank in (None, best[one.control])]

        for hookup in {*active} - {*self.active}:
            best_ever = max(self._best_ever.get(hookup.control, 0), best[hookup.control])
            self._best_ever[hookup.control] = best_ever
            if isinstance(hookup.handle, Lever) and best[hookup.control] < best_ever:
                hookup.handle.wait_to_be_moved()  # it only stands in for a better one
        known = {*several for several in self._offered}
        _announce(self.active, active)
        _excuse([one for one in hookups if one not in known], active)
        self._offered, self.active = offered, active
        handles = [(hookup.control, hookup.handle) for hookup in active]
        self._setters = [(control, one) for control, one in handles if isinstance(one, Setter)]
        self._springs = [(control, one) for control, one in handles if not isinstance(one, Setter)]


def _announce(before: list[Hookup], now: list[Hookup]) -> None:
    for device in dict.fromkeys(hookup.device for hookup in now if hookup.device.is_announced):
        was, has = ([one for one in hookups if one.device is device] for hookups in (before, now))
        if {*was}.isdisjoint(has):
            log.info("%s: %s.", device.title, _described(has))
            continue
        if gained := [hookup for hookup in has if hookup not in was]:
            log.info("%s takes over %s.", device.name, _described(gained))
        if lost := {one.control for one in was} - {one.control for one in has}:
            log.info("%s gives up %s.", device.name, ", ".join(sorted(lost)))


def _excuse(newcomers: list[Hookup], active: list[Hookup]) -> None:
    """Say why a device does not do what it is made for, or does nothing."""
    at_work = {one.device for one in active}
    having = {one.control: one for one in active if one.rank}
    for one in newcomers:
        if one not in active and (one.rank is Rank.SPECIALIST or one.device not in at_work):
            other = having[one.control].device
            notice = f"{one.device.name} leaves {one.control} to {other.title}."
            log.info("%s To change that: cockpit controls %s", notice, one.control)


def _described(hookups: Iterable[Hookup]) -> str:
    parts: dict[str, list[str]] = {}
    for hookup in hookups:
        parts.setdefault(hookup.control, []).append(str(hookup.binding))
    return ", ".join(f"{control} on {' and '.join(names)}" for control, names in parts.items())
