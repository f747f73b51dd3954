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
NO_STICK = re.compile(
    r"throttle|quadrant|pedal|rudder|wheel|collective|panel|box\b(?<!xbox)(?<!x-box)|mouse|keyboard",
    re.IGNORECASE,
)
PAD = re.compile(r"pad|controller", re.IGNORECASE)


def guess(device: Identity, levels: Sequence[float], twist_stick: AnyBindings) -> AnyBindings:
    """An axis that has not reported has a level of exactly 0."""
    centred = [axis for axis, level in enumerate(levels) if abs(level) <= CENTRED_WITHIN]
    toes = [axis for axis, level in enumerate(levels) if abs(level) > AT_AN_END_BEYOND]
    may_be_pedals = not device.buttons or re.search("pedal|rudder", device.name, re.IGNORECASE)
    if may_be_pedals and (device.axes, len(centred), len(toes)) == (3, 1, 2):
        return {
            "rudder": [Binding(axis=str(centred[0]), dead_zone=0.05)],
            "brakes": [
                Binding(axis=str(toe), invert=levels[toe] > 0, dead_zone=0.1) for toe in toes
            ],
        }
    if not device.buttons or centred[:2] != [0, 1] or NO_STICK.search(device.name):
        return {}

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
