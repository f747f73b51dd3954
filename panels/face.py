"""An instrument's face, as outlines and legends. The screen and the printer only trace them.

Lengths are in radii of the face.
"""

from collections.abc import Iterator
from typing import NamedTuple

from flight.readings import CATALOGUE
from panels.dial import Dial
from panels.display import Display
from panels.legends import Legend, between, in_lines, numerals_of
from panels.outlines import Outline, arc, band, bar, mirrored, polar
from panels.scale import Scale, Tick, scale_of

PAINT, FAINT, BLANK = "paint", "faint", "blank"  # inks, beside the colours of arcs
RIM = 0.96  # where the ticks end
ARC_BANDS = {"white": (0.83, 0.875)}  # it may overlap another, as the range of the flaps does
ARC_BAND = (0.885, RIM)
TRACK_BAND = (0.84, RIM)
BALL_RADIUS = 0.115
STICK_REACH = 0.42
CONTROL_TRACKS_DEG = {"THR": (-130, -50), "TRIM": (50, 130), "RUDDER": (215, 145)}


# Each points at twelve o'clock.
POINTER = mirrored(-0.9j, 0.042 - 0.7j, 0.042 - 0.25j, 0.03)
SHORT_HAND = mirrored(-0.56j, 0.1 - 0.36j, 0.04 - 0.08j, 0.03)
THIN_HAND = mirrored(0.07 - 0.97j, 0.013 - 0.83j, 0.013)
PADDLE = mirrored(-0.8j, 0.06 - 0.72j, 0.06 - 0.1j, 0.03)
AIRCRAFT = mirrored(
    *(-0.6j, 0.05 - 0.42j, 0.062 - 0.2j, 0.38 - 0.13j, 0.42 - 0.07j, 0.38 - 0.01j, 0.058 + 0.04j),
    *(0.03 + 0.3j, 0.17 + 0.35j, 0.17 + 0.42j, 0.02 + 0.41j, 0.46j),
)


class Mark(NamedTuple):
    outline: Outline
    ink: str = PAINT


class Hand(NamedTuple):
    outline: Outline
    gearing: float = 1.0  # how far it turns, for each turn of the needle


class Face(NamedTuple):
    marks: list[Mark]
    legends: list[Legend]
    hands: list[Hand]  # from the back to the front
    zero_clock_deg: float = 0.0


def face_of(caption: str, display: Display, dial: Dial) -> Face:
    if display.face == "attitude":
        return _bank_scale()
    if display.face == "controls":
        return _control_tracks()
    kind = CATALOGUE[display.reading]
    is_compass = display.wraps and kind.low == 0
    scale = scale_of(dial, is_compass, is_angle=kind.unit == "degrees")
    marks = [*_arcs(display, scale), *(_tick_mark(tick) for tick in scale.ticks)]
    numerals = numerals_of(scale.ticks)
    if is_compass:
        return Face(marks, numerals, [Hand(AIRCRAFT)])
    if display.face == "turn_and_slip":  # the ball takes the lower half
        words = [Legend(caption, 0.68j, 0.15)]
        return Face(marks + _slip_tube(), numerals + words, [Hand(PADDLE)], scale.zero_clock_deg)

    unit = display.unit or ("" if kind.is_flag else kind.unit.upper())
    times = f"× {scale.multiplier:.0f}" * (scale.multiplier != 1)
    is_lower_half_free = all(numeral.at.imag < 0.15 for numeral in numerals)
    caption_at, unit_at = (0.42j, 0.61j) if is_lower_half_free else (-0.21j, 0.27j)
    lines = [(unit, unit_at, 0.14), (times, unit_at + 0.15j, 0.12)]
    for above, text in enumerate(reversed(in_lines(caption))):
        lines.append((text, caption_at - 0.16j * above, 0.16))
    words = [between(numerals, *line) for line in lines if line[0]]
    return Face(marks, numerals + words, _hands(dial), scale.zero_clock_deg)


def _hands(dial: Dial) -> list[Hand]:
    """As on an altimeter, each further hand counts ten turns of the one before."""
    turns = abs(dial.sweep_deg) / 360
    counters = [Hand(THIN_HAND, 0.01)] * (turns > 10) + [Hand(SHORT_HAND, 0.1)] * (turns > 1)
    return [*counters, Hand(POINTER)]


def _tick_mark(tick: Tick) -> Mark:
    length, width = (0.16, 0.032) if tick.numeral else (0.085, 0.014)
    return Mark(bar(polar(tick.clock_deg, RIM), polar(tick.clock_deg, RIM - length), width))


def _arcs(display: Display, scale: Scale) -> Iterator[Mark]:
    for colour, spans in display.arcs.items():
        for span in spans:
            low, high = (scale.zero_clock_deg + scale.dial.needle_deg(value) for value in span)
            yield Mark(band(low, high, *ARC_BANDS.get(colour, ARC_BAND)), colour)


def in_tube(share: float, aside: float = 0) -> complex:
    """The place of the ball, from −1 at the left to 1 at the right."""
    return polar(180 - 16 * share, 1.8 + aside) - 1.4j


def _slip_tube() -> list[Mark]:
    shares, wall = [step / 5 for step in range(-5, 6)], 1.1 * BALL_RADIUS
    tube = [
        *(in_tube(share, wall) for share in shares),
        *(in_tube(1) + point for point in arc(164, -16, wall)),
        *(in_tube(-share, -wall) for share in shares),
        *(in_tube(-1) + point for point in arc(16, -164, wall)),
    ]
    wires = [bar(in_tube(share, wall), in_tube(share, -wall), 0.015) for share in (-0.3, 0.3)]
    return [Mark(tube), *(Mark(wire, BLANK) for wire in wires)]


def _bank_scale() -> Face:
    """The ring around an artificial horizon."""
    marks = [Mark(mirrored(0.07 - 0.97j, -0.82j))]
    for bank_deg in (10, 20, 30, 60, 90):
        outer, width = (0.97, 0.035) if bank_deg >= 30 else (0.91, 0.02)
        for clock_deg in (bank_deg, -bank_deg):
            marks.append(Mark(bar(polar(clock_deg, 0.82), polar(clock_deg, outer), width)))
    return Face(marks, [], [])


def _control_tracks() -> Face:
    """A cross for the stick. The other controls run along the rim."""
    lines = [(-STICK_REACH, STICK_REACH), (-1j * STICK_REACH, 1j * STICK_REACH)]
    lines += [
        (corner, corner * 1j) for n in range(4) for corner in [(1 + 1j) * STICK_REACH * 1j**n]
    ]
    marks = [Mark(bar(start, end, 0.006), FAINT) for start, end in lines]
    legends = [Legend("STICK", -0.62j, 0.15)]
    for name, (low_deg, high_deg) in CONTROL_TRACKS_DEG.items():
        marks.append(Mark(band(low_deg, high_deg, *TRACK_BAND), FAINT))
        middle = polar((low_deg + high_deg) / 2, 0.62)
        legends.append(Legend(name, middle, 0.14, 0.33 + abs(middle.imag)))
    return Face(marks, legends, [])
