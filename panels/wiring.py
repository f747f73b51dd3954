"""Whether a board's pins can do what is wired to them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from panels.boards import LED_PIN, SERIAL_PINS, BoardType, Use
from panels.display import Display
from panels.mistake import Place, Problem
from panels.outputs import Chained, Output
from panels.parts import Part, SeveralPins, Wire

LED_PIN_HARM = {
    Use.SERVO: "drive a servo into its stop",
    Use.PWM: "throw a meter against its stop",
    Use.SENSE: "be short-circuited by a closed switch",
}


class Fitted(NamedTuple):
    """A part, as a panel has it."""

    name: str
    place: Place
    part: Part
    display: Display | None = None  # what an output shows

    @property
    def is_whole(self) -> bool:
        """In a faulty panel, it may lack a pin, or the dial or the digits that it shows."""
        part, display = self.part, self.display
        if isinstance(part, SeveralPins) and len(part.pins) != len(part.PINS):
            return False
        return not (display and isinstance(part, Output)) or display.form is part.FORM


def devices_of(board: BoardType, parts: Sequence[Fitted]) -> list[list[Fitted]]:
    """The parts that each device of the firmware serves: all of a chain, or else just one."""
    devices: dict[object, list[Fitted]] = {}
    for fitted in parts:
        part = fitted.part
        chain = isinstance(part, Chained) and (part.kind, *map(board.number_of, part.pins))
        devices.setdefault(chain or fitted.place, []).append(fitted)
    return list(devices.values())


def wiring_problems(
    board: BoardType, parts: Sequence[Fitted], type_place: Place
) -> Iterator[Problem]:
    devices = devices_of(board, parts)
    wires = [(first, wire) for first, *_ in devices for wire in first.part.wires()]
    timed = next((fitted.name for fitted in parts if fitted.part.needs_timer), None)
    taken = {LED_PIN, *(board.number_of(wire.pin) for _, wire in wires)}
    users: dict[int | None, tuple[Fitted, Wire]] = {}

    def lacks_timer(number: int | None, use: Use) -> bool:
        return bool(timed and use is Use.PWM and number in board.timer_pins)

    def is_scarce(number: int) -> bool:
        return number in board.analog_pins or (
            number in board.pwm_pins and not lacks_timer(number, Use.PWM)
        )

    def remedy(use: Use) -> str:
        for spare in sorted(board.pins_for(use), key=is_scarce):
            if spare not in taken and not lacks_timer(spare, use):
                taken.add(spare)
                return f"Pin {board.name_of(spare)} is free."
        return "Add another board."

    for fitted, wire in wires:
        number, basis = board.number_of(wire.pin), [type_place]
        if number not in board.pins_for(wire.use):
            cause = _why_unable(board, number, wire)
        elif lacks_timer(number, wire.use):
            cause = f"pin {wire.pin} has no PWM, because '{timed}' needs its timer."
        elif users.setdefault(number, (fitted, wire))[1] is not wire:
            (user, users_wire), basis = users[number], []
            alias = f", as pin {users_wire.pin}" * (users_wire.pin != wire.pin)
            how = "given twice" if user is fitted else f"already used by '{user.name}'"
            cause = f"pin {wire.pin} is {how}{alias}."
        else:
            continue
        yield Problem((*fitted.place, *wire.place), f"{cause} {remedy(wire.use)}", basis)
    for device in devices:
        yield from _overlaps(device)


def _why_unable(board: BoardType, number: int | None, wire: Wire) -> str:
    if number in SERIAL_PINS and not board.has_native_usb:
        return f"pin {wire.pin} carries the USB link."
    if number == LED_PIN and wire.use in LED_PIN_HARM:
        return f"pin {wire.pin} blinks at start-up, which would {LED_PIN_HARM[wire.use]}."
    return f"the {board.title} has no pin {wire.pin} that can {wire.use.value}."


def _overlaps(chain: Sequence[Fitted]) -> Iterator[Problem]:
    users: dict[int, str] = {}
    for name, place, part, display in chain:
        if isinstance(part, Chained) and display:
            others = {users.setdefault(spot, name) for spot in part.spots(display)} - {name}
            if others:
                yield Problem(place, f"'{min(others)}' has that {part.SPOT}. Choose another.")
