"""Records on the wire: named tuples whose fields are packed bit to bit, low bit first."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import Annotated, Any, NamedTuple

from flight.fields import descriptions_of
from panels.boards import Use

Record = Any  # a named tuple of integers, each annotated with its `Bits`

NO_PIN = 255


class Bits(NamedTuple):
    """Annotates a field with its width, and with what a board accepts in it."""

    width: int  # 0 if each device has its own
    is_signed: bool = False
    allowed: tuple[int, int] | None = None
    use: Use | None = None  # if it is a pin
    is_optional: bool = False  # NO_PIN will do

    @property
    def lowest(self) -> int:
        return -(1 << self.width - 1) if self.is_signed else 0

    @property
    def highest(self) -> int:
        return self.lowest + (1 << self.width) - 1


def between(low: int, high: int) -> Bits:
    return Bits(max(-low, high).bit_length() + (low < 0), is_signed=low < 0, allowed=(low, high))


Flag = Annotated[int, Bits(1)]
Byte = Annotated[int, Bits(8)]
Word = Annotated[int, Bits(16)]


class Shape(NamedTuple):
    """A kind of record, and the width of any field that leaves its own open."""

    kind: type
    open_width: int = 0

    @property
    def bits(self) -> int:
        return _plan((self,)).bits


class _Plan(NamedTuple):
    fields: list[tuple[int, int, int]]  # the first bit, the mask and the lowest value of each
    records: list[tuple[Any, slice]]  # the kind of each, and which of the fields it has
    bits: int


@lru_cache(maxsize=256)
def _plan(shapes: tuple[Shape, ...]) -> _Plan:
    fields: list[tuple[int, int, int]] = []
    records, used = [], 0
    for kind, open_width in shapes:
        first = len(fields)
        for described in descriptions_of(kind).values():
            bits = described if described.width else Bits(open_width)
            fields.append((used, (1 << bits.width) - 1, bits.lowest))
            used += bits.width
        records.append((kind, slice(first, len(fields))))
    return _Plan(fields, records, used)


def pack(records: Iterable[Record], shapes: tuple[Shape, ...]) -> bytes:
    fields, _, bits = _plan(shapes)
    packed = 0
    for value, (at, mask, lowest) in zip(chain.from_iterable(records), fields, strict=True):
        if not 0 <= value - lowest <= mask:
            raise ValueError(f"{value} does not fit its field")
        packed |= (value & mask) << at
    return packed.to_bytes((bits + 7) // 8, "little")


def unpack(data: bytes, shapes: tuple[Shape, ...]) -> list[Record] | None:
    """One record of each shape, or None if the data is not exactly that long."""
    fields, records, bits = _plan(shapes)
    if len(data) != (bits + 7) // 8:
        return None
    packed = int.from_bytes(data, "little")
    values = [((packed >> at) - lowest & mask) + lowest for at, mask, lowest in fields]
    return [kind._make(values[share]) for kind, share in records]
