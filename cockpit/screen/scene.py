"""All that one frame shows."""

from typing import NamedTuple

from cockpit.notices import Notice
from flight import Controls, Readings

KeyHelp = dict[str, list[str]]  # the keys of each control


class BoardLabel(NamedTuple):
    text: str
    is_well: bool


class Scene(NamedTuple):
    controls: Controls
    readings: Readings
    boards: list[BoardLabel]
    notices: list[Notice]
    time_s: float = 0.0  # for blinking
    question: str = ""  # it stays until it is answered
