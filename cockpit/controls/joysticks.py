"""The joysticks that are plugged in, as they come and go."""

import logging
import sys
from collections.abc import Iterator

import pygame

from cockpit.controls.binding import Binding, each
from cockpit.controls.bindings import BindingsFile
from cockpit.controls.joystick import Joystick
from cockpit.controls.mixer import Hookup
from cockpit.controls.presets import load_presets
from cockpit.controls.schema import JoystickEntry
from cockpit.controls.sdl import start_sdl
from cockpit.controls.seating import Seat, Seating
from panels.mistake import Problem

log = logging.getLogger(__name__)

NONE_FOUND = "No joystick found. Plug one in at any time."
AXIS_EVENTS = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)
UDEV_RULES = "/etc/udev/rules.d/61-pedals.rules"


class Joysticks:
    def __init__(self, bindings: BindingsFile) -> None:
        presets = load_presets()
        self._file = bindings
        self._never_pads = presets.by_usb.keys()
        self.seating = Seating(bindings.joysticks, presets)
        self._present: dict[int, Joystick] = {}  # by SDL's instance number
        self._hookups_of: dict[Joystick, list[Hookup]] = {}
        self._hookups: list[Hookup] = []
        self.problems: list[Problem] = []  # of the devices that were last seated
        self.failures: list[str] = []
        self._told: list[str] = []
        self._has_news = False
        self._are_buttons_stale = True
        start_sdl()
        self._open_new()
        self._pump()
        self._read()
        self._rearrange()

    @property
    def present(self) -> list[Joystick]:
        return list(self._present.values())

    def absences(self) -> Iterator[str]:
        """Of the devices that the user's file names."""
        seats = self.seating.seats
        others = [seat.joystick.name for seat in seats if seat.joystick and not seat.entry]
        for seat in seats:
            is_unused = not any(seat.is_open_to(one.identity) for one in self._standing())
            if seat.entry and seat.entry.controls and not seat.joystick and is_unused:
                yield _absence(seat.entry, others)

    def poll(self) -> list[Hookup]:
        has_changed = self._pump()
        self._read()
        if has_changed or self._has_guessed_anew() or self.seating.hear_answer():
            self._rearrange()
            if self.problems:
                log.warning("%s", self._file.mistake(self.problems))
        if self._has_news:
            self._tell_news()
        return self._hookups

    def _has_guessed_anew(self) -> bool:
        changed = self.seating.reconsider()
        for joystick in changed:
            del self._hookups_of[joystick]
        return bool(changed)

    def _tell_news(self) -> None:
        """Each thing once, for as long as it is so."""
        idle = [
            f"{seat.joystick.title} is not bound to anything. Run `cockpit controls`."
            for seat in self.seating.seats
            if seat.joystick and not (seat.layout.bindings or seat.entry)
        ]
        news = [*self.failures, *idle, *filter(None, [self.seating.question])]
        for notice in news:
            if notice not in self._told:
                log.warning("%s", notice)
        self._told, self._has_news = news, False

    def _pump(self) -> bool:
        """Whether a device has come or gone.

        SDL fakes a last movement as a device goes. So nothing is read until a pump has brought no
        arrival, and every departure has been seen to.
        """
        has_changed, is_due = False, True
        while is_due:
            is_due = False
            for event in pygame.event.get():
                self._are_buttons_stale |= event.type not in AXIS_EVENTS
                if event.type == pygame.JOYDEVICEREMOVED and event.instance_id in self._present:
                    self._lose(self._present.pop(event.instance_id))
                    has_changed = True
                elif event.type == pygame.JOYDEVICEADDED and self._open_new():
                    has_changed = is_due = True  # until it is pumped, it reads 0 throughout
        return has_changed

    def _read(self) -> None:
        for joystick in self._present.values():
            joystick.read_axes()
            if self._are_buttons_stale:
                joystick.read_buttons()
        self._are_buttons_stale = False

    def _open_new(self) -> bool:
        count_before, self.failures, self._has_news = len(self._present), [], True
        for index in range(pygame.joystick.get_count()):
            try:
                sdl = pygame.joystick.Joystick(index)
                if (instance := sdl.get_instance_id()) not in self._present:
                    self._present[instance] = Joystick(sdl, index, self._never_pads)
            except pygame.error as error:
                self.failures.append(f"A joystick cannot be opened: {error}")
        return len(self._present) > count_before

    def _lose(self, joystick: Joystick) -> None:
        joystick.close()
        if self._hookups_of.pop(joystick, None):
            log.warning("%s is unplugged. Its levers hold, and it will rejoin.", joystick.name)

    def _standing(self) -> list[Joystick]:
        return [joystick for joystick in self.present if joystick not in self._hookups_of]

    def _rearrange(self) -> None:
        self.problems, self._has_news = [], True
        self.seating.arrange(self.present)
        for joystick in self._standing():
            if seat := self.seating.seat_of(joystick):
                self._hookups_of[joystick] = list(self._hook_up(seat, joystick))
        self._hookups = [*several for several in self._hookups_of.values()]

    def _hook_up(self, seat: Seat, joystick: Joystick) -> Iterator[Hookup]:
        """All that the device has. What it lacks is a problem only if the user asked for it."""
        layout = seat.layout
        joystick.origin = layout.origin
        if seat.entry and not layout.bindings:
            log.info("%s: nothing.", joystick.title)
        for control, binding in each(layout.bindings):
            if not (lack := _lack(binding, joystick)):
                yield Hookup(control, binding, joystick, layout.rank_for(control))
            elif seat.entry_index is not None and control in layout.own:
                place = ("joysticks", seat.entry_index, "controls", control)
                self.problems.append(Problem(place, lack))


def _lack(binding: Binding, joystick: Joystick) -> str | None:
    if binding.encoder:
        return "a joystick's encoder is two buttons. Use `buttons` with `per_click`."
    _, _, axes, buttons = joystick.identity
    parts = joystick.axes if binding.is_analog else joystick.flips
    for part in binding.parts:
        if part in parts:
            continue
        if binding.is_analog:
            lack = f"axis {part}. It has {axes} axes"
        else:
            lack = f"button {part}. It has {buttons} buttons and {joystick.hats} hats"
        return f"'{joystick.name}' has no {lack}, counted from 0. `cockpit controls` shows them."
    return None


def _absence(entry: JoystickEntry, others: list[str]) -> str:
    notice = (
        f"'{entry.name or entry.usb or 'A joystick'}' is not plugged in, so it gives no "
        f"{', '.join(entry.controls)}. Plug it in at any time."
    )
    if others:
        notice += f" Or is it misspelt? These have no entry: {', '.join(others)}."
    has_only_axes = all(binding.is_analog for _, binding in each(entry.controls))
    if sys.platform != "linux" or not has_only_axes or "roll" in entry.controls:
        return notice
    vendor, product = (entry.usb or "VVVV:PPPP").split(":")
    numbers = "" if entry.usb else ", with its numbers from lsusb,"
    return (
        f"{notice}\nIf it is plugged in and has no buttons, Linux may take it for an "
        f"accelerometer. Put this udev rule{numbers} in {UDEV_RULES}, and plug it in again:\n"
        f'SUBSYSTEM=="input", ATTRS{{idVendor}}=="{vendor}", ATTRS{{idProduct}}=="{product}", '
        'ENV{ID_INPUT_JOYSTICK}="1"'
    )
