"""The ticks and numerals that suit a `dial` table."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from panels.dial import Dial

NUMERAL_SPACING_DEG = 30  # any closer, and numerals would touch
TICK_SPACING_DEG = 4.5
STEPS, ANGLE_STEPS = (1, 2, 5, 10, 20), (1, 3, 9, 30)  # times a power of ten
COMPASS = {0: "N", 90: "E", 180: "S", 270: "W"}

type Steps = tuple[int, ...]


class Tick(NamedTuple):
    clock_deg: float  # clockwise from twelve o'clock
    numeral: str  # empty on a minor tick


class Scale(NamedTuple):
    dial: Dial  # of one with several turns, the turn that is marked
    zero_clock_deg: float  # where a needle points at 0° of its dial
    ticks: list[Tick]
    multiplier: float  # of its numerals


def scale_of(dial: Dial, is_compass: bool = False, is_angle: bool = False) -> Scale:
    dial = dial.one_turn()
    is_full_circle = abs(dial.sweep_deg) == 360
    is_placed = is_full_circle or min(dial.angles_deg) < 0  # if not, it is centred on twelve
    zero_clock_deg = 0 if is_placed else -dial.rest_deg - dial.sweep_deg / 2

    steps = ANGLE_STEPS if is_angle else STEPS
    majors = [30.0 * i for i in range(13)] if is_compass else _major_values(dial, steps)
    multiplier = 10 if is_compass else _multiplier(majors)
    ticks = [
        Tick(zero_clock_deg + dial.needle_deg(value), "") for value in _minor_values(majors, dial)
    ]
    for value in majors:
        if is_full_circle and value == dial.values[-1]:
            continue  # it would lie on the first
        numeral = (is_compass and COMPASS.get(int(value))) or f"{value / multiplier:zg}"
        ticks.append(Tick(zero_clock_deg + dial.needle_deg(value), numeral))
    return Scale(dial, zero_clock_deg, ticks, multiplier)


def _multiplier(values: list[float]) -> float:
    """Long numerals lose the zeros that they all end in."""
    if max(map(abs, values)) < 1000:
        return 1
    return next((n for n in (1e6, 1e4, 1e3, 100) if not any(value % n for value in values)), 1)


def _major_values(dial: Dial, steps: Steps) -> list[float]:
    """Round values, and as many as leave room for their numerals."""
    chosen: dict[float, float] = {}  # value: degrees
    candidates = [
        value
        for low, high in pairwise(dial.values)
        for value in _round_values(low, high, dial, steps, NUMERAL_SPACING_DEG)
    ]
    for value in sorted(candidates, key=abs):  # outwards from zero, so that both sides are alike
        needle_deg = dial.needle_deg(value)
        if all(abs(needle_deg - other) > NUMERAL_SPACING_DEG - 1 for other in chosen.values()):
            chosen[value] = needle_deg
    return sorted(chosen) if len(chosen) > 1 else [dial.values[0], dial.values[-1]]


def _minor_values(majors: list[float], dial: Dial) -> Iterator[float]:
    for low, high in pairwise(sorted({dial.values[0], *majors, dial.values[-1]})):
        if abs(dial.needle_deg(high) - dial.needle_deg(low)) >= TICK_SPACING_DEG:
            values = _round_values(low, high, dial, STEPS, TICK_SPACING_DEG)
            yield from (value for value in values if value not in majors)


def _round_values(
    low: float, high: float, dial: Dial, steps: Steps, spacing_deg: float
) -> list[float]:
    """The multiples of the finest step that keeps them a spacing apart."""
    finest = spacing_deg * (high - low) / abs(dial.needle_deg(high) - dial.needle_deg(low))
    power = 10.0 ** math.floor(math.log10(finest))
    step = next(power * factor for factor in steps if power * factor >= finest)
    counts = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    return [round(count * step, 9) for count in counts]
