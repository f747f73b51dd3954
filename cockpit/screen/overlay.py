"""What is written over the view: the sight, notices, the boards, and advice to the pilot."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from cockpit.keys import Mouse
from cockpit.screen.advice import advice
from cockpit.screen.camera import SIGHT_LINE
from cockpit.screen.lamp import COLOURS
from cockpit.screen.paint import INK, Rgb, clear_surface, paragraph, put
from cockpit.screen.scene import KeyHelp, Scene

SIGHT = (255, 214, 120)


def draw_overlay(view: Surface, scene: Scene, key_help: KeyHelp) -> None:
    size = max(view.height // 22, 14)
    gap = size // 2
    if scene.readings.pilot_aboard != 0:
        _draw_sight(view)

    top = gap
    for text, is_warning in (notice for notice in scene.notices if notice.text != scene.question):
        tag = _tag(text, size, COLOURS["amber"] if is_warning else INK, view.width // 2)
        top = put(view, tag, topleft=(gap, top)).bottom + gap // 2
    top = gap
    for text, is_well in scene.boards:
        tag = _tag(text, size, COLOURS["green" if is_well else "amber"], view.width // 3)
        top = put(view, tag, topright=(view.width - gap, top)).bottom + gap // 2
    if key_help and (words := advice(scene.readings, key_help)):
        tag = _tag(words, size * 5 // 4, INK, view.width - size)
        put(view, tag, center=(view.width // 2, 0.28 * view.height))
    if scene.question:
        tag = _tag(scene.question, size * 5 // 4, COLOURS["amber"], view.width - size)
        put(view, tag, midbottom=(view.width // 2, view.height - gap))


def draw_mouse(view: Surface, field: Rect, mouse: Mouse) -> None:
    """The stick's stops, and a line from its centre to where it is."""
    centre, reach = Vector2(field.center), field.width / 2
    for corner in (Vector2(1, 1).rotate(turn_deg) for turn_deg in range(0, 360, 90)):
        arms = (corner.x, 0.88 * corner.y), corner, (0.88 * corner.x, corner.y)
        pygame.draw.lines(view, SIGHT, False, [centre + reach * Vector2(arm) for arm in arms], 2)
    stick = centre + reach * Vector2(mouse.x, mouse.y)
    pygame.draw.aaline(view, SIGHT, centre, stick)
    pygame.draw.aacircle(view, SIGHT, stick, view.height / 110)


def _draw_sight(view: Surface) -> None:
    """It marks where the nose points."""
    centre, radius = Vector2(view.width / 2, SIGHT_LINE * view.height), view.height / 40
    pygame.draw.aacircle(view, SIGHT, centre, radius, width=1)
    for arm in (Vector2(radius, 0), Vector2(-radius, 0)):
        pygame.draw.line(view, SIGHT, centre + arm, centre + 2.6 * arm)


@lru_cache(maxsize=64)
def _tag(text: str, size: int, colour: Rgb, width_px: int) -> Surface:
    words = paragraph(text, size, colour, width_px)
    tag = clear_surface((words.width + size, words.height + size // 2))
    pygame.draw.rect(tag, (10, 14, 18, 175), tag.get_rect(), border_radius=size // 3)
    put(tag, words, center=(tag.width // 2, tag.height // 2 + 1))
    return tag
