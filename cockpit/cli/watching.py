"""What `fly` and `replay` share: the options of the cockpit and its window, and the summary."""

import argparse
import json
import math
import re
from dataclasses import fields
from pathlib import Path
from typing import Any

from cockpit.cli.options import add_ports, seconds
from cockpit.cli.parser import choice_of
from cockpit.screen.views import DEFAULT_SIZE, View
from flight import AIRCRAFT, WORLDS, Settings
lazy from cockpit import session
lazy from cockpit.scenario.loading import Choices, load_scenario
lazy from cockpit.session import Summary
lazy from cockpit.sources.source import Source

SIDES_PX = range(200, 7681)


def add_cockpit(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    cockpit = parser.add_argument_group("the cockpit")
    cockpit.add_argument(
        "--panel",
        default="fighter",
        metavar="NAME|FILE",
        help="fighter (the default; on the screen only), starter (an Uno), sixpack (a Mega), "
        "or a YAML file",
    )
    add_ports(cockpit)
    return cockpit


def add_window(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the window (Enter opens its menu)").add_argument
    add("--view", **choice_of("view", list(View)), help="what it shows at first")
    add("--size", type=_size, default=DEFAULT_SIZE, metavar="WxH", help="by default, 1280x720")
    add("--full-screen", action="store_true", help="fill the monitor")
    add("--monitor", type=_monitor, default=1, metavar="N", help="which to open on, from 1")
    add("--mute", action="store_true", help="make no sound")
    add("--headless", action="store_true", help="open no window")


def add_looks(group: argparse._ActionsContainer) -> None:
    add = group.add_argument
    add("--aircraft", metavar="NAME|FILE", help=f"{', '.join(AIRCRAFT)}, or a YAML file")
    add("--world", metavar="NAME|FILE", help=f"{', '.join(WORLDS)}, or a YAML file")


def add_length(group: argparse._ActionsContainer) -> None:
    add = group.add_argument
    add("--seconds", type=seconds, metavar="N", help="stop after N seconds")
    add("--fast", action="store_true", help="run on a simulated clock, as fast as possible")


def add_results(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("results").add_argument
    add("--record", type=Path, metavar="FILE", help="write the flight to a new .csv or .csv.gz")
    add("--publish", metavar="URL", help="send the readings to a broker: mqtt://HOST")
    add("--screenshot", type=Path, metavar="FILE", help="save the last frame as PNG, JPEG or BMP")
    add("--json", action="store_true", help="print a summary as JSON on exit")


def watch(source: Source, options: argparse.Namespace) -> None:
    summary = session.fly(source, session.Options(**chosen_for(session.Options, options)))
    print(json.dumps(_as_json(summary)) if options.json else _as_text(summary))


def looks_in(options: argparse.Namespace) -> Settings:
    """Of a flight that is not ours, only what the window draws can be chosen."""

    return load_scenario(Choices(aircraft=options.aircraft, world=options.world)).settings


def chosen_for(kind: Any, options: argparse.Namespace) -> dict[str, Any]:
    """The options that a dataclass has fields for."""
    return {field.name: getattr(options, field.name) for field in fields(kind)}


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


def _as_json(summary: Summary) -> dict[str, Any]:
    return {
        "seconds": round(summary.seconds, 2),
        **summary.facts,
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


def _as_text(summary: Summary) -> str:
    boards = [
        f"Board {name}{' (simulated)' * status.is_simulated}: {status.state}; "
        f"{status.frames} frames, {status.bad_frames} damaged. {status.advice}".rstrip()
        for name, status in summary.boards.items()
    ]
    return "\n".join(summary.accounts + boards)
