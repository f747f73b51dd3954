"""The names of keys, which the window reports and bindings refer to."""

import string
from typing import NamedTuple

from panels.mistake import unknown

# As SDL names them, in lower case. Escape is left out, because it closes the window.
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


class KeyChange(NamedTuple):
    key: str
    is_down: bool


def key_named(text: str) -> str:
    name = text.lower().replace("_", " ")
    name = OTHER_SPELLINGS.get(name, name)
    if name in ("esc", "escape"):
        raise ValueError("Escape always quits. Choose another key.")
    if name not in KEY_NAMES and not (len(name) == 1 and name.isalpha()):
        raise ValueError(unknown("key", text, KEY_NAMES))
    return name
