"""`cockpit controls`: every device live, and the guided set-up."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from blessed import Terminal

from cockpit.controls.bindings import BindingsFile
from cockpit.controls.joysticks import NONE_FOUND, Joysticks
from cockpit.controls.mixer import Mixer
from cockpit.controls.setup.guide import MAIN_CONTROLS, Guide
from cockpit.controls.setup.saving import losses, save
from cockpit.workbench.controls_view import View
from cockpit.workbench.terminal import is_live, quiet_terminal, show_live
from flight.controls import TRAVEL
from panels.mistake import Mistake, unknown


class Bench:
    """All that is on the screen, and what the keys do to it."""

    focus = None

    def __init__(self, path: Path | None, terminal: Terminal) -> None:
        self.guide: Guide | None = None
        self.is_over = False
        self.news = ""
        self._path, self._view = path, View(terminal)
        self._has_pressed_enter = False
        self._load()

    def set_up(self, controls: Sequence[str]) -> None:
        self.guide, self.news = Guide(self._joysticks.seating, controls), ""

    def press(self, key: str) -> None:
        if key == "KEY_ENTER" and self.guide:
            self._has_pressed_enter = True
        elif key == "KEY_ENTER" and self._joysticks.present:
            self.set_up(MAIN_CONTROLS)
        elif key in ("KEY_BACKSPACE", "KEY_DELETE") and self.guide:
            self.guide.go_back()
        elif key in ("KEY_ESCAPE", "q", "Q") and self.guide:
            self.guide, self.news = None, "The set-up was cancelled, and nothing was saved."
        elif key in ("KEY_ESCAPE", "q", "Q"):
            self.is_over = True

    def step(self) -> None:
        self._read()
        if guide := self.guide:
            guide.step(self._has_pressed_enter)
            self._has_pressed_enter = False
            if guide.control is None:
                self._finish(guide)

    def heading(self) -> Iterator[str]:
        view = self._view
        if self.guide:
            yield from view.progress(self.guide)
            yield from view.paragraph(self.guide.prompt, "bold_yellow")
            enter = "done" if "Enter" in self.guide.prompt else "skip"
            yield view.keys({"Enter": enter, "Backspace": "go back", "Esc": "cancel"})
            if noisy := ", ".join(map(str, self.guide.noisy)):
                yield from view.paragraph(f"Ignored, as they never rest: {noisy}.", "bright_black")
        else:
            yield from view.paragraph(self.news, "green")
            yield from view.paragraph(self._joysticks.seating.question, "bold_yellow")
            set_up = {"Enter": "guided set-up"} if self._joysticks.present else {}
            yield view.keys({**set_up, "Esc": "quit"})

    def body(self) -> Iterator[str]:
        view, joysticks, active = self._view, self._joysticks, self._mixer.active
        if joysticks.problems:
            yield from view.paragraph(str(self._file.mistake(joysticks.problems)))
        if not joysticks.present:
            yield NONE_FOUND
        elif not self.guide:
            yield from [*view.aircraft(self._controls, active), ""]
        for joystick in joysticks.present:
            yield from [*view.device(joystick, active), ""]
        for complaint in (*joysticks.failures, *joysticks.absences()):
            yield from view.paragraph(complaint)
        yield from view.paragraph(f"Your bindings file: {self._file.path}", "bright_black")

    def _load(self) -> None:
        self._file = BindingsFile(self._path, must_exist=False)
        self._joysticks = Joysticks(self._file)
        self._mixer = Mixer([self._joysticks])
        self._read()

    def _read(self) -> None:
        self._mixer.set()
        self._controls = self._mixer.push()

    def _finish(self, guide: Guide) -> None:
        self.guide = None
        if learnt := [control for control, several in guide.learnt.items() if several]:
            save(self._file, self._joysticks.seating.seats, guide.learnt)
            saved = f"Saved {', '.join(learnt)} to {self._file.path}."
            self.news = " ".join([saved, *losses(guide.learnt)])
            self._load()
        else:
            self.news = "Nothing was learnt, so nothing was saved."


def run(path: Path | None, controls: Sequence[str]) -> str:
    """What to print at the end. Off a terminal, that is one look at the devices."""
    for control in controls:
        if control not in TRAVEL:
            raise Mistake(unknown("control", control, TRAVEL))
    terminal = quiet_terminal()
    bench = Bench(path, terminal)
    if not is_live(terminal):
        if controls:
            raise Mistake("the set-up needs a terminal. Run it with no pipe or redirection.")
        return "\n".join(bench.body())
    if controls:
        bench.set_up(list(dict.fromkeys(controls)))
    show_live(terminal, bench)
    return bench.news
