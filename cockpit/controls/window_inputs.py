"""The keyboard, the mouse and the switches on the screen, as the window reports them."""

from collections import defaultdict
from collections.abc import Mapping

from cockpit.controls.binding import Binding, each
from cockpit.controls.bindings import BindingsFile
from cockpit.controls.device import Device
from cockpit.controls.mixer import Hookup
from cockpit.keys import Touches
from panels.inputs import Input, Touch


class WindowInputs:
    """The mouse is like a stick that is plugged in only while it flies."""

    def __init__(self, bindings: BindingsFile) -> None:
        self._newest: Touches | None = None
        self._taken: Touches | None = None
        self._keyboard = Device("Keyboard", flips=defaultdict(int), is_announced=False)
        self._screen = Device("Screen", {}, defaultdict(int), defaultdict(int), is_announced=False)
        self._mouse = Device("Mouse", origin="right click again to free it")
        self.devices = self._keyboard, self._screen, self._mouse
        self._at_hand = [Hookup(*one, self._keyboard, None) for one in each(bindings.keyboard)]
        self._mouse_bindings = list(each(bindings.mouse))
        self._hookups: list[Hookup] = []  # until there is a window

    def fit_switches(self, inputs: Mapping[str, Input]) -> None:
        """Those of an earlier panel can stay, since nothing on the screen works them."""
        fitted = {one.control for one in self._at_hand if one.device is self._screen}
        for control in dict.fromkeys(input_.control for input_ in inputs.values()):
            if control and control not in fitted:
                touch = Touch.suiting(control)
                binding = (
                    Binding(encoder=control)
                    if touch is Touch.TURN
                    else Binding(button=control, toggle=touch is Touch.FLIP)
                )
                hookup = Hookup(control, binding, self._screen, None)
                self._at_hand = [*self._at_hand, hookup]
                self._hookups = self._hookups and [*self._hookups, hookup]

    def report(self, touches: Touches | None) -> None:
        """From any thread. With None, all is let go, as if it were unplugged."""
        self._newest = touches

    def poll(self) -> list[Hookup]:
        touches, had_mouse = self._newest, self._taken and self._taken.mouse
        if touches is self._taken:
            return self._hookups
        self._taken = touches
        if touches is None:
            self._hookups = []
            return self._hookups
        self._keyboard.flips.update(touches.key_flips)
        self._screen.flips.update(touches.switch_flips)
        self._screen.clicks.update(touches.knob_clicks)
        if mouse := touches.mouse:
            self._mouse.axes = {"x": mouse.x, "y": mouse.y}
            self._mouse.flips = {"left": mouse.left_flips, "middle": mouse.middle_flips}
            self._mouse.clicks = {"wheel": mouse.wheel_clicks}
            if not had_mouse:
                mouse_hookups = [Hookup(*one, self._mouse, None) for one in self._mouse_bindings]
                self._hookups = [*self._at_hand, *mouse_hookups]
        else:
            self._hookups = self._at_hand
        return self._hookups
