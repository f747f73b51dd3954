"""`cockpit controls`"""

import argparse
from pathlib import Path

lazy from cockpit.workbench import controls

SUMMARY = "see your joysticks live, and set them up"
DESCRIPTION = (
    "Show every joystick's axes and buttons as they move, and what they are bound to. "
    "Enter starts the guided set-up, which saves to your config folder."
)


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "names",
        nargs="*",
        type=str.lower,
        metavar="CONTROL",
        help="set up only these, such as throttle, autopilot or eject",
    )
    add("--controls", type=Path, metavar="FILE", help="use this bindings file instead")


def run(options: argparse.Namespace) -> None:
    if last_words := controls.run(options.controls, options.names):
        print(last_words)
