"""Where the stick, the rudder, the throttle and the trim are."""

import numpy as np

from cockpit.screen.instruments.gauge import Gauge
from cockpit.screen.paint.canvas import Canvas
from cockpit.screen.paint.inks import AMBER, LUMINOUS
from cockpit.screen.scene import Scene
from panels.face import CONTROL_TRACKS_DEG, RIM, STICK_REACH, TRACK_BAND
from panels.outlines import band, bar, polar


class Positions(Gauge):
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        centre, radius, held = self._centre, self._radius, scene.controls
        tracks = (
            (0, held.throttle),
            (0.5, 0.5 + held.pitch_trim / 2),
            (0.5, 0.5 + held.rudder / 2),
        )
        for (low_deg, high_deg), shares in zip(CONTROL_TRACKS_DEG.values(), tracks, strict=True):
            rest_deg, now_deg = (low_deg + (high_deg - low_deg) * share for share in shares)
            canvas.fill(centre + radius * np.array(band(rest_deg, now_deg, *TRACK_BAND)), AMBER)
            pointer = bar(polar(now_deg, 0.8), polar(now_deg, RIM), 0.04)
            canvas.fill(centre + radius * np.array(pointer), LUMINOUS)
        stick = centre + radius * STICK_REACH * complex(held.roll, held.pitch)
        canvas.fill(bar(centre, stick, 0.035 * radius), AMBER)
        canvas.disc(stick, 0.07 * radius, LUMINOUS)
        canvas.stamp(self._glass, centre)

    def draw_report(self, canvas: Canvas, needle_deg: float) -> None:
        """It has no scale to mark that on."""
