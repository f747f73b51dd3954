"""The messages between host and board. The firmware's protocol.h is generated from this file.

A payload is one byte that gives the kind of message, and then its fields. `Gauges` and `Report`
go on with a record for each output, in the order of their slots.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from cockpit.link import framing
from cockpit.link.records import Bits, Record, fields_of, pack, unpack
from panels import boards, outputs

BAUD = 115_200
REPORT_PERIOD_MS = 20  # the least time between two reports
SILENCE_MS = 500  # with no gauges for this long, a board goes to rest
CARRY_ON_MS = 30  # how long after a frame a needle keeps to its rate
RATE_PERIOD_MS = 128  # a rate is the travel in this time, so that the board divides by a shift
SERVO_TICKS_PER_US = 2
SERVO_TICKS_PER_MS = 10  # the top speed: about 480°/s
SERVO_STAGGER_MS = 60  # between two servos starting, which each draw a surge of current
SERVO_SETTLE_MS = 500  # how long the pulses go on once a servo has reached rest

CHIPS = ("unknown", "atmega328p", "atmega2560", "atmega32u4")

Byte = Annotated[int, Bits(8)]
Word = Annotated[int, Bits(16)]
SERVO_RATE = Bits(12, is_signed=True)


class Hello(NamedTuple):
    """Host: who are you?"""


class Identity(NamedTuple):
    """Board: the answer to every message but gauges that fit its outputs."""

    protocol_hash: Word  # comes first in every version of the protocol
    chip: Byte
    outputs: Byte
    layout: Word  # the CRC of the payloads that added those outputs
    has_refused: Byte  # the output that it was just asked to add


class Clear(NamedTuple):
    """Host: forget every output."""


class AddServo(NamedTuple):
    """Host: add a servo, if the slot is the next one."""

    slot: Byte
    pin: Byte
    rest_ticks: Word  # the pulse at either end of the dial; it never goes beyond them
    full_ticks: Word


class AddLamp(NamedTuple):
    """Host: add a lamp, if the slot is the next one."""

    slot: Byte
    pin: Byte


class Gauges(NamedTuple):
    """Host: the whole of what to show."""

    sequence: Byte


class Report(NamedTuple):
    """Board: the whole of what is shown."""

    sequence: Byte  # of the last gauges, which this acknowledges
    bad_frames: Word


class ServoCommand(NamedTuple):
    """Where a servo should be and how fast it moves, in ticks of pulse away from rest."""

    position: Annotated[int, Bits(12)]
    rate: Annotated[int, SERVO_RATE]


class ServoState(NamedTuple):
    """The pulse that a servo is getting, in ticks away from rest."""

    position: Annotated[int, Bits(12)]


class LampState(NamedTuple):
    """A lamp, as commanded and as reported."""

    is_lit: Annotated[int, Bits(1)]


# Hello and Identity keep their numbers, so that any host can tell that any firmware is old.
MESSAGES: dict[int, type] = dict(
    enumerate((Hello, Identity, Clear, AddServo, AddLamp, Gauges, Report), start=1)
)
OUTPUT_RECORDS: tuple[type, ...] = (ServoCommand, ServoState, LampState)

CONSTANTS = {
    "BAUD": BAUD,
    "CRC_START": framing.CRC_START,
    "MAX_FRAME": framing.MAX_FRAME,
    "MAX_PAYLOAD": framing.MAX_PAYLOAD,
    "REPORT_PERIOD_MS": REPORT_PERIOD_MS,
    "SILENCE_MS": SILENCE_MS,
    "CARRY_ON_MS": CARRY_ON_MS,
    "RATE_PERIOD_MS": RATE_PERIOD_MS,
    "LED_PIN": boards.LED_PIN,
    "MAX_SERVOS": boards.MAX_SERVOS,
    "SERVO_TICKS_PER_US": SERVO_TICKS_PER_US,
    "SERVO_SHORTEST_TICKS": SERVO_TICKS_PER_US * outputs.SHORTEST_PULSE_US,
    "SERVO_LONGEST_TICKS": SERVO_TICKS_PER_US * outputs.LONGEST_PULSE_US,
    "SERVO_TICKS_PER_MS": SERVO_TICKS_PER_MS,
    "SERVO_STAGGER_MS": SERVO_STAGGER_MS,
    "SERVO_SETTLE_MS": SERVO_SETTLE_MS,
    **{f"CHIP_{chip.upper()}": number for number, chip in enumerate(CHIPS)},
}
_LAYOUTS = [(kind.__name__, fields_of(kind)) for kind in (*MESSAGES.values(), *OUTPUT_RECORDS)]
HASH = framing.crc16(repr((CONSTANTS, _LAYOUTS)).encode())

_NUMBERS = {kind: bytes([number]) for number, kind in MESSAGES.items()}


def encode(message: Record, per_output: Sequence[Record] = ()) -> bytes:
    return _NUMBERS[type(message)] + pack((message, *per_output))


def kind_of(payload: bytes) -> type | None:
    return MESSAGES.get(payload[0])


def decode(payload: bytes, per_output: Sequence[type] = ()) -> list[Record] | None:
    """The message and then any records of its outputs. None if it is unknown or a wrong size."""
    kind = kind_of(payload)
    if kind is None:
        return None
    return unpack(payload[1:], (kind, *per_output) if kind in (Gauges, Report) else (kind,))


def is_from_other_version(payload: bytes) -> bool:
    return kind_of(payload) is Identity and int.from_bytes(payload[1:3], "little") != HASH
