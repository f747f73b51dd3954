"""The Arduino boards, and what each of their pins can do. The firmware's tables come from here."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

SERIAL_PINS = (0, 1)
LED_PIN = 13  # the bootloader blinks it, and so does the firmware until it is set up
MAX_NAME_BYTES = 32  # of the name stored on a board
PIN_PATTERN = r"~?(?:[Dd]|([Aa]))?(\d{1,3})"


class Use(Enum):
    DRIVE = "drive an output"
    SERVO = "drive a servo"
    PWM = "drive a meter"
    SENSE = "read a switch"
    ANALOG = "read a potentiometer"


class BoardType(NamedTuple):
    title: str
    chip: str
    digital_pins: Sequence[int]
    analog_pins: Sequence[int | None]  # A0, A1...
    pwm_pins: Sequence[int]
    timer_pins: Sequence[int]  # whose PWM is lost to servos, steppers, tones and encoders
    memory_bytes: int  # for its devices
    has_native_usb: bool = False  # if not, the serial pins carry the link

    def number_of(self, pin: str) -> int | None:
        """The number that the firmware knows a pin by, if it has one."""
        if not pin.startswith("A"):
            return int(pin)
        index = int(pin[1:])
        return self.analog_pins[index] if index < len(self.analog_pins) else None

    def name_of(self, number: int) -> str:
        is_marked_analog = number in self.analog_pins and number >= (self.analog_pins[0] or 0)
        return f"A{self.analog_pins.index(number)}" if is_marked_analog else str(number)

    def pins_for(self, use: Use) -> list[int]:
        if use is Use.ANALOG:
            return [number for number in self.analog_pins if number]
        able = self.pwm_pins if use is Use.PWM else self.digital_pins
        return [number for number in able if use is Use.DRIVE or number != LED_PIN]


_UNO = BoardType(
    "Uno",
    "atmega328p",
    digital_pins=range(2, 20),
    analog_pins=range(14, 20),
    pwm_pins=(3, 5, 6, 9, 10, 11),
    timer_pins=(9, 10),
    memory_bytes=570,
)
_LEONARDO = BoardType(
    "Leonardo",
    "atmega32u4",
    digital_pins=(*range(17), *range(18, 24)),  # 17 is the LED that USB flashes
    analog_pins=(*range(18, 24), 4, 6, 8, 9, 10, 12),
    pwm_pins=(3, 5, 6, 9, 10, 11, 13),
    timer_pins=(9, 10),
    memory_bytes=700,
    has_native_usb=True,
)
BOARD_TYPES = {
    "uno": _UNO,
    "nano": _UNO._replace(title="Nano", analog_pins=range(14, 22)),
    "mega": BoardType(
        "Mega 2560",
        "atmega2560",
        digital_pins=range(2, 70),
        analog_pins=range(54, 70),
        pwm_pins=(*range(2, 14), 44, 45, 46),
        timer_pins=(44, 45, 46),
        memory_bytes=3000,
    ),
    "leonardo": _LEONARDO,
    "micro": _LEONARDO._replace(title="Micro"),
    "pro_micro": _LEONARDO._replace(
        title="Pro Micro",
        digital_pins=(*range(11), 14, 15, 16, *range(18, 22)),
        analog_pins=(*range(18, 22), None, None, 4, 6, 8, 9, 10),
        pwm_pins=(3, 5, 6, 9, 10),
    ),
}


def pin_name(text: object) -> str:
    """`9`, `~9`, `D9` and `09` are the pin `9`; `a0` is `A0`."""
    match = re.fullmatch(PIN_PATTERN, str(text).upper())
    if not match:
        raise ValueError(f"'{text}' is not a pin. Write it as on the board: 9, D9 or A0.")
    return f"{match[1] or ''}{int(match[2])}"


def board_name(name: str) -> str:
    if not (name.isprintable() and 0 < len(name.encode()) <= MAX_NAME_BYTES) or "=" in name:
        raise ValueError(
            f"a board's name has 1 to {MAX_NAME_BYTES} letters (an accented one counts as two), "
            "and no = sign."
        )
    return name
