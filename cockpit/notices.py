"""Notices for the pilot are log records. They go to the console and to the window."""

import logging
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue
from textwrap import shorten
from typing import NamedTuple

from cockpit.clock import Clock

SHOWN_S = 6
MOST_SHOWN = 4
LONGEST_SHOWN = 280  # letters


class Notice(NamedTuple):
    text: str
    is_warning: bool


class RecentNotices(logging.Handler):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self._timed: deque[tuple[float, Notice]] = deque(maxlen=MOST_SHOWN)

    def emit(self, record: logging.LogRecord) -> None:
        first_line = record.getMessage().partition("\n")[0]  # the console has room for the rest
        notice = Notice(
            shorten(first_line, LONGEST_SHOWN, placeholder=" …"),
            is_warning=record.levelno > logging.INFO,
        )
        self._timed.append((self._clock.now_s(), notice))

    def current(self) -> list[Notice]:
        since_s = self._clock.now_s() - SHOWN_S
        return [notice for time_s, notice in self._timed.copy() if time_s > since_s]


@contextmanager
def collecting_notices(clock: Clock) -> Iterator[RecentNotices]:
    """The console is written by a thread, because a console can block."""
    queue: SimpleQueue[logging.LogRecord] = SimpleQueue()
    recent, to_console = RecentNotices(clock), QueueHandler(queue)
    listener = QueueListener(queue, logging.StreamHandler())
    logger = logging.getLogger("cockpit")
    logger.setLevel(logging.INFO)
    logger.addHandler(recent)
    logger.addHandler(to_console)
    listener.start()
    try:
        yield recent
    finally:
        logger.removeHandler(recent)
        logger.removeHandler(to_console)
        listener.stop()
