"""The entry point."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from functools import reduce

from cockpit import __version__
from cockpit.cli import (
    adopt,
    calibrate,
    check,
    controls,
    doctor,
    flash,
    fly,
    new,
    plot,
    printing,
    replay,
    test,
)
from cockpit.cli.parser import Parser
from cockpit.passwords import without_password
from panels.mistake import Mistake, unknown

MISTAKE_STATUS = 2
INTERRUPTED_STATUS = 130
BROKEN_PIPE_STATUS = 141

COMMANDS = {
    "fly": fly,
    "replay": replay,
    "plot": plot,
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


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # users' names may not fit the console's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        name, options = parse(words)
        status: int = COMMANDS[name].run(options) or 0
        sys.stdout.flush()
        return status
    except Mistake as mistake:
        # A URL with a password may have been typed anywhere, and be quoted back.
        print(f"cockpit: {reduce(without_password, words, str(mistake))}", file=sys.stderr)
        return MISTAKE_STATUS
    except KeyboardInterrupt:  # in flight, Ctrl-C is an orderly stop instead
        return INTERRUPTED_STATUS
    except BrokenPipeError:  # whatever reads the output has had enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for the flush at exit
        return BROKEN_PIPE_STATUS


def parse(words: Sequence[str]) -> tuple[str, argparse.Namespace]:
    """Which command is meant, and its options."""
    has_name = words and not words[0].startswith("-")
    name, *rest = words if has_name else ["fly", *words]
    if name not in COMMANDS:
        remedy = f"Use one of: {', '.join(COMMANDS)}. See `cockpit --help`."
        raise Mistake(unknown("command", name, COMMANDS, remedy))
    return name, _parser_for(name).parse(rest)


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
        parser.add_argument("--version", action="version", version=f"corncob-cockpit {__version__}")
    else:
        description = COMMANDS[name].DESCRIPTION
        parser = Parser(f"cockpit {name}", description=description, allow_abbrev=False)
    COMMANDS[name].add_options(parser)
    return parser
