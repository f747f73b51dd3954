"""Live on a terminal until the user quits, or else once through."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cockpit.clock import Metronome, SimulatedClock, WallClock
from cockpit.link.fleet import find_outlets, open_fleet
from cockpit.link.layout import checked_panel
from cockpit.link.ports import is_simulated
from cockpit.stopping import Stop
from cockpit.workbench.exercise.page import ExercisePage
from cockpit.workbench.exercise.round import Round
from cockpit.workbench.terminal import is_live, quiet_terminal, show_live
from cockpit.workbench.widgets import Widgets
from flight import STEP_S
from panels import Mistake

LONGEST_ROUND_S = 600  # a board that keeps failing might never finish


class Outcome(NamedTuple):
    summary: str
    is_well: bool


def exercise(
    panel_name: str, ports: Sequence[str], holds: Sequence[str], seconds: float | None, fast: bool
) -> Outcome:
    round_ = Round(checked_panel(panel_name), holds)
    clock = SimulatedClock() if fast else WallClock()
    outlets = find_outlets(round_.panel, ports, clock)
    if fast and not all(is_simulated(outlet.url) for outlet in outlets.values()):
        raise Mistake("a real board cannot keep up with --fast. Leave it out, or add --port sim://")
    terminal = quiet_terminal()
    with Stop() as stop, open_fleet(round_.panel, outlets, clock) as fleet:
        page = ExercisePage(round_, fleet, Widgets(terminal), seconds or math.inf)
        if is_live(terminal) and not fast:
            show_live(terminal, page)
        else:
            for time_s in Metronome(clock, STEP_S):
                page.step()
                is_through = time_s > LONGEST_ROUND_S or not round_.is_under_way(fleet)
                if stop.is_asked or page.is_over or (is_through and not seconds):
                    break
        is_well = all(board.is_well for board in fleet.boards.values())
        return Outcome("\n".join(page.summary()), is_well)
