"""The window, on a flight that is another's: any reading may be absent, or at its very end."""

import math
import random

import numpy as np
import pygame
import pytest

from cockpit.arrivals import Arrival
from cockpit.columns import FARTHEST
from cockpit.keys import Guide
from cockpit.screen.events import Events
from cockpit.screen.outlook import Card, Outlook
from cockpit.screen.picture import Picture
from cockpit.screen.scene import Banner, Scene
from cockpit.screen.sound.synthesis import Synthesiser
from cockpit.screen.views import View
from flight import Controls, Readings, Settings
from flight.limits import limit
from flight.readings import CATALOGUE
from panels import load_panel
from tests.screen.looking import scene_of

SIZE = (640, 360)


def any_readings(dice):
    def any_value(kind):
        low, high = limit(kind.low, FARTHEST), limit(kind.high, FARTHEST)
        return dice.choice([math.nan, math.nan, low, high, 0, 1])

    return Readings._make(map(any_value, CATALOGUE.values()))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("view", View)
def test_any_readings_can_be_drawn_and_heard(view):
    dice, surface = random.Random(8), pygame.Surface(SIZE, depth=32)
    picture, synthesiser = Picture(load_panel("fighter"), Settings(), Outlook(view)), Synthesiser()
    for count in range(80):
        arrival = Arrival(any_readings(dice), "the ground", count - 10)
        scene = Scene(Controls(), any_readings(dice), count, arrival=arrival, banner=Banner("a"))
        surface.fill("magenta")
        picture.draw(surface, scene)
        assert (pygame.surfarray.array3d(surface) != (255, 0, 255)).any(axis=2).all()
        assert np.abs(synthesiser.block(scene, 100)).max() <= 22_000


@pytest.mark.usefixtures("plug_in")
def test_a_click_on_the_bar_asks_for_that_share_and_the_menu_cannot_change_the_flight():
    outlook, window = Outlook(), pygame.Window(size=SIZE, hidden=True)
    picture = Picture(load_panel("fighter"), Settings(), outlook)
    picture.draw(window.get_surface(), scene_of()._replace(banner=Banner("0:00", share=0)))
    events, guide = Events(window, picture, outlook), Guide({}, {})
    events.take([pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(320, 20))], guide)
    assert events.wishes().choices == (("share", pytest.approx(0.5, abs=0.01)),)

    outlook.show(Card.MENU)
    picture.menu.move(1, 0)
    picture.menu.move(0, 1)
    picture.menu.pick()
    assert (outlook.view, outlook.choices) == (View.CHASE, [])
