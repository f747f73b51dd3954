"""The options that several commands share."""

import argparse
import math
from pathlib import Path

from cockpit.recordings.times import in_seconds
from panels import Mistake


def add_panel(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="PANEL", help="a YAML file, starter (the default) or sixpack")
    add("--panel", help=argparse.SUPPRESS)  # as `fly` takes it


def panel_in(options: argparse.Namespace) -> str:
    if options.name and options.panel:
        raise Mistake(f"there are two panels, '{options.name}' and '{options.panel}'. Keep one.")
    return str(options.name or options.panel or "starter")


def add_ports(
    group: argparse._ActionsContainer,
    help_: str = "a board's port, such as COM3, /dev/ttyACM0 or sim://; a board that has none, "
    "and is not adopted, is simulated",
) -> None:
    group.add_argument(
        "--port", dest="ports", action="append", default=[], metavar="[BOARD=]URL", help=help_
    )


def add_recording(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a .csv or .csv.gz, as --record writes")
    add("--from", dest="from_s", type=_moment, metavar="TIME", help="begin there: 187, or 3:07")
    add("--to", dest="to_s", type=_moment, metavar="TIME", help="end there")


def _moment(text: str) -> float:
    if (time_s := in_seconds(text)) is None:
        raise argparse.ArgumentTypeError(
            f"expected the likes of 187, 3:07 or 1:03:07, not '{text}'"
        )
    return time_s


def seconds(text: str) -> float:
    try:
        if 0 < (number := float(text)) < math.inf:
            return number
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number above 0, such as 30 or 2.5, not '{text}'")
