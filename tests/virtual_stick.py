"""SDL's own virtual joysticks, which pygame cannot tell from real ones."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

from tests.needs import need

HAT_BITS = {"up": 1, "right": 2, "down": 4, "left": 8}

# Arguments for `VirtualStick`, with the axes where a pilot would leave them.
STICK = {"name": "Thrustmaster T.16000M", "usb": "044f:b10a", "buttons": 16, "hats": 1}
STICK["rest"] = (0, 0, 0, 1)
THROTTLE = {"name": "TWCS Throttle", "usb": "044f:b687", "axes": 8, "buttons": 14, "hats": 1}
THROTTLE["rest"] = (0, 0, 1)
PEDALS = {"name": "T-Rudder", "usb": "044f:b679", "axes": 3, "buttons": 0, "rest": (1, 1, 0)}
PAD = {"name": "Xbox 360 Controller", "usb": "045e:028e", "axes": 6, "buttons": 15, "kind": 1}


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
    paths = [*packages.glob(place) for place in places]
    need(paths, "pygame-ce from its wheel")
    library = ctypes.CDLL(str(paths[0]))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualStick:
    """Like a real one, it reads 0 on every axis until it reports. `rest` is its first report."""

    def __init__(
        self, name="Virtual Stick", axes=4, buttons=12, hats=0, usb="0:0", rest=(), kind=0
    ):
        description = Description(1, kind, axes, buttons, hats, name=name.encode())
        description.usb_identity[:2] = [int(number, 16) for number in usb.split(":")]
        index = sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        assert index >= 0
        self._instance = sdl().SDL_JoystickGetDeviceInstanceID(index)
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        for axis, position in enumerate(rest):
            self.move(axis, position)

    def move(self, axis, position):
        level = ctypes.c_int16(max(min(round(32768 * position), 32767), -32768))
        assert sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, level) == 0

    def hold(self, button, is_down=True):
        assert sdl().SDL_JoystickSetVirtualButton(self._handle, button, is_down) == 0

    def point_hat(self, directions="", hat=0):
        bits = sum(HAT_BITS[direction] for direction in directions.split())
        assert sdl().SDL_JoystickSetVirtualHat(self._handle, hat, bits) == 0

    def remap(self, mapping):
        """As if SDL's controller database numbered this pad's parts so."""
        guid = pygame.joystick.Joystick(self._index()).get_guid()
        assert sdl().SDL_GameControllerAddMapping(f"{guid},Remapped,{mapping},".encode()) >= 0

    def unplug(self):
        assert sdl().SDL_JoystickDetachVirtual(self._index()) == 0

    def _index(self):
        instances = map(sdl().SDL_JoystickGetDeviceInstanceID, range(sdl().SDL_NumJoysticks()))
        return list(instances).index(self._instance)
