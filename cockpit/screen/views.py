"""What the window can be opened as. The command's help reads this, so it imports little."""

from enum import StrEnum

DEFAULT_SIZE = (1280, 720)


class View(StrEnum):
    COCKPIT = "cockpit"
    CHASE = "chase"
    TOWER = "tower"
    PANEL = "panel"
    BENCH = "bench"
