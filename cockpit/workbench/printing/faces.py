"""A dial's face as SVG shapes, in millimetres from its middle."""

from collections.abc import Iterator
from typing import NamedTuple

from cockpit.screen.paint.inks import INKS
from cockpit.screen.paint.lettering import width_em
from panels import Panel
from panels.arrangement import GAUGE_MM
from panels.face import BLANK, PAINT, face_of
from panels.outlines import Outline

PAPER_INKS = {**INKS, PAINT: (255, 255, 255), BLANK: (0, 0, 0)}
BASELINE_EM = 0.35  # below the middle of a capital
WITHOUT_A_SCALE = ("attitude", "controls")


class Words(NamedTuple):
    text: str
    at: complex
    size_mm: float


class Needle(NamedTuple):
    points: str
    corner: complex  # of the box around it, from its pivot
    size: complex


class PrintedFace(NamedTuple):
    name: str
    size_mm: float
    about: str
    marks: list[tuple[str, str]]  # points, and colour
    words: list[Words]
    needles: list[Needle]


def faces_of(panel: Panel) -> Iterator[PrintedFace]:
    """A real needle needs a scale, even if the screen draws a picture in its place."""
    for name, instrument in panel.instruments.items():
        dial, is_picture = instrument.dial, instrument.face in WITHOUT_A_SCALE
        if not dial or (is_picture and not instrument.output):
            continue
        display = instrument.model_copy(update={"face": None}) if is_picture else instrument
        face = face_of(instrument.caption(name), display, dial)
        size_mm = instrument.size_mm or GAUGE_MM[0]
        radius = size_mm / 2
        sizes = [min(one.height, one.widest / width_em(one.text)) for one in face.legends]
        yield PrintedFace(
            name,
            size_mm,
            f"{dial.values[0]:g} to {dial.values[-1]:g} over {abs(dial.sweep_deg):g}°",
            [(_points(outline, radius), _colour(ink)) for outline, ink in face.marks],
            [
                Words(legend.text, radius * (legend.at + 1j * BASELINE_EM * size), radius * size)
                for legend, size in zip(face.legends, sizes, strict=True)
            ],
            [_needle(hand.outline, radius) for hand in face.hands],
        )


def _needle(outline: Outline, radius_mm: float) -> Needle:
    xs, ys = [0.1, *(at.real for at in outline)], [0.1, *(at.imag for at in outline)]
    corner = radius_mm * complex(-max(xs), min(ys)) - (1 + 1j)
    size = radius_mm * complex(2 * max(xs), max(ys) - min(ys)) + (2 + 2j)
    return Needle(_points(outline, radius_mm), corner, size)


def _points(outline: Outline, radius_mm: float) -> str:
    return " ".join(f"{radius_mm * at.real:z.2f},{radius_mm * at.imag:z.2f}" for at in outline)


def _colour(ink: str) -> str:
    return f"#{bytes(PAPER_INKS[ink]).hex()}"
