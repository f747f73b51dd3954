"""What a panel file may say."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator

from panels.boards import BOARD_TYPES, BoardType, board_name
from panels.display import Display, Form
from panels.kinds import AnyInput, AnyOutput
from panels.mistake import Problem, under, unknown
from panels.outputs import HOW_TO_GET, Lamp
from panels.parts import Part, Pin
from panels.section import Document, Section, one_of
from panels.wiring import Fitted, wiring_problems

MAX_INSTRUMENTS = 400
MAX_INPUTS = 400
MAX_BOARDS = 32


class Board(Section):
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
            yield Problem(
                () if output.FORM is Form.NEEDLE else ("output",), HOW_TO_GET[output.FORM]
            )
            return
        yield from super().problems()
        if output:
            yield from under(("output",), output.problems(self))


class Panel(Document):
    name: str = "Panel"
    boards: dict[Annotated[str, AfterValidator(board_name)], Board] = {}  # noqa: RUF012 (copied)
    instruments: dict[str, Instrument] = {}  # noqa: RUF012
    inputs: dict[str, AnyInput] = {}  # noqa: RUF012

    def find_board(self, wanted: str | None) -> str | None:
        """The board of that name in any letter case or, given no name, the only one."""
        names = [name for name in self.boards if wanted is None or name.lower() == wanted.lower()]
        return names[0] if len(names) == 1 else None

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
        for key, most in {
            "instruments": MAX_INSTRUMENTS,
            "inputs": MAX_INPUTS,
            "boards": MAX_BOARDS,
        }.items():
            if len(getattr(self, key)) > most:
                yield Problem((key,), f"a panel has at most {most} {key}.")
                return
        for name, instrument in self.instruments.items():
            yield from under(("instruments", name), instrument.problems())
        for name, input_ in self.inputs.items():
            yield from under(("inputs", name), input_.problems())
        for fitted in self._parts():
            if not self.find_board(fitted.part.board):
                yield Problem((*fitted.place, "board"), self._why_no_board(fitted.part))
        for name, board in self.boards.items():
            yield from wiring_problems(board.hardware, self.parts_on(name))

    def _parts(self) -> Iterator[Fitted]:
        for name, instrument in self.instruments.items():
            if instrument.output:
                yield Fitted(name, ("instruments", name, "output"), instrument.output, instrument)
        for name, input_ in self.inputs.items():
            yield Fitted(name, ("inputs", name), input_)

    def _why_no_board(self, part: Part) -> str:
        if not self.boards:
            return "this needs a board. Add one at the top, such as `boards: {main: {type: uno}}`."
        if part.board is None:
            return (
                f"say which board this is on. Add `board:` with one of: {', '.join(self.boards)}."
            )
        return unknown("board", part.board, self.boards)
