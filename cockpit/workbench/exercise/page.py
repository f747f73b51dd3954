"""A line for each part: what it is told, and what its board reports."""

import math
from collections.abc import Iterator

from cockpit.link.fleet import Fleet
from cockpit.workbench.exercise.drills import Drill, NeedleDrill
from cockpit.workbench.exercise.round import Round
from cockpit.workbench.widgets import Widgets
from flight import STEP_S
from panels import inputs
from panels.parts import Part

NUDGES = {"KEY_RIGHT": 1, "KEY_LEFT": -1}
MOVES = {"KEY_DOWN": 1, "KEY_UP": -1}
STEPS_PER_PLAN = 2  # a little more often than a frame goes out
LONGEST_NAME = 20


class ExercisePage:
    def __init__(self, round_: Round, fleet: Fleet, widgets: Widgets, seconds: float) -> None:
        self.is_over = False
        self.focus = 0
        self._round, self._fleet, self._widgets, self._seconds = round_, fleet, widgets, seconds
        self._drills = list(round_.drills.values())
        self._inputs = round_.panel.wired_inputs
        parts = {name: drill.posed.output for name, drill in round_.drills.items()}
        named = [(name, part) for name, part in [*parts.items(), *self._inputs.items()] if part]
        width = min(max(len(name) for name, _ in named), LONGEST_NAME)
        pins_width = max(len(_pins(part)) for _, part in named)
        self._labels = [f"{name:{width}}  {_pins(part):{pins_width}}  " for name, part in named]
        self._steps = 0

    def step(self) -> None:
        if self._steps % STEPS_PER_PLAN == 0:
            self._values = self._round.plan(self._fleet, self._steps * STEP_S)
        self._fleet.offer(self._values)
        self._steps += 1
        self.is_over |= self._steps * STEP_S >= self._seconds

    def press(self, key: str) -> None:
        drill = self._drills[self.focus] if self.focus < len(self._drills) else None
        if key in MOVES:
            self.focus = (self.focus + MOVES[key]) % len(self._labels)
        elif key in NUDGES and drill:
            drill.nudge(NUDGES[key])
        elif key == " " and drill:
            drill.held = drill.value if drill.held is None else None
        elif key in ("KEY_ESCAPE", "q", "Q"):
            self.is_over = True

    def heading(self) -> Iterator[str]:
        keys = {"Up Down": "choose", "Left Right": "set", "Space": "hold or free", "Esc": "quit"}
        yield self._widgets.keys(keys)
        yield from self._boards()

    def body(self) -> Iterator[str]:
        states = [*map(self._live, self._drills), *self._sensed()]
        for row, (label, state) in enumerate(zip(self._labels, states, strict=True)):
            yield f"{'>' if row == self.focus else ' '} {label}{state}"

    def summary(self) -> Iterator[str]:
        yield from self._boards()
        states = [*map(_outcome, self._drills), *self._sensed()]
        yield from (f"  {label}{state}" for label, state in zip(self._labels, states, strict=True))

    def _boards(self) -> Iterator[str]:
        for board in self._fleet.boards.values():
            yield from self._widgets.board(board)

    def _live(self, drill: Drill) -> str:
        widgets, term = self._widgets, self._widgets.term
        told = drill.words(drill.value)
        note = term.yellow("  held") if drill.held is not None else ""
        if not math.isfinite(drill.reported):
            return term.bright_black("waiting") + note
        if not isinstance(drill, NeedleDrill):
            return widgets.lamp(f" {drill.words(drill.reported):3} ", drill.reported == 1) + note
        share = (drill.reported - drill.turn.rest_deg) / drill.turn.sweep_deg
        return f"{widgets.bar(share)}{drill.reported:z6.1f}°  {told}{note}"

    def _sensed(self) -> Iterator[str]:
        sensed = {
            name: value
            for board in self._fleet.boards.values()
            for name, value in board.inputs.items()
        }
        for name, part in self._inputs.items():
            if (value := sensed.get(name)) is None:
                yield "not reported"
            elif isinstance(part, inputs.Potentiometer):
                yield f"{self._widgets.bar(value)}{value:.0%} of its track"
            elif isinstance(part, inputs.Encoder):
                yield f"{value:+.0f} clicks"
            else:
                state = self._widgets.lamp("closed", True) if value % 2 else "open"
                yield f"{state}, {value:.0f} flips"


def _pins(part: Part) -> str:
    return f"{part.kind} on {','.join(wire.pin for wire in part.wires())}"


def _outcome(drill: Drill) -> str:
    if not drill.is_done:
        return "not finished" if math.isfinite(drill.reported) else "not reported"
    if drill.held is not None:
        angle = f", {drill.reported:z.1f}°" * isinstance(drill, NeedleDrill)
        return f"held at {drill.words(drill.held)}{angle}"
    if isinstance(drill, NeedleDrill):
        return f"swept from {drill.turn.rest_deg:g}° to {drill.turn.angles_deg[-1]:g}°"
    return drill.done_words
