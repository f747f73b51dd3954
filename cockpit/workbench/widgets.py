"""The pieces that the terminal's pages are made of. Off a terminal, they are plain text."""

from collections.abc import Iterable, Iterator

from blessed import Terminal

from cockpit.link.board import Board
from cockpit.link.ports import is_simulated
from cockpit.link.status import State
from flight.limits import clamp

BAR_CELLS = 13
INDENT = "  "


class Widgets:
    def __init__(self, terminal: Terminal) -> None:
        self.term = terminal

    def keys(self, actions: dict[str, str]) -> str:
        term = self.term
        return "   ".join(f"{term.reverse(f' {key} ')} {does}" for key, does in actions.items())

    def paragraph(self, text: str, style: str = "yellow") -> Iterator[str]:
        for line in text.splitlines():
            for piece in self.term.wrap(line) if self.term.is_a_tty else [line]:
                yield getattr(self.term, style)(piece)

    def bar(self, level: float | None, lowest: float = 0) -> str:
        """From 0 to the level, on a scale that ends at 1. A space follows it."""
        term = self.term
        if not term.does_styling:
            return ""
        cells = [
            term.bright_black("┼" if at == BAR_CELLS // 2 and lowest else "─")
            for at in range(BAR_CELLS)
        ]
        if level is not None:
            zero, tip = (
                round(clamp((one - lowest) / (1 - lowest), 0.0, 1.0) * (BAR_CELLS - 1))
                for one in (0, level)
            )
            for at in range(min(zero, tip), max(zero, tip) + 1):
                cells[at] = term.green("●" if at == tip else "━")
        return f"{''.join(cells)} "

    def lamp(self, name: str, is_on: bool) -> str:
        if self.term.does_styling:
            return self.term.black_on_green(name) if is_on else name
        return f"[{name}]" if is_on else name

    def rows(self, cells: Iterable[str], indent: str = INDENT, gap: str = "  ") -> Iterator[str]:
        """As many to a line as fit."""
        term, row = self.term, ""
        for cell in cells:
            if row and term.length(f"{indent}{row}{gap}{cell}") >= term.width:
                yield indent + row.rstrip()
                row = ""
            row += gap + cell if row else cell
        if row:
            yield indent + row.rstrip()

    def board(self, board: Board) -> Iterator[str]:
        state, advice = board.condition
        where = "simulated" if is_simulated(board.url) else f"on {board.url}"
        is_well = state is State.CONNECTED and not advice
        line = f"Board {board.layout.name} ({where}): {state}. {advice}".rstrip()
        if not board.outlet.is_chosen:
            line += " To use a real one, give --port."
        return self.paragraph(line, "green" if is_well and board.outlet.is_chosen else "yellow")
