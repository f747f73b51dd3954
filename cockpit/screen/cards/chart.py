"""A round map, with the way ahead at the top. A pointer on its rim leads back to the airfield."""

import cmath
import math
from functools import lru_cache

import numpy as np
from pygame import Surface

from cockpit.screen.cards.words import SMOKE, put, tag
from cockpit.screen.paint.canvas import Canvas
from cockpit.screen.paint.inks import AMBER, DIM, LUMINOUS
from cockpit.screen.paint.lettering import lettering
from flight import Readings, airfield
from panels.face import AIRCRAFT, bar, mirrored, turn

RADIUS_EM = 3.7
LEAST_RANGE_M, MOST_RANGE_M = 5000, 16_000
CENTRE_LINE_M = 3000  # beyond each end
SKY_STRIP_M = complex(airfield.SKY_STRIP_EAST_M, -airfield.SKY_STRIP_NORTH_M)
POINTER = np.array(mirrored(-1.14j, 0.12 - 0.92j, -0.97j))
OWN_SHAPE = 0.27 * np.array(AIRCRAFT)


def draw_chart(canvas: Canvas, centre: complex, em: float, now: Readings) -> None:
    here_m, radius = _place_m(now), RADIUS_EM * em
    upright = turn(-(now.get("pilot_heading_deg") or now.get("heading_deg") or 0))
    range_m = min(
        max(1.6 * (abs(here_m) + airfield.RUNWAY_LENGTH_M / 2), LEAST_RANGE_M), MOST_RANGE_M
    )

    def draw_line(
        middle_m: complex, half_m: float, width_px: float, colour: tuple[int, ...]
    ) -> None:
        east, south = (middle_m - here_m).real, (middle_m - here_m).imag
        within_m = math.sqrt(max((0.92 * range_m) ** 2 - east**2, 0))
        top, bottom = max(south - half_m, -within_m), min(south + half_m, within_m)
        if top < bottom:
            start, end = (
                centre + radius * upright * complex(east, y) / range_m for y in (top, bottom)
            )
            canvas.fill(bar(start, end, width_px), colour)

    canvas.disc(centre, radius, SMOKE)
    canvas.ring(centre, radius, em / 14, (*DIM, 150))
    half_m = airfield.RUNWAY_LENGTH_M / 2
    draw_line(0, half_m + CENTRE_LINE_M, em / 40, (*AMBER, 140))
    draw_line(0, half_m, em / 4, AMBER)
    draw_line(SKY_STRIP_M, half_m, em / 6, (130, 190, 240))
    canvas.fill(centre + radius * OWN_SHAPE, LUMINOUS)
    canvas.stamp(lettering("N", 0.75 * em, DIM), centre - 0.72j * radius * upright)
    if abs(here_m) > half_m:
        way = upright * cmath.rect(1, cmath.phase(-here_m)) * 1j
        canvas.fill(centre + radius * way * POINTER, AMBER)


def put_way_home(surface: Surface, top: complex, em: float, now: Readings) -> int:
    """Gives its bottom edge."""
    here_m = _place_m(now)
    bearing_deg = round(math.degrees(math.atan2(-here_m.real, here_m.imag))) % 360
    is_there = abs(here_m.real) < 400 and abs(here_m.imag) < airfield.RUNWAY_LENGTH_M / 2 + 100
    words = "Airfield" if is_there else f"{abs(here_m) / 1000:.1f} km, {bearing_deg:03}°"
    return put(surface, _caption(words, em), midtop=(top.real, top.imag)).bottom


@lru_cache(maxsize=2)
def _caption(words: str, em: float) -> Surface:
    return tag(lettering(words, 0.82 * em, AMBER), 0.3 * em)


def _place_m(now: Readings) -> complex:
    """East, and south. It is the pilot's own, if the source tells it."""
    north_m = now.get("pilot_north_m") or now.get("north_m") or 0
    return complex(now.get("pilot_east_m") or now.get("east_m") or 0, -north_m)
