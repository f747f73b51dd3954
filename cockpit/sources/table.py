"""The table of where other simulators keep each reading: the shipped one, and the user's on top."""

import math
from collections.abc import Mapping, Sequence, Set
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from cockpit.columns import COLUMNS, KINDS, SIBLINGS
from cockpit.config import config_folder
from cockpit.network.address import Address
from panels.section import Document, Section, one_of, one_or_more
from panels.yaml_file import YamlFile

NAME = "simulators.yaml"
SHIPPED = Path(__file__).with_name(NAME)
NONE = "none"
LONGEST_NAME = 200
MOST_NAMES = 4  # of one reading, so that all of them fit in a packet


Column = Annotated[str, one_of("reading", COLUMNS[1:], "Use the name of a recording's column.")]


def _plain(names: list[str]) -> list[str]:
    if not 1 <= len(names) <= MOST_NAMES:
        raise ValueError(f"give from 1 to {MOST_NAMES} names.")
    for name in names:
        is_plain = name.isascii() and all(one.isalnum() or one in "/_-.[]" for one in name)
        if not (is_plain and 0 < len(name) <= LONGEST_NAME):
            allowed = f"up to {LONGEST_NAME} letters, digits and / _ - . [ ]"
            raise ValueError(f"a name has {allowed}, which '{name[:LONGEST_NAME]}' has not.")
    return names


class Tap(Section):
    """Where a simulator keeps one reading. Of several names, the highest value counts."""

    name: Annotated[list[str], BeforeValidator(one_or_more), AfterValidator(_plain)]
    times: float = 1
    plus: float = 0
    above: float | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name_alone(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str | list) else data

    def value_in(self, told: Mapping[str, float], is_flag: bool) -> float | None:
        values = [told[name] for name in self.name if name in told]
        if not all(map(math.isfinite, values)):
            return math.nan
        if not values:
            return None
        value = max(values) * self.times + self.plus
        return float(value > (self.above or 0)) if is_flag or self.above is not None else value


class Entry(Section):
    flightgear: Tap | None = None
    xplane: Tap | None = None


class TableFile(Document):
    readings: dict[Column, Entry] = Field({})


class Table:
    """For one simulator."""

    def __init__(self, address: Address) -> None:
        address.allow_options("table")
        usual, given = config_folder() / NAME, address.options.get("table")
        users = [Path(given).expanduser()] if given else [usual] * usual.exists()
        self._taps: dict[str, Tap] = {}
        for path in (SHIPPED, *users):
            self._overlay(YamlFile(path).load(TableFile), address.scheme)
        self.names: Sequence[str] = list(
            dict.fromkeys(name for tap in self._taps.values() for name in tap.name)
        )

    def columns_from(self, told: Mapping[str, float], news: Set[str]) -> dict[str, float | None]:
        """Those that any of the `news` bears on. `told` has the simulator's own names and units."""
        return {
            column: tap.value_in(told, KINDS[column].is_flag)
            for column, tap in self._taps.items()
            if not news.isdisjoint(tap.name)
        }

    def _overlay(self, file: TableFile, simulator: str) -> None:
        """An entry also replaces those for the same reading in other units."""
        entries = ((name, getattr(entry, simulator)) for name, entry in file.readings.items())
        taps: dict[str, Tap] = {name: tap for name, tap in entries if tap}
        replaced = {name for family in SIBLINGS if family.keys() & taps for name in family}
        kept = {name: tap for name, tap in self._taps.items() if name not in replaced}
        self._taps = {
            name: tap for name, tap in (kept | taps).items() if tap.name[0].lower() != NONE
        }
