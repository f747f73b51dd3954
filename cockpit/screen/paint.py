"""Smooth shapes and text, which pygame's own drawing lacks."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Color, Surface, Vector2
from pygame.typing import ColorLike, Point

from flight.limits import clamp

Rgb = tuple[int, int, int]

OVERSAMPLING = 3
LONGEST_TEXT = 300
INK = (236, 230, 210)  # luminous paint
DIM_INK = (150, 148, 138)


def blend(start: ColorLike, end: ColorLike, share: float) -> Color:
    return Color(start).lerp(end, clamp(share, 0.0, 1.0))


def polar(clock_deg: float, distance: float) -> Vector2:
    return Vector2(0, -distance).rotate(clock_deg)


def clear_surface(size: Point, tint: ColorLike = "black") -> Surface:
    """The tint is what the edges of shapes fade to when the surface is scaled down."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*Color(tint).rgb, 0))
    return surface


def smooth_polygon(surface: Surface, colour: ColorLike, points: Sequence[Vector2]) -> None:
    """Placed to a third of a pixel, so that a slow needle glides."""
    corner = Vector2(min(x for x, _ in points), min(y for _, y in points)) // 1
    size = (Vector2(max(x for x, _ in points), max(y for _, y in points)) - corner) // 1 + (1, 1)
    large = clear_surface(size * OVERSAMPLING, colour)
    pygame.draw.polygon(large, colour, [(point - corner) * OVERSAMPLING for point in points])
    surface.blit(pygame.transform.smoothscale(large, size), corner)


@lru_cache(maxsize=512)
def lettering(text: str, height_px: int, colour: Rgb, width_px: int = 0) -> Surface:
    """One line. Given a width, it shrinks to fit."""
    natural_px = _font(height_px).size(_printable(text))[0] // OVERSAMPLING
    if 0 < width_px < natural_px:
        height_px = height_px * width_px // natural_px
    return paragraph(text, height_px, colour)


def paragraph(text: str, height_px: int, colour: Rgb, wrap_px: int = 0) -> Surface:
    """Set large and scaled down, because small type is spaced unevenly."""
    large = _font(height_px).render(_printable(text), True, colour, None, wrap_px * OVERSAMPLING)
    inked = large.subsurface(0, 0, large.get_bounding_rect().right, large.height)
    return pygame.transform.smoothscale_by(inked, 1 / OVERSAMPLING)


@lru_cache(maxsize=64)
def _font(height_px: int) -> pygame.Font:
    return pygame.Font(None, max(height_px, 2) * OVERSAMPLING)


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text[:LONGEST_TEXT])


def put(surface: Surface, image: Surface, **anchor: Point) -> pygame.Rect:
    rect = image.get_rect(**anchor)
    surface.blit(image, rect)
    return rect
