"""A recording on disk. Only one page of it is in memory at a time, however long it is."""

import gzip
import io
import logging
import math
import zlib
from bisect import bisect_right
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from cockpit.columns import COLUMNS, Rows
from cockpit.recordings.recorder import is_gzipped
from cockpit.recordings.sheet import Sheet
from cockpit.recordings.times import in_minutes
from panels import Mistake

log = logging.getLogger(__name__)

PAGE_LETTERS = 32 * 1024  # about two seconds of flight
LONGEST_LINE = 32 * 1024
MOST_GB = 4  # of text, which is over two days of flight
MOST_STRANGERS_NAMED = 5


class Page(NamedTuple):
    start_s: float
    line: int
    position: int  # in the file


class Stretch(NamedTuple):
    from_s: float
    to_s: float


class Recording:
    """Opening it finds where each page begins. A page's cells are checked when it is read."""

    def __init__(self, path: Path, wanted: Collection[str] = COLUMNS) -> None:
        self.path = path
        self._pages: list[Page] = []
        with self._explaining_failure():
            binary = _Forgiving(path) if is_gzipped(path) else path.open("rb")
            self._file = io.TextIOWrapper(binary, "utf-8-sig", errors="replace")
        try:
            with self._explaining_failure():
                self._check_size(path.stat().st_size)
                self._sheet = Sheet(path, self._read_page(line=1), wanted)
                self._leaf_through()
        except BaseException:
            self.close()
            raise

    def __len__(self) -> int:
        return len(self._pages)

    def stretch(self, from_s: float | None, to_s: float | None) -> Stretch:
        """As much of it as there is."""
        first_s = self.start_s if from_s is None else max(from_s, self.start_s)
        last_s = self.end_s if to_s is None else min(to_s, self.end_s)
        if first_s > last_s:
            runs = f"{self.path} runs from {in_minutes(self.start_s)} to {in_minutes(self.end_s)}"
            raise Mistake(f"--from and --to leave nothing: {runs}.")
        return Stretch(first_s, last_s)

    def page_at(self, time_s: float) -> int:
        return max(bisect_right(self._pages, time_s, key=lambda page: page.start_s) - 1, 0)

    def rows(self, number: int) -> Rows:
        """Of one page, which has at least one."""
        page = self._pages[number]
        with self._explaining_failure():
            if self._file.tell() != page.position:  # a seek may unpack a .gz from its start
                self._file.seek(page.position)
            text = self._read_page(page.line)
        following = self._pages[number + 1 : number + 2]
        return self._sheet.rows(text, page.line, following[0].start_s if following else math.inf)

    def mention_strangers(self) -> None:
        """A misspelt column would otherwise be a needle that rests for no reason."""
        if names := self._sheet.strangers[:MOST_STRANGERS_NAMED]:
            listed = ", ".join(repr(name[:40]) for name in names)
            log.warning("%s: columns that are no reading are left out: %s.", self.path.name, listed)

    def close(self) -> None:
        self._file.close()

    def _leaf_through(self) -> None:
        sheet, pages, last_text, letters = self._sheet, self._pages, "", 0
        self._file.seek(0)
        for _ in range(sheet.header_line):
            self._file.readline()
        line, position = sheet.header_line + 1, self._file.tell()
        while text := self._read_page(line):
            if (start_s := sheet.first_time(text, line)) is not None:
                if pages and start_s < pages[-1].start_s:
                    sheet.rows(last_text, pages[-1].line, start_s)  # which finds the very row
                pages.append(Page(start_s, line, position))
                last_text = text
            line, position = line + text.count("\n"), self._file.tell()
            self._check_size(letters := letters + len(text))
        if not pages:
            raise sheet.mistake(sheet.header_line, "there is no row under the header.")
        self.start_s = pages[0].start_s
        self.end_s = float(sheet.rows(last_text, pages[-1].line, math.inf)[-1, 0])

    def _read_page(self, line: int) -> str:
        """A power cut can leave zeros in place of a file's end."""
        text, rest = self._file.read(PAGE_LETTERS), self._file.readline(LONGEST_LINE)
        if len(rest.rstrip("\0")) == LONGEST_LINE:
            line += text.count("\n")
            raise Mistake(f"{self.path}:{line}: this line is over {LONGEST_LINE:,} letters long.")
        return (text + rest).rstrip("\0")

    def _check_size(self, size_bytes: int) -> None:
        if size_bytes > MOST_GB * 1e9:
            raise Mistake(f"{self.path} is over the limit of {MOST_GB} GB. Split it.")

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except gzip.BadGzipFile, zlib.error:
            remedy = "If it is plain text, take .gz off its name."
            raise Mistake(f"{self.path} is not gzipped, or it is damaged. {remedy}") from None
        except OSError as error:
            reason = error.strerror or "it is not an ordinary file"
            raise Mistake(f"cannot read {self.path}: {reason}. Check the path.") from None


class _Forgiving(gzip.GzipFile):
    """It simply ends where it was cut short."""

    def read1(self, size: int = -1) -> bytes:
        try:
            return super().read1(size)
        except EOFError:
            return b""
