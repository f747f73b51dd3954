"""SDL's own virtual joysticks, which pygame cannot tell from real ones."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

from tests.needs import need


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc"""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        ("usb_identity", ctypes.c_uint16 * 3),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


@cache
def sdl():
    """The very library that pygame has loaded."""
    packages = Path(pygame.__file__).parent.parent
    places = ("pygame_ce.libs/libSDL2-2*", "pygame/.dylibs/libSDL2-2*", "pygame/SDL2.dll")
    paths = [path for place in places for path in packages.glob(place)]
    need(paths, "pygame-ce from its wheel")
    library = ctypes.CDLL(str(paths[0]))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualStick:
    def __init__(self, name="Virtual Stick", axes=4, buttons=12):
        description = Description(version=1, axes=axes, buttons=buttons, name=name.encode())
        index = sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        assert index >= 0
        self._instance = sdl().SDL_JoystickGetDeviceInstanceID(index)
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))

    def move(self, axis, position):
        level = ctypes.c_int16(min(round(32768 * position), 32767))
        assert sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, level) == 0

    def hold(self, button, is_down=True):
        assert sdl().SDL_JoystickSetVirtualButton(self._handle, button, is_down) == 0

    def unplug(self):
        instances = map(sdl().SDL_JoystickGetDeviceInstanceID, range(sdl().SDL_NumJoysticks()))
        assert sdl().SDL_JoystickDetachVirtual(list(instances).index(self._instance)) == 0
