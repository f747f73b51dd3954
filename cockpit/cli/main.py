"""The entry point."""

import argparse
import io
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from cockpit.cli import adopt, calibrate, check, controls, doctor, flash, fly, new, printing, test

MISTAKE_STATUS = 2
INTERRUPTED_STATUS = 130

COMMANDS = {
    "fly": fly,
    "controls": controls,
    "new": new,
    "check": check,
    "print": printing,
    "flash": flash,
    "adopt": adopt,
    "test": test,
    "calibrate": calibrate,
    "doctor": doctor,
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(MISTAKE_STATUS, f"cockpit: {message}. See {self.prog} --help.\n")


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # users' names may not fit the console's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    name = words.pop(0) if words and not words[0].startswith("-") else "fly"
    if name not in COMMANDS:
        _parser_for("fly").error(f"there is no command '{name}'. Use {', '.join(COMMANDS)}")
    options = _parser_for(name).parse_args(words)
    try:
        return _run(COMMANDS[name].run, options)
    except KeyboardInterrupt:  # in flight, Ctrl-C is an orderly stop instead
        return INTERRUPTED_STATUS


def _parser_for(name: str) -> Parser:
    if name == "fly":
        commands = "".join(f"\n  {name:11}{command.SUMMARY}" for name, command in COMMANDS.items())
        parser = Parser(
            "cockpit",
            usage="cockpit [COMMAND] [OPTIONS]",
            description=f"{fly.DESCRIPTION}\n\ncommands:{commands}",
            epilog="To see it all work with no hardware: cockpit --demo --panel sixpack",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
    else:
        description = COMMANDS[name].DESCRIPTION
        parser = Parser(f"cockpit {name}", description=description, allow_abbrev=False)
    COMMANDS[name].add_options(parser)
    return parser


def _run(run: Callable[[argparse.Namespace], int | None], options: argparse.Namespace) -> int:
    from panels import Mistake

    try:
        return run(options) or 0
    except Mistake as mistake:
        print(f"cockpit: {mistake}", file=sys.stderr)
        return MISTAKE_STATUS
