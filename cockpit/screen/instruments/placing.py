"""From a panel's millimetres to the window's pixels."""

from enum import Enum, auto
from typing import NamedTuple

from cockpit.screen.instruments import plate
from cockpit.screen.paint.canvas import xy
from panels import Panel
from panels.arrangement import GAUGE_MM, Cell, arrange, bounds

MARGIN = 0.02  # of the height
LARGEST_GAUGE = 0.72  # of the height, under the coaming


class Mount(Enum):
    ARCHED = auto()  # under the windscreen
    FLAT = auto()
    CUT_OUT = auto()  # behind a real panel: at true size, on black


class Spot(NamedTuple):
    centre: complex
    size: complex

    def at(self, right: float, down: float) -> complex:
        """From its middle, in shares of its width."""
        return self.centre + complex(right, down) * self.size.real

    def is_near(self, point: complex, within_px: float = 0) -> bool:
        offset, half = point - self.centre, self.size / 2
        return max(abs(offset.real) - half.real, abs(offset.imag) - half.imag) <= within_px


def place(panel: Panel, size: tuple[int, int], mount: Mount) -> list[tuple[Cell, Spot]]:
    width, height = size
    if not (cells := arrange(panel, aspect=width / height)):
        return []
    middle_mm, size_mm = bounds(cells)

    def spots(px_per_mm: float, middle: complex) -> list[tuple[Cell, Spot]]:
        centres = (complex(*xy(middle + px_per_mm * (cell.at - middle_mm))) for cell in cells)
        return [
            (cell, Spot(at, px_per_mm * cell.size)) for cell, at in zip(cells, centres, strict=True)
        ]

    if mount is Mount.CUT_OUT and panel.monitor_mm:
        scale = min(width / panel.monitor_mm[0], height / panel.monitor_mm[1])
        return spots(scale, scale * middle_mm)
    scale = (1 - 2 * MARGIN) * min(width / size_mm.real, height / size_mm.imag)
    if mount is not Mount.ARCHED:
        return spots(scale, complex(width, height) / 2)

    # It shrinks until it clears the coaming, and then rises to the middle of the room that is left.
    scale = min(scale, LARGEST_GAUGE * height / GAUGE_MM[1])
    while True:
        middle = complex(width / 2, (1 - MARGIN) * height - scale * size_mm.imag / 2)
        headroom_px = min(_headroom_px(spot, size) for _, spot in spots(scale, middle))
        if headroom_px >= 0:
            return spots(scale, middle - 0.5j * headroom_px)
        scale *= 0.98


def _headroom_px(spot: Spot, size: tuple[int, int]) -> float:
    across = (2 * abs(spot.centre.real - size[0] / 2) + 0.7 * spot.size.real) / size[0]
    coaming_px = size[1] * (plate.top_of_arch(across) + plate.COAMING + MARGIN)
    return float(spot.centre.imag - spot.size.imag / 2 - coaming_px)
