"""A panel's input, as a toggle, a button or a knob. It shows where its control stands."""

from functools import cache

import numpy as np
from pygame import Surface

from cockpit.screen.instruments.fittings import BLACK, ENAMEL, STEEL, paint_caption, put
from cockpit.screen.instruments.placing import Spot
from cockpit.screen.paint.canvas import Canvas, Colour
from cockpit.screen.paint.inks import DIM, LUMINOUS, SHADOW
from cockpit.screen.paint.lathe import Ring, turned
from cockpit.screen.paint.lettering import lettering
from cockpit.screen.scene import Scene
from flight.controls import TRAVEL
from panels.inputs import Touch
from panels.outlines import bar, mirrored, polar

DANGEROUS = ("rocket", "eject")
KNOB_SWEEP_DEG = 270
CHROME = (190, 192, 190)
NUT = (
    Ring(0, (10, 10, 10)),
    Ring(0.42, (10, 10, 10)),
    Ring(0.46, STEEL, -50, 0.6),
    Ring(0.62, STEEL, 45, 0.6),
    Ring(0.66, (70, 70, 68), -10, 0.3),
    Ring(0.86, (104, 104, 100), 8, 0.3),
    Ring(0.98, (70, 70, 68), 65, 0.6),
    Ring(1, BLACK, opacity=0.7),
    Ring(1.3, BLACK, opacity=0),
)
TIP = (Ring(0, CHROME, 0, 0.8), Ring(0.92, STEEL, 75, 0.8), Ring(1, STEEL, 80, opacity=0))
BAT = np.array(mirrored(0.085 - 0.26j, 0.045))  # pointing up, in widths of the switch's place


class Switch:
    def __init__(self, caption: str, control: str, spot: Spot) -> None:
        self._caption, self.control, self._spot = caption, control, spot
        self._touch = Touch.suiting(control)
        self._centre, self._width = spot.at(0, -0.08), spot.size.real

    def paint(self, plate: Surface) -> None:
        width = self._width
        put(plate, turned(NUT, width * (0.2 if self._touch is Touch.FLIP else 0.32)), self._centre)
        if self._touch is Touch.FLIP:
            put(plate, lettering("ON", 0.14 * width, DIM), self._spot.at(0.29, -0.33))
        paint_caption(plate, self._caption, self._spot.at(0, 0.44), 0.17 * width, 1.02 * width)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        centre, width = self._centre, self._width
        position = float(getattr(scene.controls, self.control))
        if self._touch is Touch.FLIP:
            bat = width * BAT * (1 if position else -1)
            canvas.fill(centre + bat + (0.05 + 0.06j) * width, SHADOW)
            canvas.fill(centre + bat, STEEL)
            canvas.fill(centre + 0.4 * bat.real + 1j * bat.imag - 0.015 * width, CHROME)
            canvas.stamp(turned(TIP, 0.1 * width), centre + 1j * bat[0].imag)
        elif self._touch is Touch.PUSH:
            colour = (176, 36, 28) if self.control in DANGEROUS else (52, 53, 55)
            canvas.stamp(turned(_cap(colour, is_pressed=position > 0), 0.24 * width), centre)
        else:
            lowest = TRAVEL[self.control].lowest
            clock_deg = KNOB_SWEEP_DEG * ((position - lowest) / (1 - lowest) - 0.5)
            canvas.disc(centre, 0.27 * width, ENAMEL)
            tip = polar(clock_deg, 0.27 * width)
            canvas.fill(bar(centre + tip / 4, centre + tip, 0.045 * width), LUMINOUS)


@cache
def _cap(colour: Colour, is_pressed: bool) -> tuple[Ring, ...]:
    face = Ring(0.7, colour, -38, 0.1) if is_pressed else Ring(0.7, colour, 18, 0.35)
    rim = Ring(0.92, BLACK) if is_pressed else Ring(0.95, colour, 70, 0.5)
    return Ring(0, colour, 0, 0.1), face, rim, Ring(1, BLACK), Ring(1.05, BLACK, opacity=0)
