"""What the keyboard, the mouse, a joystick and the panel all look like to a binding."""

from dataclasses import dataclass, field


@dataclass(eq=False)
class Device:
    """Levels and running counts, by the name of the part, so that no brief press is missed."""

    name: str
    axes: dict[str, float | None] = field(default_factory=dict)  # −1..1, or not yet reported
    flips: dict[str, int] = field(default_factory=dict)  # of each button: odd while it is closed
    clicks: dict[str, int] = field(default_factory=dict)  # of each encoder
    origin: str = ""  # of its bindings, for the pilot
    is_announced: bool = True

    @property
    def title(self) -> str:
        return f"{self.name} ({self.origin})" if self.origin else self.name

    def is_closed(self, button: str) -> bool:
        return self.flips[button] % 2 == 1
