"""`cockpit new`"""

import argparse
from pathlib import Path

lazy from cockpit.workbench.new import new_panel

SUMMARY = "start a panel of your own from a shipped one"
DESCRIPTION = "Copy a panel to a new file, which an editor can then complete and check."


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="such as mine.yaml; none is ever replaced")
    add(
        "--from",
        dest="original",
        default="starter",
        metavar="PANEL",
        help="starter (the default), sixpack or fighter",
    )


def run(options: argparse.Namespace) -> None:
    print(new_panel(options.file, options.original))
