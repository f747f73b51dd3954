"""The joysticks that are plugged in, each with the entry of the bindings that it matches."""

import logging
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pygame
from pygame.joystick import JoystickType

from cockpit.controls.bindings import BindingsFile
from cockpit.controls.handles import Axis, Button, Handle, Pair
from cockpit.controls.schema import JoystickEntry, StickBinding
from cockpit.controls.sdl import start_sdl
from flight.controls import TRAVEL
from panels.mistake import Problem

log = logging.getLogger(__name__)


class Device(NamedTuple):
    name: str
    joystick: JoystickType  # it reports only for as long as it is kept
    entry_index: int | None
    handles: dict[str, Handle]


class Joysticks:
    def __init__(self, bindings: BindingsFile) -> None:
        self._entries = bindings.joysticks
        self._users_file = bindings.users_joysticks_file
        self._devices: dict[int, Device] = {}  # by SDL's instance number
        self.handles: list[tuple[str, Handle]] = []
        start_sdl()
        problems = self._attach_new()
        if problems and self._users_file:
            raise self._users_file.mistake(problems)

    def introduce(self) -> None:
        """Say what is bound at the start, and what was expected but is not here."""
        for device in self._devices.values():
            self._announce(device)
        for index, entry in enumerate(self._entries):
            if entry.name and not self._is_taken(index):
                log.warning(
                    "No joystick's name has '%s' in it. Plug it in at any time.", entry.name
                )
        if not self._devices and not any(entry.name for entry in self._entries):
            log.info("No joystick found. Plug one in at any time.")

    def poll(self) -> list[str]:
        """Read the devices, and give the controls whose device has just gone."""
        orphans: list[str] = []
        for event in pygame.event.get():
            # SDL fakes a last movement on unplugging. It is never read, as the handles go first.
            if event.type == pygame.JOYDEVICEREMOVED and event.instance_id in self._devices:
                device = self._devices.pop(event.instance_id)
                orphans += self._controls_of(device)
                self._collect_handles()
                log.warning("%s is unplugged. It will rejoin by itself.", device.name)
            elif event.type == pygame.JOYDEVICEADDED:
                self._welcome()
        return orphans

    def _welcome(self) -> None:
        known = set(self._devices)
        problems = self._attach_new()
        for instance in self._devices.keys() - known:
            self._announce(self._devices[instance])
        if problems and self._users_file:
            log.warning("%s", self._users_file.mistake(problems))

    def _attach_new(self) -> list[Problem]:
        joysticks = list(_open_all())
        pygame.event.pump()  # until then, a device that has just been opened reads 0 throughout
        problems = []
        for joystick in joysticks:
            if joystick.get_instance_id() not in self._devices:
                problems += self._attach(joystick)
        self._collect_handles()
        return problems

    def _attach(self, joystick: JoystickType) -> list[Problem]:
        """Bind all that the device has, and give what it lacks."""
        matching = (i for i, entry in enumerate(self._entries) if _matches(entry, joystick))
        index = next((i for i in matching if not self._is_taken(i)), None)
        device = Device(joystick.get_name(), joystick, index, {})
        self._devices[joystick.get_instance_id()] = device
        if index is None:
            return []
        problems = []
        for control, binding in self._entries[index].controls.items():
            if lack := _lack(binding, joystick):
                problems.append(Problem(("joysticks", index, "controls", control), lack))
            else:
                device.handles[control] = _handle(control, binding, joystick)
        return problems

    def _is_taken(self, entry_index: int) -> bool:
        return any(device.entry_index == entry_index for device in self._devices.values())

    def _collect_handles(self) -> None:
        """Two axes on one control would fight, so the one that is listed first has it."""
        self.handles = []
        for device in sorted(self._devices.values(), key=lambda device: device.entry_index or 0):
            for control, handle in device.handles.items():
                if not (isinstance(handle, Axis) and self._has_axis_for(control)):
                    self.handles.append((control, handle))

    def _has_axis_for(self, control: str) -> bool:
        return any(name == control and isinstance(handle, Axis) for name, handle in self.handles)

    def _controls_of(self, device: Device) -> list[str]:
        return [control for control, handle in self.handles if handle in device.handles.values()]

    def _announce(self, device: Device) -> None:
        if bound := self._controls_of(device):
            log.info("%s: %s", device.name, ", ".join(bound))
        else:
            log.warning("%s is not bound to anything. Bind it with --controls FILE.", device.name)


def _open_all() -> Iterator[JoystickType]:
    for index in range(pygame.joystick.get_count()):
        try:
            yield pygame.joystick.Joystick(index)
        except pygame.error as error:
            log.warning("A joystick cannot be opened: %s", error)


def _matches(entry: JoystickEntry, joystick: JoystickType) -> bool:
    return (
        entry.name.lower() in joystick.get_name().lower()
        and entry.axes in (None, joystick.get_numaxes())
        and entry.min_buttons <= joystick.get_numbuttons()
    )


def _lack(binding: StickBinding, joystick: JoystickType) -> str | None:
    if binding.axis is not None:
        part, parts, wanted, count = "axis", "axes", binding.axis, joystick.get_numaxes()
    else:
        wanted = max(binding.buttons or [binding.button or 0])
        part, parts, count = "button", "buttons", joystick.get_numbuttons()
    if wanted < count:
        return None
    return (
        f"'{joystick.get_name()}' has no {part} {wanted}. It has {count} {parts}, counted from 0. "
        "Correct the number, or give the entry the `name` of the device that it is for."
    )


def _handle(control: str, binding: StickBinding, joystick: JoystickType) -> Handle:
    if binding.axis is not None:
        return Axis(partial(joystick.get_axis, binding.axis), binding, TRAVEL[control])
    if binding.buttons:
        less, more = (partial(joystick.get_button, button) for button in binding.buttons)
        return Pair(less, more, TRAVEL[control])
    assert binding.button is not None
    return Button(partial(joystick.get_button, binding.button), binding.toggle)
