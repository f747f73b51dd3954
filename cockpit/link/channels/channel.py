"""What every channel has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, cast

from cockpit.link.records import Record
from panels.boards import BoardType
from panels.display import Display, Values
from panels.outputs import Chained
from panels.parts import Part
from panels.wiring import Fitted


class Moment(NamedTuple):
    values: Values
    now_s: float
    lead_s: float  # until the frame will have reached the board


class Channel[Kind: Part](ABC):
    can_fail = False  # so that it knows, and tells of it in `fault`

    def __init__(self, hardware: BoardType, parts: Sequence[Fitted]) -> None:
        """There are several parts only if they share a chain."""
        self.name, self.place, part, _ = parts[0]
        self._parts = parts
        self._part = cast(Kind, part)
        self._pins = [cast(int, hardware.number_of(wire.pin)) for wire in part.wires()]
        self.displays: list[Display] = [fitted.display for fitted in parts if fitted.display]

    @abstractmethod
    def request(self, slot: int) -> Record:
        """The message that adds this device to a board."""

    def commands(self, moment: Moment) -> Sequence[Record]:
        """What to show. An absent reading means rest."""
        return ()

    def shown(self, states: Sequence[Record]) -> dict[str, float]:
        """By instrument: a needle's degrees, a lamp's 0 or 1, or the number in digits."""
        return {}

    def is_at_rest(self, states: Sequence[Record]) -> bool:
        return True

    def is_homing(self, states: Sequence[Record]) -> bool:
        return False

    def fault(self, states: Sequence[Record]) -> str:
        """The cause and the remedy, if the device reports that something is wrong."""
        return ""


def spots_of(parts: Sequence[Fitted]) -> dict[str, range]:
    """Where each instrument is on a chain."""
    return {
        name: part.spots(display)
        for name, _, part, display in parts
        if isinstance(part, Chained) and display
    }
