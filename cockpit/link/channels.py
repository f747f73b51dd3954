"""A channel turns one instrument's reading into numbers on the wire, and its report back."""

from typing import Any, Protocol

from cockpit.link import protocol
from cockpit.link.protocol import AddLamp, AddServo, LampState, ServoCommand, ServoState
from cockpit.link.records import Record
from flight import Readings
from panels import Panel
from panels.dial import Dial
from panels.outputs import Lamp, Servo


class Channel(Protocol):
    state_kind: type

    def set_up(self, slot: int) -> Record:
        """The message that adds this output to a board."""

    def command(self, readings: Readings, now_s: float) -> Record:
        """What to show. An absent reading means rest."""

    def shown(self, state: Any) -> float:
        """What a reported state looks like: the needle's degrees, or 0 or 1 for a lamp."""


class LampChannel:
    state_kind: type = LampState

    def __init__(self, reading: str, pin: int) -> None:
        self._reading = reading
        self._pin = pin

    def set_up(self, slot: int) -> AddLamp:
        return AddLamp(slot, self._pin)

    def is_lit(self, readings: Readings) -> bool:
        return bool(readings.get(self._reading))

    def command(self, readings: Readings, now_s: float) -> LampState:
        return LampState(self.is_lit(readings))

    def shown(self, state: LampState) -> float:
        return state.is_lit


class ServoChannel:
    state_kind: type = ServoState

    def __init__(self, reading: str, pin: int, dial: Dial, pulse_us: tuple[float, float]) -> None:
        self._reading = reading
        self._pin = pin
        self._dial = dial
        self._rest_ticks, self._full_ticks = (
            round(protocol.SERVO_TICKS_PER_US * width_us) for width_us in pulse_us
        )
        self._ticks_per_deg = abs(self._full_ticks - self._rest_ticks) / dial.sweep_deg
        self._slope = Slope()

    def set_up(self, slot: int) -> AddServo:
        return AddServo(slot, self._pin, self._rest_ticks, self._full_ticks)

    def command(self, readings: Readings, now_s: float) -> ServoCommand:
        needle_deg = self._dial.needle_deg(readings.get(self._reading))
        ticks = (needle_deg - self._dial.rest_deg) * self._ticks_per_deg
        rate = round(self._slope.per_second(ticks, now_s) * protocol.RATE_PERIOD_MS / 1000)
        fastest = protocol.SERVO_RATE.highest
        return ServoCommand(round(ticks), max(-fastest, min(rate, fastest)))

    def shown(self, state: ServoState) -> float:
        return self._dial.rest_deg + state.position / self._ticks_per_deg


class Slope:
    """The gentler of a value's last two slopes: a ramp has a rate, but a jump has none."""

    def __init__(self) -> None:
        self._value = 0.0
        self._time_s = -float("inf")
        self._slope = 0.0

    def per_second(self, value: float, now_s: float) -> float:
        earlier = self._slope
        if now_s > self._time_s:
            self._slope = (value - self._value) / (now_s - self._time_s)
            self._value, self._time_s = value, now_s
        return min(earlier, self._slope, key=abs) if earlier * self._slope > 0 else 0.0


def channels_on(board: str, panel: Panel) -> dict[str, Channel]:
    """By the names of their instruments, in the order of their slots."""
    channels: dict[str, Channel] = {}
    for name, output in panel.outputs_on(board).items():
        instrument = panel.instruments[name]
        match output, panel.boards[board].hardware.number_of(output.pin), instrument.dial:
            case Servo(pulse_us=pulse_us), int(pin), Dial() as dial:
                channels[name] = ServoChannel(instrument.reading, pin, dial, pulse_us)
            case Lamp(), int(pin), None:
                channels[name] = LampChannel(instrument.reading, pin)
            case _:
                raise ValueError(f"'{name}' has problems, which loading its panel would show")
    return channels
