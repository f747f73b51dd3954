"""A safe guess at an unknown device, from its name and from where its axes rest.

A wrong guess would hold a control hard over or open the throttle, so in doubt it binds nothing.
"""

import re
from collections.abc import Sequence

from cockpit.controls.binding import AnyBindings, Binding
from cockpit.controls.schema import Identity

CENTRED_WITHIN = 0.5
AT_AN_END_BEYOND = 0.8
SPRUNG_WITHIN = 0.15  # an axis that is this near its middle is unlikely to be a lever

PEDALS = re.compile("pedal|rudder", re.IGNORECASE)
PAD = re.compile("pad|controller", re.IGNORECASE)
SOMETHING_ELSE = re.compile(
    "throttle|quadrant|wheel|collective|panel|button|(?<!x)(?<!x-)box|mouse|keyboard"
    "|arduino|leonardo|teensy|pico|bodnar",  # a home-made board could be anything
    re.IGNORECASE,
)


def guess(
    device: Identity, levels: Sequence[float], twist_stick: AnyBindings, may_be_held: bool
) -> AnyBindings:
    """An axis that has not reported has a level of exactly 0.

    A device that was silent at first may be reporting because a hand has moved it.
    """
    centred = [axis for axis, level in enumerate(levels) if abs(level) <= CENTRED_WITHIN]
    at_ends = [axis for axis, level in enumerate(levels) if abs(level) > AT_AN_END_BEYOND]
    is_something_else = SOMETHING_ELSE.search(device.name)
    if PEDALS.search(device.name) or not (device.buttons or is_something_else):
        are_pedals = (device.axes, len(centred), len(at_ends)) == (3, 1, 2)
        return _pedals(centred[0], at_ends, levels) if are_pedals else {}
    rests_as_a_stick = at_ends[:2] != [0, 1] if may_be_held else centred[:2] == [0, 1]
    if is_something_else or device.axes < 2 or not rests_as_a_stick:
        return {}
    return _stick(device, levels, twist_stick)


def _pedals(rudder: int, toes: list[int], levels: Sequence[float]) -> AnyBindings:
    return {
        "rudder": [Binding(axis=str(rudder), dead_zone=0.05)],
        "brakes": [Binding(axis=str(toe), invert=levels[toe] > 0, dead_zone=0.1) for toe in toes],
    }


def _stick(device: Identity, levels: Sequence[float], twist_stick: AnyBindings) -> AnyBindings:
    bindings = dict(twist_stick)
    twist, throttle = bindings.pop("rudder")[0], bindings.pop("throttle")[0]
    if PAD.search(device.name) or device.axes not in (3, 4):
        return bindings
    others = range(2, device.axes)
    levers = [axis for axis in others if abs(levels[axis]) > SPRUNG_WITHIN]
    if not levers and device.axes == 4 and levels[3] == 0:
        levers = [3]  # the usual place
    if len(levers) == 1:
        bindings["throttle"] = [throttle.model_copy(update={"axis": str(levers[0])})]
        for axis in {*others} - {*levers}:
            bindings["rudder"] = [twist.model_copy(update={"axis": str(axis)})]
    return bindings
