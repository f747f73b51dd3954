"""What a bindings file may say."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, Field

from cockpit.keys import key_named
from flight.controls import TRAVEL, Travel
from panels.inputs import AxisShape
from panels.mistake import Place, Problem
from panels.section import Document, Section, one_of

ControlName = Annotated[str, one_of("control", TRAVEL)]
Index = Annotated[int, Field(ge=0, le=255)]
KeyName = Annotated[str, AfterValidator(key_named)]


class KeyBinding(Section):
    """A switch takes one key. Any other control takes two: for less, and for more."""

    key: KeyName | None = None
    keys: tuple[KeyName, KeyName] | None = None
    toggle: bool = False

    @property
    def all_keys(self) -> list[str]:
        return [key for key in (self.key, *(self.keys or ())) if key]


class StickBinding(AxisShape):
    """As for keys, but any control can take an axis instead."""

    button: Index | None = None
    buttons: tuple[Index, Index] | None = None
    toggle: bool = False
    axis: Index | None = None


class JoystickEntry(Section):
    """Bindings for the first device that meets all of the conditions given."""

    name: str = ""
    axes: Index | None = None
    min_buttons: Index = 0
    controls: dict[ControlName, StickBinding]


class Bindings(Document):
    keyboard: dict[ControlName, KeyBinding] | None = None
    joysticks: list[JoystickEntry] | None = None

    def problems(self) -> Iterator[Problem]:
        if self.keyboard is None and self.joysticks is None:
            yield Problem((), "this binds nothing. Add `joysticks:`, `keyboard:` or both.")
        users: dict[str, str] = {}
        for control, key_binding in (self.keyboard or {}).items():
            yield from _misfits(("keyboard", control), key_binding, ["key"], ["keys"])
            for key in key_binding.all_keys:
                if key in users:
                    message = f"'{key}' is already bound to {users[key]}. Choose another key."
                    yield Problem(("keyboard", control), message)
                users[key] = control
        for index, entry in enumerate(self.joysticks or ()):
            for control, binding in entry.controls.items():
                place = ("joysticks", index, "controls", control)
                yield from _misfits(place, binding, ["axis", "button"], ["axis", "buttons"])


def _misfits(
    place: Place, binding: Section, for_switch: list[str], for_others: list[str]
) -> Iterator[Problem]:
    control, given = str(place[-1]), binding.model_fields_set
    allowed = for_switch if TRAVEL[control].is_on_or_off else for_others
    sources = given & {*for_switch, *for_others}
    if len(sources) != 1 or not sources <= set(allowed):
        choices = " or ".join(f"`{source}`" for source in allowed)
        pair = "" if allowed is for_switch else f" Give {allowed[-1]} as [less, more]."
        yield Problem(place, f"bind {control} with {choices}, and with one thing only.{pair}")
    elif "toggle" in given and not sources & {"key", "button"}:
        yield Problem((*place, "toggle"), "this goes only with a key or a button. Remove it.")
    elif "toggle" in given and TRAVEL[control] is Travel.BUTTON:
        yield Problem((*place, "toggle"), f"{control} acts once on each press. Remove this.")
    elif "axis" not in sources:
        for option in sorted(given & {"invert", "dead_zone", "curve"}):
            yield Problem((*place, option), "this goes only with an axis. Remove it.")
