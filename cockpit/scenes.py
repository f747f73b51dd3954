"""Gathering what the window shows from every part of a session."""

from dataclasses import dataclass, field

from cockpit.arrivals import Arrivals
from cockpit.clock import Clock
from cockpit.link.board import Board
from cockpit.link.fleet import Fleet
from cockpit.link.ports import is_simulated
from cockpit.link.status import State
from cockpit.loop import Step
from cockpit.notices import RecentNotices
from cockpit.screen.scene import BoardNews, Scene
from cockpit.screen.views import View
from cockpit.sources.source import Source


@dataclass
class Scenes:
    source: Source
    fleet: Fleet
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
            self.source.settings,
            self.arrivals.last,
            tuple(_news(board, view) for board in self.fleet.boards.values()),
            tuple(self.notices.current()),
            self.source.question,
            self.source.guide,
            self.source.banner,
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
