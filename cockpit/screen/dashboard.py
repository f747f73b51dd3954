"""The panel, which lays itself out: lamps and digits, the gauges, and a strip of key help."""

import math
from collections.abc import Iterator

import pygame
from pygame import Rect, Surface

from cockpit.keys import MOUSE_HELP
from cockpit.screen.gauge import Gauge
from cockpit.screen.lamp import Lamp
from cockpit.screen.paint import DIM_INK, INK, blend, lettering, put
from cockpit.screen.readout import Readout
from cockpit.screen.scene import KeyHelp
from flight import Readings
from panels import Panel
from panels.face import face_of, title_of

# Shares of the dashboard's height.
GLARE_SHIELD = 0.05
LAMP_ROW = 0.14
DIGIT_ROW = 0.2
KEY_STRIP = 0.09

KEYS_SHOWN = {
    **{name: name for name in ("roll", "pitch", "rudder", "throttle")},
    "pitch_trim": "trim",
    **{name: name for name in ("flaps", "brakes", "rocket", "autopilot", "pause", "reset")},
    MOUSE_HELP: "mouse",
}

LAMP_ASPECT = 3.0
LAMPS_PER_ROW = 10


class Dashboard:
    def __init__(self, panel: Panel, key_help: KeyHelp, size: tuple[int, int]) -> None:
        self.size = size
        width, height = size
        named = panel.instruments.items()
        gauges = [(name, gauge, gauge.dial) for name, gauge in named if gauge.dial]
        lamps = [(name, lamp) for name, lamp in named if not lamp.dial]

        top = (GLARE_SHIELD + 0.025) * height
        bottom = height * (1 - KEY_STRIP if key_help else 0.98)
        row_share = DIGIT_ROW if any(lamp.digits for _, lamp in lamps) else LAMP_ROW
        lamp_share = min(row_share * math.ceil(len(lamps) / LAMPS_PER_ROW), 0.4)
        lamp_area = Rect(0.01 * width, top, 0.98 * width, lamp_share * height)
        gauge_area = Rect(lamp_area.bottomleft, (lamp_area.width, bottom - lamp_area.bottom))

        self._instruments: list[Gauge | Lamp | Readout] = [
            Gauge(gauge.reading, dial, face_of(name, gauge, dial), cell)
            for (name, gauge, dial), cell in zip(gauges, grid(gauge_area, len(gauges)), strict=True)
        ]
        self._instruments += [
            (Readout if lamp.digits else Lamp)(lamp, title_of(name, lamp), cell)
            for (name, lamp), cell in zip(
                lamps, grid(lamp_area, len(lamps), LAMP_ASPECT), strict=True
            )
        ]
        self._background = _metal(size)
        for instrument in self._instruments:
            instrument.paint(self._background)
        if key_help:
            _paint_keys(self._background.subsurface(0, bottom, width, height - bottom), key_help)

    def draw(self, surface: Surface, readings: Readings, time_s: float) -> None:
        surface.blit(self._background)
        for instrument in self._instruments:
            instrument.draw(surface, readings, time_s)


def grid(area: Rect, count: int, aspect: float = 1.0) -> Iterator[Rect]:
    """The largest cells of one shape that fit, in centred rows."""

    def cell_height(rows: int) -> float:
        return min(area.height / rows, area.width / math.ceil(count / rows) / aspect)

    if count == 0:
        return
    rows = max(range(1, count + 1), key=cell_height)
    columns, height = math.ceil(count / rows), cell_height(rows)
    width = aspect * height
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        left = area.centerx + (column - in_row / 2) * width
        yield Rect(left, area.centery + (row - rows / 2) * height, width, height)


def _metal(size: tuple[int, int]) -> Surface:
    width, height = size
    surface = Surface(size, depth=32)
    shield = GLARE_SHIELD * height
    for y in range(height):
        if y < shield:  # padded leather, and then its shadow on the metal
            colour = blend((12, 11, 10), (62, 54, 47), math.sin(math.pi * (y / shield) ** 0.6))
        else:
            metal = blend((54, 59, 58), (31, 34, 35), y / height)
            colour = blend((12, 13, 13), metal, ((y - shield) / (2 * shield)) ** 0.7)
        surface.fill(colour, (0, y, width, 1))
    return surface


def _paint_keys(strip: Surface, key_help: KeyHelp) -> None:
    strip.fill((18, 19, 20))
    size = int(0.66 * strip.height)
    shown = {word: key_help[name] for name, word in KEYS_SHOWN.items() if name in key_help}
    pieces: list[tuple[Surface, bool]] = []  # and whether it is a key
    for control, keys in {**shown, "quit": ["esc"]}.items():
        pieces += [(lettering(key.title(), size, INK), True) for key in keys]
        pieces.append((lettering(control, size, DIM_INK), False))

    padding = size // 2
    strides = [image.width + (1.3 if is_key else 2.4) * padding for image, is_key in pieces]
    line = Surface((sum(strides), strip.height))
    line.fill((18, 19, 20))
    left = 0.0
    for (image, is_key), stride in zip(pieces, strides, strict=True):
        cap = Rect(left, 0.14 * strip.height, image.width + padding, 0.72 * strip.height)
        if is_key:
            pygame.draw.rect(line, (52, 55, 57), cap, border_radius=size // 5)
        put(line, image, center=(cap.centerx, cap.centery + 1))
        left += stride
    fitted = pygame.transform.smoothscale_by(line, min(0.98 * strip.width / line.width, 1))
    put(strip, fitted, center=strip.get_rect().center)
