"""A round instrument with a needle."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from cockpit.screen.paint import (
    DIM_INK,
    INK,
    OVERSAMPLING,
    blend,
    clear_surface,
    lettering,
    polar,
    put,
    smooth_polygon,
)
from flight import Readings
from panels.dial import Dial
from panels.face import Face

# Lengths are in radii of the bezel. The needle points up.
NEEDLE = [
    (0, -0.8),
    (0.03, -0.62),
    (0.034, 0),
    (0.05, 0.2),
    (-0.05, 0.2),
    (-0.034, 0),
    (-0.03, -0.62),
]
SHORT_HAND = [(0, -0.5), (0.07, -0.32), (0.035, 0), (-0.035, 0), (-0.07, -0.32)]
GLASS = 0.88
TICK_END = 0.84
NUMERAL_END = 0.7


class Gauge:
    def __init__(self, reading: str, dial: Dial, face: Face, cell: Rect) -> None:
        self._reading = reading
        self._dial = dial
        self._face = face
        self._centre = Vector2(cell.center)
        self._radius = max(int(0.47 * min(cell.size)), 4)

    def paint(self, background: Surface) -> None:
        """All that never moves."""
        radius = self._radius * OVERSAMPLING
        large = clear_surface((2.1 * radius, 2.1 * radius))
        centre = Vector2(large.size) / 2
        _paint_case(large, centre, radius)
        _paint_markings(large, centre, radius, self._face)
        case = pygame.transform.smoothscale_by(large, 1 / OVERSAMPLING)
        put(background, case, center=self._centre)

    def draw(self, surface: Surface, readings: Readings, time_s: float) -> None:
        value, radius = readings.get(self._reading), self._radius
        figure = "---" if value is None else f"{value:z,.0f}"
        put(
            surface,
            lettering(figure, int(0.25 * radius), INK, int(0.55 * radius)),
            center=self._centre + Vector2(0, 0.31 * radius),
        )
        needle_deg = self._dial.needle_deg(value)
        if self._dial.is_multi_turn:  # a short hand counts the turns, as on an altimeter
            self._draw_hand(surface, SHORT_HAND, needle_deg / 10)
        self._draw_hand(surface, NEEDLE, needle_deg)
        pygame.draw.aacircle(surface, (58, 60, 62), self._centre, 0.085 * radius)
        pygame.draw.aacircle(surface, (20, 21, 22), self._centre, 0.05 * radius)

    def _draw_hand(self, surface: Surface, shape: Sequence[Point], needle_deg: float) -> None:
        clock_deg = self._face.zero_clock_deg + needle_deg
        outline = [self._radius * Vector2(point).rotate(clock_deg) for point in shape]
        smooth_polygon(surface, INK, [self._centre + point for point in outline])


def _paint_case(surface: Surface, centre: Vector2, radius: float) -> None:
    def disc(colour: pygame.typing.ColorLike, size: float, drop: float = 0) -> None:
        pygame.draw.circle(surface, colour, centre + Vector2(0, drop * radius), size * radius)

    for corner_deg in range(45, 360, 90):
        screw = centre + polar(corner_deg, 1.17 * radius)
        slot = polar(corner_deg * 1.7, 0.045 * radius)
        pygame.draw.circle(surface, (14, 15, 16), screw + Vector2(0, 0.01 * radius), 0.065 * radius)
        pygame.draw.circle(surface, (88, 90, 88), screw, 0.055 * radius)
        pygame.draw.line(surface, (22, 23, 24), screw - slot, screw + slot, int(0.02 * radius) + 1)

    # Light falls from above: on the top of the bezel's outer slope and the bottom of its inner one.
    disc((0, 0, 0, 110), 1.01, drop=0.03)
    disc((104, 107, 108), 1.0)
    disc((30, 31, 33), 0.993, drop=0.012)
    disc((43, 45, 47), 0.96)
    disc((84, 87, 89), GLASS + 0.022, drop=0.01)
    disc((5, 5, 6), GLASS + 0.02)
    for ring in range(12):
        disc(blend((10, 11, 12), (25, 26, 28), ring / 11), GLASS * (1 - ring / 30))


def _paint_markings(surface: Surface, centre: Vector2, radius: float, face: Face) -> None:
    for clock_deg, numeral in face.ticks:
        length, half_width = (0.12, 0.013) if numeral else (0.065, 0.006)
        outer = centre + polar(clock_deg, TICK_END * radius)
        inner = centre + polar(clock_deg, (TICK_END - length) * radius)
        aside = polar(clock_deg + 90, half_width * radius)
        pygame.draw.polygon(
            surface, INK, [outer - aside, outer + aside, inner + aside, inner - aside]
        )
        if numeral:
            image = lettering(numeral, int(0.19 * radius), INK)
            outwards = polar(clock_deg, 1)
            reach = (abs(outwards.x) * image.width + abs(outwards.y) * image.height) / 2
            put(surface, image, center=centre + outwards * (NUMERAL_END * radius - reach))

    title = lettering(face.title, int(0.155 * radius), DIM_INK, int(0.74 * radius))
    put(surface, title, center=centre - Vector2(0, 0.24 * radius))
    unit = lettering(face.unit, int(0.15 * radius), DIM_INK)
    put(surface, unit, center=centre + Vector2(0, 0.46 * radius))
