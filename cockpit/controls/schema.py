"""What a bindings file may say."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from cockpit.controls.binding import Binding, Bindings, each, problems_of
from cockpit.controls.parts import joystick_part_named
from cockpit.keys import MOUSE_PARTS, key_named, mouse_part_named
from panels.mistake import Problem, under
from panels.section import Document, Section

MOST_JOYSTICKS = 64


def _usb_identity(text: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{4}:[0-9a-f]{4}", text.lower()):
        raise ValueError(f"expected the likes of 046d:c215, not '{text}'. See `cockpit controls`.")
    return text.lower()


Usb = Annotated[str, AfterValidator(_usb_identity)]
Count = Annotated[int, Field(ge=0)]


class KeyBinding(Binding):
    part_named = staticmethod(key_named)


class MouseBinding(Binding):
    part_named = staticmethod(mouse_part_named)


class JoystickBinding(Binding):
    part_named = staticmethod(joystick_part_named)


class Identity(NamedTuple):
    """All that SDL tells of a device. Twins share it."""

    name: str
    usb: str | None
    axes: int
    buttons: int


class JoystickEntry(Section):
    """Bindings for a device that meets all of the conditions given."""

    name: str = ""
    usb: Usb | None = None
    axes: Count | None = None
    buttons: Count | None = None
    preset: bool = False  # whether what it would have without an entry fills the gaps
    controls: Bindings[JoystickBinding]

    @property
    def conditions(self) -> tuple[object, ...]:
        return self.name.lower(), self.usb, self.axes, self.buttons

    def matches(self, device: Identity) -> bool:
        return (
            self.name.lower() in device.name.lower()
            and self.usb in (None, device.usb)
            and self.axes in (None, device.axes)
            and self.buttons in (None, device.buttons)
        )


class BindingsDocument(Document):
    keyboard: Bindings[KeyBinding] = {}
    mouse: Bindings[MouseBinding] = {}
    panel: Bindings[Binding] = {}
    joysticks: list[JoystickEntry] = []

    def problems(self) -> Iterator[Problem]:
        if len(self.joysticks) > MOST_JOYSTICKS:
            yield Problem(("joysticks",), f"a file has at most {MOST_JOYSTICKS} joysticks.")
            return
        for index, entry in enumerate(self.joysticks):
            yield from under(("joysticks", index, "controls"), problems_of(entry.controls))
        yield from under(("panel",), problems_of(self.panel))
        yield from under(("mouse",), list(problems_of(self.mouse)) or self._mouse_problems())
        yield from under(("keyboard",), list(problems_of(self.keyboard)) or self._key_problems())

    def _mouse_problems(self) -> Iterator[Problem]:
        for control, binding in each(self.mouse):
            for part in binding.parts:
                if binding.kind not in MOUSE_PARTS[part]:
                    yield Problem((control,), f"bind '{part}' with `{MOUSE_PARTS[part][0]}`.")

    def _key_problems(self) -> Iterator[Problem]:
        users: dict[str, str] = {}
        for control, binding in each(self.keyboard):
            if binding.is_analog or binding.encoder:
                yield Problem((control,), "a keyboard has only keys. Use `key` or `keys`.")
            for key in binding.parts:
                if key in users:
                    message = f"'{key}' is already bound to {users[key]}. Choose another key."
                    yield Problem((control,), message)
                users[key] = control
