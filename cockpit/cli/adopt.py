"""`cockpit adopt`"""

import argparse

from panels import Mistake
lazy from cockpit.link.outlets import label_and_url
lazy from cockpit.workbench import adopt

SUMMARY = "name a board, so that it is found without --port"
DESCRIPTION = (
    "Store a name on a board that has the firmware, and remember where it is plugged in. "
    "With no name, list the boards that have been adopted."
)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help="as under `boards:` in the panel, such as main"
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--port", metavar="URL", help="the board's port; without it, you choose from a list")
    add("--forget", action="store_true", help="leave that board's port alone from now on")


def run(options: argparse.Namespace) -> None:
    label, url = label_and_url(options.port or "")
    name = label if options.name is None else options.name
    if name is not None:
        print(adopt.forget(name) if options.forget else adopt.adopt(name, url))
    elif options.port or options.forget:
        raise Mistake("give the board's name, as in: cockpit adopt main --port COM3")
    else:
        print(adopt.listing())
