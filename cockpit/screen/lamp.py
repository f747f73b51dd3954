"""An annunciator: a caption that lights up."""

import pygame
from pygame import Rect, Surface

from cockpit.screen.paint import OVERSAMPLING, blend, clear_surface, lettering, put
from flight import Readings
from panels import Instrument

COLOURS = {
    "green": (88, 226, 120),
    "amber": (255, 184, 56),
    "red": (255, 84, 64),
    "blue": (104, 182, 255),
    "white": (240, 238, 222),
}
UNLIT = (17, 18, 19)
UNLIT_CAPTION = (112, 114, 110)


def paint_frame(surface: Surface) -> int:
    """A black window that fills the surface. Gives the width of its rim."""
    frame = surface.get_rect()
    rim = max(frame.height // 12, 1)
    pygame.draw.rect(surface, (84, 87, 89), frame, border_radius=2 * rim)
    pygame.draw.rect(surface, (8, 8, 9), frame.move(0, -rim // 3), border_radius=2 * rim)
    return rim


class Lamp:
    def __init__(self, instrument: Instrument, title: str, cell: Rect) -> None:
        self._instrument = instrument
        self._title = title
        self._colour = COLOURS[instrument.colour]
        self._rect = cell.scale_by(0.92, 0.8)
        self._lit = self._image(is_lit=True)

    def paint(self, background: Surface) -> None:
        background.blit(self._image(is_lit=False), self._rect)

    def draw(self, surface: Surface, readings: Readings, time_s: float) -> None:
        if self._instrument.is_lit(readings, time_s):
            surface.blit(self._lit, self._rect)

    def _image(self, is_lit: bool) -> Surface:
        large = clear_surface([OVERSAMPLING * side for side in self._rect.size])
        frame, rim = large.get_rect(), paint_frame(large)
        for inset in range(6):  # the bulb is brightest in the middle
            glow = 0.62 + 0.076 * inset if is_lit else 0.05 + 0.008 * inset
            lens = frame.inflate(-rim * (2 + 1.2 * inset), -rim * (2 + 0.8 * inset))
            pygame.draw.rect(large, blend(UNLIT, self._colour, glow), lens, border_radius=rim)
        ink = UNLIT if is_lit else UNLIT_CAPTION
        caption = lettering(self._title, int(0.58 * frame.height), ink, int(0.8 * frame.width))
        put(large, caption, center=(frame.centerx, frame.centery + rim // 3))
        return pygame.transform.smoothscale(large, self._rect.size)
