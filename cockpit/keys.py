"""The keys and the mouse: the names that bindings use, and what the window reports."""

import string
from collections.abc import Mapping
from typing import NamedTuple

from panels.mistake import unknown

# As SDL names them, in lower case. Escape is left out, because the window keeps it.
KEY_NAMES = (
    *string.ascii_lowercase,
    *string.digits,
    *",./;'[]\\-=`",
    *(f"f{number}" for number in range(1, 13)),
    *("left", "right", "up", "down", "space", "return", "tab", "backspace"),
    *("insert", "delete", "home", "end", "pageup", "pagedown"),
    *(f"{side} {key}" for side in ("left", "right") for key in ("shift", "ctrl", "alt")),
    *(f"keypad {key}" for key in (*string.digits, *"+-*/.", "enter")),
)
OTHER_SPELLINGS = {
    **dict.fromkeys(("page up", "pgup"), "pageup"),
    **dict.fromkeys(("page down", "pgdn"), "pagedown"),
    **{key: f"left {key}" for key in ("shift", "ctrl", "alt")},
    "enter": "return",
}
# Each with the kinds of binding that it can serve. The right button takes and leaves the stick.
MOUSE_PARTS = {
    **dict.fromkeys(("x", "y"), ("axis",)),
    **dict.fromkeys(("left", "middle"), ("button", "buttons")),
    "wheel": ("encoder",),
}


class Guide(NamedTuple):
    """What moves each control just now."""

    keys: dict[str, list[str]]
    others: dict[str, list[tuple[str, str]]]  # the device, and its part
    can_mouse_fly: bool = False

    def has_bound(self, key: str) -> bool:
        return any(key in keys for keys in self.keys.values())


class Mouse(NamedTuple):
    x: float = 0.0  # −1..1, right
    y: float = 0.0  # −1..1, down
    left_flips: int = 0
    middle_flips: int = 0
    wheel_clicks: int = 0


class Touches(NamedTuple):
    """All that has been done in the window so far. Flips are odd while a key or button is down."""

    key_flips: dict[str, int]
    mouse: Mouse | None = None  # while it has the stick
    switch_flips: Mapping[str, int] = frozendict()  # of the switches on the screen, by control
    knob_clicks: Mapping[str, int] = frozendict()


def flipped(flips: int, is_down: bool) -> int:
    """The running count of any key or button, once it is seen to be up or down."""
    return flips + (flips % 2 != is_down)


def key_named(text: str) -> str:
    name = text.lower().replace("_", " ")
    name = OTHER_SPELLINGS.get(name, name)
    if name in ("esc", "escape"):
        raise ValueError("Escape is kept for closing the menu and quitting. Choose another key.")
    if name not in KEY_NAMES and not (len(name) == 1 and name.isalpha()):
        raise ValueError(unknown("key", text, KEY_NAMES))
    return name


def mouse_part_named(text: str) -> str:
    if text.lower() == "right":
        raise ValueError("the right button takes and leaves the stick. Use left or middle.")
    if text.lower() not in MOUSE_PARTS:
        raise ValueError(unknown("part of a mouse", text, MOUSE_PARTS))
    return text.lower()
