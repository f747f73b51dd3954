"""What is close around the pilot: the windscreen's frame and the sight, or the parachute."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from pygame import Surface

from cockpit.keys import Mouse
from cockpit.screen.paint.canvas import Canvas
from panels.outlines import bar

RETICLE = (255, 176, 44, 235)
FRAME, FRAME_EDGE, RIVET = (38, 44, 40), (84, 98, 80), (104, 116, 100)
SILK = ((236, 232, 218), (214, 92, 52))


@lru_cache(maxsize=1)
def frame(size: tuple[int, int], unit_px: float) -> Surface:
    canvas, (width, height) = Canvas.over(Surface(size, pygame.SRCALPHA)), size
    for side in (-1, 1):
        foot = complex(width * (0.5 + 0.4 * side), height + 2)
        head = complex(width * (0.5 + 0.27 * side), -9)
        canvas.fill(bar(foot, head, 0.03 * unit_px), FRAME)
        inner = -0.011 * side * unit_px
        canvas.fill(bar(foot + inner, head + inner, 0.005 * unit_px), FRAME_EDGE)
        for rivet in range(2, 11):
            canvas.disc(foot + (head - foot) * rivet / 11 - inner / 4, 0.0022 * unit_px, RIVET)
    image = canvas.finished().copy()
    image.set_alpha(255, pygame.RLEACCEL)  # so that its empty parts cost nothing
    return image


def draw_sight(canvas: Canvas, sight: complex, unit_px: float) -> None:
    """It marks where the nose points."""
    radius, line = 0.03 * unit_px, unit_px / 720
    canvas.ring(sight, radius, 1.4 * line, RETICLE)
    canvas.disc(sight, 1.4 * line, RETICLE)
    for arm in (-radius, radius):
        canvas.fill(bar(sight + arm, sight + 2.1 * arm, line), RETICLE)


def draw_mouse(canvas: Canvas, centre: complex, reach_px: float, mouse: Mouse) -> None:
    """The stick's stops, and a line from its centre to where it is."""
    line = reach_px / 120
    for quarter in range(4):
        corner = centre + reach_px * (1 + 1j) * 1j**quarter
        for arm in (-1, -1j):
            canvas.fill(bar(corner, corner + 0.12 * reach_px * arm * 1j**quarter, line), RETICLE)
    stick = centre + reach_px * complex(mouse.x, mouse.y)
    canvas.fill(bar(centre, stick, line / 2), RETICLE)
    canvas.disc(stick, 3 * line, RETICLE)


def draw_parachute(canvas: Canvas, time_s: float) -> None:
    """The front of its skirt, overhead, and the lines that run down to each shoulder."""
    width, height = canvas.size
    across = np.linspace(-1.1, 1.1, 12)
    hem = (0.5 + across / 2 + 0.01 * np.sin(time_s)) * width + 1j * height * (
        0.15 - 0.12 * across**2
    )
    crown = complex(width / 2, -0.9 * height)
    for gore, (left, right) in enumerate(pairwise(hem)):
        shares = np.linspace(0, 1, 9)
        scallop = left + (right - left) * shares - 0.025j * height * np.sin(np.pi * shares)
        canvas.fill([crown, *scallop], SILK[gore % 2])
    for point, side in zip(hem, np.sign(across), strict=True):
        shoulder = complex(width * (0.5 + 0.62 * side), 1.25 * height)
        canvas.fill(bar(point, shoulder, height / 900), (236, 232, 218, 170))
