"""Switches, encoders and potentiometers. Counts run on, so a lost report loses nothing."""

from abc import abstractmethod

from cockpit.link.channels.channel import Channel
from cockpit.link.devices import AddEncoder, AddKnob, AddSwitch, Flips, Level, Turns
from cockpit.link.records import Bits, Record
from flight.fields import descriptions_of
from panels.inputs import Encoder, Potentiometer, Switch
from panels.parts import Part

_FIELDS: list[Bits] = [*descriptions_of(kind).values() for kind in (Flips, Turns, Level)]
FLIPS, TURNS, LEVEL = _FIELDS


class InputChannel[Kind: Part](Channel[Kind]):
    @abstractmethod
    def sense(self, state: Record, earlier: Record | None) -> float:
        """Called for each report. There is no earlier one after the board has been set up."""


class SwitchChannel(InputChannel[Switch]):
    _flips = 0

    def request(self, slot: int) -> AddSwitch:
        return AddSwitch(slot, *self._pins)

    def sense(self, state: Flips, earlier: Flips | None) -> float:
        """How often it has flipped, which is odd while it is closed."""
        if earlier:
            self._flips += (state.running_count - earlier.running_count) % (1 << FLIPS.width)
        else:
            self._flips += (state.running_count - self._flips) % 2
        return self._flips


class EncoderChannel(InputChannel[Encoder]):
    _clicks = 0
    _edges_past_click = 0

    def request(self, slot: int) -> AddEncoder:
        return AddEncoder(slot, *self._pins)

    def sense(self, state: Turns, earlier: Turns | None) -> float:
        """Its clicks so far. One counts when it is more than half done, in either direction."""
        if earlier is None:
            self._edges_past_click = 0
            return self._clicks
        half = 1 << TURNS.width - 1
        edges = (state.running_count - earlier.running_count + half) % (2 * half) - half
        edges += self._edges_past_click
        per_click = self._part.steps_per_click
        clicks = (abs(edges) + (per_click - 1) // 2) // per_click * (1 if edges > 0 else -1)
        self._clicks += clicks
        self._edges_past_click = edges - clicks * per_click
        return self._clicks


class KnobChannel(InputChannel[Potentiometer]):
    def request(self, slot: int) -> AddKnob:
        return AddKnob(slot, *self._pins)

    def sense(self, state: Level, earlier: Level | None) -> float:
        """From 0 to 1, along its whole track."""
        return state.level / LEVEL.highest
