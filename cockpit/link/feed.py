"""Feeding a board from the loop, without ever making the loop wait."""

import math
import threading

from cockpit.clock import Clock, WallClock
from cockpit.link import ports
from cockpit.link.board import Board
from cockpit.link.layout import Layout
from cockpit.link.outlets import Outlet
from cockpit.link.roster import Roster, Seat
from panels.display import Values

FRAME_PERIOD_S = 1 / 110
CLOSE_TIMEOUT_S = 2.0


class Feed:
    """Sends a frame when one is due and the wire is free, and at once when a lamp changes."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._lit: list[bool] = []
        self._due_s = self._wire_free_s = -math.inf

    def offer(self, values: Values) -> None:
        now_s, layout = self.board.clock.now_s(), self.board.layout
        lit = [lamp.is_lit(values, now_s) for lamp in layout.lamps]
        busy_s = self._wire_free_s - now_s
        if now_s >= self._due_s and busy_s <= 0:
            self._due_s = max(self._due_s + FRAME_PERIOD_S, now_s + FRAME_PERIOD_S / 2)
        elif lit == self._lit or busy_s > layout.frame_s:  # a lamp queues behind one frame at most
            return
        self._lit = lit
        self._wire_free_s = now_s + max(busy_s, 0) + layout.frame_s
        self._deliver(values, now_s)

    def _deliver(self, values: Values, now_s: float) -> None:
        self.board.exchange(values, now_s)

    def retire(self) -> None:
        """It will be offered nothing more. This does not wait, as `close` does."""
        self.board.seat.give_up()

    def close(self) -> None:
        self.board.close()


class ThreadedFeed(Feed):
    """What may wait is left to a thread, which takes the newest readings and skips any it missed.

    That is opening and closing any real port, and every exchange with one that is not prompt.
    """

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._newest: tuple[Values, float] | None = None
        self._served: tuple[Values, float] | None = None
        self._is_retired = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._serve, name=board.layout.name, daemon=True)
        self._thread.start()

    def _deliver(self, values: Values, now_s: float) -> None:
        if self._served is self._newest and not self.board.may_wait:
            self.board.exchange(values, now_s)
        else:
            self._newest = values, now_s
            self._wake.set()

    def retire(self) -> None:
        super().retire()
        self._is_retired = True
        self._wake.set()

    def close(self) -> None:
        self.retire()
        self._thread.join(CLOSE_TIMEOUT_S)

    def _serve(self) -> None:
        while self._wake.wait():
            self._wake.clear()
            if self._is_retired:
                break
            if (newest := self._newest) and newest is not self._served:
                self.board.exchange(*newest)
                self._served = newest
        self.board.close()


def open_feed(layout: Layout, outlet: Outlet, roster: Roster, clock: Clock) -> Feed:
    """A simulated board keeps the loop's time. A real one keeps real time, whatever the loop's."""
    seat = Seat(roster if outlet.is_chosen else Roster(), layout, outlet.is_vouched_for)
    if ports.is_simulated(outlet.url):
        return Feed(Board(outlet, seat, clock))
    return ThreadedFeed(Board(outlet, seat, WallClock()))
