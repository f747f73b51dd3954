"""What a panel file may say."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, ValidationInfo, field_validator

from panels.boards import BOARD_TYPES, BoardType, board_name
from panels.display import FORM_KEYS, Display, Form
from panels.inputs import Input, Unwired
from panels.kinds import AnyInput, AnyOutput
from panels.mistake import Problem, under, unknown
from panels.outputs import HOW_TO_GET, Lamp
from panels.parts import Part, Pin
from panels.placed import Length, Placed
from panels.section import Document, Section, one_of
from panels.wiring import Fitted, wiring_problems

MOST = {"instruments": 400, "inputs": 400, "boards": 32}


class Board(Section):
    STAND_INS: ClassVar[dict[str, Any]] = {"type": "mega"}  # it has the most room

    type: Annotated[str, one_of("type of board", BOARD_TYPES)]
    link_lamp: Pin | None = None  # blinks while the board has no host

    @property
    def hardware(self) -> BoardType:
        return BOARD_TYPES[self.type]


class LinkLamp(Lamp):
    """The part that a board's `link_lamp` stands for."""


class Instrument(Display):
    output: AnyOutput | None = None

    def problems(self) -> Iterator[Problem]:
        output = self.output
        if output and output.FORM is not self.form:
            place = () if output.FORM is Form.NEEDLE else ("output",)
            yield Problem(place, HOW_TO_GET[output.FORM], FORM_KEYS)
            return
        yield from super().problems()
        if output:
            yield from under(("output",), output.problems(self))


class Panel(Document):
    name: str = "Panel"
    monitor_mm: tuple[Length, Length] | None = None  # of its picture, if it is behind a cut-out
    boards: dict[Annotated[str, AfterValidator(board_name)], Board] = {}
    instruments: dict[str, Instrument] = {}
    inputs: dict[str, AnyInput] = {}

    @field_validator(*MOST, mode="before")
    @classmethod
    def _not_too_many(cls, entries: Any, field: ValidationInfo) -> Any:
        if isinstance(entries, dict) and len(entries) > (most := MOST[str(field.field_name)]):
            raise ValueError(f"a panel has at most {most} {field.field_name}.")
        return entries

    @property
    def wired_inputs(self) -> dict[str, Input]:
        return {name: one for name, one in self.inputs.items() if not isinstance(one, Unwired)}

    def on_screen(self) -> Iterator[tuple[str, str, Placed]]:
        """Each with its section and its name. An input with no control has nothing to show."""
        for name, instrument in self.instruments.items():
            if not instrument.hidden:
                yield "instruments", name, instrument
        for name, input_ in self.inputs.items():
            if input_.control and not input_.hidden:
                yield "inputs", name, input_

    def find_board(self, wanted: str | None) -> str | None:
        """The board of that name in any letter case or, given no name, the only one."""
        names = [name for name in self.boards if wanted is None or name.lower() == wanted.lower()]
        return names[0] if len(names) == 1 else None

    def board_of(self, part: Part | None) -> str:
        """In a panel that has no problems."""
        assert part
        return str(self.find_board(part.board))

    def parts_on(self, board: str) -> list[Fitted]:
        """Outputs and then inputs, each in the order of the file."""
        parts = [one for one in self._parts() if self.find_board(one.part.board) == board]
        if pin := self.boards[board].link_lamp:
            lamp = LinkLamp(kind="lamp", pin=pin)
            parts.append(Fitted("link_lamp", ("boards", board, "link_lamp"), lamp))
        return parts

    def problems(self) -> Iterator[Problem]:
        if not (self.instruments or self.inputs):
            yield Problem((), "`instruments` is missing. Add it.")
        for name, instrument in self.instruments.items():
            yield from under(("instruments", name), instrument.problems())
        for name, input_ in self.inputs.items():
            yield from under(("inputs", name), input_.problems())
        for fitted in self._parts():
            if not self.find_board(fitted.part.board):
                place, wanted = (*fitted.place, "board"), str(fitted.part.board)
                basis = [place, ("boards", wanted) if self.boards else ("boards",)]
                yield Problem(place, self._why_no_board(fitted.part), basis)
        for name, board in self.boards.items():
            yield from wiring_problems(
                board.hardware, self.parts_on(name), ("boards", name, "type")
            )
        if self.monitor_mm:
            yield from self._off_the_monitor(*self.monitor_mm)

    def _off_the_monitor(self, width_mm: float, height_mm: float) -> Iterator[Problem]:
        for section, name, item in self.on_screen():
            x, y = item.at_mm or (-1, -1)
            if not (0 <= x <= width_mm and 0 <= y <= height_mm):
                spot = f"an `at_mm` from [0, 0] to [{width_mm:g}, {height_mm:g}]"
                yield Problem((section, name), f"give it {spot}, or `hidden: true`.")

    def _parts(self) -> Iterator[Fitted]:
        for name, instrument in self.instruments.items():
            if instrument.output:
                yield Fitted(name, ("instruments", name, "output"), instrument.output, instrument)
        for name, input_ in self.wired_inputs.items():
            yield Fitted(name, ("inputs", name), input_)

    def _why_no_board(self, part: Part) -> str:
        if not self.boards:
            return "this needs a board. Add one at the top, such as `boards: {main: {type: uno}}`."
        if part.board is None:
            return (
                f"say which board this is on. Add `board:` with one of: {', '.join(self.boards)}."
            )
        return unknown("board", part.board, self.boards)
