"""What the window is set to show."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial

from cockpit.screen.scene import Choice
from cockpit.screen.views import DEFAULT_SIZE, View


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
    cursor: tuple[int, int] = (0, 0)  # the menu's row and column
    scroll: int = 0  # of the bench's tables
    choices: list[Choice] = field(default_factory=list)  # that the loop has yet to be sent

    def look(self, view: View) -> None:
        self.view, self.card = view, None

    def show(self, card: Card | None) -> None:
        """Or put it away, if it is showing."""
        self.card = None if card is self.card else card
        self.cursor = (0, 0)

    def toggle(self, flag: str) -> None:
        setattr(self, flag, not getattr(self, flag))

    def toggle_full_screen(self) -> None:
        """The menu closes, or it would move under the pointer, and so change its choice."""
        self.is_full_screen, self.card = not self.is_full_screen, None


def _views(*views: View) -> dict[str, Callable[[Outlook], None]]:
    return {str(list(View).index(view) + 1): partial(Outlook.look, view=view) for view in views}


# By title and key. A key that is bound to a control leaves the window alone.
SHORTCUTS: dict[str, dict[str, Callable[[Outlook], None]]] = {
    "Menu": {"return": partial(Outlook.show, card=Card.MENU)},
    "Help": dict.fromkeys(("h", "f1"), partial(Outlook.show, card=Card.HELP)),
    "Cockpit, chase, tower": _views(View.COCKPIT, View.CHASE, View.TOWER),
    "Panel alone, bench": _views(View.PANEL, View.BENCH),
    "Map": {"n": partial(Outlook.toggle, flag="has_map")},
    "Sound": {"q": partial(Outlook.toggle, flag="has_sound")},
    "Full screen": {"f11": Outlook.toggle_full_screen},
}
