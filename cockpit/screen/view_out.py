"""The view outside, with the map and whatever else is in front of the eye."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from cockpit.keys import Mouse
from cockpit.screen.cards import chart
from cockpit.screen.outlook import Outlook
from cockpit.screen.outside import viewpoints, windscreen
from cockpit.screen.outside.camera import Camera, Viewpoint
from cockpit.screen.outside.palettes import PALETTES
from cockpit.screen.outside.world import draw_world
from cockpit.screen.paint.canvas import Canvas
from cockpit.screen.scene import Scene
from cockpit.screen.views import View

# Shares of the window's height.
SIGHT_LINE = 0.25  # a pilot needs more ground than sky
OPEN_SIGHT_LINE = 0.46  # with no panel in the way
FOCAL_LENGTH = 1.16  # which gives 75° from side to side
WIDE = 16 / 9  # in a narrower window, the picture shrinks


def mouse_field(size: tuple[int, int]) -> tuple[complex, float]:
    """The middle of the square across which the mouse moves the stick, and how far it reaches."""
    return complex(size[0] // 2, round(SIGHT_LINE * size[1])), 0.95 * SIGHT_LINE * size[1]


class ViewOut:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._chase = viewpoints.Chase()
        self._canvas_for = lru_cache(maxsize=2)(Canvas)

    def is_seated(self, scene: Scene) -> bool:
        return self._outlook.view is View.COCKPIT and scene.readings.pilot_aboard != 0

    def draw(
        self, surface: Surface, area: Rect, scene: Scene, mouse: Mouse | None, em: float
    ) -> None:
        now, is_seated, (width, height) = scene.readings, self.is_seated(scene), surface.size
        canvas, unit_px = self._canvas_for(area.size), min(height, width / WIDE)
        sight = complex(width / 2, (SIGHT_LINE if is_seated else OPEN_SIGHT_LINE) * height)
        air = PALETTES[scene.settings.world.looks_like]
        camera = Camera(self._viewpoint(scene), area.size, sight, FOCAL_LENGTH * unit_px, air)
        draw_world(canvas, camera, scene, shows_aircraft=not is_seated)

        if is_seated:
            windscreen.draw_sight(canvas, sight, unit_px)
            canvas.stamp(windscreen.frame(area.size, unit_px), complex(*area.center))
        elif self._outlook.view is View.COCKPIT and now.parachute_open > now.remote_control_on:
            windscreen.draw_parachute(canvas, scene.time_s)
        if mouse:
            windscreen.draw_mouse(canvas, *mouse_field(surface.size), mouse)
        if self._outlook.has_map and now.get("north_m") is not None:
            chart.draw_chart(canvas, now, em)
        canvas.show(surface, is_opaque=True)
        if is_seated and now.vision_pct < 99:
            surface.fill([round(2.55 * now.vision_pct)] * 3, area, pygame.BLEND_RGB_MULT)

    def _viewpoint(self, scene: Scene) -> Viewpoint:
        match self._outlook.view:
            case View.CHASE:
                return self._chase.viewpoint(scene.readings, scene.time_s)
            case View.TOWER:
                return viewpoints.of_tower(scene.readings)
        return viewpoints.of_pilot(scene.readings)
