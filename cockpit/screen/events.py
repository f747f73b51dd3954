"""Who each of the window's events is for: the menu, the window itself, or the flight."""

import pygame
from pygame import Event

from cockpit.keys import Guide
from cockpit.screen.hands import Hands, key_name
from cockpit.screen.outlook import SHORTCUTS, Card, Outlook
from cockpit.screen.picture import Picture
from cockpit.screen.scene import Choice, Wishes
from cockpit.screen.views import View

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
PICK_KEYS = ("return", "keypad enter", "space")
ACTIONS = {**actions for actions in SHORTCUTS.values()}
ROWS_PER_NOTCH = 3


class Events:
    def __init__(self, window: pygame.Window, picture: Picture, outlook: Outlook) -> None:
        self.hands = Hands(window)
        self._window, self._picture, self._outlook = window, picture, outlook
        self._pointer = (-1, -1)  # in pixels, of which a dense screen has more than the window says

    def take(self, events: list[Event], guide: Guide) -> None:
        for event in events:
            if hasattr(event, "pos"):
                density = self._window.get_surface().width / self._window.size[0]
                self._pointer = round(density * event.pos[0]), round(density * event.pos[1])
            if not self._is_for_window(event, guide):
                self.hands.take(event, self._picture.switch_at(self._pointer))
        if self._outlook.card and self.hands.has_stick:
            self.hands.let_go()

    def wishes(self) -> Wishes:
        outlook = self._outlook
        choices = tuple(outlook.choices)
        outlook.choices.clear()
        return Wishes(
            self.hands.touches(), choices, bool(outlook.card), outlook.view, outlook.has_quit
        )

    def _is_for_window(self, event: Event, guide: Guide) -> bool:
        """It acts on those that are. A release is always the flight's, so that nothing sticks."""
        outlook, menu = self._outlook, self._picture.menu
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                outlook.has_quit = True
            case pygame.KEYDOWN:
                return self._press(key_name(event), guide)
            case pygame.MOUSEMOTION if outlook.card is Card.MENU:
                menu.point(self._pointer)
            case pygame.MOUSEBUTTONDOWN:
                return self._click(event.button, guide)
            case pygame.MOUSEWHEEL if outlook.view is View.BENCH and not self._is_pointer_busy():
                outlook.scroll -= ROWS_PER_NOTCH * event.y
            case _:
                return event.type == pygame.MOUSEWHEEL and bool(outlook.card)
        return True

    def _is_pointer_busy(self) -> bool:
        return self.hands.has_stick or bool(self._picture.switch_at(self._pointer))

    def _press(self, key: str, guide: Guide) -> bool:
        outlook, menu = self._outlook, self._picture.menu
        if key == "escape":  # it undoes one thing at a time
            outlook.has_quit = not (outlook.card or self.hands.has_stick)
            outlook.show(None)
            self.hands.let_go()
        elif outlook.card is Card.MENU and key in ARROWS:
            menu.move(*ARROWS[key])
        elif outlook.card is Card.MENU and key in PICK_KEYS:
            menu.pick()
        elif guide.has_bound(key):
            return bool(outlook.card)
        elif key in ACTIONS:
            ACTIONS[key](outlook)
        return True

    def _click(self, button: int, guide: Guide) -> bool:
        outlook, hands, is_left = self._outlook, self.hands, button == pygame.BUTTON_LEFT
        if is_left and not hands.has_stick and (card := self._picture.tab_at(self._pointer)):
            outlook.show(card)
        elif outlook.card:
            if is_left and outlook.card is Card.HELP:
                outlook.show(None)
            elif is_left and self._picture.menu.point(self._pointer):
                self._picture.menu.pick()
        elif is_left and (share := self._picture.share_at(self._pointer)) is not None:
            outlook.choices.append(Choice("share", share))
        elif button != pygame.BUTTON_RIGHT:
            return False
        elif hands.has_stick:
            hands.let_go()
        elif guide.can_mouse_fly:
            hands.take_stick()
        return True
