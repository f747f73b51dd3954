"""The user's bindings file, over the shipped keys."""

from collections.abc import Iterable
from pathlib import Path

from cockpit.config import config_folder
from cockpit.controls.binding import AnyBindings, each
from cockpit.controls.schema import BindingsDocument
from panels.mistake import Mistake, Problem
from panels.yaml_file import YamlFile

SHIPPED_PATH = Path(__file__).with_name("keys.yaml")


def saved_path() -> Path:
    return config_folder() / "controls.yaml"


class BindingsFile:
    """The file that is named, or else the one in the user's folder, if there is one."""

    def __init__(self, path: Path | None = None, must_exist: bool = True) -> None:
        self.path = path or saved_path()
        is_there = (path and must_exist) or self.path.exists()
        self._file = YamlFile(self.path) if is_there else None
        self.text = self._file.text if self._file else None
        own = self._file.load(BindingsDocument) if self._file else BindingsDocument()
        shipped = YamlFile(SHIPPED_PATH).load(BindingsDocument)
        self.keyboard = _over(shipped.keyboard, own.keyboard)
        self.mouse = _over(shipped.mouse, own.mouse)
        self.panel = own.panel
        self.joysticks = own.joysticks
        self.keyless = [control for control in shipped.keyboard if control not in self.keyboard]

    def mistake(self, problems: Iterable[Problem]) -> Mistake:
        """For what shows only when a device is there."""
        assert self._file
        return self._file.mistake(problems)


def _over(shipped: AnyBindings, own: AnyBindings) -> AnyBindings:
    """A shipped binding stays unless the user has taken its control or one of its parts."""
    taken = {part for _, binding in each(own) for part in binding.parts}
    kept = {
        control: several
        for control, several in shipped.items()
        if all(taken.isdisjoint(binding.parts) for binding in several)
    }
    return {**kept, **own}
