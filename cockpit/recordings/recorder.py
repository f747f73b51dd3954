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
        self._has_failed = False
        self._queue: SimpleQueue[Step | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._write, name="recorder")
        self._thread.start()

    def show(self, step: Step) -> None:
        if self._steps % STEPS_PER_ROW == 0 and not self._has_failed:
            self._queue.put(step)
        self._steps += 1

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _write(self) -> None:
        try:
            with self._file as file:
                writer = csv.writer(file)
                writer.writerow(COLUMNS)
                for row, step in enumerate(iter(self._queue.get, None)):
                    writer.writerow(map(_cell, row_of(step)))
                    if row % ROWS_PER_FLUSH == 0:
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
