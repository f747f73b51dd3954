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
    # The event pump needs a video driver. The window's process must not inherit the dummy one.
    has_driver = sys.platform != "linux" or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    )
    if not has_driver:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    if not has_driver:
        del os.environ["SDL_VIDEODRIVER"]
    pygame.joystick.init()
    controller.init()
