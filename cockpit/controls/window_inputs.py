"""The keyboard and the mouse, as the window reports them."""

from collections import defaultdict

from cockpit.controls.binding import each
from cockpit.controls.bindings import BindingsFile
from cockpit.controls.device import Device
from cockpit.controls.mixer import Hookup
from cockpit.keys import MOUSE_HELP, Touches


class WindowInputs:
    """The mouse is like a stick that is plugged in only while it flies."""

    def __init__(self, bindings: BindingsFile) -> None:
        self._newest = self._taken = Touches({})
        self._keyboard = Device("Keyboard", flips=defaultdict(int), is_announced=False)
        self._keys = [Hookup(*one, self._keyboard, None) for one in each(bindings.keyboard)]
        self._mouse = Device("Mouse", origin="right click again to free it")
        self._mouse_bindings = list(each(bindings.mouse))
        self._hookups: list[Hookup] = []  # until there is a window
        self.help = {
            control: list(several[0].parts)
            for control, several in bindings.keyboard.items()
            if several
        }
        if self._mouse_bindings:
            self.help[MOUSE_HELP] = ["right click"]

    def report(self, touches: Touches) -> None:
        """From any thread."""
        self._newest = touches

    def poll(self) -> list[Hookup]:
        if (touches := self._newest) is self._taken:
            return self._hookups
        self._keyboard.flips.update(touches.key_flips)
        if mouse := touches.mouse:
            self._mouse.axes = {"x": mouse.x, "y": mouse.y}
            self._mouse.flips = {"left": mouse.left_flips, "middle": mouse.middle_flips}
            self._mouse.clicks = {"wheel": mouse.wheel_clicks}
            if not self._taken.mouse:
                mouse_hookups = [Hookup(*one, self._mouse, None) for one in self._mouse_bindings]
                self._hookups = [*self._keys, *mouse_hookups]
        else:
            self._hookups = self._keys
        self._taken = touches
        return self._hookups
