"""An instrument's face, as outlines and legends. The screen and the printer only trace them.

A point is a complex number, in radii of the face: real to the right, and imaginary down. So to
turn it clockwise is to multiply it.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flight.readings import CATALOGUE
from panels.dial import Dial
from panels.display import Display
from panels.scale import Scale, Tick, scale_of

Outline = Sequence[complex]

PAINT, FAINT, BLANK = "paint", "faint", "blank"  # inks, beside the colours of arcs
RIM = 0.96  # where the ticks end
NUMERALS_WITHIN = 0.78
LETTER_WIDTH = 0.62  # on average, in heights of the type
ARC_BANDS = {"white": (0.83, 0.875)}  # it may overlap another, as the range of the flaps does
ARC_BAND = (0.885, RIM)
BALL_RADIUS = 0.115
STICK_REACH = 0.42
CONTROL_TRACKS_DEG = {"THR": (-130, -50), "TRIM": (50, 130), "RUDDER": (215, 145)}


def mirrored(*right_half: complex) -> Outline:
    return [*right_half, *(-point.conjugate() for point in reversed(right_half))]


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


class Legend(NamedTuple):
    text: str
    at: complex  # its middle
    height: float  # of the type
    widest: float = 1.0  # it shrinks to fit


class Hand(NamedTuple):
    outline: Outline
    gearing: float = 1.0  # how far it turns, for each turn of the needle


class Face(NamedTuple):
    marks: list[Mark]
    legends: list[Legend]
    hands: list[Hand]  # from the back to the front
    zero_clock_deg: float = 0.0


def turn(clock_deg: float) -> complex:
    return cmath.rect(1, math.radians(clock_deg))


def polar(clock_deg: float, radius: float) -> complex:
    return -1j * radius * turn(clock_deg)


def arc(from_deg: float, to_deg: float, radius: float) -> list[complex]:
    steps = max(math.ceil(abs(to_deg - from_deg) / 4), 1)
    return [polar(from_deg + (to_deg - from_deg) * i / steps, radius) for i in range(steps + 1)]


def bar(start: complex, end: complex, width: float) -> Outline:
    aside = cmath.rect(width / 2, cmath.phase(end - start)) * 1j
    return [start - aside, start + aside, end + aside, end - aside]


def face_of(caption: str, display: Display, dial: Dial) -> Face:
    if display.face == "attitude":
        return _bank_scale()
    if display.face == "controls":
        return _control_tracks()
    kind = CATALOGUE[display.reading]
    is_compass = display.wraps and kind.low == 0
    scale = scale_of(dial, is_compass)
    marks = [*_arcs(display, scale), *(_tick_mark(tick) for tick in scale.ticks)]
    numerals = list(_numerals(scale.ticks))
    if is_compass:
        return Face(marks, numerals, [Hand(AIRCRAFT)])

    times = f"× {scale.multiplier:.0f}" * (scale.multiplier != 1)
    unit = "" if kind.is_flag else kind.unit.upper()
    if display.face == "turn_and_slip":  # the ball takes the lower half
        words = [Legend(caption, 0.68j, 0.15)]
        return Face(marks + _slip_tube(), numerals + words, [Hand(PADDLE)], scale.zero_clock_deg)
    is_lower_half_free = all(numeral.at.imag < 0.15 for numeral in numerals)
    caption_at, unit_at = (0.4j, 0.6j) if is_lower_half_free else (-0.24j, 0.27j)
    lines = (caption, caption_at, 0.16), (unit, unit_at, 0.14), (times, unit_at + 0.15j, 0.12)
    words = [_between(numerals, *line) for line in lines if line[0]]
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
        inner, outer = ARC_BANDS.get(colour, ARC_BAND)
        for span in spans:
            low, high = (scale.zero_clock_deg + scale.dial.needle_deg(value) for value in span)
            yield Mark([*arc(low, high, outer), *arc(high, low, inner)], colour)


def _numerals(ticks: list[Tick]) -> Iterator[Legend]:
    """Each is pushed out until its corner touches the ring of ticks."""
    longest = max(len(tick.numeral) for tick in ticks)
    height = min(0.27, 0.6 / longest, 0.1 + 2.6 / sum(len(tick.numeral) for tick in ticks))
    for clock_deg, numeral in ticks:
        if numeral:
            outwards, width = polar(clock_deg, 1), LETTER_WIDTH * height * len(numeral)
            reach = (abs(outwards.real) * width + abs(outwards.imag) * 0.75 * height) / 2
            at = outwards * (NUMERALS_WITHIN - reach)
            yield Legend(numeral.replace("-", "−"), at, height, width * 1.2)


def _between(numerals: list[Legend], text: str, at: complex, height: float) -> Legend:
    """No wider than the gap that the numerals leave at that level."""
    gaps = [
        2 * abs(numeral.at.real) - numeral.widest
        for numeral in numerals
        if abs(numeral.at.imag - at.imag) < 0.33 * (numeral.height + height)
    ]
    return Legend(text, at, height, max(min([1.1, *gaps]), 0.5))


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
        marks.append(Mark([*arc(low_deg, high_deg, RIM), *arc(high_deg, low_deg, 0.84)], FAINT))
        middle = polar((low_deg + high_deg) / 2, 0.62)
        legends.append(Legend(name, middle, 0.14, 0.33 + abs(middle.imag)))
    return Face(marks, legends, [])
