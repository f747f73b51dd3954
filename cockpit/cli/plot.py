"""`cockpit plot`"""

import argparse
from pathlib import Path

from cockpit.cli.options import add_recording
lazy from cockpit.workbench.plotting.command import plot

SUMMARY = "draw a recording: track, altitude, speed, controls and touch-downs"
DESCRIPTION = "Draw a recording's track, altitude, speed, controls and touch-downs on one page."


def add_options(parser: argparse.ArgumentParser) -> None:
    add_recording(parser)
    help_ = "a .png, .svg or .pdf; by default, the recording's name with .png, in this folder"
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help=help_)


def run(options: argparse.Namespace) -> None:
    print(plot(options.file, options.output, options.from_s, options.to_s))
