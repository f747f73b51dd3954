"""Writes the firmware's protocol.h and chips.h: `python -m cockpit.link.header`."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import groupby
from pathlib import Path

import firmware
from cockpit.link import protocol
from cockpit.link.devices import DEVICES
from cockpit.link.records import Bits, Shape
from flight.fields import descriptions_of
from panels.boards import BOARD_TYPES, Use

FOLDER = firmware.SKETCH_FOLDER / "src" / "generated"

PREAMBLE = """\
// Generated from {} by `python -m cockpit.link.header`. Do not edit.
#pragma once

#include {}
"""


def headers() -> dict[Path, str]:
    return {FOLDER / "protocol.h": _protocol(), FOLDER / "chips.h": _chips()}


def _protocol() -> str:
    constants = {"PROTOCOL_HASH": protocol.HASH, **protocol.CONSTANTS}
    definitions = "".join(
        f"constexpr {_c_type(Bits(value.bit_length() + (value > 65535), value > 65535))} "
        f"{name} = {value};\n"
        for name, value in constants.items()
    )
    return "\n".join(
        [
            PREAMBLE.format("cockpit/link/protocol.py", '"../core/bits.h"'),
            definitions,
            "".join(map(_enum, protocol.ENUMS)),
            *map(_struct, protocol.DEVICE_RECORDS),
            *(_struct(kind, number) for number, kind in protocol.MESSAGES.items()),
        ]
    )


def _chips() -> str:
    structs = []
    for number, chip in list(enumerate(protocol.CHIPS))[1:]:
        boards = [board for board in BOARD_TYPES.values() if board.chip == chip]
        tests = {
            **{
                f"can{use.name.title()}": {pin for board in boards for pin in board.pins_for(use)}
                for use in Use
            },
            "isOnTimer": set(boards[0].timer_pins),
        }
        lines = [
            f"static constexpr uint8_t NUMBER = {number};",
            f"static constexpr uint8_t PIN_COUNT = {max(map(max, tests.values())) + 1};",
            f"static constexpr uint16_t MEMORY_BYTES = {boards[0].memory_bytes};",
        ]
        for name, pins in tests.items():
            lines += [
                f"static constexpr bool {name}(uint8_t pin) {{",
                f"  return {_any(pins)};",
                "}",
            ]
        structs.append(f"struct {chip.title()} {{\n{_indented(lines)}}};\n")
    return "\n".join([PREAMBLE.format("panels/boards.py", "<stdint.h>"), *structs])


def _any(pins: Iterable[int]) -> str:
    runs = groupby(enumerate(sorted(pins)), key=lambda numbered: numbered[1] - numbered[0])
    spans = [[pin for _, pin in run] for _, run in runs]
    return " || ".join(
        f"uint8_t(pin - {span[0]}) < {len(span)}" if span[1:] else f"pin == {span[0]}"
        for span in spans
    )


def _enum(kind: type[IntEnum]) -> str:
    members = ", ".join(member.name for member in kind)
    return f"enum class {kind.__name__} : uint8_t {{ {members} }};\n"


def _struct(kind: type, number: int | None = None) -> str:
    fields = {_camel_case(name): bits for name, bits in descriptions_of(kind).items()}
    lines = [f"static constexpr uint8_t KIND = {number};"] if number else []
    lines.append(f"static constexpr uint16_t BITS = {Shape(kind).bits};")
    if kind in DEVICES:
        lines.append(f"static constexpr uint8_t MEMORY_BYTES = {DEVICES[kind].memory_bytes};")
    lines += [
        f"uint8_t {name}[{bits.width // 8}];" if bits.width > 32 else f"{_c_type(bits)} {name};"
        for name, bits in fields.items()
    ]
    if fields:
        open_width = "" if all(bits.width for bits in fields.values()) else ", uint8_t width"
        calls = [f"({name}, {bits.width or 'width'});" for name, bits in fields.items()]
        lines += [f"void read(BitReader& in{open_width}) {{", *(f"  in.get{c}" for c in calls), "}"]
        if kind in DEVICES:
            lines += _claim(kind, fields)
        else:
            lines.append(f"void write(BitWriter& out{open_width}) const {{")
            lines += [*(f"  out.put{call}" for call in calls), "}"]
    return f"// {kind.__doc__}\nstruct {kind.__name__} {{\n{_indented(lines)}}};\n"


def _claim(kind: type, fields: dict[str, Bits]) -> Iterator[str]:
    yield "template <class Claims>"
    yield "bool claim(Claims& claims) const {"
    for name, bits in fields.items():
        if bits.allowed:
            low, high = bits.allowed
            faults = [f"{name} < {low}"] * (low > bits.lowest)
            yield f"  if ({' || '.join([*faults, f'{name} > {high}'])}) return false;"
        if bits.use:
            is_given = f"{name} != NO_PIN && " * bits.is_optional
            yield f"  if ({is_given}!claims.pinFor{bits.use.name.title()}({name})) return false;"
    device = DEVICES[kind]
    widths = [
        f"{'length * ' * ('length' in fields)}{record.__name__}::BITS"
        f"{' + positionBits' * ('positionBits' in fields)}"
        if record
        else "0"
        for record in (device.command, device.state)
    ]
    yield f"  return claims.bits({', '.join(widths)}) &&"
    room = f"{device.load_pct}, {device.servo_channels}, {str(device.needs_timer).lower()}"
    yield f"         claims.room(MEMORY_BYTES, {room});"
    yield "}"


def _indented(lines: Iterable[str]) -> str:
    return "".join(f"  {line}\n" for line in lines)


def _c_type(bits: Bits) -> str:
    width = next(width for width in (8, 16, 32) if (bits.width or 32) <= width)
    return f"int{width}_t" if bits.is_signed else f"uint{width}_t"


def _camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.title() for word in others)


if __name__ == "__main__":
    for path, text in headers().items():
        path.write_text(text, newline="\n")
