"""Records here describe each field with `Annotated[type, description]`."""

from functools import cache
from typing import Any, NamedTuple, get_type_hints


class Bounds(NamedTuple):
    low: float
    high: float


@cache
def descriptions_of(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True).items()
    return {name: hint.__metadata__[0] for name, hint in hints if hasattr(hint, "__metadata__")}


class Bounded:
    """The base of a dataclass that keeps its numbers within their `Bounds`."""

    def __post_init__(self) -> None:
        kind: type = type(self)
        for name, (low, high) in descriptions_of(kind).items():
            value = getattr(self, name)
            if value is not None and not low <= value <= high:
                raise ValueError(f"{name} must be from {low:g} to {high:g}, not {value}")
