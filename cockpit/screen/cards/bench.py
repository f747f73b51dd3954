"""For builders: how each board is doing, and each instrument as commanded and as reported."""

import math
import textwrap
from collections.abc import Iterator, Sequence

from pygame import Rect, Surface

from cockpit.screen.cards.words import RULE, put
from cockpit.screen.outlook import Outlook
from cockpit.screen.paint.canvas import Colour
from cockpit.screen.paint.inks import AMBER, DIM, GREEN, LUMINOUS, REPORTED
from cockpit.screen.paint.lettering import lettering
from cockpit.screen.scene import Scene
from flight.units import shortest_turn_deg
from panels import Instrument, Panel
from panels.display import Form

BACKGROUND = (17, 20, 22)
REFRESH_S = 0.2  # any faster, and figures cannot be read
RATE_OVER_S = 1.0
ASTRAY_DEG = 3
ROW_EM = 1.55
LINE_LETTERS = 90
NOTHING = "–"
# A heading, and where its column ends, as a share of the table's width.
BOARD_COLUMNS = {"BOARD": 0.17, "PORT": 0.47, "STATE": 0.68, "FRAMES/S": 0.84, "DAMAGED": 1.0}
NEEDLE_COLUMNS = {
    "INSTRUMENT": 0.27,
    "BOARD": 0.44,
    "COMMANDED": 0.64,
    "REPORTED": 0.84,
    "OFF BY": 1.0,
}

type Row = Sequence[tuple[str, Colour]]


class Bench:
    def __init__(self, panel: Panel, outlook: Outlook) -> None:
        self._outlook = outlook
        self._wired = {
            name: (instrument, panel.board_of(instrument.output))
            for name, instrument in panel.instruments.items()
            if instrument.output
        }
        self._sheet, self._drawn_s = Surface((0, 0)), -math.inf
        self._counted_s = 0.0
        self._frames: dict[str, int] = {}
        self._rates: dict[str, float] = {}

    def draw(self, surface: Surface, area: Rect, scene: Scene, em: float) -> None:
        is_due = scene.is_stale or abs(scene.time_s - self._drawn_s) >= REFRESH_S
        if self._sheet.size != area.size or is_due:
            self._count_frames(scene)
            self._sheet, self._drawn_s = self._tables(area.size, scene, em), scene.time_s
        surface.blit(self._sheet, area)

    def _tables(self, size: tuple[int, int], scene: Scene, em: float) -> Surface:
        sheet, outlook = Surface(size, depth=32), self._outlook
        sheet.fill(BACKGROUND)
        area = Rect(1.2 * em, 3 * em, size[0] / 2 - 2.4 * em, size[1] - 3 * em)
        room = max(int(area.height / (ROW_EM * em)) - 2, 1)
        boards, needles = list(self.board_rows(scene)), list(self.instrument_rows(scene))
        outlook.scroll = max(min(outlook.scroll, max(len(boards), len(needles)) - room), 0)
        _table(sheet, area, BOARD_COLUMNS, _page(boards, outlook.scroll, room), em)
        area.left += size[0] // 2
        _table(sheet, area, NEEDLE_COLUMNS, _page(needles, outlook.scroll, room), em)
        return sheet

    def instrument_rows(self, scene: Scene) -> Iterator[Row]:
        reports = scene.reported
        for name, (instrument, board) in self._wired.items():
            commanded, reported, off_by = _compared(instrument, scene, reports.get(name))
            yield (
                (name, LUMINOUS),
                (board, DIM),
                (commanded, LUMINOUS),
                (reported, REPORTED),
                off_by,
            )
        if not self._wired:
            yield [("No instrument of this panel has an output. Try --panel sixpack.", DIM)]

    def board_rows(self, scene: Scene) -> Iterator[Row]:
        for board in scene.boards:
            yield (
                (board.name, LUMINOUS),
                (board.port.partition("?")[0], DIM),
                (board.state, GREEN if board.is_well else AMBER),
                (f"{self._rates.get(board.name, 0):.0f}", LUMINOUS),
                (f"{board.bad_frames:,}", AMBER if board.bad_frames else LUMINOUS),
            )
            yield from _prose(board.advice, AMBER)
        if not scene.boards:
            yield from _prose("This panel has no boards.", DIM)
        yield []
        by_device: dict[str, list[str]] = {}
        for control, holds in scene.guide.others.items():
            for device in dict(holds):
                by_device.setdefault(device, []).append(control)
        for device, controls in by_device.items():
            yield from _prose(f"{device}: {', '.join(controls)}", DIM)
        yield from _prose(scene.question, AMBER)
        for text, is_warning in scene.news:
            if not any(board.advice and board.advice in text for board in scene.boards):
                yield from _prose(text, AMBER if is_warning else LUMINOUS)

    def _count_frames(self, scene: Scene) -> None:
        if (elapsed_s := scene.time_s - self._counted_s) >= RATE_OVER_S:
            frames = {board.name: board.frames for board in scene.boards}
            self._rates = {
                name: (frames[name] - self._frames.get(name, 0)) / elapsed_s for name in frames
            }
            self._frames, self._counted_s = frames, scene.time_s


def _prose(text: str, colour: Colour) -> list[Row]:
    return [[(line, colour)] for line in textwrap.wrap(text, LINE_LETTERS)]


def _compared(
    instrument: Instrument, scene: Scene, reported: float | None
) -> tuple[str, str, tuple[str, Colour]]:
    now, is_reporting = scene.readings, reported is not None
    reported = math.nan if reported is None else reported
    has_report = math.isfinite(reported)
    if instrument.dial:
        commanded = instrument.dial.needle_deg(now.get(instrument.reading))
        if not has_report:
            return f"{commanded:z.1f}°", "homing" if is_reporting else NOTHING, ("", DIM)
        off_deg = (
            shortest_turn_deg(reported - commanded) if instrument.wraps else reported - commanded
        )
        colour = AMBER if abs(off_deg) > ASTRAY_DEG else DIM
        return f"{commanded:z.1f}°", f"{reported:z.1f}°", (f"{off_deg:+z.1f}°", colour)
    if instrument.form is Form.DIGITS:
        figure = f"{reported:z.{instrument.decimals}f}" if has_report else NOTHING
        return instrument.figure(now).strip(), figure, ("", DIM)
    is_lit = instrument.is_lit(now, scene.clock_s)
    return ("off", "on")[is_lit], ("off", "on")[reported > 0] if has_report else NOTHING, ("", DIM)


def _page(rows: list[Row], scroll: int, room: int) -> list[Row]:
    first = max(min(scroll, len(rows) - room), 0)
    hidden = len(rows) - room
    more: list[Row] = [[(f"{hidden} more: scroll to see them", DIM)]] if hidden > 0 else []
    return rows[first : first + room] + more


def _table(
    sheet: Surface, area: Rect, columns: dict[str, float], rows: list[Row], em: float
) -> None:
    """All but the first two columns are set to the right. A lone cell spans them all."""
    ends = [area.left + share * area.width for share in columns.values()]
    for number, row in enumerate([[(heading, DIM) for heading in columns], *rows]):
        middle, height_px = area.top + (number + 0.7) * ROW_EM * em, (0.9 if number else 0.7) * em
        for column, (text, colour) in enumerate(row):
            start = ends[column - 1] if column else area.left
            room = area.width if len(row) == 1 else ends[column] - start - 0.4 * em
            anchor = (
                {"midleft": (start, middle)} if column < 2 else {"midright": (ends[column], middle)}
            )
            put(sheet, lettering(text, height_px, colour, room), **anchor)
    sheet.fill(RULE, (area.left, area.top + 1.2 * ROW_EM * em, area.width, 1))
