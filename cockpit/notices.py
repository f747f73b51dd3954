"""Notices for the pilot are log records. They go to the console and to the window."""

import logging
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue
from time import time
from typing import NamedTuple

SHOWN_S = 6
MOST_SHOWN = 4


class Notice(NamedTuple):
    text: str
    is_warning: bool


class RecentNotices(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._records: deque[logging.LogRecord] = deque(maxlen=MOST_SHOWN)

    def emit(self, record: logging.LogRecord) -> None:
        self._records.append(record)

    def current(self) -> list[Notice]:
        return [
            Notice(record.getMessage(), record.levelno > logging.INFO)
            for record in self._records.copy()
            if time() - record.created < SHOWN_S
        ]


@contextmanager
def collecting_notices() -> Iterator[RecentNotices]:
    """The console is written by a thread, because a console can block."""
    queue: SimpleQueue[logging.LogRecord] = SimpleQueue()
    recent, handler = RecentNotices(), QueueHandler(queue)
    listener = QueueListener(queue, recent, logging.StreamHandler())
    logger = logging.getLogger("cockpit")
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    listener.start()
    try:
        yield recent
    finally:
        logger.removeHandler(handler)
        listener.stop()
