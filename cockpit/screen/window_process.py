"""The window's own process. It ends when it is closed, or when the loop's process does."""

import os
import signal
from contextlib import suppress
from multiprocessing.connection import Connection

import pygame

from cockpit.keys import MOUSE_HELP
from cockpit.screen.hands import Hands
from cockpit.screen.picture import DEFAULT_SIZE, Picture
from cockpit.screen.scene import KeyHelp
from panels import Panel

FRAMES_PER_S = 60
SMALLEST_SIZE = (640, 360)


def run_window(pipe: Connection, panel: Panel, key_help: KeyHelp) -> None:
    """The first message is None once the window is open, or else why it cannot be."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the loop, which then closes this
    with pipe, suppress(EOFError, ConnectionError):
        try:
            window = _open(f"Corncob Cockpit: {panel.name}")
        except pygame.error as error:
            pipe.send(f"cannot open a window: {error}. To fly without one, add --headless.")
            return
        pipe.send(None)
        hands = Hands(window, can_mouse_fly=MOUSE_HELP in key_help)
        _draw_until_closed(window, pipe, Picture(panel, key_help), hands)


def _open(title: str) -> pygame.Window:
    # Without it, Wayland's library complains on the console before SDL moves on to X11.
    os.environ.setdefault("XDG_RUNTIME_DIR", os.devnull)
    pygame.display.init()
    is_invisible = pygame.display.get_driver() in ("offscreen", "dummy")
    if is_invisible and "SDL_VIDEODRIVER" not in os.environ:
        raise pygame.error("there is no display")
    if pygame.display.get_driver() == "x11":
        # Shared memory is quick. OpenGL may be emulated, on every core that the loop could use.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    window = pygame.Window(title, DEFAULT_SIZE, resizable=True)
    window.minimum_size = SMALLEST_SIZE
    pygame.key.stop_text_input()  # or holding a letter brings up its accents on macOS
    return window


def _draw_until_closed(
    window: pygame.Window, pipe: Connection, picture: Picture, hands: Hands
) -> None:
    clock = pygame.Clock()
    while True:
        touches = hands.take(pygame.event.get())
        if hands.have_quit:
            return
        pipe.send(touches)
        if scene := pipe.recv():
            picture.draw(window.get_surface(), scene, touches.mouse)
            window.flip()
        clock.tick(FRAMES_PER_S)
