"""A user's bindings file, over the shipped one."""

from pathlib import Path

from cockpit.controls.schema import Bindings
from panels.yaml_file import YamlFile

DEFAULT_PATH = Path(__file__).with_name("default.yaml")


class BindingsFile:
    """A section that the user's file leaves out is taken from the shipped one."""

    def __init__(self, path: Path | None = None) -> None:
        default = YamlFile(DEFAULT_PATH).load(Bindings)
        user_file = YamlFile(path) if path else None
        user = user_file.load(Bindings) if user_file else Bindings()
        self.keyboard = (default if user.keyboard is None else user).keyboard or {}
        self.joysticks = (default if user.joysticks is None else user).joysticks or []
        # Only what the user wrote can be a mistake. The shipped entries are guesses.
        self.users_joysticks_file = user_file if user.joysticks is not None else None
