"""One whole frame: the view, the panel below it, and the words over them."""

import pygame

from cockpit.keys import Mouse
from cockpit.screen import overlay
from cockpit.screen.camera import SIGHT_LINE
from cockpit.screen.dashboard import Dashboard
from cockpit.screen.outside import draw_outside
from cockpit.screen.scene import KeyHelp, Scene
from panels import Panel

DEFAULT_SIZE = (1280, 720)
VIEW_SHARE = 0.6  # of the height


def mouse_field(size: tuple[int, int]) -> pygame.Rect:
    """The square, around the sight, across which the mouse moves the stick from stop to stop."""
    centre = pygame.Vector2(size[0] / 2, SIGHT_LINE * VIEW_SHARE * size[1])
    return pygame.Rect(centre, (0, 0)).inflate(1.9 * centre.y, 1.9 * centre.y)


class Picture:
    def __init__(self, panel: Panel, key_help: KeyHelp) -> None:
        self._panel = panel
        self._key_help = key_help
        self._dashboard: Dashboard | None = None
        pygame.font.init()

    def draw(self, surface: pygame.Surface, scene: Scene, mouse: Mouse | None = None) -> None:
        width, height = surface.size
        view_height = round(VIEW_SHARE * height)
        view = surface.subsurface(0, 0, width, view_height)
        below = surface.subsurface(0, view_height, width, height - view_height)
        if self._dashboard is None or self._dashboard.size != below.size:
            self._dashboard = Dashboard(self._panel, self._key_help, below.size)
        draw_outside(view, scene.readings)
        if mouse:
            overlay.draw_mouse(view, mouse_field(surface.size), mouse)
        overlay.draw_overlay(view, scene, self._key_help)
        self._dashboard.draw(below, scene.readings, scene.time_s)
