"""Numbers on a chain of MAX7219s."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from cockpit.link.channels.channel import Channel, Moment, spots_of
from cockpit.link.devices import BLANK, FONT, POINT, AddDigitChain, Digit
from panels.outputs import ChainedDigits


@lru_cache(maxsize=256)
def digits_of(figure: str) -> list[Digit]:
    """From the right, as the chip counts them."""
    characters = reversed(re.findall(r"(.)(\.?)", figure))
    return [Digit(FONT.index(character) + POINT * len(point)) for character, point in characters]


def figure_of(digits: Iterable[Digit]) -> str:
    return "".join(FONT[code % POINT] + "." * (code // POINT) for (code,) in [*digits][::-1])


class DigitChainChannel(Channel[ChainedDigits]):
    @cached_property
    def _spots(self) -> dict[str, slice]:
        return {name: slice(at.start, at.stop) for name, at in spots_of(self._parts).items()}

    @cached_property
    def _length(self) -> int:
        return int(max(spots.stop for spots in self._spots.values()))

    def request(self, slot: int) -> AddDigitChain:
        return AddDigitChain._make((slot, *self._pins, self._length))

    def commands(self, moment: Moment) -> list[Digit]:
        commands = [Digit(BLANK)] * self._length
        for spots, display in zip(self._spots.values(), self.displays, strict=True):
            commands[spots] = digits_of(display.figure(moment.values))
        return commands

    def shown(self, states: Sequence[Digit]) -> dict[str, float]:
        figures = {name: figure_of(states[spots]) for name, spots in self._spots.items()}
        return {
            name: float(figure) if figure[-1].isdigit() else math.nan
            for name, figure in figures.items()
        }
