"""The entry point."""

import argparse
import io
import sys
from collections.abc import Sequence
from functools import reduce
lazy from importlib.metadata import version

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
        return _run(words)
    except Mistake as mistake:
        # A URL with a password may have been typed anywhere, and be quoted back.
        print(f"cockpit: {reduce(without_password, words, str(mistake))}", file=sys.stderr)
        return MISTAKE_STATUS
    except KeyboardInterrupt:  # in flight, Ctrl-C is an orderly stop instead
        return INTERRUPTED_STATUS


def _run(words: list[str]) -> int:
    if words == ["--version"]:
        print(f"corncob-cockpit {version('corncob-cockpit')}")
        return 0
    name, options = parse(words)
    return COMMANDS[name].run(options) or 0


def parse(words: Sequence[str]) -> tuple[str, argparse.Namespace]:
    """Which command is meant, and its options."""
    has_name = words and not words[0].startswith("-")
    name, *rest = words if has_name else ["fly", *words]
    if name not in COMMANDS:
        raise Mistake(unknown("command", name, COMMANDS))
    return name, _parser_for(name).parse(rest)


def _parser_for(name: str) -> Parser:
    if name == "fly":
        commands = "".join(f"\n  {name:11}{command.SUMMARY}" for name, command in COMMANDS.items())
        parser = Parser(
            "cockpit",
            usage="cockpit [COMMAND] [OPTIONS]\n       cockpit --version",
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
