"""Gathering what the window shows from every part of a flight."""

from dataclasses import dataclass, field

from cockpit.arrivals import Arrivals
from cockpit.clock import Clock
from cockpit.controls.desk import Desk
from cockpit.keys import Guide
from cockpit.link.board import Board
from cockpit.link.fleet import Fleet
from cockpit.link.ports import is_simulated
from cockpit.link.status import State
from cockpit.loop import Step
from cockpit.notices import RecentNotices
from cockpit.screen.scene import BoardNews, Scene
from cockpit.screen.views import View
from flight import Simulator


@dataclass
class Scenes:
    simulator: Simulator
    fleet: Fleet
    desk: Desk | None
    notices: RecentNotices
    clock: Clock
    arrivals: Arrivals = field(default_factory=Arrivals)

    def of(self, step: Step, view: View) -> Scene:
        """From any thread."""
        return Scene(
            step.controls,
            step.readings,
            step.time_s,
            self.clock.now_s(),
            self.simulator.settings,
            self.arrivals.last,
            tuple(_news(board, view) for board in self.fleet.boards.values()),
            tuple(self.notices.current()),
            self.desk.joysticks.seating.question if self.desk else "",
            self.desk.guide if self.desk else Guide({}, {}),
        )


def _news(board: Board, view: View) -> BoardNews:
    state, advice = board.condition
    is_connected = state is State.CONNECTED
    label = "simulated" if is_connected and is_simulated(board.url) else state
    news = BoardNews(board.layout.name, board.url, label, advice, is_connected and not advice)
    if view is not View.BENCH:
        return news
    status = board.status
    return news._replace(
        frames=status.frames, bad_frames=status.bad_frames, instruments=status.instruments
    )
