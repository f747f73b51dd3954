"""All of a panel's boards, as one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager

from cockpit.clock import Clock
from cockpit.link.board import Board
from cockpit.link.feed import Feed, open_feed
from cockpit.link.layout import Layout
from cockpit.link.moved import ask_about_moved_boards
from cockpit.link.outlets import Outlet, assign_outlets
from cockpit.link.ports import is_simulated
from cockpit.link.roster import Roster
from cockpit.link.status import Status
from cockpit.loop import Step
from panels import Panel
from panels.display import Values


class Fleet:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._roster = Roster()
        self._feeds: list[Feed] = []  # replaced whole, so any thread may read it
        self._ever_opened: list[Feed] = []

    @property
    def boards(self) -> dict[str, Board]:
        return {feed.board.layout.name: feed.board for feed in self._feeds}

    @property
    def statuses(self) -> dict[str, Status]:
        return {name: board.status for name, board in self.boards.items()}

    def inputs(self) -> dict[str, float]:
        """Nobody can touch a board that only stands in for a missing one."""
        return {**feed.board.inputs for feed in self._feeds if feed.board.outlet.is_chosen}

    def show(self, step: Step) -> None:
        self.offer(step.readings)

    def offer(self, values: Values) -> None:
        for feed in self._feeds:
            feed.offer(values)

    def open(self, panel: Panel, outlets: Mapping[str, Outlet]) -> None:
        self._feeds = [self._open(Layout(panel, name), outlet) for name, outlet in outlets.items()]

    def prepare(self, panel: Panel) -> Callable[[], None]:
        """Do all that is slow in changing to another panel, and give the quick rest of it.

        A board that the panel still has keeps its port. Any other is found as at the start.
        """
        layouts = {name.lower(): Layout(panel, name) for name in panel.boards}
        kept = [feed for feed in self._feeds if _can_stay(feed.board, layouts)]
        staying = {feed.board.layout.name.lower() for feed in kept}
        newcomers = {name: one for name, one in panel.boards.items() if name.lower() not in staying}
        outlets = assign_outlets(panel.model_copy(update={"boards": newcomers}), [], self._clock)
        joining = [self._open(layouts[name.lower()], outlet) for name, outlet in outlets.items()]

        def change() -> None:
            for feed in self._feeds:
                if feed in kept:
                    feed.board.seat.refit(layouts)
                else:
                    feed.retire()
            self._feeds = kept + joining

        return change

    def close(self) -> None:
        """All the real boards go to rest at once."""
        for feed in self._ever_opened:
            feed.retire()
        for feed in self._ever_opened:
            feed.close()

    def _open(self, layout: Layout, outlet: Outlet) -> Feed:
        self._ever_opened.append(open_feed(layout, outlet, self._roster, self._clock))
        return self._ever_opened[-1]


@contextmanager
def open_fleet(panel: Panel, outlets: Mapping[str, Outlet], clock: Clock) -> Iterator[Fleet]:
    with closing(Fleet(clock)) as fleet:
        fleet.open(panel, outlets)
        yield fleet


def find_outlets(panel: Panel, ports: Sequence[str], clock: Clock) -> dict[str, Outlet]:
    """It may ask the user."""
    outlets = assign_outlets(panel, ports, clock)
    ask_about_moved_boards(outlets)
    return outlets


def _can_stay(board: Board, layouts: Mapping[str, Layout]) -> bool:
    """A simulated board cannot become one of another type."""
    layout = layouts.get(board.layout.name.lower())
    if layout is None:
        return False
    return layout.hardware == board.layout.hardware or not is_simulated(board.url)
