"""`cockpit fly`: its options, and its summary."""

import argparse
import json
import math
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from flight import DEFAULT_MODEL, MODELS

if TYPE_CHECKING:
    from cockpit.session import Summary


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the cockpit").add_argument
    add(
        "--panel",
        default="fighter",
        metavar="NAME|FILE",
        help="fighter (the default; on the screen only), starter (an Uno), or a YAML file",
    )
    add("--controls", type=Path, metavar="FILE", help="joystick and key bindings, in YAML")
    add(
        "--port",
        dest="ports",
        action="append",
        default=[],
        metavar="[BOARD=]URL",
        help="a board's port, such as COM3, /dev/ttyACM0 or sim://; without one it is simulated",
    )
    add("--headless", action="store_true", help="open no window")

    add = parser.add_argument_group("the flight").add_argument
    add("--model", type=str.lower, choices=MODELS, default=DEFAULT_MODEL, help="the flight model")
    add("--demo", action="store_true", help="watch a built-in pilot fly a circuit and land")
    add("--seconds", type=_seconds, metavar="N", help="stop after N seconds of flight")
    add("--fast", action="store_true", help="run on a simulated clock, as fast as possible")

    add = parser.add_argument_group("results").add_argument
    add("--record", type=Path, metavar="FILE", help="write the flight to a new .csv or .csv.gz")
    add("--screenshot", type=Path, metavar="FILE", help="save the last frame as PNG, JPEG or BMP")
    add("--json", action="store_true", help="print a summary as JSON on exit")


def run(options: argparse.Namespace) -> None:
    from cockpit import session  # not at the top, so that --help is quick

    chosen = {field.name: getattr(options, field.name) for field in fields(session.Options)}
    summary = session.fly(session.Options(**chosen))
    print(json.dumps(_as_json(summary)) if options.json else _as_text(summary))


def _seconds(text: str) -> float:
    try:
        if 0 < (seconds := float(text)) < math.inf:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number above 0, such as 30 or 2.5, not '{text}'")


def _as_json(summary: "Summary") -> dict[str, Any]:
    return {
        "seconds": round(summary.seconds, 2),
        "readings": _rounded(summary.readings._asdict()),
        "loop": {
            "rate_hz": round(summary.rate_hz, 1),
            "late_p99_ms": round(summary.late_p99_ms, 2),
        },
        "boards": {
            name: {**status._asdict(), "instruments": _rounded(status.instruments)}
            for name, status in summary.boards.items()
        },
    }


def _rounded(values: dict[str, float]) -> dict[str, float | None]:
    """Adding 0 turns −0.0 into 0.0."""
    return {
        name: round(value, 2) + 0 if math.isfinite(value) else None
        for name, value in values.items()
    }


def _as_text(summary: "Summary") -> str:
    lines = [f"Flew for {summary.seconds:.1f} s."]
    lines += [
        f"Board {name}: {status.state}; {status.frames} frames, {status.bad_frames} damaged."
        for name, status in summary.boards.items()
    ]
    return "\n".join(lines)
