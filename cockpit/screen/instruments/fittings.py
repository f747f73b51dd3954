"""What the instruments are mounted with, and what they have in common."""

from functools import lru_cache
from typing import Protocol

import numpy as np
from pygame import Surface

from cockpit.screen.paint.canvas import Canvas, xy
from cockpit.screen.paint.inks import INKS, LUMINOUS, RED
from cockpit.screen.paint.lathe import Ring, grid, surface_of, turned
from cockpit.screen.paint.lettering import lettering
from cockpit.screen.scene import Scene
from panels.face import BLANK, Face
from panels.legends import in_lines
from panels.outlines import bar, polar

FACE_SHARE = 0.87  # of a bezel's radius
SMALLEST_TYPE_PX = 3
BLACK, ENAMEL, STEEL = (0, 0, 0), (40, 41, 43), (128, 128, 124)
CAPTION = (214, 210, 192)

BEZEL = (
    Ring(0, (27, 28, 29)),
    Ring(FACE_SHARE - 0.005, INKS[BLANK]),
    Ring(FACE_SHARE, (20, 20, 21), -65, 0.3),
    Ring(0.9, ENAMEL, -35, 0.42),
    Ring(0.92, ENAMEL, -2, 0.25),
    Ring(0.955, ENAMEL, 6, 0.25),
    Ring(0.975, ENAMEL, 40, 0.5),
    Ring(1, (24, 24, 25), 75, 0.2),
    Ring(1.005, BLACK, opacity=0.6),
    Ring(1.07, BLACK, opacity=0),
)
SCREW = (
    Ring(0, (74, 74, 72), 0, 0.35),
    Ring(0.95, (62, 62, 60), 60, 0.45),
    Ring(1, BLACK, opacity=0.8),
    Ring(1.4, BLACK, opacity=0),
)
HUB = (Ring(0, ENAMEL, 0, 0.3), Ring(0.95, ENAMEL, 55, 0.4), Ring(1, BLACK, opacity=0))


class Fitting(Protocol):
    def paint(self, plate: Surface) -> None: ...

    def draw(self, canvas: Canvas, scene: Scene) -> None: ...


def put(plate: Surface, image: Surface, centre: complex) -> None:
    plate.blit(image, image.get_rect(center=xy(centre)))


def paint_screw(plate: Surface, centre: complex, radius_px: float) -> None:
    head = turned(SCREW, round(radius_px, 1))
    canvas, slot = Canvas.over(head), polar(37 * centre.real + 11 * centre.imag, 0.9 * radius_px)
    middle = complex(*head.size) / 2
    canvas.fill(bar(middle - slot, middle + slot, 0.2 * radius_px), (8, 8, 8, 220))
    put(plate, canvas.finished(), centre)


def paint_case(plate: Surface, centre: complex, radius_px: float, face: Face) -> None:
    """A round instrument, without its hands. The radius is its face's."""
    outer_px = radius_px / FACE_SHARE
    for corner_deg in range(45, 360, 90):
        paint_screw(plate, centre + polar(corner_deg, 1.17 * outer_px), 0.058 * outer_px)
    bezel = turned(BEZEL, outer_px)
    canvas, middle = Canvas.over(bezel), complex(*bezel.size) / 2
    for outline, ink in face.marks:
        canvas.fill(middle + radius_px * np.array(outline), INKS[ink])
    for text, at, height, widest in face.legends:
        if (height_px := height * radius_px) >= SMALLEST_TYPE_PX:
            image = lettering(text, height_px, LUMINOUS, widest * radius_px)
            canvas.stamp(image, middle + radius_px * at)
    put(plate, canvas.finished(), centre)


def paint_caption(
    plate: Surface, text: str, centre: complex, height_px: float, widest_px: float
) -> None:
    lines = in_lines(text)
    height_px *= 1 if len(lines) == 1 else 0.8
    for row, line in enumerate(lines):
        at = centre + 1j * height_px * (row - 0.3 * (len(lines) - 1))
        put(plate, lettering(line, height_px, BLACK, widest_px), at + 1j)
        put(plate, lettering(line, height_px, CAPTION, widest_px), at)


@lru_cache(maxsize=32)
def glass(radius_px: float) -> Surface:
    """The bezel's shadow at the top, and the sky's reflection."""
    half_px = int(radius_px) + 1
    x, y = grid(2 * half_px, half_px / radius_px)
    within = np.clip((1 - np.hypot(x, y)) * radius_px, 0, 1)
    shadow = 0.55 * np.clip((np.hypot(x - 0.03, y - 0.1) - 0.92) / 0.18, 0, 1)
    sheen = np.clip((np.hypot(x - 0.75, y - 1.25) - 1.55) * 9, 0, 1) * (0.02 - 0.055 * (x / 2 + y))
    share = sheen / (sheen + shadow + 1e-6)
    return surface_of(215 * share, 232 * share, 255 * share, within * (sheen + shadow))


@lru_cache(maxsize=32)
def off_flag(width_px: int) -> Surface:
    """It drops over an instrument that has no reading."""
    height_px = max(int(0.46 * width_px), 1)
    flag = Surface((width_px, height_px), depth=32)
    flag.fill(RED)
    canvas = Canvas.over(flag)
    for left in (0.02, 0.98):
        top = width_px * (left + 0.08) - 0.3j * height_px
        canvas.fill(bar(top, top - width_px * 0.16 + 1.6j * height_px, 0.11 * width_px), LUMINOUS)
    canvas.stamp(lettering("OFF", 0.33 * width_px, (255, 255, 255)), complex(*flag.size) / 2)
    return canvas.finished()
