"""What a board accepts. The firmware's claims.h makes the same judgement, from the same tables."""

from collections import Counter

from cockpit.link import protocol
from cockpit.link.devices import DEVICES, command_shapes, state_shapes
from cockpit.link.records import NO_PIN, Record
from flight.fields import descriptions_of
from panels.boards import BoardType, Use

SERVOS = f"a board drives at most {protocol.MAX_SERVOS} servos"
LOAD = "the board is not fast enough for so much"
TIMER = "a meter needs the same timer"
MEMORY = "the board's memory is full (a Mega has five times an Uno's)"
COMMANDS = "the link to the board is full"
REPORTS = "the link from the board is full"


class Claims:
    """The pins and the room that a board's devices have taken so far."""

    def __init__(self, hardware: BoardType) -> None:
        self._hardware = hardware
        self._pins: dict[int, Use] = {}
        self._used: Counter[str] = Counter()
        self._room = {
            SERVOS: protocol.MAX_SERVOS,
            LOAD: protocol.MAX_LOAD_PCT,
            MEMORY: hardware.memory_bytes,
            **dict.fromkeys((COMMANDS, REPORTS), protocol.CONSTANTS["MAX_RECORD_BITS"]),
        }

    def take(self, request: Record) -> str | None:
        """Take what the device needs, or else take nothing and say why."""
        pins = dict(self._pins)
        kind: type = type(request)
        for (name, bits), value in zip(descriptions_of(kind).items(), request, strict=True):
            if bits.allowed and not bits.allowed[0] <= value <= bits.allowed[1]:
                return f"its {name} is out of range"
            if bits.use and not (bits.is_optional and value == NO_PIN):
                if value in pins or value not in self._hardware.pins_for(bits.use):
                    return f"pin {value} cannot {bits.use.value}"
                pins[value] = bits.use
        is_timed = self._used[TIMER] or DEVICES[type(request)].needs_timer
        if is_timed and Use.PWM in map(pins.get, self._hardware.timer_pins):
            return TIMER
        if not (full := self.take_room(request)):
            self._pins = pins
        return full

    def take_room(self, request: Record) -> str | None:
        """The same, whatever its pins."""
        used = self._used + _needs_of(request)
        if full := next((what for what, room in self._room.items() if used[what] > room), None):
            return full
        self._used = used
        return None

    @property
    def pin_count(self) -> int:
        return len(self._pins)

    def used_of(self, what: str) -> tuple[int, int]:
        """How much is taken, and how much may be."""
        return self._used[what], self._room[what]


def _needs_of(request: Record) -> Counter[str]:
    device = DEVICES[type(request)]
    return Counter(
        {
            SERVOS: device.servo_channels,
            LOAD: device.load_pct,
            TIMER: device.needs_timer,
            MEMORY: device.memory_bytes,
            COMMANDS: sum(shape.bits for shape in command_shapes(request)),
            REPORTS: sum(shape.bits for shape in state_shapes(request)),
        }
    )
