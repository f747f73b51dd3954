"""What all the parts that are wired to a board have in common: a kind, and pins."""

import operator
import re
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import (
    BeforeValidator,
    Discriminator,
    GetPydanticSchema,
    Tag,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
)

from panels.boards import PIN_PATTERN, Use, pin_name
from panels.mistake import Place, unknown
from panels.section import WITH_STAND_INS, Section

Pin = Annotated[
    str,
    BeforeValidator(pin_name),
    WithJsonSchema({"type": ["integer", "string"], "pattern": f"^{PIN_PATTERN}$"}),
]
UNWIRED = "unwired"  # stands for the kind of a part that has none, and no pin


class Wire(NamedTuple):
    place: Place  # within its part
    pin: str
    use: Use


class Part(Section):
    USE: ClassVar[Use] = Use.DRIVE

    kind: str
    board: str | None = None

    def wires(self) -> Iterator[Wire]:
        yield from ()

    @property
    def needs_timer(self) -> bool:
        return False


class OnePin(Part):
    pin: Pin

    def wires(self) -> Iterator[Wire]:
        yield Wire(("pin",), self.pin, self.USE)


class SeveralPins(Part):
    PINS: ClassVar[tuple[str, ...]]  # what each is wired to

    pins: tuple[Pin, ...]

    @field_validator("pins", mode="before")
    @classmethod
    def _one_for_each(cls, pins: Any, validation: ValidationInfo) -> Any:
        if isinstance(pins, list) and validation.context == WITH_STAND_INS:
            return [pin for pin in pins[: len(cls.PINS)] if re.fullmatch(PIN_PATTERN, str(pin))]
        if not isinstance(pins, list) or len(pins) != len(cls.PINS):
            raise ValueError(f"give {len(cls.PINS)} pins, as [{', '.join(cls.PINS)}].")
        return pins

    def wires(self) -> Iterator[Wire]:
        return (Wire(("pins", index), pin, self.USE) for index, pin in enumerate(self.pins))


def one_kind_of(
    what: str, kinds: Mapping[str, type[Part]], example: str, unwired: type[Part] | None = None
) -> GetPydanticSchema:
    """The part that `kind` names. Case and punctuation do not count: 28BYJ-48 is `28byj48`."""
    by_letters = {_letters(kind): kind for kind in kinds}

    def with_known_kind(part: Any) -> Any:
        entries = {key.lower(): part[key] for key in part} if isinstance(part, dict) else {}
        if entries.get("kind") is None:
            if unwired and entries and entries.keys().isdisjoint(("pin", "pins")):
                return {**entries, "kind": UNWIRED}
            raise ValueError(f"give a kind and a pin, as in {example}.")
        if _letters(entries["kind"]) not in by_letters:
            raise ValueError(unknown(f"kind of {what}", entries["kind"], kinds))
        return {**entries, "kind": by_letters[_letters(entries["kind"])]}

    tagged = {**kinds, UNWIRED: unwired} if unwired else kinds
    union = reduce(operator.or_, [Annotated[part, Tag(kind)] for kind, part in tagged.items()])
    choice = Discriminator(lambda part: part["kind"]), BeforeValidator(with_known_kind)
    return GetPydanticSchema(lambda _, schemas: schemas.generate_schema(Annotated[union, *choice]))


def _letters(kind: object) -> str:
    return re.sub(r"[\W_]", "", str(kind).lower())
