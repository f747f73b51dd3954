"""A whole panel, fitted to a part of the window."""

import math
from enum import Enum, auto

import pygame
from pygame import Rect, Surface

from cockpit.screen.instruments import plate
from cockpit.screen.instruments.attitude import Attitude
from cockpit.screen.instruments.fittings import Fitting, Spot, off_flag, paint_screw
from cockpit.screen.instruments.gauge import Gauge, TurnAndSlip
from cockpit.screen.instruments.lamp import Lamp
from cockpit.screen.instruments.positions import Positions
from cockpit.screen.instruments.readout import Readout
from cockpit.screen.instruments.switch import Switch
from cockpit.screen.paint.canvas import Canvas, xy
from cockpit.screen.scene import Scene
from flight import Readings
from panels import Panel
from panels.arrangement import GAUGE_MM, Cell, arrange, bounds
from panels.display import Display
from panels.inputs import Input

GAUGES = {None: Gauge, "attitude": Attitude, "turn_and_slip": TurnAndSlip, "controls": Positions}
ALSO_READS = {"attitude": "pitch_deg", "turn_and_slip": "slip_deg"}
MARGIN = 0.02  # of the height
LARGEST_GAUGE = 0.72  # of the height, under the coaming


class Mount(Enum):
    ARCHED = auto()  # under the windscreen
    FLAT = auto()
    CUT_OUT = auto()  # behind a real panel: at true size, on black


class Dashboard:
    def __init__(self, panel: Panel, area: Rect, mount: Mount) -> None:
        self.area, self.mount = area, mount
        placed = list(zip(*_places(panel, area.size, mount), strict=True))
        self._fittings = [(cell, spot, _fitting(cell, spot)) for cell, spot in placed]

        if mount is Mount.CUT_OUT:
            sheet = Surface(area.size, depth=32)
        else:
            sheet = (plate.arched_plate if mount is Mount.ARCHED else plate.flat_plate)(area.size)
        if mount is Mount.ARCHED:
            _paint_fasteners(sheet, [spot for _, spot in placed])
        for *_, fitting in self._fittings:
            fitting.paint(sheet)
        self._pixels = pygame.image.tobytes(sheet, "BGRA")
        self._canvas = Canvas(area.size)

    def draw(self, surface: Surface, scene: Scene) -> None:
        canvas = self._canvas
        canvas.begin(self._pixels)
        if scene.is_stale:
            scene = scene._replace(readings=Readings())
        reported = {name: at for board in scene.boards for name, at in board.instruments.items()}
        for (name, item, *_), spot, fitting in self._fittings:
            fitting.draw(canvas, scene)
            if isinstance(item, Display) and _is_off(item, scene.readings):
                flag = off_flag(
                    int(max(0.27 * spot.size.real, 0.5 * spot.size.imag * (not item.dial)) + 1)
                )
                canvas.stamp(flag, spot.centre - 0.15j * spot.size.imag)
            if isinstance(fitting, Gauge) and math.isfinite(reported.get(name, math.nan)):
                fitting.draw_report(canvas, reported[name])
        canvas.show(surface, self.area.topleft, is_opaque=self.mount is not Mount.ARCHED)

    def switch_at(self, pixel: tuple[int, int]) -> str | None:
        """Its control."""
        for _, (centre, size), fitting in self._fittings:
            place = Rect(xy(centre - size / 2), xy(size)).move(self.area.topleft)
            if isinstance(fitting, Switch) and place.collidepoint(pixel):
                return fitting.control
        return None


def _fitting(cell: Cell, spot: Spot) -> Fitting:
    item, caption = cell.item, cell.item.caption(cell.name)
    if isinstance(item, Input):
        return Switch(caption, str(item.control), spot)
    assert isinstance(item, Display)
    if item.dial:
        return GAUGES[item.face](caption, item, item.dial, spot)
    return (Readout if item.digits else Lamp)(caption, item, spot)


def _is_off(display: Display, now: Readings) -> bool:
    return None in (
        now.get(display.reading),
        now.get(ALSO_READS.get(str(display.face), display.reading)),
    )


def _places(panel: Panel, size: tuple[int, int], mount: Mount) -> tuple[list[Cell], list[Spot]]:
    width, height = size
    cells = arrange(panel, aspect=width / height)
    if not cells:
        return [], []
    middle_mm, size_mm = bounds(cells)

    def spots(px_per_mm: float, origin: complex) -> list[Spot]:
        return [
            Spot(complex(*xy(origin + px_per_mm * cell.at)), px_per_mm * cell.size)
            for cell in cells
        ]

    if mount is Mount.CUT_OUT and panel.monitor_mm:
        return cells, spots(min(width / panel.monitor_mm[0], height / panel.monitor_mm[1]), 0)
    scale = (1 - 2 * MARGIN) * min(width / size_mm.real, height / size_mm.imag)
    if mount is not Mount.ARCHED:
        return cells, spots(scale, complex(width, height) / 2 - scale * middle_mm)

    # It shrinks until it clears the coaming, and then rises to the middle of the room that is left.
    scale = min(scale, LARGEST_GAUGE * height / GAUGE_MM[1])
    while True:
        origin = (
            complex(width / 2, (1 - MARGIN) * height - scale * size_mm.imag / 2) - scale * middle_mm
        )
        if (headroom := min(_headroom_px(spot, size) for spot in spots(scale, origin))) >= 0:
            return cells, spots(scale, origin - 0.5j * headroom)
        scale *= 0.98


def _headroom_px(spot: Spot, size: tuple[int, int]) -> float:
    across = (2 * abs(spot.centre.real - size[0] / 2) + 0.7 * spot.size.real) / size[0]
    coaming_px = size[1] * (plate.top_of_arch(across) + plate.COAMING + MARGIN)
    return float(spot.centre.imag - spot.size.imag / 2 - coaming_px)


def _paint_fasteners(sheet: Surface, spots: list[Spot]) -> None:
    """Along the coaming, wherever there is room."""
    width, height = sheet.size
    for step in range(-7, 8):
        across = step / 7.25
        at = complex(
            (1 + across) * width / 2, height * (plate.top_of_arch(across) + 1.9 * plate.COAMING)
        )
        offsets = [(at - centre, size / 2 + 0.03 * height * (1 + 1j)) for centre, size in spots]
        if all(abs(by.real) > half.real or abs(by.imag) > half.imag for by, half in offsets):
            paint_screw(sheet, at, 0.013 * height)
