"""What a panel may say, but seldom means."""

from collections.abc import Iterator

from flight.readings import CATALOGUE
from panels.mistake import Problem, under
from panels.outputs import Servo
from panels.schema import Instrument, Panel

SERVO_TRAVEL_DEG = 180


def cautions(panel: Panel) -> Iterator[Problem]:
    for name, instrument in panel.instruments.items():
        yield from under(("instruments", name), _about(instrument))


def _about(instrument: Instrument) -> Iterator[Problem]:
    dial, kind = instrument.dial, CATALOGUE[instrument.reading]
    if dial and isinstance(instrument.output, Servo) and abs(dial.sweep_deg) > SERVO_TRAVEL_DEG:
        travel = (
            f"the dial needs {abs(dial.sweep_deg):g}°, and most servos have {SERVO_TRAVEL_DEG}°"
        )
        yield Problem(("dial",), f"{travel}. Shorten it, unless yours has gears or turns further.")
    low, high = (dial.values[0], dial.values[-1]) if dial else (instrument.above, instrument.below)
    if (low is not None and low >= kind.high) or (high is not None and high <= kind.low):
        reach = f"{instrument.reading} stays from {kind.low:g} to {kind.high:g}"
        yield Problem((), f"{reach}, so it never gets there. Use values within that.")
