"""A number in seven-segment digits, under its caption."""

import re
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from cockpit.screen.lamp import COLOURS, UNLIT, paint_frame
from cockpit.screen.paint import DIM_INK, OVERSAMPLING, Rgb, blend, clear_surface, lettering, put
from flight import Readings
from panels import Instrument

# Each runs between two corners of a figure that is 1 wide and 2 high.
SEGMENTS = {
    "a": ((0, 0), (1, 0)),
    "b": ((1, 0), (1, 1)),
    "c": ((1, 1), (1, 2)),
    "d": ((0, 2), (1, 2)),
    "e": ((0, 1), (0, 2)),
    "f": ((0, 0), (0, 1)),
    "g": ((0, 1), (1, 1)),
}
NUMERALS = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg"
LIT = {**dict(zip("0123456789", NUMERALS.split(), strict=True)), "-": "g", "H": "bcefg", "L": "def"}
DIGIT_ASPECT = 0.68


class Readout:
    def __init__(self, instrument: Instrument, title: str, cell: Rect) -> None:
        self._instrument = instrument
        self._title = title
        self._rect = rect = cell.scale_by(0.94, 0.9)
        widest = 0.86 * rect.width / instrument.digits
        self._digit_height = max(int(min(0.5 * rect.height, widest / DIGIT_ASPECT)), 2)

    def paint(self, background: Surface) -> None:
        large = clear_surface([OVERSAMPLING * side for side in self._rect.size])
        paint_frame(large)
        caption = lettering(self._title, int(0.26 * large.height), DIM_INK, int(0.8 * large.width))
        put(large, caption, center=(large.width / 2, 0.2 * large.height))
        background.blit(pygame.transform.smoothscale(large, self._rect.size), self._rect)

    def draw(self, surface: Surface, readings: Readings, time_s: float) -> None:
        colour = COLOURS[self._instrument.colour]
        characters = re.findall(r".\.?", self._instrument.figure(readings))
        for place, character in enumerate(characters):
            image = _digit(character, self._digit_height, colour)
            across = (place - (len(characters) - 1) / 2) * image.width
            put(
                surface, image, center=Vector2(across, 0.11 * self._rect.height) + self._rect.center
            )


@lru_cache(maxsize=256)
def _digit(character: str, height_px: int, colour: Rgb) -> Surface:
    size = Vector2(round(DIGIT_ASPECT * height_px), height_px)
    large = clear_surface(size * OVERSAMPLING)
    unit, dark = 0.42 * large.height, blend(UNLIT, colour, 0.06)

    def placed(point: Vector2) -> Vector2:
        return unit * Vector2(0.28 + 0.9 * point.x + 0.08 * (1 - point.y), 0.19 + point.y)

    for name, ends in SEGMENTS.items():
        start, end = map(Vector2, ends)
        along, aside = 0.13 * (end - start), 0.13 * (end - start).rotate(90)
        start, end = start + along / 3, end - along / 3
        outline = [start, start + along + aside, end - along + aside]
        outline += [end, end - along - aside, start + along - aside]
        ink = colour if name in LIT.get(character[0], "") else dark
        pygame.draw.polygon(large, ink, [placed(point) for point in outline])
    ink = colour if character.endswith(".") else dark
    pygame.draw.circle(large, ink, placed(Vector2(1.36, 1.98)), 0.17 * unit)
    return pygame.transform.smoothscale(large, size)
