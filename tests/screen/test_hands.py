"""From the window's events to the controls."""

import pygame
import pytest
from pygame import Event

from cockpit.screen.hands import Hands
from tests.controls.desk import Desk


def click(button):
    return [Event(kind, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]


@pytest.mark.usefixtures("plug_in")
def test_two_right_clicks_in_one_frame_move_nothing():
    desk, window = Desk(), pygame.Window(hidden=True)
    hands = Hands(window, can_mouse_fly=True)

    def frame(*events):
        desk.window.report(hands.take(list(events)))
        seen = [desk.after() for _ in range(60)]
        return [(controls.throttle, controls.flaps, controls.brakes) for controls in seen]

    frame(*click(pygame.BUTTON_RIGHT))
    used = frame(Event(pygame.MOUSEWHEEL, y=10), *click(pygame.BUTTON_MIDDLE))
    assert used[-1] == (0.5, True, 0)
    assert set(frame(*2 * click(pygame.BUTTON_RIGHT))) == {used[-1]}
    window.destroy()
