"""Lines of words and key caps, and the dark cards that they stand on."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from cockpit.keys import Guide
from cockpit.screen.paint.canvas import Colour
from cockpit.screen.paint.inks import LUMINOUS
from cockpit.screen.paint.lettering import lettering, plaque

SMOKE = (14, 18, 22, 190)
CARD = (20, 24, 27, 252)
RULE = (62, 68, 70)
CAP, CAP_INK = (226, 222, 204), (24, 26, 28)


class Key(NamedTuple):
    name: str

    @property
    def legend(self) -> str:
        return self.name.replace("return", "enter").replace("page", "page ").capitalize()


type Words = tuple[str | Key, ...]


def keys_of(guide: Guide, control: str, which: int | None = None) -> Words:
    """Its keys, or one of a pair. If it has none, the part of some other device."""
    keys = guide.keys.get(control, [])
    if keys:
        return tuple(Key(key) for key in (keys if which is None else keys[which:][:1]))
    return tuple(f"({device}: {part})" for device, part in guide.others.get(control, [])[:1])


@lru_cache(maxsize=256)
def line(words: Words, height_px: float, colour: Colour = LUMINOUS) -> Surface:
    images = [
        _cap(word.legend, height_px)
        if isinstance(word, Key)
        else lettering(word, height_px, colour)
        for word in words
    ]
    return in_a_row(images, gap_px=round(0.32 * height_px))


def in_a_row(images: Sequence[Surface], gap_px: int) -> Surface:
    width = sum(image.width + gap_px for image in images) - gap_px
    row = Surface(
        (max(width, 0), max((image.height for image in images), default=0)), pygame.SRCALPHA
    )
    left = 0
    for image in images:
        left = row.blit(image, (left, (row.height - image.height) // 2)).x + image.width + gap_px
    return row


@lru_cache(maxsize=128)
def tag(image: Surface, margin_px: float, colour: Colour = SMOKE) -> Surface:
    size = image.width + round(3 * margin_px), image.height + round(margin_px)
    backing = plaque(size, colour, 1.2 * margin_px)
    backing.blit(image, image.get_rect(center=backing.get_rect().center))
    return backing


def put(surface: Surface, image: Surface, **anchor: tuple[float, float]) -> Rect:
    rect = image.get_rect(**anchor)
    surface.blit(image, rect)
    return rect


def _cap(name: str, height_px: float) -> Surface:
    legend = lettering(name, 0.82 * height_px, CAP_INK)
    side = round(1.3 * height_px)
    cap = plaque((max(legend.width + round(0.7 * height_px), side), side), CAP, 0.26 * height_px)
    put(cap, legend, center=cap.get_rect().center)
    return cap
