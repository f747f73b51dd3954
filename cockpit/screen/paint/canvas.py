"""Shapes placed to a fraction of a pixel, which pygame's own drawing cannot do.

As in `panels.outlines`, a point is a complex number.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Self

import aggdraw
import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray
from pygame import Surface

type Colour = tuple[int, ...]  # red, green, blue and perhaps opacity
type Polygon = tuple[Sequence[float], int]  # x, y, x, y...; and its colour, packed


def xy(point: complex) -> tuple[int, int]:
    return round(point.real), round(point.imag)


def packed(colours: NDArray[Any], opacity: NDArray[Any] | float = 255) -> NDArray[np.uint32]:
    """Rows of red, green and blue, as the canvas stores its pixels."""
    channels = np.empty((len(colours), 4), np.uint8)
    channels[:, 2::-1], channels[:, 3] = np.minimum(colours, 255), opacity
    return np.asarray(channels.view("<u4")[:, 0])


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._draw = aggdraw.Draw("RGBA", size)  # given blue for red, as screens store it
        self._stamps: list[tuple[Surface, pygame.Rect]] = []

    @classmethod
    def over(cls, surface: Surface) -> Self:
        canvas = cls(surface.size)
        canvas.begin(pygame.image.tobytes(surface, "BGRA"))
        return canvas

    def begin(self, pixels: bytes | NDArray[Any]) -> None:
        self._draw.frombytes(pixels)
        self._stamps = []

    def fill(self, outline: ArrayLike, colour: Colour) -> None:
        flat = np.asarray(outline, complex).view(float).tolist()
        self._draw.polygon(flat, None, aggdraw.Brush(_blue_first(colour)))

    def fill_all(self, polygons: Iterable[Polygon]) -> None:
        polygon = self._draw.polygon
        for flat, colour in polygons:
            polygon(flat, None, _brush(colour))

    def disc(self, centre: complex, radius: float, colour: Colour) -> None:
        self._draw.ellipse(_box(centre, radius), brush=aggdraw.Brush(_blue_first(colour)))

    def ring(self, centre: complex, radius: float, width: float, colour: Colour) -> None:
        self._draw.ellipse(_box(centre, radius), pen=aggdraw.Pen(_blue_first(colour), width))

    def stamp(self, image: Surface, centre: complex) -> None:
        """It will lie on top of every shape."""
        self._stamps.append((image, image.get_rect(center=xy(centre))))

    def finished(self) -> Surface:
        surface = pygame.image.frombuffer(bytearray(self._draw.tobytes()), self.size, "BGRA")
        surface.blits(self._stamps)
        return surface

    def show(self, surface: Surface, at: tuple[int, int] = (0, 0), is_opaque: bool = False) -> None:
        shapes = pygame.image.frombuffer(self._draw.tobytes(), self.size, "BGRA")
        if is_opaque:
            shapes.set_alpha(None)
        surface.blit(shapes, at)
        surface.blits([(image, rect.move(at)) for image, rect in self._stamps])


@lru_cache(maxsize=8192)
def _brush(packed_colour: int) -> aggdraw.Brush:
    return aggdraw.Brush(tuple(packed_colour.to_bytes(4, "little")))


def _blue_first(colour: Colour) -> Colour:
    return (*colour[2::-1], *colour[3:])


def _box(centre: complex, radius: float) -> tuple[float, float, float, float]:
    return centre.real - radius, centre.imag - radius, centre.real + radius, centre.imag + radius
