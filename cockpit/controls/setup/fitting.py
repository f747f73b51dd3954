"""From what the pilot has done to the binding that describes it."""

import math
from typing import Any, NamedTuple

from cockpit.controls.binding import Binding
from cockpit.controls.seating import Seat
from cockpit.controls.setup.watch import Flip, Part, Swing, Tap
from flight.controls import STAYS_PUT, TRAVEL, Travel
from flight.limits import clamp
from panels.inputs import PER_CLICK

CURVE = 0.5
LEAST_DEAD_ZONE, MOST_DEAD_ZONE = 0.03, 0.3
SPRUNG_DEAD_ZONE = 0.1  # a foot or a finger rests on a pedal or a trigger
THUMB_DEAD_ZONE = 0.15
LOPSIDED_BELOW = 0.7
SLOP_MARGIN = 1.5
WHEEL_CLICKS = 3  # this many taps in one go come from a wheel


class Learnt(NamedTuple):
    seat: Seat
    binding: Binding

    @property
    def parts(self) -> set[Part]:
        return {Part(self.seat, name, self.binding.is_analog) for name in self.binding.parts}

    @property
    def is_lopsided(self) -> bool:
        centre = self.binding.centre
        reaches = [abs(end - centre) for end in self.binding.range] if centre is not None else [1]
        return min(reaches) < LOPSIDED_BELOW * max(reaches)


def two_way(less: Swing | Tap, more: Swing | Tap) -> Learnt | None:
    """None if the two do not belong together."""
    if less.part.seat is not more.part.seat:
        return None
    names = less.part.name, more.part.name
    if isinstance(less, Tap) and isinstance(more, Tap) and less.part != more.part:
        is_wheel = min(less.times, more.times) >= WHEEL_CLICKS
        return _learnt(more.part, buttons=names, **({"per_click": PER_CLICK} if is_wheel else {}))
    if isinstance(less, Tap) or isinstance(more, Tap):
        return None
    is_opposite = (less.peak > less.rest) != (more.peak > more.rest)
    if less.part == more.part and is_opposite:
        return _centred(less, more)
    are_triggers = min(abs(less.rest), abs(more.rest)) > 0.5 and not is_opposite
    if less.part != more.part and are_triggers:
        rest = min(less.rest, more.rest, key=lambda rest: abs(rest - more.peak))
        peak = min(less.peak, more.peak, key=lambda peak: abs(peak - rest))
        shape = {"dead_zone": SPRUNG_DEAD_ZONE, "curve": CURVE}
        return _learnt(more.part, axes=names, **_travel(rest, peak), **shape)
    return None


def lever(part: Part, least: float, most: float) -> Learnt:
    travel = _travel(least, most)
    if _is_thumb_stick(part):  # it springs back, so it can only wind the control
        return _learnt(part, axis=part.name, **travel, relative=True, dead_zone=0.25)
    return _learnt(part, axis=part.name, **travel)


def one_way(control: str, gesture: Swing | Tap | Flip) -> Learnt:
    match gesture:
        case Swing(part, rest, peak):
            return _learnt(part, axis=part.name, **_travel(rest, peak), dead_zone=SPRUNG_DEAD_ZONE)
        case Tap(part):
            return _learnt(part, button=part.name, toggle=control in STAYS_PUT)
        case Flip(Part() as opened, Part() as closed) if TRAVEL[control] is Travel.SWITCH:
            return _learnt(closed, buttons=(opened.name, closed.name))
    contact = gesture.closed or gesture.opened
    assert contact
    return _learnt(contact, switch=contact.name, invert=not gesture.closed)


def _centred(less: Swing, more: Swing) -> Learnt:
    """A worn stick comes to rest in a different place from each side."""
    centre = (less.rest + more.rest) / 2
    slop = abs(less.rest - more.rest) / 2 + max(less.jitter, more.jitter)
    reach = min(abs(less.peak - centre), abs(more.peak - centre))
    least = THUMB_DEAD_ZONE if _is_thumb_stick(more.part) else LEAST_DEAD_ZONE
    return _learnt(
        more.part,
        axis=more.part.name,
        **_travel(less.peak, more.peak),
        centre=round(centre, 2) + 0.0,
        dead_zone=round(clamp(SLOP_MARGIN * slop / reach, least, MOST_DEAD_ZONE), 2),
        curve=CURVE,
    )


def _travel(least: float, most: float) -> dict[str, Any]:
    """The ends are rounded inwards, so that both can be reached."""
    low, high = (round(100 * end, 1) for end in sorted((least, most)))
    return {"invert": most < least, "range": (math.ceil(low) / 100, math.floor(high) / 100)}


def _is_thumb_stick(part: Part) -> bool:
    return part.name.endswith((" x", " y"))


def _learnt(part: Part, **options: Any) -> Learnt:
    """Without the options that change nothing, so that the file stays short."""
    if options.get("centre") == 0 == sum(options.get("range", ())):
        del options["centre"]
    defaults = {name: Binding.model_fields[name].default for name in options.keys() - {"per_click"}}
    said = {name: value for name, value in options.items() if value != defaults.get(name)}
    return Learnt(part.seat, Binding(**said))
