"""`cockpit doctor`"""

import argparse

from cockpit.cli.options import add_ports
lazy from cockpit.workbench.doctor.report import report

SUMMARY = "list joysticks, ports and boards, and say what is wrong"
DESCRIPTION = (
    "List the joysticks, serial ports, boards and the toolchain, with a remedy for whatever is "
    "wrong. It opens only the ports that are adopted or named."
)


def add_options(parser: argparse.ArgumentParser) -> None:
    add_ports(parser, "ask the board on this port too, which resets it")


def run(options: argparse.Namespace) -> None:
    for line in report(options.ports):
        print(line, flush=True)
