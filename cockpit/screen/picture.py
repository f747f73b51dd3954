"""One whole frame: the view, the panel, and what is written over them."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from cockpit.keys import Guide, Mouse
from cockpit.screen.cards import chart, margins
from cockpit.screen.cards.advice import Coach
from cockpit.screen.cards.bench import BACKGROUND, Bench
from cockpit.screen.cards.debrief import debrief_card, debrief_of
from cockpit.screen.cards.help import SIZE_EM, help_card
from cockpit.screen.cards.menu import Menu
from cockpit.screen.cards.words import Key, Words, line, put, tag
from cockpit.screen.instruments.dashboard import Dashboard, Mount
from cockpit.screen.instruments.plate import ARCH
from cockpit.screen.outlook import Card, Outlook
from cockpit.screen.outside import viewpoints, windscreen
from cockpit.screen.outside.camera import Camera
from cockpit.screen.outside.palettes import PALETTES
from cockpit.screen.outside.world import draw_world
from cockpit.screen.paint.canvas import Canvas
from cockpit.screen.paint.inks import AMBER
from cockpit.screen.paint.lettering import paragraph
from cockpit.screen.scene import Scene
from cockpit.screen.views import View
from flight import Settings
from panels import Panel

# Shares of the window's height.
PANEL_SHARE = 0.46
SIGHT_LINE = 0.25  # a pilot needs more ground than sky
OPEN_SIGHT_LINE = 0.5  # with no panel in the way
BENCH_SHARE = 0.56

FOCAL_LENGTHS = (0.65, 1.16)  # the lesser of these shares of the width and the height
TABS = {Card.MENU: ("enter", "Menu"), Card.HELP: ("h", "Help")}


def mouse_field(size: tuple[int, int]) -> tuple[complex, float]:
    """The middle of the square across which the mouse moves the stick, and how far it reaches."""
    return complex(size[0] // 2, round(SIGHT_LINE * size[1])), 0.95 * SIGHT_LINE * size[1]


class Picture:
    def __init__(self, panel: Panel, settings: Settings, outlook: Outlook) -> None:
        self.menu = Menu(outlook, settings)
        self._panel, self._outlook = panel, outlook
        self._coach, self._chase, self._bench = Coach(), viewpoints.Chase(), Bench(panel)
        self._dashboard: Dashboard | None = None  # if one is in view
        self._dashboard_for = lru_cache(maxsize=3)(self._new_dashboard)
        self._canvas_for = lru_cache(maxsize=2)(Canvas)
        self._tabs: dict[Card, Rect] = {}
        self._help: tuple[Guide, float, Surface] | None = None

    def switch_at(self, pixel: tuple[int, int]) -> str | None:
        return self._dashboard.switch_at(pixel) if self._dashboard else None

    def tab_at(self, pixel: tuple[int, int]) -> Card | None:
        return next((card for card, tab in self._tabs.items() if tab.collidepoint(pixel)), None)

    def draw(self, surface: Surface, scene: Scene, mouse: Mouse | None = None) -> None:
        outlook, (width, height) = self._outlook, surface.size
        em = max(min(width / (SIZE_EM[0] + 2), height / (SIZE_EM[1] + 3)), 1)
        self._dashboard, self._tabs, notices_top = None, {}, 3.2 * em
        if outlook.view is View.PANEL:
            mount = Mount.CUT_OUT if self._panel.monitor_mm else Mount.FLAT
            self._draw_dashboard(surface, scene, 0, mount)
        elif outlook.view is View.BENCH:
            table = Rect(0, 0, width, BENCH_SHARE * height)
            surface.fill(BACKGROUND, table)
            below_tabs = table.clip(table.move(0, 2.6 * em))
            outlook.scroll = self._bench.draw(surface, below_tabs, scene, outlook.scroll, 0.9 * em)
            self._draw_dashboard(surface, scene, table.bottom, Mount.FLAT)
            notices_top = table.bottom + 0.5 * em
        else:
            self._draw_flight(surface, scene, mouse, em)

        if outlook.view is not View.PANEL:
            tabs: list[Words] = [
                (title,) if scene.guide.has_bound(key) else (Key(key.title()), title)
                for key, title in TABS.values()
            ]
            self._tabs = dict(zip(TABS, margins.put_tabs(surface, tabs, em), strict=True))
        margins.put_notices(surface, scene, notices_top, em)
        if scene.question:
            question = tag(paragraph(scene.question, 1.1 * em, AMBER, 0.8 * width), 0.6 * em)
            put(surface, question, center=(width / 2, 0.46 * height))
        self._draw_card(surface, scene, em)

    def _draw_flight(self, surface: Surface, scene: Scene, mouse: Mouse | None, em: float) -> None:
        outlook, now, (width, height) = self._outlook, scene.readings, surface.size
        is_seated = outlook.view is View.COCKPIT and now.pilot_aboard != 0
        panel_top = round((1 - PANEL_SHARE) * height)
        bottom = (
            min(panel_top + int(ARCH * (height - panel_top)) + 2, height) if is_seated else height
        )
        canvas = self._canvas_for((width, bottom))
        sight = complex(width / 2, (SIGHT_LINE if is_seated else OPEN_SIGHT_LINE) * height)
        self._draw_outside(
            canvas, scene, sight, min(FOCAL_LENGTHS[0] * width, FOCAL_LENGTHS[1] * height)
        )

        if is_seated:
            unit_px = min(height, 0.6 * width)
            windscreen.draw_sight(canvas, sight, unit_px)
            canvas.stamp(windscreen.frame(canvas.size, unit_px), complex(width // 2, bottom // 2))
        elif outlook.view is View.COCKPIT and now.parachute_open and not now.remote_control_on:
            windscreen.draw_parachute(canvas, scene.time_s)
        if mouse:
            windscreen.draw_mouse(canvas, *mouse_field(surface.size), mouse)
        map_centre = complex(width - (chart.RADIUS_EM + 1) * em, (chart.RADIUS_EM + 1) * em)
        if outlook.has_map:
            chart.draw_chart(canvas, map_centre, em, now)
        canvas.show(surface, is_opaque=True)
        if is_seated and now.vision_pct < 99:
            surface.fill(
                [round(2.55 * now.vision_pct)] * 3, (0, 0, width, bottom), pygame.BLEND_RGB_MULT
            )

        if is_seated:
            self._draw_dashboard(surface, scene, panel_top, Mount.ARCHED)
        else:
            margins.put_figures(surface, scene, em)
        boards_top = 0.6 * em
        if outlook.has_map:
            boards_top += chart.put_way_home(
                surface, map_centre + (chart.RADIUS_EM + 0.6) * 1j * em, em, now
            )
        margins.put_boards(surface, scene, boards_top, em)
        if not outlook.card:
            self._draw_advice(surface, scene, em)

    def _draw_outside(self, canvas: Canvas, scene: Scene, sight: complex, focal_px: float) -> None:
        now, view = scene.readings, self._outlook.view
        if view is View.CHASE:
            viewpoint = self._chase.viewpoint(now, scene.time_s)
        else:
            viewpoint = viewpoints.of_tower(now) if view is View.TOWER else viewpoints.of_pilot(now)
        camera = Camera(
            viewpoint, canvas.size, sight, focal_px, PALETTES[scene.settings.world.looks_like]
        )
        draw_world(canvas, camera, scene, view is not View.COCKPIT or now.pilot_aboard == 0)

    def _draw_advice(self, surface: Surface, scene: Scene, em: float) -> None:
        words, top = self._coach.advice(scene), (surface.width / 2, 0.6 * em)
        if debrief := debrief_of(scene):
            top = put(surface, debrief_card(debrief, em), midtop=top).move(0, em / 2).midbottom
        if words and (self._outlook.has_hints or scene.readings.paused):
            put(surface, tag(line(words, 1.1 * em), 0.55 * em), midtop=top)

    def _draw_dashboard(self, surface: Surface, scene: Scene, top: int, mount: Mount) -> None:
        self._dashboard = self._dashboard_for(surface.size, top, mount)
        self._dashboard.draw(surface, scene)

    def _new_dashboard(self, size: tuple[int, int], top: int, mount: Mount) -> Dashboard:
        return Dashboard(self._panel, Rect(0, top, size[0], size[1] - top), mount)

    def _draw_card(self, surface: Surface, scene: Scene, em: float) -> None:
        self.menu.settings = scene.settings
        if self._outlook.card is Card.MENU:
            self.menu.draw(surface, em)
        elif self._outlook.card is Card.HELP:
            if self._help is None or self._help[:2] != (scene.guide, em):
                self._help = scene.guide, em, help_card(scene.guide, em)
            put(surface, self._help[2], center=surface.get_rect().center)
