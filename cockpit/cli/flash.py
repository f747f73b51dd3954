"""`cockpit flash`"""

import argparse
from functools import partial
from pathlib import Path

from cockpit.cli.options import add_panel, add_ports, panel_in
lazy from cockpit.workbench.flash import flash

SUMMARY = "put the firmware on a panel's boards, and adopt them"
DESCRIPTION = (
    "Build the firmware, upload it and adopt the board. It takes arduino-cli, the Arduino IDE 2, "
    "or arduino-builder and avrdude. Changing a panel needs no new flash."
)


def add_options(parser: argparse.ArgumentParser) -> None:
    add_panel(parser)
    add_ports(parser, "flash only this board; with none, each is adopted or chosen from a list")
    add = parser.add_argument
    add("--export", type=Path, metavar="FOLDER", help="only copy the sketch there, for the IDE")


def run(options: argparse.Namespace) -> None:
    flash(panel_in(options), options.ports, options.export, partial(print, flush=True))
