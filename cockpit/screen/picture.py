"""One whole frame: the view, the panel, and what is written over them.

Words and cards are measured in ems: the height of ordinary type, which grows with the window.
"""

from functools import lru_cache

from pygame import Rect, Surface

from cockpit.keys import Mouse
from cockpit.screen.cards import chart, margins
from cockpit.screen.cards.advice import Coach
from cockpit.screen.cards.banner import put_banner
from cockpit.screen.cards.bench import Bench
from cockpit.screen.cards.debrief import debrief_card, debrief_of
from cockpit.screen.cards.help import Help
from cockpit.screen.cards.menu import Menu
from cockpit.screen.cards.words import line, put, tag
from cockpit.screen.instruments.dashboard import Dashboard
from cockpit.screen.instruments.placing import Mount
from cockpit.screen.instruments.plate import ARCH
from cockpit.screen.outlook import Card, Outlook
from cockpit.screen.scene import Scene
from cockpit.screen.view_out import ViewOut
from cockpit.screen.views import View
from flight import Settings
from panels import Panel

WIDTH_EM, HEIGHT_EM = 76, 42.5  # at least
PANEL_SHARE, BENCH_SHARE = 0.46, 0.56  # of the height
TALLEST_PANEL = 0.28  # of the width


class Picture:
    def __init__(self, panel: Panel, settings: Settings, outlook: Outlook) -> None:
        self.menu = Menu(outlook, settings)
        self._outlook, self._view_out = outlook, ViewOut(outlook)
        self._coach, self._help = Coach(), Help()
        self._dashboard: Dashboard | None = None  # if one is in view
        self._tabs: dict[Card, Rect] = {}
        self._bar: Rect | None = None
        self.fit_panel(panel)

    def fit_panel(self, panel: Panel) -> None:
        self._panel, self._bench = panel, Bench(panel, self._outlook)
        self._dashboard_for = lru_cache(maxsize=3)(self._new_dashboard)

    def switch_at(self, pixel: tuple[int, int]) -> str | None:
        return self._dashboard.switch_at(pixel) if self._dashboard else None

    def tab_at(self, pixel: tuple[int, int]) -> Card | None:
        return next((card for card, tab in self._tabs.items() if tab.collidepoint(pixel)), None)

    def share_at(self, pixel: tuple[int, int]) -> float | None:
        """Of the banner's bar."""
        bar = self._bar
        return (pixel[0] - bar.left) / bar.width if bar and bar.collidepoint(pixel) else None

    def draw(self, surface: Surface, scene: Scene, mouse: Mouse | None = None) -> None:
        view, (width, height) = self._outlook.view, surface.size
        em = max(min(width / WIDTH_EM, height / HEIGHT_EM), 1)
        self._dashboard = None
        if view is View.PANEL:
            mount = Mount.CUT_OUT if self._panel.monitor_mm else Mount.FLAT
            self._draw_dashboard(surface, scene, 0, mount)
        elif view is View.BENCH:
            tables = Rect(0, 0, width, BENCH_SHARE * height)
            self._bench.draw(surface, tables, scene, 0.9 * em)
            self._draw_dashboard(surface, scene, tables.bottom, Mount.FLAT)
        else:
            self._draw_flight(surface, scene, mouse, em)

        self._tabs = {} if view is View.PANEL else margins.put_tabs(surface, scene.guide, em)
        is_behind_cut_out = view is View.PANEL and self._panel.monitor_mm
        top, self._bar = 0.6 * em, None
        if scene.banner and not is_behind_cut_out:
            place, self._bar = put_banner(surface, scene.banner, em)
            top = place.bottom + 0.4 * em
        if view not in (View.PANEL, View.BENCH) and not self._outlook.card:
            self._draw_advice(surface, scene, top, em)
        if view is not View.BENCH and not is_behind_cut_out:  # the bench lists them itself
            margins.put_notices(surface, scene, em)
        self.menu.settings, self.menu.is_watching = scene.settings, bool(scene.banner)
        if self._outlook.card is Card.MENU:
            self.menu.draw(surface, em)
        elif self._outlook.card is Card.HELP:
            self._help.draw(surface, scene.guide, em)

    def _draw_flight(self, surface: Surface, scene: Scene, mouse: Mouse | None, em: float) -> None:
        width, height = surface.size
        if self._view_out.is_seated(scene):
            panel_top = height - round(min(PANEL_SHARE * height, TALLEST_PANEL * width))
            above = Rect(0, 0, width, panel_top + ARCH * (height - panel_top) + 3)
            self._view_out.draw(surface, above, scene, mouse, em)
            self._draw_dashboard(surface, scene, panel_top, Mount.ARCHED)
        else:
            self._view_out.draw(surface, surface.get_rect(), scene, mouse, em)
            is_pilots_own = (
                self._outlook.view is View.COCKPIT and not scene.readings.remote_control_on
            )
            margins.put_figures(
                surface, scene, margins.PILOT if is_pilots_own else margins.AIRCRAFT, em
            )
        margins.put_boards(surface, scene, (0.6 + chart.HEIGHT_EM * self._outlook.has_map) * em, em)

    def _draw_advice(self, surface: Surface, scene: Scene, down: float, em: float) -> None:
        words, top = self._coach.advice(scene), (surface.width / 2, down)
        if debrief := debrief_of(scene):
            top = put(surface, debrief_card(debrief, em), midtop=top).move(0, em / 2).midbottom
        if words and (self._outlook.has_hints or scene.readings.paused == 1):
            put(surface, tag(line(words, 1.1 * em), 0.55 * em), midtop=top)

    def _draw_dashboard(self, surface: Surface, scene: Scene, top: int, mount: Mount) -> None:
        self._dashboard = self._dashboard_for(surface.size, top, mount)
        self._dashboard.draw(surface, scene)

    def _new_dashboard(self, size: tuple[int, int], top: int, mount: Mount) -> Dashboard:
        return Dashboard(self._panel, Rect(0, top, size[0], size[1] - top), mount)
