"""Records on the wire: named tuples whose fields are packed bit to bit, low bit first."""

from collections.abc import Iterable
from functools import cache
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
        return sum(width for width, _, _ in _ranges_of(self))


@cache
def _ranges_of(shape: Shape) -> list[tuple[int, int, int]]:
    fields = descriptions_of(shape.kind).values()
    sized = [bits if bits.width else Bits(shape.open_width) for bits in fields]
    return [(bits.width, bits.lowest, bits.highest) for bits in sized]


def pack(records: Iterable[Record], shapes: Iterable[Shape]) -> bytes:
    packed = used = 0
    for record, shape in zip(records, shapes, strict=True):
        for value, (width, lowest, highest) in zip(record, _ranges_of(shape), strict=True):
            if not lowest <= value <= highest:
                raise ValueError(f"{record} does not fit its fields")
            packed |= value % (1 << width) << used
            used += width
    return packed.to_bytes((used + 7) // 8, "little")


def unpack(data: bytes, shapes: Iterable[Shape]) -> list[Record] | None:
    """One record of each shape, or None if the data is not exactly that long."""
    packed, used, records = int.from_bytes(data, "little"), 0, []
    for shape in shapes:
        values = []
        for width, lowest, _ in _ranges_of(shape):
            values.append(((packed >> used) - lowest) % (1 << width) + lowest)
            used += width
        records.append(shape.kind(*values))
    return records if len(data) == (used + 7) // 8 else None
