"""The bindings of a device that the user's file does not name."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from cockpit.controls.binding import Bindings, in_order, problems_of
from cockpit.controls.guess import guess
from cockpit.controls.joystick import Joystick
from cockpit.controls.layout import Layout
from cockpit.controls.mixer import Rank
from cockpit.controls.schema import JoystickBinding, Usb
from panels.inputs import ControlName
from panels.mistake import Problem, under
from panels.section import Document, Section, one_or_more
from panels.yaml_file import YamlFile

PATH = Path(__file__).with_name("presets.yaml")


class Preset(Section):
    usb: Annotated[list[Usb], BeforeValidator(one_or_more)] = []
    made_for: ControlName | None = None
    controls: Bindings[JoystickBinding]


class Presets(Document):
    devices: dict[str, Preset]
    game_pad: Preset
    unknown_stick: Preset

    def problems(self) -> Iterator[Problem]:
        for name, preset in self.devices.items():
            yield from under(("devices", name, "controls"), problems_of(preset.controls))
        yield from under(("game_pad", "controls"), problems_of(self.game_pad.controls))
        yield from under(("unknown_stick", "controls"), problems_of(self.unknown_stick.controls))

    @cached_property
    def by_usb(self) -> dict[str, Preset]:
        return {usb: preset for preset in self.devices.values() for usb in preset.usb}

    def layout_of(self, joystick: Joystick, may_be_held: bool) -> Layout:
        if preset := self.by_usb.get(joystick.identity.usb or ""):
            return Layout(in_order(preset.controls), "preset", Rank.PRESET, preset.made_for)
        if joystick.is_pad:
            return Layout(in_order(self.game_pad.controls), "game pad")
        levels = joystick.levels()
        bindings = guess(joystick.identity, levels, self.unknown_stick.controls, may_be_held)
        return Layout(
            in_order(bindings),
            "a guess" if bindings else "unknown",
            made_for=None if "roll" in bindings else "rudder",
            is_provisional=not any(levels),
        )


def load_presets() -> Presets:
    return YamlFile(PATH).load(Presets)
