"""Type. It is set large and scaled down, because small type is spaced unevenly."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from cockpit.screen.paint.canvas import Colour

TYPEFACE = Path(__file__).with_name("Jost-Medium.ttf")
SET_AT_LEAST_PX = 48
LONGEST_TEXT = 300


@lru_cache(maxsize=2048)
def lettering(text: str, height_px: float, colour: Colour, widest_px: float = 0) -> Surface:
    """Given a width, a line shrinks to fit it."""
    large, scale = _set(text, height_px, colour, wrap_px=0)
    return _scaled(large, min(scale, widest_px / max(large.width, 1)) if widest_px else scale)


@lru_cache(maxsize=64)
def paragraph(text: str, height_px: float, colour: Colour, wrap_px: float) -> Surface:
    large, scale = _set(text, height_px, colour, wrap_px)
    return _scaled(large.subsurface(0, 0, large.get_bounding_rect().right, large.height), scale)


def width_em(text: str) -> float:
    return max(_set(text, SET_AT_LEAST_PX / 2, (0, 0, 0), wrap_px=0)[0].width, 1) / SET_AT_LEAST_PX


def _set(text: str, height_px: float, colour: Colour, wrap_px: float) -> tuple[Surface, float]:
    text = "".join(char if char.isprintable() else " " for char in text[:LONGEST_TEXT])
    set_px = max(SET_AT_LEAST_PX, round(2 * height_px))
    scale = max(height_px, 1) / set_px
    font = _font(set_px, TYPEFACE)
    if not all(box and box[1] for box in font.metrics("".join(text.split()))):
        font = _font(set_px * 4 // 3, None)  # pygame's own is plainer, but has more alphabets
    text = text.replace("--", "-\N{HAIR SPACE}-")  # or they touch, and look like one dash
    return font.render(text, True, colour, None, int(wrap_px / scale)), scale


def _scaled(large: Surface, scale: float) -> Surface:
    size = [round(side * scale) for side in large.size]
    return pygame.transform.smoothscale(large, size) if all(size) else Surface((0, 0))


@lru_cache(maxsize=16)
def _font(height_px: int, typeface: Path | None) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(typeface, height_px)


def plaque(size: tuple[int, int], colour: Colour, corner_px: float) -> Surface:
    """A rounded rectangle to letter on."""
    image = Surface(size, pygame.SRCALPHA)
    image.fill(colour)
    corner_px = min(int(corner_px), min(size) // 2)
    if corner_px > 1:
        disc = Surface((8 * corner_px, 8 * corner_px), pygame.SRCALPHA)
        disc.fill((255, 255, 255, 0))
        pygame.draw.circle(disc, "white", disc.get_rect().center, 4 * corner_px)
        disc = pygame.transform.smoothscale_by(disc, 1 / 4)
        for right, down in ((0, 0), (0, 1), (1, 0), (1, 1)):
            at = right * (size[0] - corner_px), down * (size[1] - corner_px)
            quarter = right * corner_px, down * corner_px, corner_px, corner_px
            image.blit(disc, at, quarter, pygame.BLEND_RGBA_MULT)
    return image
