"""Where each instrument and switch goes on a panel, in millimetres."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from panels.display import Display, Form
from panels.placed import Placed
from panels.schema import Panel

GAUGE_MM = (80, 80)  # the common size of a real one
LAMP_MM = (38, 30)
INPUT_MM = (38, 42)
DIGIT_MM = (10, 30)
GAP_MM = 4
MOST_GAUGE_ROWS = 20


class Cell(NamedTuple):
    name: str
    item: Placed
    at: complex  # its middle: real to the right, and imaginary down
    size: complex

    def moved(self, by: complex) -> Cell:
        return self._replace(at=self.at + by)

    def transposed(self) -> Cell:
        return self._replace(at=1j * self.at.conjugate(), size=1j * self.size.conjugate())


def arrange(panel: Panel, aspect: float) -> list[Cell]:
    """To fill a space that many times as wide as it is high, wherever `at_mm` leaves a choice."""
    cells = [
        Cell(name, item, complex(*item.at_mm or ()), _size_of(item))
        for _, name, item in panel.on_screen()
    ]
    placed = [cell for cell in cells if cell.item.at_mm]
    free = [cell for cell in cells if not cell.item.at_mm]

    def height_needed(layout: list[Cell]) -> float:
        size = bounds(layout)[1]
        return max(size.imag, size.real / aspect)

    return min((_beside(placed, block) for block in _blocks(free)), key=height_needed)


def bounds(cells: Sequence[Cell]) -> tuple[complex, complex]:
    """The middle and the size of the box around them."""
    corners = [cell.at + side * cell.size / 2 for cell in cells for side in (-1, 1)] or [0j]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    low, high = complex(min(xs), min(ys)), complex(max(xs), max(ys))
    return (low + high) / 2, high - low


def _size_of(item: Placed) -> complex:
    if not isinstance(item, Display):
        size = complex(*INPUT_MM)
    elif item.form is Form.DIGITS:
        size = complex(DIGIT_MM[0] * max(item.digits + 1, 4), DIGIT_MM[1])
    else:
        size = complex(*GAUGE_MM if item.dial else LAMP_MM)
    return size * (item.size_mm or size.real) / size.real


def _blocks(cells: list[Cell]) -> Iterator[list[Cell]]:
    """The gauges in any number of rows, with the rest above and below them or to either side."""
    inputs = [cell for cell in cells if not isinstance(cell.item, Display)]
    displays = [(cell, cell.item.dial) for cell in cells if isinstance(cell.item, Display)]
    gauges = [cell for cell, dial in displays if dial]
    lamps = [cell for cell, dial in displays if not dial]
    for rows in range(1, min(len(gauges or cells), MOST_GAUGE_ROWS) + 1):
        width = _width_for(gauges or cells, rows)
        middle = _in_rows(gauges, width)
        yield _stacked([_in_rows(lamps, width), middle, _in_rows(inputs, width)])
        if gauges:
            height = bounds(middle)[1].imag + GAP_MM
            yield _beside(_in_columns(inputs, height), middle, _in_columns(lamps, height))
    if not cells:
        yield []


def _width_for(cells: list[Cell], rows: int) -> float:
    return sum(cell.size.real + GAP_MM for cell in cells[: math.ceil(len(cells) / rows)])


def _in_rows(cells: list[Cell], width: float) -> list[Cell]:
    rows: list[list[Cell]] = []
    room = 0.0
    for cell in cells:
        if (stride := cell.size.real + GAP_MM) > room + 1e-6:
            rows.append([])
            room = width
        rows[-1].append(cell)
        room -= stride
    return _stacked(_beside(*([cell] for cell in row)) for row in rows)


def _in_columns(cells: list[Cell], height: float) -> list[Cell]:
    return _transposed(_in_rows(_transposed(cells), height))


def _beside(*groups: list[Cell]) -> list[Cell]:
    """From left to right, with their middles level. The first stays where it is."""
    joined: list[Cell] = []
    edge = None
    for group in filter(None, groups):
        middle, size = bounds(group)
        at = middle if edge is None else edge + GAP_MM + size.real / 2
        joined += [cell.moved(at - middle) for cell in group]
        edge = at + size.real / 2
    return joined


def _stacked(groups: Iterable[list[Cell]]) -> list[Cell]:
    return _transposed(_beside(*map(_transposed, groups)))


def _transposed(cells: list[Cell]) -> list[Cell]:
    return [cell.transposed() for cell in cells]
