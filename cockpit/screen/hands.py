"""How the pilot flies in the window: keys, the mouse as a stick, and the panel's switches."""

from collections import Counter

import pygame
from pygame import Event

from cockpit.keys import Mouse, Touches, flipped
from cockpit.screen.paint.canvas import xy
from cockpit.screen.view_out import mouse_field
from flight.limits import limit

BUTTON_FLIPS = {pygame.BUTTON_LEFT: "left_flips", pygame.BUTTON_MIDDLE: "middle_flips"}
DRAG_PER_CLICK = 3  # how far the mouse goes up, to turn a knob by one click


def key_name(event: Event) -> str:
    return pygame.key.name(event.key, use_compat=False).lower()


class Hands:
    def __init__(self, window: pygame.Window) -> None:
        self.has_stick = False
        self._window = window
        self._mouse = Mouse()  # its counts run on, whether it has the stick or not
        self._is_centring = False  # the pointer takes a frame to get there
        self._key_flips: dict[str, int] = {}
        self._switch_flips: dict[str, int] = {}
        self._drags: Counter[str] = Counter()
        self._held: str | None = None

    @property
    def stick(self) -> Mouse | None:
        return self._mouse if self.has_stick else None

    def touches(self) -> Touches:
        if self.has_stick and not self._is_centring:
            centre, reach = mouse_field(self._window.size)
            offset = (complex(*pygame.mouse.get_pos()) - centre) / reach
            self._mouse = self._mouse._replace(x=limit(offset.real, 1), y=limit(offset.imag, 1))
        self._is_centring = False
        clicks = {name: int(drag / DRAG_PER_CLICK) for name, drag in self._drags.items()}
        return Touches(self._key_flips, self.stick, self._switch_flips, clicks)

    def take(self, event: Event, under_pointer: str | None) -> None:
        is_down = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        switch = None if self.has_stick else under_pointer
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                _flip(self._key_flips, key_name(event), is_down)
            case pygame.MOUSEBUTTONDOWN if switch and event.button == pygame.BUTTON_LEFT:
                self._held = switch
                _flip(self._switch_flips, switch, is_down=True)
            case pygame.MOUSEBUTTONUP if self._held and event.button == pygame.BUTTON_LEFT:
                _flip(self._switch_flips, self._held, is_down=False)
                self._held = None
            case pygame.MOUSEMOTION if self._held:
                self._drags[self._held] += event.rel[0] - event.rel[1]
            case pygame.MOUSEWHEEL if switch:
                self._drags[switch] += event.y * DRAG_PER_CLICK
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                if name := BUTTON_FLIPS.get(event.button):
                    flips = flipped(getattr(self._mouse, name), is_down)
                    self._mouse = self._mouse._replace(**{name: flips})
            case pygame.MOUSEWHEEL:
                self._mouse = self._mouse._replace(wheel_clicks=self._mouse.wheel_clicks + event.y)
            case pygame.WINDOWFOCUSLOST:
                self.let_go()

    def take_stick(self) -> None:
        """The pointer starts at the centre, and cannot stray onto another program."""
        self._mouse = self._mouse._replace(x=0.0, y=0.0)
        self.has_stick = self._is_centring = self._window.grab_mouse = True
        pygame.mouse.set_pos(xy(mouse_field(self._window.size)[0]))

    def let_go(self) -> None:
        self.has_stick = self._window.grab_mouse = False


def _flip(flips: dict[str, int], name: str, is_down: bool) -> None:
    flips[name] = flipped(flips.get(name, 0), is_down)
