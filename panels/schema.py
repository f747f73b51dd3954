"""What a panel file may say."""

from collections.abc import Iterator
from typing import Annotated

from flight.readings import CATALOGUE
from panels.boards import BOARD_TYPES, BoardType
from panels.dial import DialField
from panels.mistake import Problem, unknown
from panels.outputs import AnyOutput, Output
from panels.section import Document, Section, one_of
from panels.wiring import wiring_problems

MAX_INSTRUMENTS = 400
MAX_BOARDS = 32
LAMP_COLOURS = ("green", "amber", "red", "blue", "white")


class Board(Section):
    type: Annotated[str, one_of("type of board", BOARD_TYPES)]

    @property
    def hardware(self) -> BoardType:
        return BOARD_TYPES[self.type]


class Instrument(Section):
    """A needle if it has a dial, and otherwise a lamp."""

    reading: Annotated[str, one_of("reading", CATALOGUE)]
    label: str | None = None
    dial: DialField | None = None
    colour: Annotated[str, one_of("colour", LAMP_COLOURS)] = "green"
    output: AnyOutput | None = None


class Panel(Document):
    name: str = "Panel"
    boards: dict[str, Board] = {}  # noqa: RUF012 (pydantic copies it)
    instruments: dict[str, Instrument]

    def find_board(self, wanted: str | None) -> str | None:
        """The board of that name in any letter case or, given no name, the only one."""
        names = [name for name in self.boards if wanted is None or name.lower() == wanted.lower()]
        return names[0] if len(names) == 1 else None

    def outputs_on(self, board: str) -> dict[str, Output]:
        """By the names of their instruments, in the order of the file."""
        return {
            name: instrument.output
            for name, instrument in self.instruments.items()
            if instrument.output and self.find_board(instrument.output.board) == board
        }

    def problems(self) -> Iterator[Problem]:
        if not 1 <= len(self.instruments) <= MAX_INSTRUMENTS:
            yield Problem(("instruments",), f"a panel has 1 to {MAX_INSTRUMENTS} instruments.")
        elif len(self.boards) > MAX_BOARDS:
            yield Problem(("boards",), f"a panel has at most {MAX_BOARDS} boards.")
        else:
            for name, instrument in self.instruments.items():
                for place, message in self._problems_of(instrument):
                    yield Problem(("instruments", name, *place), message)
            for name, board in self.boards.items():
                yield from wiring_problems(board.hardware, self.outputs_on(name))

    def _problems_of(self, instrument: Instrument) -> Iterator[Problem]:
        output, has_dial = instrument.output, instrument.dial is not None
        is_flag = CATALOGUE[instrument.reading].is_flag
        if output and not output.has_needle and (has_dial or not is_flag):
            remedy = "Give it an on/off reading such as gear_contact, and no `dial`."
            yield Problem(("output",), f"a lamp is only on or off. {remedy}")
        elif not has_dial and (not is_flag or (output and output.has_needle)):
            yield Problem((), "a needle needs a dial. Add one, such as `dial: {0: 0, 100: 170}`.")
        if output and not self.find_board(output.board):
            yield Problem(("output", "board"), self._why_no_board(output))

    def _why_no_board(self, output: Output) -> str:
        if not self.boards:
            return "this needs a board. Add one at the top, such as `boards: {main: {type: uno}}`."
        if output.board is None:
            return (
                f"say which board this is on. Add `board:` with one of: {', '.join(self.boards)}."
            )
        return unknown("board", output.board, self.boards)
