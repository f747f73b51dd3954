"""`cockpit test`"""

import argparse

from cockpit.cli.options import add_panel, add_ports, panel_in, seconds
lazy from cockpit.workbench.exercise.command import exercise

SUMMARY = "sweep the needles, light the lamps, and show the inputs"
DESCRIPTION = (
    "Sweep every needle, light every lamp in turn, and show the inputs live. With its output "
    "piped, it goes once through. The exit status is 1 if a board is not well at the end."
)


def add_options(parser: argparse.ArgumentParser) -> None:
    add_panel(parser)
    add_ports(parser)
    add = parser.add_argument
    add(
        "--hold",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="keep an instrument there, as in airspeed=200 or gear=on",
    )
    add("--seconds", type=seconds, metavar="N", help="stop after N seconds")
    add("--fast", action="store_true", help="go once through on a simulated clock")


def run(options: argparse.Namespace) -> int:
    outcome = exercise(
        panel_in(options), options.ports, options.hold, options.seconds, options.fast
    )
    print(outcome.summary)
    return 0 if outcome.is_well else 1
