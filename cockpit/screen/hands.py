"""What the pilot does in the window, with the keys and the mouse."""

import pygame
from pygame import Event, Vector2

from cockpit.keys import Mouse, Touches, flipped
from cockpit.screen.picture import mouse_field
from flight.limits import limit

BUTTON_FLIPS = {pygame.BUTTON_LEFT: "left_flips", pygame.BUTTON_MIDDLE: "middle_flips"}


class Hands:
    def __init__(self, window: pygame.Window, can_mouse_fly: bool) -> None:
        self.have_quit = False
        self._mouse = Mouse()  # its counts run on, whether it has the stick or not
        self._has_stick = False
        self._window, self._can_mouse_fly = window, can_mouse_fly
        self._key_flips: dict[str, int] = {}

    def take(self, events: list[Event]) -> Touches:
        had_stick = self._has_stick  # the pointer takes a frame to reach the centre
        for event in events:
            self._take(event)
        if self._has_stick and had_stick:
            field = mouse_field(self._window.size)
            x, y = (Vector2(pygame.mouse.get_pos()) - field.center) / (field.width / 2)
            self._mouse = self._mouse._replace(x=limit(x, 1), y=limit(y, 1))
        return Touches(self._key_flips, self._mouse if self._has_stick else None)

    def _take(self, event: Event) -> None:
        is_down = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.have_quit = True
            case pygame.KEYDOWN if event.key == pygame.K_ESCAPE:
                self.have_quit = not self._has_stick  # first, it frees the pointer
                self._let_go()
            case pygame.KEYDOWN | pygame.KEYUP:
                key = pygame.key.name(event.key, use_compat=False).lower()
                self._key_flips[key] = flipped(self._key_flips.get(key, 0), is_down)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                if self._has_stick:
                    self._let_go()
                elif self._can_mouse_fly:
                    self._take_stick()
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                if name := BUTTON_FLIPS.get(event.button):
                    flips = flipped(getattr(self._mouse, name), is_down)
                    self._mouse = self._mouse._replace(**{name: flips})
            case pygame.MOUSEWHEEL:
                self._mouse = self._mouse._replace(wheel_clicks=self._mouse.wheel_clicks + event.y)
            case pygame.WINDOWFOCUSLOST:
                self._let_go()

    def _take_stick(self) -> None:
        """The pointer starts at the centre, and cannot stray onto another program."""
        self._mouse, self._has_stick = self._mouse._replace(x=0.0, y=0.0), True
        self._window.grab_mouse = True
        pygame.mouse.set_pos(mouse_field(self._window.size).center)

    def _let_go(self) -> None:
        self._has_stick = False
        self._window.grab_mouse = False
