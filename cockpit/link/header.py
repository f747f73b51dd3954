"""Writes the firmware's protocol.h: `python -m cockpit.link.header`."""

import firmware
from cockpit.link import protocol
from cockpit.link.records import Bits, fields_of

PATH = firmware.SKETCH_FOLDER / "src" / "core" / "protocol.h"

PREAMBLE = """\
// Generated from cockpit/link/protocol.py by `python -m cockpit.link.header`. Do not edit.
#pragma once

#include "bits.h"
"""


def header_text() -> str:
    constants = {"PROTOCOL_HASH": protocol.HASH, **protocol.CONSTANTS}
    definitions = "".join(
        f"constexpr {_c_type(Bits(value.bit_length()))} {name} = {value};\n"
        for name, value in constants.items()
    )
    messages = [_struct(kind, number) for number, kind in protocol.MESSAGES.items()]
    records = [_struct(kind) for kind in protocol.OUTPUT_RECORDS]
    return "\n".join([PREAMBLE, definitions, *messages, *records])


def _struct(kind: type, number: int | None = None) -> str:
    fields = {_camel_case(name): bits for name, bits in fields_of(kind).items()}
    lines = [f"static constexpr uint8_t KIND = {number};"] if number else []
    lines.append(f"static constexpr uint8_t BITS = {sum(bits.width for bits in fields.values())};")
    lines += [f"{_c_type(bits)} {name};" for name, bits in fields.items()]
    if fields:
        lines.append("void read(BitReader& in) {")
        lines += [
            f"  {name} = in.{'takeSigned' if bits.is_signed else 'take'}({bits.width});"
            for name, bits in fields.items()
        ]
        lines += ["}", "void write(BitWriter& out) const {"]
        lines += [f"  out.put({name}, {bits.width});" for name, bits in fields.items()]
        lines.append("}")
    body = "".join(f"  {line}\n" for line in lines)
    return f"// {kind.__doc__}\nstruct {kind.__name__} {{\n{body}}};\n"


def _c_type(bits: Bits) -> str:
    width = next(width for width in (8, 16, 32) if bits.width <= width)
    return f"int{width}_t" if bits.is_signed else f"uint{width}_t"


def _camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.title() for word in others)


if __name__ == "__main__":
    PATH.write_text(header_text(), encoding="utf-8", newline="\n")
