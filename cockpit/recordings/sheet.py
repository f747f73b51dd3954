"""From the text of a recording to rows of numbers, however a spreadsheet has saved it."""

import csv
import math
import re
from array import array
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np

from cockpit.columns import AT, COLUMNS, Rows, conversions_for, is_absurd, why_absurd, within_range
from panels import Mistake

SEPARATORS = ",;\t"
TIME = "time_s"
SWAP_MARKS = str.maketrans(",.", ".,")  # so that a mark between thousands is never read as a point
MAY_BE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
WORDS = {"true": "1", "false": "0"}
# What a file that is no CSV looks like, once it has been read as text.
IMPOSTORS = {
    "PK\3\4": "this is a workbook. Save it as CSV.",
    "\x1f\ufffd": "this is gzipped. End its name with .gz.",
    "\ufffd\ufffd": "this is not UTF-8 text. Save it as CSV UTF-8.",
}


class Sheet:
    """What the first lines of a file tell about the rest."""

    def __init__(self, path: Path, opening: str, wanted: Collection[str]) -> None:
        self._path = path
        self.header_line, self._separator, header = self._find_header(opening)
        self._width = len(header)
        self.strangers = [name for name in header if name and name not in AT]
        known = [name for name in header if name in AT]
        if twice := next((name for name in known if known.count(name) > 1), None):
            raise self.mistake(self.header_line, f"there are two columns {twice}. Keep one.")
        if known == [TIME]:
            remedy = "Name the columns after readings, such as altitude_ft."
            raise self.mistake(self.header_line, f"no column is a reading. {remedy}")
        self._places = {name: header.index(name) for name in known if name in wanted}
        self._conversions = conversions_for(self._places)

        body = opening.split("\n", self.header_line)[self.header_line :]
        self._has_decimal_commas = self._find_decimal_mark("".join(body)) == ","

    def first_time(self, text: str, first_line: int) -> float | None:
        for line, cells in self._cells(text, first_line):
            if not math.isfinite(time_s := self._number(cells[self._places[TIME]], TIME, line)):
                raise self._timeless(line)
            return time_s
        return None

    def rows(self, text: str, first_line: int, until_s: float) -> Rows:
        """With every column. None may be later than `until_s`, at which the next text begins."""
        numbers, lines, places = array("d"), [], list(self._places.values())
        for line, cells in self._cells(text, first_line):
            lines.append(line)
            numbers.extend(self._numbers([cells[at] for at in places], line))
        rows = np.full((len(lines), len(COLUMNS)), np.nan)
        rows[:, [AT[name] for name in self._places]] = np.reshape(numbers, (-1, len(places)))

        for row, column in np.argwhere(is_absurd(rows))[:1]:
            reason = why_absurd(int(column), rows[row, column])
            raise self.mistake(lines[row], f"{COLUMNS[column]}: {reason}.")
        for [row] in np.argwhere(np.isnan(rows[:, 0]))[:1]:
            raise self._timeless(lines[row])
        for [row] in np.argwhere(np.diff(rows[:, 0], append=until_s) < 0)[:1]:
            remedy = f"Sort the rows by {TIME}."
            raise self.mistake(lines[row], f"the time goes back after this row. {remedy}")
        for wanted, known, factor in self._conversions:
            rows[:, wanted] = factor * rows[:, known]
        return within_range(rows)

    def mistake(self, line: int, message: str) -> Mistake:
        return Mistake(f"{self._path}:{line}: {message}")

    def _timeless(self, line: int) -> Mistake:
        return self.mistake(line, f"this row has no {TIME}. Fill it in, or delete the row.")

    def _find_header(self, opening: str) -> tuple[int, str, list[str]]:
        """A title may stand above it, or Excel's `sep=;`."""
        for start, advice in IMPOSTORS.items():
            if opening.startswith(start):
                raise self.mistake(1, advice)
        for line, text in enumerate(opening.lower().split("\n"), 1):
            separator = max(SEPARATORS, key=text.count)
            [cells] = csv.reader([text], delimiter=separator, skipinitialspace=True)
            if TIME in (names := [cell.strip() for cell in cells]):
                return line, separator, names
        remedy = f"A recording begins with the names of its columns, such as {TIME},altitude_ft."
        raise self.mistake(1, f"there is no column {TIME}. {remedy}")

    def _find_decimal_mark(self, body: str) -> str:
        rows = self._cells(body, self.header_line + 1)
        cells = [(line, row[at].strip()) for line, row in rows for at in self._places.values()]
        mark = max(".,", key="".join(cell for _, cell in cells).count)
        marked = [(line, cell) for line, cell in cells if mark in cell]
        is_usual = (self._separator, mark) == (",", ".")
        if marked and not is_usual and all(MAY_BE_THOUSANDS.fullmatch(cell) for _, cell in marked):
            line, cell = marked[0]
            whole = cell.replace(mark, "")
            remedy = f"Write {whole} with no mark between thousands, or else {cell}0."
            raise self.mistake(line, f"'{cell}' can be read in two ways. {remedy}")
        return mark

    def _cells(self, text: str, first_line: int) -> Iterator[tuple[int, list[str]]]:
        """Of each row that is not empty, with its line."""
        lines = text.split("\n")
        reader = csv.reader(lines, delimiter=self._separator, skipinitialspace=True)
        next_line = first_line
        for cells in reader:
            line, next_line = next_line, first_line + reader.line_num
            is_last = reader.line_num == len(lines)
            if is_last and next_line > line + 1:
                raise self.mistake(line, 'a quote (") opens here, and is not closed. Remove it.')
            if len(cells) < self._width:
                if is_last:
                    return  # the file was cut short in this row
                cells += [""] * (self._width - len(cells))
            elif "".join(cells[self._width :]).strip():
                remedy = "With decimal commas, separate the cells with semicolons."
                raise self.mistake(line, f"this row has more cells than the header. {remedy}")
            if cells[self._places[TIME]].strip():
                yield line, cells
            elif any(cells[at].strip() for at in self._places.values()):
                raise self._timeless(line)

    def _numbers(self, cells: list[str], line: int) -> list[float]:
        plain = (
            [cell.translate(SWAP_MARKS) for cell in cells] if self._has_decimal_commas else cells
        )
        try:
            numbers = [float(cell) if cell else math.nan for cell in plain]
        except ValueError:  # only now is it worth looking at each
            numbers = [self._number(*one, line) for one in zip(cells, self._places, strict=True)]
        return numbers

    def _number(self, cell: str, name: str, line: int) -> float:
        text = cell.strip().replace("\N{MINUS SIGN}", "-") or "nan"
        text = text.translate(SWAP_MARKS) if self._has_decimal_commas else text
        try:
            return float(WORDS.get(text.lower(), text))
        except ValueError:
            example = "1234,5" if self._has_decimal_commas else "1234.5"
            otherwise = "delete the row" if name == TIME else "leave it empty"
            remedy = f"Write a plain number such as {example}, with no mark between thousands"
            shown = "".join(char if char.isprintable() else " " for char in cell[:40])
            raise self.mistake(line, f"{name} is '{shown}'. {remedy}, or {otherwise}.") from None
