"""One device of SDL's: a stick, a throttle, pedals or a game pad."""

import re
from collections.abc import Collection

from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from cockpit.controls.device import Device
from cockpit.controls.parts import HAT_DIRECTIONS, PAD_AXES, PAD_BUTTONS, hat_part
from cockpit.controls.schema import Identity
from cockpit.keys import flipped

# Until a device reports, SDL gives the middle of each axis, which on a lever is half throttle.
# A driver's own idea of the middle may be a count or two off.
UNREPORTED_WITHIN = 0.01
FULL_SCALE = 32767


class Joystick(Device):
    """Its parts have numbers. A game pad's also have the names that SDL's mapping gives them."""

    def __init__(self, sdl: JoystickType, index: int, never_a_pad: Collection[str]) -> None:
        self._sdl = sdl
        super().__init__(" ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", sdl.get_name()).split()))
        usb = _usb_identity(sdl.get_guid())
        self.identity = Identity(self.name, usb, sdl.get_numaxes(), sdl.get_numbuttons())
        self.hats = sdl.get_numhats()
        is_pad = usb not in never_a_pad and controller.is_controller(index)
        self._pad = controller.Controller(index) if is_pad else None

        axes = [str(axis) for axis in range(self.identity.axes)]
        buttons = [str(button) for button in range(self.identity.buttons)]
        buttons += [hat_part(hat, way) for hat in range(self.hats) for way in HAT_DIRECTIONS]
        self.axes = dict.fromkeys([*axes, *PAD_AXES] if is_pad else axes)
        self.flips = dict.fromkeys([*buttons, *PAD_BUTTONS] if is_pad else buttons, 0)
        self._levels: list[float] = []
        self._contacts: list[bool] = []

    @property
    def is_pad(self) -> bool:
        return self._pad is not None

    @property
    def shown_axes(self) -> Collection[str]:
        return PAD_AXES if self._pad else self.axes.keys()

    @property
    def shown_buttons(self) -> Collection[str]:
        return PAD_BUTTONS if self._pad else self.flips.keys()

    def read_axes(self) -> None:
        """In every step, since SDL sends no event for an axis's first small movement."""
        if (levels := self.levels()) != self._levels:
            self._levels = levels
            for (axis, earlier), level in zip(self.axes.items(), levels, strict=True):
                if earlier is not None or abs(level) > UNREPORTED_WITHIN:
                    self.axes[axis] = level

    def read_buttons(self) -> None:
        if (contacts := self._read_contacts()) != self._contacts:
            self._contacts = contacts
            for button, is_closed in zip(self.flips, contacts, strict=True):
                self.flips[button] = flipped(self.flips[button], is_closed)

    def levels(self) -> list[float]:
        """Every axis as SDL gives it, whether it has reported or not."""
        levels = list(map(self._sdl.get_axis, range(self.identity.axes)))
        if pad := self._pad:
            for index, name in enumerate(PAD_AXES):
                level = pad.get_axis(index) / FULL_SCALE
                levels.append(2 * level - 1 if "trigger" in name else level)
        return levels

    def close(self) -> None:
        if self._pad:
            self._pad.quit()
        self._sdl.quit()

    def _read_contacts(self) -> list[bool]:
        contacts = list(map(self._sdl.get_button, range(self.identity.buttons)))
        for x, y in map(self._sdl.get_hat, range(self.hats)):
            contacts += [x * right + y * up > 0 for right, up in HAT_DIRECTIONS.values()]
        if self._pad:
            contacts += map(self._pad.get_button, range(len(PAD_BUTTONS)))
        return contacts


def _usb_identity(guid: str) -> str | None:
    """SDL keeps the two numbers in bytes 4 and 8, each followed by two zeros."""
    data = bytes.fromhex(guid)
    vendor, product = (int.from_bytes(data[at : at + 4], "little") for at in (4, 8))
    return f"{vendor:04x}:{product:04x}" if 0 < vendor < 1 << 16 and product < 1 << 16 else None
