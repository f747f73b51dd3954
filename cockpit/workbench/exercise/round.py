"""Every wired instrument at its drill."""

import math
from collections.abc import Sequence

from cockpit.link.fleet import Fleet
from cockpit.link.status import State
from cockpit.workbench.exercise.drills import DRILLS, Drill, LampDrill
from panels import Mistake, Panel
from panels.mistake import named

ON_OR_OFF = {"on": "1", "off": "0"}


class Round:
    def __init__(self, panel: Panel, holds: Sequence[str] = ()) -> None:
        """A hold is NAME=VALUE."""
        self.drills: dict[str, Drill] = {
            name: DRILLS[instrument.form](name, instrument)
            for name, instrument in panel.instruments.items()
            if instrument.output
        }
        if not (self.drills or panel.wired_inputs):
            raise Mistake(
                f"the panel '{panel.name}' is on the screen only, so it has nothing to test. "
                "Give an instrument an `output`."
            )
        posed = {name: drill.posed for name, drill in self.drills.items()}
        self.panel = panel.model_copy(update={"instruments": posed})
        lamps = [drill for drill in self.drills.values() if isinstance(drill, LampDrill)]
        for turn, lamp in enumerate(lamps):
            lamp.turn, lamp.turns = turn, len(lamps)
        for hold in holds:
            self._hold(hold)

    def plan(self, fleet: Fleet, time_s: float) -> dict[str, float]:
        """What each is to show now."""
        statuses = fleet.statuses.values()
        reported = {**status.instruments for status in statuses}
        for name, drill in self.drills.items():
            drill.step(time_s, reported.get(name, math.nan))
        return {name: drill.value for name, drill in self.drills.items()}

    def is_under_way(self, fleet: Fleet) -> bool:
        """Whether more is to be expected, with no help from the user."""
        boards = fleet.boards
        ready = {name: board for name, board in boards.items() if board.is_ready}
        starting = State.CONNECTING, State.CONNECTED
        if any(boards[name].condition.state in starting for name in boards.keys() - ready):
            return True
        for drill in self.drills.values():
            board = None if drill.is_done else ready.get(self.panel.board_of(drill.posed.output))
            if board and (not board.condition.advice or math.isfinite(drill.reported)):
                return True
        return False

    def _hold(self, option: str) -> None:
        name, _, text = option.rpartition("=")
        if not name:
            raise Mistake(f"--hold {option}: give a name and a value, as in --hold airspeed=200.")
        drill = self.drills[named("wired instrument", name.strip(), self.drills)]
        low, high = drill.limits
        words = ON_OR_OFF if isinstance(drill, LampDrill) else {}
        try:
            value = float(words.get(text.strip().lower(), text))
        except ValueError:
            value = math.nan
        if isinstance(drill, LampDrill) and value not in (0, 1):
            raise Mistake(f"--hold {option}: a lamp is on or off.")
        if not low <= value <= high:
            raise Mistake(f"--hold {option}: expected a number from {low:.8g} to {high:.8g}.")
        drill.value = drill.held = value
