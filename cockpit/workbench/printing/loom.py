"""All that is wired to one board: what goes where, what to buy, and the current that it takes."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cockpit.link.channels.channel import spots_of
from cockpit.workbench.printing.kits import CHAINED_LED, KITS, SENSOR, Kit, Rail
from panels import Panel
from panels.outputs import Chained, ChainedLamp
from panels.steppers import Stepper
from panels.wiring import Fitted, devices_of

SPOTS_PER_CHIP = 8  # lamps or digits
BOARD_ITSELF_MA = 80
MOST_FROM_PINS_MA = 200  # the chip's rating
MOST_FROM_USB_MA = 500


class Unit(NamedTuple):
    """One box of the diagram."""

    name: str
    kit: Kit
    leads: list[tuple[str, str]]  # the board's pin, and the terminal
    pieces: int = 1


class PinRow(NamedTuple):
    pin: str
    goes_to: str
    name: str


class Loom:
    def __init__(self, panel: Panel, name: str) -> None:
        self.name, self.hardware = name, panel.boards[name].hardware
        devices = devices_of(self.hardware, panel.parts_on(name))
        self.units = [*_units(parts) for parts in devices]
        self._chains = [parts for parts in devices if isinstance(parts[0].part, Chained)]
        self._chained_leds = sum(
            isinstance(one.part, ChainedLamp) for chain in self._chains for one in chain
        )

    @property
    def pins(self) -> list[PinRow]:
        rows = [
            PinRow(pin, _through(unit.kit, terminal), unit.name)
            for unit in self.units
            for pin, terminal in unit.leads
        ]
        rows.sort(key=lambda row: (row.pin.startswith("A"), int(row.pin.removeprefix("A"))))
        return rows + [*_along(chain) for chain in self._chains]

    @property
    def parts(self) -> dict[str, int]:
        counts = Counter({f"Arduino {self.hardware.title}, with its USB cable": 1})
        for kit, pieces in self._kits():
            for part in kit.title, *kit.extras:
                counts[part] += pieces
        if self.supply_a:
            counts[f"5 V supply, {self.supply_a:g} A or more"] = 1
        return {part: count for part, count in counts.items() if count}

    @property
    def supply_a(self) -> float:
        """Rounded up to half an ampere."""
        return math.ceil(self._rail_ma(Rail.SUPPLY) / 500) / 2

    @property
    def usb_ma(self) -> int:
        return round(BOARD_ITSELF_MA + self._pins_ma + self._board_rail_ma)

    @property
    def notes(self) -> list[str]:
        return list(dict.fromkeys(unit.kit.note for unit in self.units if unit.kit.note))

    @property
    def warnings(self) -> Iterator[str]:
        if self._pins_ma > MOST_FROM_PINS_MA:
            yield (
                f"The pins would give {self._pins_ma:.0f} mA in all, and the chip is rated for "
                f"{MOST_FROM_PINS_MA}. Put motors on step drivers, or lamps on a 74HC595."
            )
        if self.usb_ma > MOST_FROM_USB_MA:
            yield f"USB gives {MOST_FROM_USB_MA} mA. Move some of the parts to another board."

    @property
    def _pins_ma(self) -> float:
        return sum(kit.pins_ma * pieces for kit, pieces in self._kits())

    @property
    def _board_rail_ma(self) -> float:
        return self._rail_ma(Rail.BOARD) + CHAINED_LED.rail_ma * self._chained_leds

    def _rail_ma(self, rail: Rail) -> float:
        return sum(kit.rail_ma * pieces for kit, pieces in self._kits() if rail in kit.ties)

    def _kits(self) -> list[tuple[Kit, int]]:
        return [
            *((unit.kit, unit.pieces) for unit in self.units),
            (CHAINED_LED, self._chained_leds),
        ]


def _units(parts: Sequence[Fitted]) -> Iterator[Unit]:
    name, _, part, _ = parts[0]
    kit = KITS[part.kind]
    terminals = kit.terminals or getattr(part, "PINS", ())
    leads = [(wire.pin, terminal) for wire, terminal in zip(part.wires(), terminals, strict=False)]
    if isinstance(part, Chained):
        length = max(spots.stop for spots in spots_of(parts).values())
        names = name if len(parts) == 1 else f"{name} and {len(parts) - 1} more"
        yield Unit(names, kit, leads, math.ceil(length / SPOTS_PER_CHIP))
    else:
        yield Unit(name, kit, leads)
    if isinstance(part, Stepper) and part.sensor:
        yield Unit(name, SENSOR, [(part.sensor, SENSOR.terminals[0])])


def _through(kit: Kit, terminal: str) -> str:
    return f"{kit.title}, {terminal}" + f", through {kit.in_series}" * bool(kit.in_series)


def _along(chain: Sequence[Fitted]) -> Iterator[PinRow]:
    part = chain[0].part
    first_pin = next(part.wires()).pin
    for name, spots in sorted(spots_of(chain).items(), key=lambda entry: entry[1].start):
        chip, low = divmod(spots.start, SPOTS_PER_CHIP)
        spot = f"digits {low}–{low + len(spots) - 1}"
        spot = f"Q{low}" if isinstance(part, ChainedLamp) else spot
        yield PinRow("", f"On pin {first_pin}: chip {chip}, {spot}", name)
