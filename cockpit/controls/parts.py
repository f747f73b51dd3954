"""The names of a joystick's parts. SDL numbers axes and buttons; hats and a pad's have words."""

import re

from panels.mistake import unknown

HAT_DIRECTIONS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
# In SDL's order.
PAD_AXES = ("left x", "left y", "right x", "right y", "left trigger", "right trigger")
PAD_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start"),
    *("left stick", "right stick", "left shoulder", "right shoulder"),
    *(f"dpad {direction}" for direction in HAT_DIRECTIONS),
)


def hat_part(hat: int, direction: str) -> str:
    return f"hat {hat} {direction}" if hat else f"hat {direction}"


def joystick_part_named(text: str) -> str:
    name = " ".join(text.lower().replace("_", " ").split())
    if re.fullmatch(r"[0-9]{1,3}", name):
        return str(int(name))
    if hat := re.fullmatch(rf"hat ?([0-9]?) ({'|'.join(HAT_DIRECTIONS)})", name):
        return hat_part(int(hat[1] or 0), hat[2])
    words = [*(hat_part(0, direction) for direction in HAT_DIRECTIONS), *PAD_AXES, *PAD_BUTTONS]
    if name in words:
        return name
    if re.search(r"\d", name) and "hat" not in name:
        raise ValueError(f"expected a whole number from 0, not '{text}'.")
    raise ValueError(f"{unknown('part', text, words)} Or give its number, from 0.")
