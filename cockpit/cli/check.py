"""`cockpit check`"""

import argparse

from cockpit.cli.options import add_panel, panel_in
lazy from cockpit.workbench.check import check

SUMMARY = "find every mistake in a panel, with no hardware"
DESCRIPTION = (
    "Give every mistake in a panel's file, each with its line and its remedy. "
    "If there is none, say how full each board is."
)
add_options = add_panel


def run(options: argparse.Namespace) -> None:
    print(check(panel_in(options)))
