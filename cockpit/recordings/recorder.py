"""Writes a flight to a CSV file, from a thread of its own."""

import csv
import gzip
import logging
import math
import threading
from pathlib import Path
from queue import SimpleQueue
from typing import TextIO

from cockpit.columns import COLUMNS, row_of
from cockpit.loop import Step
from panels import Mistake

log = logging.getLogger(__name__)

STEPS_PER_ROW = 5  # 58 rows a second
ROWS_PER_FLUSH = 15  # a killed process loses no more than these


class Recorder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = _create(path)
        self._steps = 0
        self._batch: list[Step] = []
        self._has_failed = False
        self._queue: SimpleQueue[list[Step] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._write, name="recorder")
        self._thread.start()

    def show(self, step: Step) -> None:
        if self._steps % STEPS_PER_ROW == 0 and not self._has_failed:
            self._batch.append(step)
            if len(self._batch) == ROWS_PER_FLUSH:
                self._queue.put(self._batch)
                self._batch = []
        self._steps += 1

    def close(self) -> None:
        self._queue.put(self._batch)
        self._queue.put(None)
        self._thread.join()

    def _write(self) -> None:
        try:
            with self._file as file:
                writer = csv.writer(file)
                writer.writerow(COLUMNS)
                for batch in iter(self._queue.get, None):
                    writer.writerows(map(_cell, row_of(step)) for step in batch)
                    file.flush()
        except OSError as error:
            self._has_failed = True
            log.warning("The recording has stopped: %s: %s.", self._path, error.strerror)


def is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def _create(path: Path) -> TextIO:
    try:
        if is_gzipped(path):
            return gzip.open(path, "xt", newline="")
        return path.open("x", newline="")
    except FileExistsError:
        raise Mistake(f"--record {path}: it exists. Choose another name, or delete it.") from None
    except OSError as error:
        raise Mistake(f"--record {path}: {error.strerror}. Choose another place.") from None


def _cell(value: float) -> str:
    return f"{value:z.4f}".rstrip("0").rstrip(".") if math.isfinite(value) else ""
