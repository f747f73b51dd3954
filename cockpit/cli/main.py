"""The entry point."""

import argparse
import io
import sys
from collections.abc import Sequence
from typing import NoReturn

from cockpit.cli import fly

MISTAKE_STATUS = 2
INTERRUPTED_STATUS = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(MISTAKE_STATUS, f"cockpit: {message}. See cockpit --help.\n")


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # users' names may not fit the console's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = Parser(
        prog="cockpit",
        description="Fly with a joystick or the keyboard, with gauges on the screen and on boards.",
        epilog="To see it all work with no hardware: cockpit --demo --panel starter",
        allow_abbrev=False,
    )
    parser.add_argument("command", nargs="?", choices=["fly"], help="the default")
    fly.add_options(parser)
    options = parser.parse_args(arguments)
    try:
        return _run(options)
    except KeyboardInterrupt:  # while starting up; in flight, Ctrl-C is an orderly stop
        return INTERRUPTED_STATUS


def _run(options: argparse.Namespace) -> int:
    from panels import Mistake  # not at the top, so that --help is quick

    try:
        fly.run(options)
    except Mistake as mistake:
        print(f"cockpit: {mistake}", file=sys.stderr)
        return MISTAKE_STATUS
    return 0
