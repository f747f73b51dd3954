"""Round instruments with needles."""

import numpy as np
from pygame import Surface

from cockpit.screen.instruments.fittings import FACE_SHARE, HUB, glass, paint_case
from cockpit.screen.instruments.placing import Spot
from cockpit.screen.paint.canvas import Canvas
from cockpit.screen.paint.inks import LUMINOUS, REPORTED, SHADOW
from cockpit.screen.paint.lathe import turned
from cockpit.screen.scene import Scene
from flight.limits import limit
from panels.dial import Dial
from panels.display import Display
from panels.face import AIRCRAFT, BALL_RADIUS, face_of, in_tube
from panels.outlines import mirrored, turn

BEZEL_SHARE = 0.47  # of the width of its place
COUNTERWEIGHT = np.array(mirrored(0.03, 0.04 + 0.19j, 0.22j))
REPORT_MARK = np.array(mirrored(0.1 - 1.13j, -0.86j))

FULL_SLIP_DEG = 8


class Gauge:
    def __init__(self, caption: str, display: Display, dial: Dial, spot: Spot) -> None:
        self._reading, self._dial = display.reading, dial
        self._face = face_of(caption, display, dial)
        self._centre, self._radius = spot.centre, FACE_SHARE * BEZEL_SHARE * spot.size.real
        self._hands = [(self._radius * np.array(shape), gear) for shape, gear in self._face.hands]
        self._has_hub = all(hand.outline is not AIRCRAFT for hand in self._face.hands)
        self._hub, self._glass = turned(HUB, 0.095 * self._radius), glass(self._radius)

    def paint(self, plate: Surface) -> None:
        paint_case(plate, self._centre, self._radius, self._face)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        centre, radius = self._centre, self._radius
        needle_deg = self._dial.needle_deg(scene.readings.get(self._reading))
        for shape, gearing in self._hands:
            way = turn(self._face.zero_clock_deg + gearing * needle_deg)
            outline = centre + way * shape
            canvas.fill(outline + (0.018 + 0.035j) * radius, SHADOW)
            canvas.fill(outline, LUMINOUS)
        if self._has_hub:
            canvas.fill(centre + way * radius * COUNTERWEIGHT, (70, 71, 72))
            canvas.stamp(self._hub, centre)
        canvas.stamp(self._glass, centre)

    def draw_report(self, canvas: Canvas, needle_deg: float) -> None:
        """Where the board says that the real needle is."""
        way = turn(self._face.zero_clock_deg + needle_deg)
        canvas.fill(self._centre + way * self._radius * REPORT_MARK, REPORTED)


class TurnAndSlip(Gauge):
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        slip = limit((scene.readings.get("slip_deg") or 0) / FULL_SLIP_DEG, 1)
        ball = in_tube(slip)
        canvas.disc(self._centre + self._radius * ball, self._radius * BALL_RADIUS, (16, 16, 16))
        canvas.disc(
            self._centre + self._radius * (ball - 0.03 - 0.04j), self._radius / 50, LUMINOUS
        )
        super().draw(canvas, scene)
