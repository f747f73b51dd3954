"""A jewelled lamp, above its caption."""

from pygame import Surface

from cockpit.screen.instruments.fittings import BLACK, STEEL, paint_caption, put
from cockpit.screen.instruments.placing import Spot
from cockpit.screen.paint.canvas import Canvas, Colour
from cockpit.screen.paint.inks import INKS, blend
from cockpit.screen.paint.lathe import Ring, turned
from cockpit.screen.scene import Scene
from panels.display import Display

LENS = 0.74  # of the collar's radius


class Lamp:
    def __init__(self, caption: str, display: Display, spot: Spot) -> None:
        self._caption, self._display, self._spot = caption, display, spot
        self._colour = INKS[display.colour]
        self._centre, self._radius = spot.at(0, -0.12), 0.225 * spot.size.real
        self._glow = turned(_lit(self._colour), self._radius)

    def paint(self, plate: Surface) -> None:
        width = self._spot.size.real
        put(plate, turned(_unlit(self._colour), self._radius), self._centre)
        paint_caption(plate, self._caption, self._spot.at(0, 0.26), 0.17 * width, 1.02 * width)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self._display.is_lit(scene.readings, scene.clock_s):
            canvas.stamp(self._glow, self._centre)


def _unlit(colour: Colour) -> tuple[Ring, ...]:
    dark = blend((10, 10, 10), colour, 0.2)
    return (
        Ring(0, dark, 0, 0.3),
        Ring(LENS - 0.02, dark, 65, 0.5),
        Ring(LENS, BLACK),
        Ring(LENS + 0.04, STEEL, -45, 0.6),
        Ring(0.88, STEEL, 10, 0.5),
        Ring(0.98, (60, 60, 58), 70, 0.6),
        Ring(1, BLACK, opacity=0.7),
        Ring(1.25, BLACK, opacity=0),
    )


def _lit(colour: Colour) -> tuple[Ring, ...]:
    """With the glow that it throws on its collar and the plate."""
    return (
        Ring(0, blend(colour, (255, 255, 255), 0.85)),
        Ring(0.42, blend(colour, (255, 255, 255), 0.15)),
        Ring(LENS - 0.02, blend(colour, BLACK, 0.15)),
        Ring(LENS + 0.04, colour, opacity=0.35),
        Ring(1.15, colour, opacity=0.16),
        Ring(1.8, colour, opacity=0),
    )
