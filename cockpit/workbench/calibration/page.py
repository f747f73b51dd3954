"""Each needle in turn, and each of its marks: the keys, and what is on the screen."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from cockpit.link.board import Board
from cockpit.link.fleet import Fleet
from cockpit.splicing import number
from cockpit.workbench.calibration.jigs import CARRIER, Jig, StepperJig
from cockpit.workbench.calibration.saving import in_words, save
from cockpit.workbench.widgets import Widgets
from flight import STEP_S
from flight.limits import clamp
from panels import Instrument, Mistake, Panel

SET_UP_S = 0.15  # a jig may need its board set up afresh, and no key is lost for that
JOGS = {"KEY_RIGHT": 1, "KEY_LEFT": -1, "KEY_UP": 10, "KEY_DOWN": -10}


def bare(panel: Panel) -> Panel:
    """With nothing wired, so that setting up one needle afresh disturbs no other."""
    return panel.model_copy(update={"instruments": {}, "inputs": {}})


class CalibrationPage:
    focus = None

    def __init__(
        self,
        path: Path,
        panel: Panel,
        jigs: dict[str, Jig],
        more_marks: Sequence[float],
        fleet: Fleet,
        widgets: Widgets,
    ) -> None:
        self.is_over = False
        self.outcomes: list[str] = []
        self.has_failed = False
        self._path, self._panel, self._fleet, self._widgets = path, panel, fleet, widgets
        self._waiting, self._more_marks = iter(jigs.items()), list(more_marks)
        self._posed: Instrument | None = None
        self._unready_s = math.inf
        self._next_needle()

    def step(self) -> None:
        posed, value = self._jig.pose(self._position)
        if posed != self._posed:
            self._posed = posed
            alone = bare(self._panel).model_copy(update={"instruments": {self._name: posed}})
            self._fleet.prepare(alone)()
        self._fleet.offer({CARRIER: value})
        self._unready_s = 0.0 if self._board.is_well else self._unready_s + STEP_S

    def press(self, key: str) -> None:
        self._remark = ""
        if key in JOGS and self._is_following:
            self._jog(JOGS[key])
        elif key == "KEY_ENTER" and self._is_following:
            self._accept()
        elif key in ("KEY_BACKSPACE", "KEY_DELETE") and self._found:
            _, self._position = self._found.popitem()
        elif key.lower() == "r" and isinstance(self._jig, StepperJig):
            self._begin(self._jig.reversed())
        elif key.lower() == "s":
            self._next_needle()
        elif key == "KEY_ESCAPE" or key.lower() == "q":
            self.is_over = True

    def heading(self) -> Iterator[str]:
        widgets, unit = self._widgets, self._instrument.unit_in_words
        prompt = f"Bring the needle of '{self._name}' to {number(self._mark)} {unit}."
        yield from widgets.paragraph(prompt, "bold_yellow")
        yield widgets.keys({"Left Right": "a little", "Down Up": "more", "Enter": "it is there"})
        reverse = {"R": "reverse"} if isinstance(self._jig, StepperJig) else {}
        yield widgets.keys({"Backspace": "go back", **reverse, "S": "skip it", "Esc": "quit"})

    def body(self) -> Iterator[str]:
        widgets, jig = self._widgets, self._jig
        low, high = jig.limits
        for mark in sorted(self._marks):
            position = self._position if mark == self._mark else self._found.get(mark)
            line = f"{'>' if mark == self._mark else ' '} {number(mark):>8}  "
            if position is not None:
                line += f"{widgets.bar((position - low) / (high - low))}{position:z.1f}{jig.unit}"
            yield line
        yield ""
        yield from widgets.board(self._board)
        yield "The needle follows the keys." if self._is_following else "Wait for the needle."
        yield from widgets.paragraph(self._remark, "bold_yellow")
        yield from widgets.paragraph(jig.caution, "bright_black")
        for outcome in self.outcomes:
            yield from widgets.paragraph(outcome, "bright_black")

    @property
    def _mark(self) -> float:
        return self._marks[min(len(self._found), len(self._marks) - 1)]

    @property
    def _board(self) -> Board:
        return self._fleet.boards[self._panel.board_of(self._instrument.output)]

    @property
    def _is_following(self) -> bool:
        """If not, keys do nothing, or the needle would leap once its board was back."""
        return self._unready_s < SET_UP_S

    def _next_needle(self) -> None:
        if following := next(self._waiting, None):
            self._name, jig = following
            self._instrument = jig.instrument
            self._begin(jig)
        else:
            self.is_over = True

    def _begin(self, jig: Jig) -> None:
        self._jig, self._marks, self._remark = jig, jig.marks(self._more_marks), ""
        self._unready_s = math.inf
        self._found: dict[float, float] = {}
        self._position = jig.guess(self._mark, self._found)

    def _jog(self, jogs: int) -> None:
        wanted = self._position + jogs * self._jig.fine
        self._position = clamp(wanted, *self._jig.limits)
        self._remark = self._jig.at_limit * (self._position != wanted)

    def _accept(self) -> None:
        if objection := self._jig.objection(self._mark, self._position, self._found):
            self._remark = objection
            return
        self._found[self._mark] = self._position
        if len(self._found) < len(self._marks):
            self._position = self._jig.guess(self._mark, self._found)
        else:
            self._save()
            self._next_needle()

    def _save(self) -> None:
        name, calibration = self._name, self._jig.calibration(self._found)
        found = in_words(self._instrument, calibration)
        if not found:
            self.outcomes.append(f"'{name}' was right already.")
            return
        try:
            save(self._path, name, self._instrument, calibration)
        except Mistake as mistake:
            self.has_failed = True
            self.outcomes.append(f"Not saved: {mistake}\nFor '{name}', type in: {found}")
        else:
            self.outcomes.append(f"Saved '{name}' to {self._path}: {found}")
