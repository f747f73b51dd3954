"""A round map, with the way ahead at the top. A pointer on its rim leads back to the airfield."""

import math

import numpy as np

from cockpit.screen.cards.words import SMOKE, tag
from cockpit.screen.paint.canvas import Canvas, Colour
from cockpit.screen.paint.inks import AMBER, DIM, LUMINOUS
from cockpit.screen.paint.lettering import lettering
from flight import Readings, airfield
from flight.limits import clamp, limit
from panels.face import AIRCRAFT
from panels.outlines import bar, mirrored, turn

RADIUS_EM, HEIGHT_EM = 3.7, 10.4  # its height takes in its caption
LEAST_RANGE_M, MOST_RANGE_M = 5000, 16_000
HALF_RUNWAY_M = airfield.RUNWAY_LENGTH_M / 2
CENTRE_LINE_M = 3000  # beyond each end
AIRFIELD_M = 350  # around the runway
SKY_STRIP_M = complex(airfield.SKY_STRIP_EAST_M, -airfield.SKY_STRIP_NORTH_M)
SKY_STRIP_INK = (130, 190, 240)
POINTER = np.array(mirrored(-1.14j, 0.12 - 0.92j, -0.97j))
OWN_SHAPE = 0.27 * np.array(AIRCRAFT)


def draw_chart(canvas: Canvas, now: Readings, em: float) -> None:
    """In the top right corner."""
    here_m, radius = _place_m(now), RADIUS_EM * em
    centre = complex(canvas.size[0] - radius - em, radius + em)
    upright = turn(-(now.get("pilot_heading_deg") or now.get("heading_deg") or 0))
    range_m = clamp(1.6 * (abs(here_m) + HALF_RUNWAY_M), LEAST_RANGE_M, MOST_RANGE_M)

    def draw_line(middle_m: complex, half_m: float, width_px: float, colour: Colour) -> None:
        """It runs north and south, as far as the rim."""
        offset = (middle_m - here_m) / range_m
        chord = math.sqrt(max(0.85 - offset.real**2, 0))
        top, bottom = (limit(offset.imag + side * half_m / range_m, chord) for side in (-1, 1))
        if top < bottom:
            start, end = (
                centre + radius * upright * complex(offset.real, y) for y in (top, bottom)
            )
            canvas.fill(bar(start, end, width_px), colour)

    canvas.disc(centre, radius, SMOKE)
    draw_line(0, HALF_RUNWAY_M + CENTRE_LINE_M, em / 40, (*AMBER, 140))
    draw_line(0, HALF_RUNWAY_M, em / 4, AMBER)
    draw_line(SKY_STRIP_M, HALF_RUNWAY_M, em / 6, SKY_STRIP_INK)
    canvas.fill(centre + radius * OWN_SHAPE, LUMINOUS)
    canvas.stamp(lettering("N", 0.75 * em, DIM), centre - 0.72j * radius * upright)

    words = "Airfield"
    if abs(here_m.real) > AIRFIELD_M or abs(here_m.imag) > HALF_RUNWAY_M + AIRFIELD_M:
        bearing_deg = math.degrees(math.atan2(-here_m.real, here_m.imag))
        canvas.fill(centre + radius * upright * turn(bearing_deg) * POINTER, AMBER)
        words = f"{abs(here_m) / 1000:.1f} km, {round(bearing_deg) % 360:03}°"
    canvas.stamp(
        tag(lettering(words, 0.82 * em, AMBER), 0.3 * em), centre + 1j * (radius + 1.4 * em)
    )


def _place_m(now: Readings) -> complex:
    """East, and south. It is the pilot's own, if the source tells it."""
    north_m = now.get("pilot_north_m") or now.get("north_m") or 0
    return complex(now.get("pilot_east_m") or now.get("east_m") or 0, -north_m)
