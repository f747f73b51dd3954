"""Records on the wire: named tuples whose fields are packed bit to bit, low bit first."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from flight.fields import descriptions_of

Record = tuple[int, ...]


class Bits(NamedTuple):
    """Annotates a field with its width."""

    width: int
    is_signed: bool = False

    @property
    def lowest(self) -> int:
        return -(1 << self.width - 1) if self.is_signed else 0

    @property
    def highest(self) -> int:
        return self.lowest + (1 << self.width) - 1


def fields_of(kind: type) -> dict[str, Bits]:
    return descriptions_of(kind)


@cache
def _ranges_of(kind: type) -> list[tuple[int, int, int]]:
    return [(bits.width, bits.lowest, bits.highest) for bits in fields_of(kind).values()]


def pack(records: Iterable[Record]) -> bytes:
    packed = used = 0
    for record in records:
        for value, (width, lowest, highest) in zip(record, _ranges_of(type(record)), strict=True):
            if not lowest <= value <= highest:
                raise ValueError(f"{record} does not fit its fields")
            packed |= value % (1 << width) << used
            used += width
    return packed.to_bytes((used + 7) // 8, "little")


def unpack(data: bytes, kinds: Iterable[type]) -> list[Record] | None:
    """One record of each kind, or None if the data is not exactly that long."""
    packed, used, records = int.from_bytes(data, "little"), 0, []
    for kind in kinds:
        values = []
        for width, lowest, _ in _ranges_of(kind):
            values.append(((packed >> used) - lowest) % (1 << width) + lowest)
            used += width
        records.append(kind(*values))
    return records if len(data) == (used + 7) // 8 else None
