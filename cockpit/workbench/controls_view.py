"""The lines that `cockpit controls` shows. Off a terminal, they are plain text."""

from collections.abc import Iterable, Iterator

from blessed import Terminal

from cockpit.controls.joystick import Joystick
from cockpit.controls.mixer import Hookup
from cockpit.controls.setup.guide import Guide
from flight import Controls
from flight.controls import TRAVEL
from flight.limits import clamp

BAR_CELLS = 13
INDENT = "  "


class View:
    def __init__(self, terminal: Terminal) -> None:
        self._term = terminal

    def device(self, joystick: Joystick, active: list[Hookup]) -> Iterator[str]:
        term = self._term
        jobs: dict[tuple[bool, str], list[str]] = {}
        for hookup in active:
            for part in hookup.binding.parts if hookup.device is joystick else ():
                jobs.setdefault((hookup.binding.is_analog, part), []).append(hookup.control)

        about = ", ".join(filter(None, (joystick.identity.usb, joystick.origin or "waiting")))
        yield f"{term.bold(joystick.name)}  {term.bright_black(about)}"
        labels = {axis: f"axis {axis}" if axis.isdigit() else axis for axis in joystick.shown_axes}
        width = max(map(len, labels.values()), default=0)
        yield from self._rows(
            self._gauge(f"{label:{width}}", joystick.axes[axis], lowest=-1)
            + term.cyan(f" {'+'.join(jobs.get((True, axis), ())):10}")
            for axis, label in labels.items()
        )
        yield from self._rows(
            self._lamp(button, joystick.is_closed(button))
            + "".join(term.cyan(f":{job}") for job in jobs.get((False, button), ()))
            for button in joystick.shown_buttons
        )

    def aircraft(self, controls: Controls, active: list[Hookup]) -> Iterator[str]:
        """What the bindings make of it all."""
        yield self._term.bold("The aircraft gets")
        bound = {hookup.control for hookup in active}
        yield from self._rows(
            self._gauge(f"{name:10}", getattr(controls, name), travel.lowest) + " " * 7
            for name, travel in TRAVEL.items()
            if not travel.is_on_or_off
        )
        yield from self._rows(
            self._lamp(name, getattr(controls, name))
            for name, travel in TRAVEL.items()
            if travel.is_on_or_off and name in bound
        )

    def progress(self, guide: Guide) -> Iterator[str]:
        term = self._term

        def step(control: str) -> str:
            if control == guide.control:
                return term.black_on_yellow(f" {control} ")
            style = term.green if guide.learnt.get(control) else term.bright_black
            return style(f" {control} ")

        return self._rows(map(step, guide.controls), indent="", gap="")

    def keys(self, actions: dict[str, str]) -> str:
        term = self._term
        return "   ".join(f"{term.reverse(f' {key} ')} {does}" for key, does in actions.items())

    def paragraph(self, text: str, style: str = "yellow") -> Iterator[str]:
        for line in text.splitlines():
            for piece in self._term.wrap(line) if self._term.is_a_tty else [line]:
                yield getattr(self._term, style)(piece)

    def _gauge(self, label: str, level: float | None, lowest: float) -> str:
        term = self._term
        figure = term.bright_black("    ?") if level is None else f"{level:+z.2f}"
        if not term.does_styling:
            return f"{label} {figure}"
        cells = [
            term.bright_black("┼" if at == BAR_CELLS // 2 and lowest else "─")
            for at in range(BAR_CELLS)
        ]
        if level is not None:
            zero, tip = (
                round(clamp((one - lowest) / (1 - lowest), 0.0, 1.0) * (BAR_CELLS - 1))
                for one in (0, level)
            )
            for at in range(min(zero, tip), max(zero, tip) + 1):
                cells[at] = term.green("●" if at == tip else "━")
        return f"{label} {''.join(cells)} {figure}"

    def _lamp(self, name: str, is_on: bool) -> str:
        if self._term.does_styling:
            return self._term.black_on_green(name) if is_on else name
        return f"[{name}]" if is_on else name

    def _rows(self, cells: Iterable[str], indent: str = INDENT, gap: str = "  ") -> Iterator[str]:
        """As many to a line as fit."""
        term, row = self._term, ""
        for cell in cells:
            if row and term.length(f"{indent}{row}{gap}{cell}") >= term.width:
                yield indent + row.rstrip()
                row = ""
            row += gap + cell if row else cell
        if row:
            yield indent + row.rstrip()
