"""`cockpit calibrate`"""

import argparse

from cockpit.cli.options import add_panel, add_ports, panel_in
lazy from cockpit.workbench.calibration.command import calibrate

SUMMARY = "jog each needle to the marks of its dial, and save the table"
DESCRIPTION = (
    "Bring a real needle to each mark of its dial with the arrow keys. Each needle is saved to "
    "the panel's file as it is finished, and all else in the file stays as it is."
)


def add_options(parser: argparse.ArgumentParser) -> None:
    add_panel(parser)
    parser.add_argument("needles", nargs="*", metavar="NEEDLE", help="by default, all of them")
    add_ports(parser, "a board's port, such as COM3 or sim://, if it is not adopted")
    parser.add_argument(
        "--marks",
        nargs="+",
        type=float,
        default=[],
        metavar="VALUE",
        help="more marks to add to one needle's dial, as in 100 200 300",
    )


def run(options: argparse.Namespace) -> None:
    print(calibrate(panel_in(options), options.needles, options.marks, options.ports))
