"""The window's own process. It ends when it is closed, or when the loop's process does."""

import gc
import os
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

import pygame

from cockpit.clock import Metronome, WallClock
from cockpit.screen.events import Events
from cockpit.screen.outlook import Outlook
from cockpit.screen.paint.canvas import Canvas
from cockpit.screen.paint.inks import AMBER
from cockpit.screen.picture import Picture
from cockpit.screen.scene import Scene
from cockpit.screen.sound.speaker import Speaker
from flight import Controls, Readings
from panels import Panel
from panels.face import AIRCRAFT

FRAME_S = 1 / 60
STALE_AFTER_S = 0.5  # as long as a board waits before it goes to rest
NICENESS = 10  # or a step that falls due on the same core would wait for the frame
SMALLEST_SIZE = (640, 360)
HINTS = {
    "SDL_NO_SIGNAL_HANDLERS": "1",  # or being killed would pass for the pilot's closing it
    "SDL_WINDOWS_DPI_SCALING": "1",  # every real pixel, rather than a blurred enlargement
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # a panel's monitor seldom has the focus
    "XDG_RUNTIME_DIR": os.devnull,  # or Wayland's library complains before SDL moves on to X11
}


def run_window(pipe: Connection, panel: Panel, outlook: Outlook) -> None:
    """The first message is None once the window is open, or else why it cannot be."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the loop, which then closes this
    if sys.platform != "win32":
        os.nice(NICENESS)
    with pipe, suppress(EOFError, ConnectionError):
        try:
            window = open_window(_title(panel), outlook)
        except pygame.error as error:
            pipe.send(f"cannot open a window: {error}. To fly without one, add --headless.")
            return
        except IndexError:
            count = pygame.display.get_num_displays()
            pipe.send(f"--monitor {outlook.monitor}: there is no such monitor. Give 1 to {count}.")
            return
        pipe.send(None)
        _draw_until_closed(window, pipe, panel, outlook)


def open_window(title: str, outlook: Outlook) -> pygame.Window:
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    pygame.display.init()
    is_invisible = pygame.display.get_driver() in ("offscreen", "dummy")
    if is_invisible and "SDL_VIDEODRIVER" not in os.environ:
        raise pygame.error("there is no display")
    if pygame.display.get_driver() == "x11":
        # Shared memory is quick. OpenGL may be emulated, on every core that the loop could use.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    monitor = outlook.monitor - 1
    size = tuple(map(min, outlook.size, pygame.display.get_desktop_sizes()[monitor], strict=True))
    centred = pygame.WINDOWPOS_CENTERED | monitor
    window = pygame.Window(title, size, (centred, centred), resizable=True, allow_high_dpi=True)
    window.minimum_size = tuple(map(min, SMALLEST_SIZE, size, strict=True))
    window.set_icon(_icon())
    pygame.key.stop_text_input()  # or holding a letter brings up its accents on macOS
    return window


def _title(panel: Panel) -> str:
    return f"Corncob Cockpit: {panel.name}"


def _icon() -> pygame.Surface:
    canvas, middle = Canvas.over(pygame.Surface((64, 64), pygame.SRCALPHA)), 32 + 32j
    canvas.disc(middle, 31, (30, 32, 34))
    canvas.fill([middle + (32 + 32j) * point for point in AIRCRAFT], AMBER)
    return canvas.finished()


def settle_memory() -> None:
    """A frame makes thousands of short-lived lists, and none is in a cycle."""
    gc.freeze()
    gc.set_threshold(50_000)


def _received(pipe: Connection, earlier: Scene) -> tuple[Scene, Panel | None]:
    changes = pipe.recv() | {"is_stale": False}
    new_panel = changes.pop("panel", None)
    return earlier._replace(**changes), new_panel


def _draw_until_closed(
    window: pygame.Window, pipe: Connection, panel: Panel, outlook: Outlook
) -> None:
    scene, new_panel = _received(pipe, Scene(Controls(), Readings()))
    picture, clock = Picture(new_panel or panel, scene.settings, outlook), WallClock()
    events, speaker = Events(window, picture, outlook), None
    asked_s: float | None = None
    is_full_screen = False
    settle_memory()
    for _ in Metronome(clock, FRAME_S):
        events.take(pygame.event.get(), scene.guide)
        if asked_s is None or outlook.has_quit:
            pipe.send(events.wishes())
            asked_s = clock.now_s()
        if outlook.has_quit:
            return
        if pipe.poll(FRAME_S):
            (scene, new_panel), asked_s = _received(pipe, scene), None
            if new_panel:
                picture.fit_panel(new_panel)
                window.title = _title(new_panel)
        elif clock.now_s() > asked_s + STALE_AFTER_S:
            scene = scene._replace(is_stale=True)

        if is_full_screen != outlook.is_full_screen:
            is_full_screen = outlook.is_full_screen
            window.set_fullscreen(desktop=True) if is_full_screen else window.set_windowed()
        picture.draw(window.get_surface(), scene, events.hands.stick)
        window.flip()
        if outlook.has_sound:
            speaker = speaker or Speaker()  # only now, since it would delay the first frame
            speaker.play(scene)
