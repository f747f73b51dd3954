"""The lines that `cockpit controls` shows. Off a terminal, they are plain text."""

from collections.abc import Iterator

from cockpit.controls.joystick import Joystick
from cockpit.controls.mixer import Hookup
from cockpit.controls.setup.guide import Guide
from cockpit.workbench.widgets import Widgets
from flight import Controls
from flight.controls import TRAVEL


class View(Widgets):
    def device(self, joystick: Joystick, active: list[Hookup]) -> Iterator[str]:
        term = self.term
        jobs: dict[tuple[bool, str], list[str]] = {}
        for hookup in active:
            for part in hookup.binding.parts if hookup.device is joystick else ():
                jobs.setdefault((hookup.binding.is_analog, part), []).append(hookup.control)

        about = ", ".join(filter(None, (joystick.identity.usb, joystick.origin or "waiting")))
        yield f"{term.bold(joystick.name)}  {term.bright_black(about)}"
        labels = {axis: f"axis {axis}" if axis.isdigit() else axis for axis in joystick.shown_axes}
        width = max(map(len, labels.values()), default=0)
        yield from self.rows(
            self._gauge(f"{label:{width}}", joystick.axes[axis], lowest=-1)
            + term.cyan(f" {'+'.join(jobs.get((True, axis), ())):10}")
            for axis, label in labels.items()
        )
        yield from self.rows(
            self.lamp(button, joystick.is_closed(button))
            + "".join(term.cyan(f":{job}") for job in jobs.get((False, button), ()))
            for button in joystick.shown_buttons
        )

    def aircraft(self, controls: Controls, active: list[Hookup]) -> Iterator[str]:
        """What the bindings make of it all."""
        yield self.term.bold("The aircraft gets")
        bound = {hookup.control for hookup in active}
        yield from self.rows(
            self._gauge(f"{name:10}", getattr(controls, name), travel.lowest) + " " * 7
            for name, travel in TRAVEL.items()
            if not travel.is_on_or_off
        )
        yield from self.rows(
            self.lamp(name, getattr(controls, name))
            for name, travel in TRAVEL.items()
            if travel.is_on_or_off and name in bound
        )

    def progress(self, guide: Guide) -> Iterator[str]:
        term = self.term

        def step(control: str) -> str:
            if control == guide.control:
                return term.black_on_yellow(f" {control} ")
            style = term.green if guide.learnt.get(control) else term.bright_black
            return style(f" {control} ")

        return self.rows(map(step, guide.controls), indent="", gap="")

    def _gauge(self, label: str, level: float | None, lowest: float) -> str:
        figure = self.term.bright_black("    ?") if level is None else f"{level:+z.2f}"
        return f"{label} {self.bar(level, lowest)}{figure}"
