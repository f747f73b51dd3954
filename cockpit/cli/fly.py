"""`cockpit fly`: its options, and its summary."""

import argparse
import json
import math
import re
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cockpit.cli.options import add_ports, seconds
from cockpit.screen.views import DEFAULT_SIZE, View
from flight import AIRCRAFT, MODELS, STARTS, WORLDS, Readings
from flight.settings import DAMAGE_NAMES, MODES

if TYPE_CHECKING:
    from cockpit.session import Summary

SUMMARY = "the default; its options are below"
DESCRIPTION = "Fly with a joystick or the keyboard, with gauges on the screen and on boards."
SIDES_PX = range(200, 7681)


def add_options(parser: argparse.ArgumentParser) -> None:
    cockpit = parser.add_argument_group("the cockpit")
    add = cockpit.add_argument
    add(
        "--panel",
        default="fighter",
        metavar="NAME|FILE",
        help="fighter (the default; on the screen only), starter (an Uno), sixpack (a Mega), "
        "or a YAML file",
    )
    add("--controls", type=Path, metavar="FILE", help="bindings, in place of the saved ones")
    add_ports(cockpit)

    add = parser.add_argument_group(
        "the window (its menu, on Enter, has these and the flight)"
    ).add_argument
    add(
        "--view",
        type=str.lower,
        choices=[view.value for view in View],
        default="cockpit",
        help="what it shows at first",
    )
    add("--size", type=_size, default=DEFAULT_SIZE, metavar="WxH", help="by default, 1280x720")
    add("--full-screen", action="store_true", help="fill the monitor")
    add("--monitor", type=_monitor, default=1, metavar="N", help="which to open on, from 1")
    add("--mute", action="store_true", help="make no sound")
    add("--headless", action="store_true", help="open no window")

    flight = parser.add_argument_group("the flight (the first choice of each is the default)")
    add = flight.add_argument
    add("--model", type=str.lower, choices=MODELS, help="precise, bit-exact, or forgiving")
    add("--mode", type=str.lower, choices=MODES, help="beginner eases the nose towards level")
    add("--aircraft", metavar="NAME|FILE", help=f"{', '.join(AIRCRAFT)}, or a YAML file")
    add("--world", metavar="NAME|FILE", help=f"{', '.join(WORLDS)}, or a YAML file")
    add("--start", type=str.lower, choices=STARTS, help="where to begin")
    add("--invulnerable", action="store_true", help="for training: bounce instead of crashing")
    add(
        "--damage",
        type=str.lower,
        choices=[name for name in DAMAGE_NAMES if name != "repair"],
        action="append",
        default=[],
        help="begin with one hit there, or anywhere; repeat it for more",
    )
    add_pilot = flight.add_mutually_exclusive_group().add_argument
    add_pilot("--demo", action="store_true", help="watch a built-in pilot fly a circuit and land")
    add_pilot("--script", type=Path, metavar="FILE", help="a start and timed events, in YAML")
    add("--seconds", type=seconds, metavar="N", help="stop after N seconds of flight")
    add("--fast", action="store_true", help="run on a simulated clock, as fast as possible")

    add = parser.add_argument_group("results").add_argument
    add("--record", type=Path, metavar="FILE", help="write the flight to a new .csv or .csv.gz")
    add("--screenshot", type=Path, metavar="FILE", help="save the last frame as PNG, JPEG or BMP")
    add("--json", action="store_true", help="print a summary as JSON on exit")


def run(options: argparse.Namespace) -> None:
    from cockpit import session

    chosen = {field.name: getattr(options, field.name) for field in fields(session.Options)}
    summary = session.fly(session.Options(**chosen))
    print(json.dumps(_as_json(summary)) if options.json else _as_text(summary))


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5}) ?[x×,] ?(\d{1,5})", text.lower(), re.ASCII)
    if match and all(int(side) in SIDES_PX for side in match.groups()):
        return int(match[1]), int(match[2])
    allowed = f"each from {SIDES_PX[0]} to {SIDES_PX[-1]}"
    raise argparse.ArgumentTypeError(f"expected the likes of 1920x1080, {allowed}, not '{text}'")


def _monitor(text: str) -> int:
    if re.fullmatch(r"[1-9][0-9]?", text):
        return int(text)
    raise argparse.ArgumentTypeError(
        f"expected 1 for the first monitor, 2 for the next, not '{text}'"
    )


def _as_json(summary: "Summary") -> dict[str, Any]:
    settings = summary.settings
    return {
        "seconds": round(summary.seconds, 2),
        "flight": {
            "model": settings.model,
            "mode": settings.mode,
            "aircraft": settings.aircraft.name,
            "world": settings.world.name,
            "start": settings.start.name,
            "invulnerable": settings.invulnerable,
        },
        "readings": _rounded(summary.readings._asdict()),
        "loop": {
            "rate_hz": round(summary.rate_hz, 1),
            "late_p99_ms": round(summary.late_p99_ms, 2),
        },
        "boards": {
            name: {
                **status._asdict(),
                "instruments": _rounded(status.instruments),
                "inputs": _rounded(status.inputs),
            }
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
    lines = [f"Flew for {summary.seconds:.1f} s. {_ending(summary.readings)}"]
    lines += [
        f"Board {name}{' (simulated)' * status.is_simulated}: {status.state}; "
        f"{status.frames} frames, {status.bad_frames} damaged. {status.advice}".rstrip()
        for name, status in summary.boards.items()
    ]
    return "\n".join(lines)


def _ending(last: Readings) -> str:
    if last.crashed:
        return "The aircraft is wrecked."
    if last.gear_contact and not last.airspeed_mph:
        return f"Parked on the {'runway' if last.on_runway else 'grass'}."
    heading_deg = round(last.heading_deg) % 360
    return f"At {last.altitude_ft:,.0f} ft and {last.airspeed_mph:.0f} mph, heading {heading_deg}°."
