"""Where each part goes in a wiring diagram, in millimetres. They are in one column, so no
signal's wire crosses another."""

from collections.abc import Iterator
from typing import NamedTuple

from cockpit.workbench.printing.kits import Rail
from cockpit.workbench.printing.loom import Loom, Unit

PITCH_MM = 4.4  # of terminals
LEAST_BOX_MM = 10.4
GAP_MM = 2.4
TOP_MM = 14
TALLEST_MM = 210  # any more goes on in another diagram, to fit a page


class Box(NamedTuple):
    unit: Unit
    top: float
    height: float

    def levels(self, count: int) -> list[float]:
        """Of that many terminals on one side."""
        middle = self.top + self.height / 2
        return [middle + PITCH_MM * (index - (count - 1) / 2) for index in range(count)]


class Diagram(NamedTuple):
    boxes: list[Box]

    @property
    def bottom(self) -> float:
        return self.boxes[-1].top + self.boxes[-1].height

    @property
    def rails(self) -> dict[Rail, float]:
        """Those that are used, each with its highest joint."""
        highest: dict[Rail, float] = {}
        for box in self.boxes:
            ties = box.unit.kit.ties
            for rail, level in zip(ties, box.levels(len(ties)), strict=True):
                highest.setdefault(rail, level)
        return highest


def diagrams_of(loom: Loom) -> Iterator[Diagram]:
    boxes: list[Box] = []
    top = float(TOP_MM)
    for unit in loom.units:
        height = max(PITCH_MM * len(unit.leads) + 1.6, LEAST_BOX_MM)
        if top + height > TALLEST_MM:
            yield Diagram(boxes)
            boxes, top = [], TOP_MM
        boxes.append(Box(unit, top, height))
        top += height + GAP_MM
    if boxes:
        yield Diagram(boxes)
