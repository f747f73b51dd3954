"""Starting SDL for joysticks alone, in a process that has no window."""

import os
import sys

import pygame
from pygame._sdl2 import controller

HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # the focus is always in another process
    "SDL_JOYSTICK_THREAD": "1",  # Windows: notice devices without a window's message loop
    "SDL_JOYSTICK_MFI": "0",  # macOS: its game controller framework serves only the front app
}


def start_sdl() -> None:
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    # The event pump needs a video driver. The window's process must not inherit how it is got.
    has_driver = sys.platform != "linux" or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    )
    own = {"SDL_MAC_BACKGROUND_APP": "1"}  # or it would take the focus, and a place in the Dock
    if not has_driver:
        own["SDL_VIDEODRIVER"] = "dummy"
    os.environ.update(own)
    pygame.display.init()
    for name in own:
        del os.environ[name]
    pygame.joystick.init()
    controller.init()
