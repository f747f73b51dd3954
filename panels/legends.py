"""Fitting numerals and words onto a face, so that none touches another."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from panels.outlines import polar
from panels.scale import Tick

NUMERALS_WITHIN = 0.78
NUMERAL_HEIGHTS = (0.27, 0.24, 0.21, 0.19, 0.17, 0.14, 0.12)
# Of a numeral, in heights of the type.
LETTER_WIDTH, LETTER_HEIGHT, SPACE = 0.62, 0.75, 0.3
LONGEST_LINE = 12  # letters


class Legend(NamedTuple):
    text: str
    at: complex  # its middle
    height: float  # of the type
    widest: float = 1.0  # it shrinks to fit

    def touches(self, other: Legend) -> bool:
        apart, heights = self.at - other.at, (self.height + other.height) / 2
        is_level = abs(apart.imag) < LETTER_HEIGHT * heights
        return is_level and abs(apart.real) < (self.widest + other.widest) / 2


def numerals_of(ticks: list[Tick]) -> list[Legend]:
    """As large as they can be. If even the smallest would touch, some are left out."""
    letters = [len(tick.numeral) for tick in ticks]
    tallest = min(0.66 / max(letters), 0.1 + 2.6 / sum(letters))
    for height in NUMERAL_HEIGHTS:
        numerals = list(_around(ticks, min(height, tallest)))
        if len(numerals) > 4 and numerals[0].touches(numerals[-1]):
            numerals = numerals[1:-1]  # the ends of a dial that is nearly a full circle
        if not any(one.touches(other) for one, other in combinations(numerals, 2)):
            return numerals
    kept: list[Legend] = []
    for numeral in numerals:
        if not any(map(numeral.touches, kept)):
            kept.append(numeral)
    return kept


def between(numerals: list[Legend], text: str, at: complex, height: float) -> Legend:
    """No wider than the gap that the numerals leave at that level."""
    line = Legend(text, at, height, widest=1.1)
    gaps = [2 * abs(one.at.real) - one.widest for one in numerals if one.touches(line)]
    return line._replace(widest=max(min([line.widest, *gaps]), 0.5))


def in_lines(caption: str) -> list[str]:
    """A long one is broken in two, at the space that is nearest its middle."""
    spaces = [index for index, letter in enumerate(caption) if letter == " "]
    if len(caption) <= LONGEST_LINE or not spaces:
        return [caption]
    middle = min(spaces, key=lambda index: abs(2 * index - len(caption)))
    return [caption[:middle], caption[middle + 1 :]]


def _around(ticks: list[Tick], height: float) -> Iterator[Legend]:
    """Each is pushed out until its corner meets the ring of ticks."""
    for clock_deg, numeral in ticks:
        if numeral:
            outwards, width = polar(clock_deg, 1), LETTER_WIDTH * height * len(numeral)
            reach = (abs(outwards.real) * width + abs(outwards.imag) * LETTER_HEIGHT * height) / 2
            at = outwards * (NUMERALS_WITHIN - reach)
            yield Legend(numeral.replace("-", "−"), at, height, width + SPACE * height)
