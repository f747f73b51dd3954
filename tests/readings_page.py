"""`python -m tests.readings_page` writes docs/readings.md from the catalogue."""

import math
from pathlib import Path

from flight.readings import CATALOGUE

HEAD = """\
# Readings

Every model gives all of these. Signs are a pilot's: nose up, right wing down, clockwise from north.
An on/off reading is 0 or 1.

A range is the most that any aircraft can reach in any world. For a dial, the standard aircraft on
Earth flies level at up to 400 mph, dives at up to 570, and keeps its engine up to 33,000 ft.

| Reading | Meaning | Unit | Range | Wraps |
|---|---|---|---|---|
"""


def text():
    rows = (
        f"| `{name}` | {kind.meaning} | {kind.unit} | {_range(kind)} | {'yes' * kind.wraps} |\n"
        for name, kind in CATALOGUE.items()
    )
    return HEAD + "".join(rows)


def _range(kind):
    if kind.high == math.inf:
        return "any" if kind.low == -math.inf else f"{kind.low} and up"
    return "" if kind.is_flag else f"{kind.low:,.0f} to {kind.high:,.0f}".replace("-", "−")


if __name__ == "__main__":
    page = Path(__file__).parent.parent / "docs" / "readings.md"
    page.write_text(text(), newline="\n")
