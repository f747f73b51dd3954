"""The colours of the panel, and of what is written over the view."""

from cockpit.screen.paint.canvas import Colour
from panels.face import BLANK, FAINT, PAINT

LUMINOUS = (238, 232, 208)
DIM = (168, 166, 152)
SHADOW = (0, 0, 0, 130)
GREEN, AMBER, RED = (84, 208, 112), (255, 184, 60), (240, 72, 56)
REPORTED = (70, 214, 255)  # where a board says that its needle is
INKS: dict[str, Colour] = {
    PAINT: LUMINOUS,
    FAINT: (74, 75, 72),
    BLANK: (19, 20, 21),
    "green": GREEN,
    "amber": AMBER,
    "red": RED,
    "blue": (88, 166, 255),
    "white": (244, 244, 236),
}


def blend(start: Colour, end: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
