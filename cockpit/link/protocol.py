"""The messages between host and board. The firmware's protocol.h is generated from this file.

A payload is one byte that gives the kind of message, and then its fields. `Gauges` and `Report`
go on with the records of each device, in the order of their slots.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from cockpit.link import devices, framing
from cockpit.link.records import (
    NO_PIN,
    Bits,
    Byte,
    Record,
    Shape,
    Word,
    pack,
    unpack,
)
from flight.fields import descriptions_of
from panels import boards, outputs
from panels.display import MAX_DIGITS

BAUD = 115_200
BYTE_S = 10 / BAUD  # with the start and stop bits
BOARD_BUFFER_BYTES = 63  # what a board holds until it reads; its 64th is always empty
REPORT_PERIOD_MS = 6  # the least time between two reports
SILENCE_MS = 500  # with no gauges for this long, a board goes to rest

MAX_SERVOS = 12  # their pulses take turns, and more would not fit into a servo's period
MAX_LOAD_PCT = 66  # the rest is for the link, and for the smaller devices

CHIPS = ("unknown", "atmega328p", "atmega2560", "atmega32u4")

Name = Annotated[int, Bits(8 * boards.MAX_NAME_BYTES)]


class Hello(NamedTuple):
    """Host: who are you?"""


class Identity(NamedTuple):
    """Board: the answer to every message but gauges that fit its devices."""

    protocol_hash: Word  # comes first in every version of the protocol
    chip: Byte
    devices: Byte
    layout: Word  # the CRC of the payloads that added those devices
    has_refused: Byte  # the device that it was last asked to put in the next slot
    name: Name


class Clear(NamedTuple):
    """Host: forget every device."""


class Rename(NamedTuple):
    """Host: forget every device, and store this name."""

    name: Name


class Gauges(NamedTuple):
    """Host: the whole of what to show."""

    sequence: Byte


class Report(NamedTuple):
    """Board: the whole of what is shown and sensed."""

    sequence: Byte  # of the last gauges, which this acknowledges
    bad_frames: Word


# Hello and Identity keep their numbers, so that any host can tell that any firmware is old.
MESSAGES: dict[int, type] = dict(
    enumerate((Hello, Identity, Clear, Rename, Gauges, Report, *devices.DEVICES), start=1)
)
DEVICE_RECORDS: list[type] = [
    *dict.fromkeys(kind for device in devices.DEVICES.values() for kind in device[:2] if kind)
]
ENUMS = (devices.Drive, devices.Course, devices.Homing)
CONSTANTS = {
    "BAUD": BAUD,
    "CRC_START": framing.CRC_START,
    "MAX_FRAME": framing.MAX_FRAME,
    "REPORT_PERIOD_MS": REPORT_PERIOD_MS,
    "SILENCE_MS": SILENCE_MS,
    "MAX_SERVOS": MAX_SERVOS,
    "MAX_LOAD_PCT": MAX_LOAD_PCT,
    "MAX_RECORD_BITS": 8 * (framing.MAX_PAYLOAD - 1) - Shape(Report).bits,
    "MAX_NAME_BYTES": boards.MAX_NAME_BYTES,
    "MAX_CHAIN_LAMPS": outputs.MAX_CHAIN_LAMPS,
    "MAX_CHAIN_DISPLAYS": outputs.MAX_CHAIN_DISPLAYS,
    "MAX_DIGITS": MAX_DIGITS,
    "LED_PIN": boards.LED_PIN,
    "NO_PIN": NO_PIN,
    **{name: value for name, value in vars(devices).items() if type(value) is int},
}
_LAYOUTS = [
    (kind.__name__, descriptions_of(kind)) for kind in (*MESSAGES.values(), *DEVICE_RECORDS)
]
_COSTS = [device[2:] for device in devices.DEVICES.values()]
HASH = framing.crc16(repr((CONSTANTS, _LAYOUTS, _COSTS)).encode())

_NUMBERS = {kind: bytes([number]) for number, kind in MESSAGES.items()}


def encode(message: Record, records: Sequence[Record] = (), shapes: Sequence[Shape] = ()) -> bytes:
    return _NUMBERS[type(message)] + pack((message, *records), (Shape(type(message)), *shapes))


def kind_of(payload: bytes) -> type | None:
    return MESSAGES.get(payload[0])


def decode(payload: bytes, shapes: Sequence[Shape] = ()) -> list[Record] | None:
    """The message and then any records of its devices. None if it is unknown or a wrong size."""
    kind = kind_of(payload)
    if kind is None:
        return None
    return unpack(payload[1:], (Shape(kind), *(shapes if kind in (Gauges, Report) else ())))


def is_from_other_version(payload: bytes) -> bool:
    return kind_of(payload) is Identity and int.from_bytes(payload[1:3], "little") != HASH


def name_field(name: str) -> int:
    return int.from_bytes(name.encode(), "little")


def name_in(identity: Identity) -> str:
    """Empty if the board has none."""
    stored = identity.name.to_bytes(boards.MAX_NAME_BYTES, "little")
    return stored.rstrip(b"\0").decode(errors="replace")
