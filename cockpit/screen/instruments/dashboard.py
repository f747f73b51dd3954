"""A whole panel, in a part of the window."""

import math

import pygame
from pygame import Rect, Surface

from cockpit.screen.instruments import plate
from cockpit.screen.instruments.attitude import Attitude
from cockpit.screen.instruments.fittings import Fitting, off_flag, paint_screw
from cockpit.screen.instruments.gauge import Gauge, TurnAndSlip
from cockpit.screen.instruments.lamp import Lamp
from cockpit.screen.instruments.placing import Mount, Spot, place
from cockpit.screen.instruments.positions import Positions
from cockpit.screen.instruments.readout import Readout
from cockpit.screen.instruments.switch import Switch
from cockpit.screen.paint.canvas import Canvas
from cockpit.screen.scene import Scene
from flight import Readings
from panels import Panel
from panels.arrangement import Cell
from panels.display import Display
from panels.inputs import Input

GAUGES = {None: Gauge, "attitude": Attitude, "turn_and_slip": TurnAndSlip, "controls": Positions}
FASTENERS = [step / 7.25 for step in range(-7, 8)]  # from −1 at the left to 1 at the right


class Dashboard:
    def __init__(self, panel: Panel, area: Rect, mount: Mount) -> None:
        self._area, self._mount = area, mount
        placed = place(panel, area.size, mount)
        self._fittings = [(cell, spot, _fitting(cell, spot)) for cell, spot in placed]
        sheet = _sheet(area.size, mount, [spot for _, spot in placed])
        for *_, fitting in self._fittings:
            fitting.paint(sheet)
        self._pixels = pygame.image.tobytes(sheet, "BGRA")
        self._canvas = Canvas(area.size)

    def draw(self, surface: Surface, scene: Scene) -> None:
        canvas, reported = self._canvas, scene.reported
        canvas.begin(self._pixels)
        if scene.is_stale:
            scene = scene._replace(readings=Readings())
        for (name, item, *_), spot, fitting in self._fittings:
            fitting.draw(canvas, scene)
            if isinstance(item, Display) and None in map(scene.readings.get, item.readings):
                width_px = spot.size.imag * (0.3 if item.dial else 0.62)
                canvas.stamp(off_flag(int(width_px) + 1), spot.centre - 0.15j * spot.size.imag)
            if isinstance(fitting, Gauge) and math.isfinite(reported.get(name, math.nan)):
                fitting.draw_report(canvas, reported[name])
        canvas.show(surface, self._area.topleft, is_opaque=self._mount is not Mount.ARCHED)

    def switch_at(self, pixel: tuple[int, int]) -> str | None:
        """Its control."""
        point = complex(*pixel) - complex(*self._area.topleft)
        for _, spot, fitting in self._fittings:
            if isinstance(fitting, Switch) and spot.is_near(point):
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


def _sheet(size: tuple[int, int], mount: Mount, spots: list[Spot]) -> Surface:
    if mount is not Mount.ARCHED:
        return plate.flat_plate(size) if mount is Mount.FLAT else Surface(size, depth=32)
    sheet, (width, height) = plate.arched_plate(size), size
    for across in FASTENERS:
        down = plate.top_of_arch(across) + 1.9 * plate.COAMING
        at = complex((1 + across) * width / 2, down * height)
        if not any(spot.is_near(at, 0.03 * height) for spot in spots):
            paint_screw(sheet, at, 0.013 * height)
    return sheet
