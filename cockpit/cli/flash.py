"""`cockpit flash`"""

import argparse
from functools import partial
from pathlib import Path

SUMMARY = "put the firmware on a panel's boards, and adopt them"
DESCRIPTION = (
    "Build the firmware, upload it and adopt the board. It takes arduino-cli, the Arduino IDE 2, "
    "or arduino-builder and avrdude. Changing a panel needs no new flash."
)


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="PANEL", help="starter (the default), sixpack, or a YAML file")
    add("--panel", default="starter", help=argparse.SUPPRESS)  # as `fly` takes it
    add(
        "--port",
        dest="ports",
        action="append",
        default=[],
        metavar="[BOARD=]PORT",
        help="flash only this board; without it, a board is adopted already or chosen from a list",
    )
    add("--export", type=Path, metavar="FOLDER", help="only copy the sketch there, for the IDE")


def run(options: argparse.Namespace) -> None:
    from cockpit.workbench.flash import flash  # not at the top, so that --help is quick

    flash(options.name or options.panel, options.ports, options.export, partial(print, flush=True))
