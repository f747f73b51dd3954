"""The panel's own switches and knobs, as one device. Each is bound while its board reports it."""

import logging
from collections.abc import Callable, Iterator, Mapping

from cockpit.controls.binding import Binding, each
from cockpit.controls.bindings import BindingsFile
from cockpit.controls.device import Device
from cockpit.controls.mixer import Hookup, Rank
from panels import inputs
from panels.mistake import Problem, unknown

log = logging.getLogger(__name__)

# The kinds of binding that each kind of input can serve.
SERVES = {
    "switch": ("switch", "button", "buttons"),
    "button": ("button", "switch", "buttons"),
    "encoder": ("encoder",),
    "potentiometer": ("axis", "axes"),
}


class PanelInputs:
    def __init__(
        self,
        parts: Mapping[str, inputs.Input],
        bindings: BindingsFile,
        sensed: Callable[[], dict[str, float]],
    ) -> None:
        self._parts = {name.lower(): part for name, part in parts.items()}
        self._sensed = sensed
        self._device = Device("Panel", is_announced=False)
        self._values: dict[str, float] = {}
        self._hookups: list[Hookup] = []
        self._bindings = list(self._from_file(bindings))
        taken = {name for _, binding in self._bindings for name in binding.parts}
        self._bindings += [
            (part.control, _own_binding(name, part))
            for name, part in self._parts.items()
            if part.control and name not in taken
        ]

    def poll(self) -> list[Hookup]:
        if self._bindings and (values := self._sensed()) != self._values:
            for name, value in values.items():
                self._take(name.lower(), value)
            if values.keys() != self._values.keys():
                self._hook_up({name.lower() for name in values})
            self._values = values
        return self._hookups

    def _take(self, name: str, value: float) -> None:
        """How an input is wired holds for every binding to it."""
        part = self._parts[name]
        sign = -1 if part.invert else 1
        if isinstance(part, inputs.Potentiometer):
            low, high = part.range_pct
            self._device.axes[name] = sign * (2 * (100 * value - low) / (high - low) - 1)
        elif isinstance(part, inputs.Encoder):
            self._device.clicks[name] = sign * int(value)
        else:
            self._device.flips[name] = int(value) + part.invert

    def _hook_up(self, reporting: set[str]) -> None:
        kept = {(hookup.control, hookup.binding): hookup for hookup in self._hookups}
        self._hookups = [
            kept.get((control, binding)) or Hookup(control, binding, self._device, Rank.OWN)
            for control, binding in self._bindings
            if reporting.issuperset(binding.parts)
        ]

    def _from_file(self, bindings: BindingsFile) -> Iterator[tuple[str, Binding]]:
        """One file serves every panel, so a binding that does not fit this one is no mistake."""
        problems = []
        for control, binding in each(bindings.panel if self._parts else {}):
            if misfit := self._misfit(binding):
                problems.append(Problem(("panel", control), misfit))
            else:
                yield control, binding
        if problems:
            log.warning("%s", bindings.mistake(problems))

    def _misfit(self, binding: Binding) -> str | None:
        for name in binding.parts:
            if name not in self._parts:
                return f"in this panel, {unknown('input', name, self._parts)}"
            if binding.kind not in SERVES[kind := self._parts[name].kind]:
                return f"in this panel, '{name}' is a {kind}. Bind it with `{SERVES[kind][0]}`."
        return None


def _own_binding(name: str, part: inputs.Input) -> Binding:
    """What an input's `control` in the panel stands for."""
    options = part.model_dump(include={"toggle", "per_click", "dead_zone", "curve"})
    return Binding(**{SERVES[part.kind][0]: name, **options})
