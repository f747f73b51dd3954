"""From the window's events, through the picture, to the flight."""

import pygame
import pytest
from pygame import Event

from cockpit.controls.demo import DemoPilot
from cockpit.controls.script import Script
from cockpit.scenario.loading import Cue
from cockpit.screen.events import Events
from cockpit.screen.outlook import Card, Outlook
from cockpit.screen.picture import Picture
from cockpit.screen.scene import Choice, Scene, Wishes
from cockpit.screen.views import View
from cockpit.sources.steward import Steward
from flight import STARTS, STEP_S, Settings, Simulator
from panels import load_panel
from tests.controls.desk import Desk

SIZE = (640, 360)


class Cockpit:
    def __init__(self, panel="fighter", bindings=None, **settings):
        self.desk, self.outlook, panel = (
            Desk(bindings, **settings),
            Outlook(View.PANEL),
            load_panel(panel),
        )
        self.desk.fit_panel(panel, dict)
        self.simulator = self.desk.simulator
        self._steward = Steward(self.desk.pilot, self.simulator)
        self._window = pygame.Window(size=SIZE, hidden=True)
        self._picture = Picture(panel, self.simulator.settings, self.outlook)
        self._events = Events(self._window, self._picture, self.outlook)
        self.frame()

    def frame(self, *events):
        """Gives the controls, at each step of a fifth of a second."""
        self._events.take(list(events), self.desk.guide)
        self._steward.hear(wishes := self._events.wishes())
        self.desk.window.report(wishes.touches)
        seen = []
        for _ in range(60):
            seen.append(self._steward.controls(self.simulator.readings))
            self.simulator.step(seen[-1])
        scene = Scene(seen[-1], self.simulator.readings, settings=self.simulator.settings)
        self._picture.draw(self._window.get_surface(), scene)
        return seen

    def type(self, keys):
        return self.frame(*(event for key in keys.split() for event in tap(key)))[-1]

    def find(self, is_there):
        return next((x, y) for y in range(0, 360, 4) for x in range(0, 640, 4) if is_there((x, y)))

    def switch(self, control):
        return self.find(lambda pixel: self._picture.switch_at(pixel) == control)

    def menu_item(self, row, column):
        menu = self._picture.menu
        return self.find(lambda pixel: menu.point(pixel) and self.outlook.cursor == (row, column))


def key(name, kind):
    return Event(kind, key=pygame.key.key_code(name))


def tap(name):
    return key(name, pygame.KEYDOWN), key(name, pygame.KEYUP)


def click(button=pygame.BUTTON_LEFT, pos=(0, 0)):
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [Event(kind, button=button, pos=pos) for kind in kinds]


pytestmark = pytest.mark.usefixtures("plug_in")


def test_a_click_flips_a_switch_and_its_key_flips_it_back():
    cockpit = Cockpit()
    assert cockpit.frame(*click(pos=cockpit.switch("flaps")))[-1].flaps
    assert not cockpit.type("f").flaps


def test_a_button_is_held_for_as_long_as_the_mouse_is():
    cockpit = Cockpit()
    down, _ = click(pos=cockpit.switch("brakes"))
    assert cockpit.frame(down)[-1].brakes == 1
    assert cockpit.frame(click(pos=(0, 0))[1])[-1].brakes == 0


def test_a_wired_knob_turns_by_the_wheel_or_a_drag_before_its_board_arrives():
    cockpit = Cockpit("sixpack")
    down, up = click(pos=(knob := cockpit.switch("pitch_trim")))
    hover = Event(pygame.MOUSEMOTION, pos=knob, rel=(0, 0))
    assert cockpit.frame(hover, Event(pygame.MOUSEWHEEL, y=5))[-1].pitch_trim == pytest.approx(0.1)
    drag = Event(pygame.MOUSEMOTION, pos=(0, 0), rel=(0, 45))
    assert cockpit.frame(down, drag, up)[-1].pitch_trim == pytest.approx(-0.2)


def test_two_right_clicks_in_one_frame_move_nothing():
    cockpit = Cockpit()

    def frame(*events):
        return [(one.throttle, one.flaps, one.brakes) for one in cockpit.frame(*events)]

    frame(*click(pygame.BUTTON_RIGHT))
    used = frame(Event(pygame.MOUSEWHEEL, y=10), *click(pygame.BUTTON_MIDDLE))
    assert used[-1] == (0.5, True, 0)
    assert set(frame(*2 * click(pygame.BUTTON_RIGHT))) == {used[-1]}


def test_the_flight_waits_for_the_menu_whose_keys_fly_nothing():
    cockpit = Cockpit(start=STARTS["air"])
    cockpit.type("return")
    north_m = cockpit.simulator.readings.north_m
    held = cockpit.frame(key("right", pygame.KEYDOWN), *tap("f"))[-1]
    assert (held.roll, held.flaps, cockpit.simulator.readings.north_m) == (0, False, north_m)
    cockpit.type("escape")
    assert cockpit.simulator.readings.north_m > north_m
    assert not cockpit.outlook.has_quit


def test_a_key_that_is_let_go_in_the_menu_does_not_stick():
    cockpit = Cockpit()
    cockpit.frame(key("b", pygame.KEYDOWN), *tap("return"), key("b", pygame.KEYUP))
    assert cockpit.type("return").brakes == 0


def test_the_menu_chooses_everything_by_keys_alone():
    cockpit = Cockpit()
    cockpit.type("return")
    for _ in range(6):
        cockpit.type("down right return")
    cockpit.type("down return escape")
    now = cockpit.simulator.settings
    chosen = now.model, now.mode, now.aircraft.name, now.world.name, now.start.name
    assert (*chosen, now.invulnerable) == (
        "corncob-1992",
        "advanced",
        "spare",
        "quari",
        "air",
        True,
    )
    assert cockpit.simulator.readings.engine_damage_pct > 0
    assert cockpit.frame()[-1].throttle > 0.3  # as an air start needs
    cockpit.type("return up up up left return escape")
    assert not cockpit.simulator.readings.damaged


def test_the_menu_takes_clicks():
    cockpit = Cockpit()
    cockpit.type("return")
    cockpit.frame(*click(pos=cockpit.menu_item(1, 2)))
    assert cockpit.simulator.settings.model == "arcade"
    cockpit.frame(*click(pos=cockpit.menu_item(0, 3)))
    assert cockpit.outlook.has_quit


def test_a_binding_takes_a_key_from_the_window_and_the_tab_still_opens_the_menu(write):
    cockpit = Cockpit(bindings=write("keyboard: {flaps: {key: Enter, toggle: true}}"))
    assert cockpit.type("1 return").flaps
    assert cockpit.outlook.card is None
    cockpit.frame(*click(pos=(12, 10)))
    assert cockpit.outlook.card is Card.MENU


def test_a_frozen_window_holds_no_key_and_leaves_the_levers():
    desk = Desk()
    desk.hold("w")
    desk.hold("right")
    throttle = desk.after(0.5).throttle
    desk.window.report(None)
    assert (desk.after(1).roll, desk.after().throttle) == (0, throttle)
    desk.hold("right")
    assert desk.after(0.5).roll > 0


def test_the_demo_begins_again_with_what_the_menu_chooses():
    simulator = Simulator()
    steward = Steward(DemoPilot(Settings()), simulator)
    steward.hear(Wishes(None, (Choice("start", STARTS["approach"]),)))
    for _ in range(round(10 / STEP_S)):
        simulator.step(steward.controls(simulator.readings))
    assert (simulator.readings.flaps_down, simulator.readings.vertical_speed_fpm < -800) == (
        1,
        True,
    )


def test_a_script_waits_for_the_menu_and_begins_again_with_a_new_flight():
    desk = Desk(script=Script([Cue(1.0, [], {"flaps": True})]))
    steward = Steward(desk.pilot, desk.simulator)

    def has_flaps_after(seconds, *choices, is_holding=False):
        steward.hear(Wishes(None, choices, is_holding))
        for _ in range(round(seconds / STEP_S)):
            desk.simulator.step(controls := steward.controls(desk.simulator.readings))
        return controls.flaps

    assert not has_flaps_after(2, is_holding=True)
    assert [has_flaps_after(0.6), has_flaps_after(0.6)] == [False, True]
    assert [has_flaps_after(0.6, Choice("model", "arcade")), has_flaps_after(0.6)] == [False, True]


def test_closing_the_window_quits_even_with_the_menu_open():
    cockpit = Cockpit()
    cockpit.frame(*tap("return"), Event(pygame.WINDOWCLOSE))
    assert cockpit.outlook.has_quit
