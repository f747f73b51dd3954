"""What the window is set to show."""

from dataclasses import dataclass, field
from enum import Enum, auto

from cockpit.screen.scene import Choice
from cockpit.screen.views import DEFAULT_SIZE, View

VIEW_KEYS = {str(number): view for number, view in enumerate(View, start=1)}
# A key that is bound to a control leaves the window alone.
SHORTCUTS = {
    "Menu": ("enter",),
    "Help": ("h", "f1"),
    "Cockpit, chase, tower": ("1", "2", "3"),
    "Panel alone, bench": ("4", "5"),
    "Map": ("n",),
    "Sound": ("q",),
    "Full screen": ("f11",),
}


class Card(Enum):
    MENU = auto()
    HELP = auto()


@dataclass
class Outlook:
    view: View = View.COCKPIT
    size: tuple[int, int] = DEFAULT_SIZE  # at the start
    monitor: int = 1  # counted from 1
    is_full_screen: bool = False
    has_sound: bool = True
    has_map: bool = True
    has_hints: bool = True
    has_quit: bool = False
    card: Card | None = None
    scroll: int = 0
    choices: list[Choice] = field(default_factory=list)  # that the loop has yet to be sent

    def look(self, view: View) -> None:
        self.view, self.card = view, None

    def show(self, card: Card | None) -> None:
        self.card = card

    def toggle(self, flag: str) -> None:
        setattr(self, flag, not getattr(self, flag))
