"""`cockpit print`"""

import argparse
from pathlib import Path

from cockpit.cli.options import add_panel, panel_in
lazy from cockpit.workbench.printing.page import print_panel

SUMMARY = "write a page to print: dial faces, wiring and parts"
DESCRIPTION = (
    "Write one HTML file with each dial's face at true size and, for each board, a wiring "
    "diagram, a table of pins and a list of parts. Print it from a browser."
)


def add_options(parser: argparse.ArgumentParser) -> None:
    add_panel(parser)
    help_ = "by default, the panel's name with .html, in this folder"
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help=help_)


def run(options: argparse.Namespace) -> None:
    print(print_panel(panel_in(options), options.output))
