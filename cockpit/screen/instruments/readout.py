"""A number in seven-segment digits, above its caption."""

import re
from functools import lru_cache

import numpy as np
from pygame import Surface

from cockpit.screen.instruments.fittings import paint_caption, put
from cockpit.screen.instruments.placing import Spot
from cockpit.screen.paint.canvas import Canvas, Colour, xy
from cockpit.screen.paint.inks import INKS, blend
from cockpit.screen.paint.lettering import plaque
from cockpit.screen.scene import Scene
from panels.display import Display

# Each runs between two corners of a figure that is 1 wide and 2 high.
SEGMENTS = {
    "a": (0, 1),
    "b": (1, 1 + 1j),
    "c": (1 + 1j, 1 + 2j),
    "d": (2j, 1 + 2j),
    "e": (1j, 2j),
    "f": (0, 1j),
    "g": (1j, 1 + 1j),
}
SEGMENT = np.array((0.05, 0.17 + 0.11j, 0.83 + 0.11j, 0.95, 0.83 - 0.11j, 0.17 - 0.11j))
NUMERALS = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg"
LIT = {**dict(zip("0123456789", NUMERALS.split(), strict=True)), "-": "g", "H": "bcefg", "L": "def"}
DIGIT_ASPECT = 0.68
FILTER = (9, 9, 10)


class Readout:
    def __init__(self, caption: str, display: Display, spot: Spot) -> None:
        self._caption, self._display, self._spot = caption, display, spot
        self._centre = spot.centre - 0.15j * spot.size.imag
        self._digit_px = max(int(0.44 * spot.size.imag), 2)

    def paint(self, plate: Surface) -> None:
        width, height = self._spot.size.real, self._spot.size.imag
        window = complex(0.94 * width, 0.6 * height)
        for grown, drop, colour in (
            (0.07, 0.02, (84, 85, 84)),
            (0.06, 0, (26, 27, 28)),
            (0, 0, FILTER),
        ):
            frame = plaque(xy(window + (1 + 1j) * grown * height), colour, 0.08 * height)
            put(plate, frame, self._centre + 1j * drop * height)
        below = self._spot.centre + 0.33j * height
        paint_caption(plate, self._caption, below, 0.215 * height, width)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        characters = re.findall(r".\.?", self._display.figure(scene.readings))
        for place, character in enumerate(characters):
            image = _digit(character, self._digit_px, INKS[self._display.colour])
            left = round(self._centre.real - len(characters) * image.width / 2)
            canvas.stamp(
                image, complex(left + place * image.width + image.width // 2, self._centre.imag)
            )


@lru_cache(maxsize=256)
def _digit(character: str, height_px: int, colour: Colour) -> Surface:
    image = Surface((round(DIGIT_ASPECT * height_px), height_px), depth=32)
    image.fill(FILTER)
    canvas, dark, unit = Canvas.over(image), blend(FILTER, colour, 0.08), 0.42 * height_px
    for name, (start, end) in SEGMENTS.items():
        points = start + (end - start) * SEGMENT
        slanted = 0.34 + 0.9 * points.real - 0.08 * points.imag + 1j * (0.19 + points.imag)
        canvas.fill(unit * slanted, colour if name in LIT.get(character[0], "") else dark)
    canvas.disc(unit * (1.42 + 2.16j), 0.12 * unit, colour if character.endswith(".") else dark)
    return canvas.finished()
