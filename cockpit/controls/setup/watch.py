"""Finding the one thing that the pilot has moved, among held switches and noisy axes."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from cockpit.controls.seating import Seat, Seating
from cockpit.controls.setup.trace import Trace, steps

LEAST_SWING = 0.2  # a home-made lever may use only a little of its potentiometer
TOE_WEIGHT = 0.3  # a foot that gives rudder presses the toe brake too
RESTLESS_TURNS = 4
TOGETHER_STEPS = steps(1.5)  # axes that start within this of each other are one movement
TAP_ENDS_STEPS = steps(0.25)
LATCHED_STEPS = steps(1.5)  # a button that stays changed for this long is a switch


class Part(NamedTuple):
    seat: Seat  # not its device, so that what is learnt outlasts a bumped cable
    name: str
    is_analog: bool

    def __str__(self) -> str:
        device = self.seat.last_taken_by.name if self.seat.last_taken_by else ""
        return f"{'axis' if self.is_analog else 'button'} {self.name} of {device}"


class Swing(NamedTuple):
    """An axis has gone out and come back."""

    part: Part
    rest: float
    peak: float
    jitter: float


class Tap(NamedTuple):
    part: Part
    times: int


class Flip(NamedTuple):
    """A switch has stayed in its new position. It may have a button for either, or for both."""

    opened: Part | None
    closed: Part | None


class Watch:
    """Only what changes after it is made counts."""

    def __init__(self, seating: Seating, ignored: Collection[Part]) -> None:
        self.traces: dict[Part, Trace] = {}
        self._seating, self._ignored = seating, ignored
        self._is_closed: dict[Part, bool] = {}
        self._flips: dict[Part, int] = {}  # in the order of their first
        self._quiet_steps = 0
        self.look()

    def look(self) -> None:
        """Called once in each step."""
        self._quiet_steps += 1
        for seat in self._seating.seats:
            if (joystick := seat.joystick) is None:
                continue
            for part in self._parts(seat, joystick.shown_axes, is_analog=True):
                level = joystick.axes[part.name]
                if part in self.traces:
                    self.traces[part].add(level)
                else:
                    self.traces[part] = Trace(level)
            for part in self._parts(seat, joystick.shown_buttons, is_analog=False):
                is_closed = joystick.is_closed(part.name)
                if self._is_closed.setdefault(part, is_closed) != is_closed:
                    self._is_closed[part], self._quiet_steps = is_closed, 0
                    self._flips[part] = self._flips.get(part, 0) + 1

    def restless(self) -> list[Part]:
        """All that has gone to and fro more often than a hand that is letting go would take it."""
        turns = {part: trace.turns for part, trace in self.traces.items()} | self._flips
        return [part for part, count in turns.items() if count >= RESTLESS_TURNS]

    @property
    def has_an_axis_moved(self) -> bool:
        return bool(self._moved())

    @property
    def is_an_axis_moving(self) -> bool:
        return any(not trace.is_still for trace in self._moved().values())

    @property
    def has_a_button_moved(self) -> bool:
        return bool(self._flips)

    def swing(self, least: float = LEAST_SWING, wants_centred: bool = False) -> Swing | None:
        """A hand or foot moves several axes at a time, so only the largest movement counts."""

        def size(trace: Trace) -> float:
            return trace.span * (TOE_WEIGHT if wants_centred and trace.began_at_an_end else 1)

        moved = self._moved()
        for part, trace in moved.items():
            if trace.has_gone_out_and_back(least) and not any(
                size(other) > size(trace) and _began_together(other, trace)
                for other in moved.values()
            ):
                return Swing(part, trace.rest, trace.peak, trace.jitter)
        return None

    def tap(self) -> Tap | None:
        if self._quiet_steps >= TAP_ENDS_STEPS:
            for part, flips in self._flips.items():
                if flips % 2 == 0 and not self._is_closed[part]:
                    return Tap(part, flips // 2)
        return None

    def flip(self) -> Flip | None:
        if not self._flips or self._quiet_steps < LATCHED_STEPS:
            return None
        closed = next((part for part in self._flips if self._is_closed[part]), None)
        opened = (part for part in self._flips if not self._is_closed[part])
        return Flip(
            next((one for one in opened if not closed or one.seat is closed.seat), None), closed
        )

    def _moved(self) -> dict[Part, Trace]:
        traces = self.traces.items()
        return {part: trace for part, trace in traces if trace.left_at_step and not trace.is_noise}

    def _parts(self, seat: Seat, names: Collection[str], is_analog: bool) -> Iterator[Part]:
        parts = (Part(seat, name, is_analog) for name in names)
        return (part for part in parts if part not in self._ignored)


def _began_together(one: Trace, other: Trace) -> bool:
    return abs((one.left_at_step or 0) - (other.left_at_step or 0)) < TOGETHER_STEPS
