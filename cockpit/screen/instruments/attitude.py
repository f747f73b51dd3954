"""The artificial horizon."""

import math

import numpy as np

from cockpit.screen.instruments.gauge import Gauge
from cockpit.screen.paint.canvas import Canvas
from cockpit.screen.paint.inks import AMBER, LUMINOUS, SHADOW
from cockpit.screen.paint.lettering import lettering
from cockpit.screen.scene import Scene
from flight.limits import limit
from panels.outlines import bar, mirrored, turn

SKY, GROUND = (62, 122, 178), (104, 68, 40)
WINDOW = 0.8  # in radii of the face, as every length here is
PER_PITCH_DEG = 0.021
HORIZON_STOPS_AT = 0.68  # so that a sliver always shows the way back to level
LADDER_REACH = 0.5
CLEAR_OF_WINGS = 0.09
BANK_POINTER = np.array(mirrored(-0.79j, 0.075 - 0.66j))
WINGS = np.array(
    mirrored(0.075j, 0.14 - 0.028j, 0.58 - 0.028j, 0.58 + 0.028j, 0.16 + 0.028j, 0.145j)
)
SWEEP = np.linspace(-1, 1, 33)


class Attitude(Gauge):
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        centre, radius = self._centre, self._radius
        pitch_deg, roll_deg = (scene.readings.get(name) or 0 for name in ("pitch_deg", "roll_deg"))
        ball = radius * turn(-roll_deg)
        drop = limit(PER_PITCH_DEG * pitch_deg, HORIZON_STOPS_AT)
        ground = 1j * WINDOW * np.exp(1j * math.acos(drop / WINDOW) * SWEEP)

        canvas.disc(centre, WINDOW * radius, SKY)
        canvas.fill(centre + ball * ground, GROUND)
        canvas.fill(centre + ball * np.array(bar(ground[0], ground[-1], 0.018)), LUMINOUS)
        for rung_deg in range(5 * round(pitch_deg / 5) - 25, 5 * round(pitch_deg / 5) + 26, 5):
            at = 1j * PER_PITCH_DEG * (pitch_deg - rung_deg)
            if rung_deg and abs(at) < LADDER_REACH and abs(rung_deg) <= 90:
                half = 0.07 if rung_deg % 10 else 0.17
                canvas.fill(centre + ball * np.array(bar(at - half, at + half, 0.008)), LUMINOUS)
                if rung_deg % 10 == 0 and abs((ball * (at + 0.3)).imag) > CLEAR_OF_WINGS * radius:
                    numeral = lettering(str(abs(rung_deg)), 0.15 * radius, LUMINOUS)
                    canvas.stamp(numeral, centre + ball * (at + 0.3))
        canvas.fill(centre + ball * BANK_POINTER, AMBER)
        canvas.fill(centre + radius * (WINGS + 0.035j), SHADOW)
        canvas.fill(centre + radius * WINGS, AMBER)
        canvas.disc(centre, 0.028 * radius, AMBER)
        canvas.stamp(self._glass, centre)

    def draw_report(self, canvas: Canvas, needle_deg: float) -> None:
        """Its scale is in true degrees of bank, whatever the dial of the real one."""
