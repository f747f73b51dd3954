"""The Arduino boards, and their pins."""

import re
from typing import NamedTuple

MAX_SERVOS = 12  # their pulses take turns, and more would not fit into a servo's period
SERIAL_PINS = (0, 1)
LED_PIN = 13  # it blinks at start-up, which a servo would take for pulses far beyond its stops


class BoardType(NamedTuple):
    title: str
    chip: str
    pin_count: int
    a0: int  # the number of the pin marked A0; the other analog pins follow it
    has_native_usb: bool = False  # if not, the serial pins carry the link

    def number_of(self, pin: str) -> int | None:
        """The number that the firmware knows a pin by, if the board has that pin."""
        number = self.a0 + int(pin[1:]) if pin.startswith("A") else int(pin)
        return number if number < self.pin_count else None

    @property
    def usable_pins(self) -> dict[int, str]:
        """Their names, by number."""
        first = 0 if self.has_native_usb else len(SERIAL_PINS)
        return {
            number: f"A{number - self.a0}" if number >= self.a0 else str(number)
            for number in range(first, self.pin_count)
        }


BOARD_TYPES = {
    "uno": BoardType("Uno", "atmega328p", pin_count=20, a0=14),
    "nano": BoardType("Nano", "atmega328p", pin_count=20, a0=14),
    "mega": BoardType("Mega 2560", "atmega2560", pin_count=70, a0=54),
    "leonardo": BoardType("Leonardo", "atmega32u4", pin_count=24, a0=18, has_native_usb=True),
}


def pin_name(text: object) -> str:
    """`9`, `D9` and `09` are the pin `9`; `a0` is `A0`."""
    match = re.fullmatch(r"(?:D|(A))?(\d{1,3})", str(text).upper())
    if not match:
        raise ValueError(f"'{text}' is not a pin. Write it as on the board: 9, D9 or A0.")
    return f"{match[1] or ''}{int(match[2])}"
