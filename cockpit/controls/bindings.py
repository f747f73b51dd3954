"""The user's bindings file, over the shipped keys."""

from collections.abc import Iterable
from pathlib import Path

from cockpit.config import config_folder
from cockpit.controls.binding import over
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
        self.keyboard = over(shipped.keyboard, own.keyboard)
        self.mouse = over(shipped.mouse, own.mouse)
        self.panel = own.panel
        self.joysticks = own.joysticks
        self.keyless = [control for control in shipped.keyboard if control not in self.keyboard]

    def mistake(self, problems: Iterable[Problem]) -> Mistake:
        """For what shows only when a device is there."""
        assert self._file
        return self._file.mistake(problems)
