"""`cockpit fly`"""

import argparse
from pathlib import Path

from cockpit.cli import watching
from cockpit.cli.parser import choice_of
from flight import MODELS, STARTS
from flight.settings import DAMAGE_NAMES, MODES
from panels import Mistake
lazy from cockpit.clock import WallClock
lazy from cockpit.scenario.loading import Choices
lazy from cockpit.sources.own import OwnFlight
lazy from cockpit.sources.schemes import source_at
lazy from cockpit.sources.source import Source

SUMMARY = "the default; its options are below"
DESCRIPTION = "Fly with a joystick or the keyboard, with gauges on the screen and on boards."
OF_OWN_FLIGHT = ("controls", "model", "mode", "start", "invulnerable", "damage", "demo", "script")


def add_options(parser: argparse.ArgumentParser) -> None:
    add = watching.add_cockpit(parser).add_argument
    add("--controls", type=Path, metavar="FILE", help="bindings, in place of the saved ones")
    add(
        "--source",
        metavar="URL",
        help="show another's flight: flightgear://HOST:PORT, xplane://HOST:PORT or mqtt://HOST",
    )
    watching.add_window(parser)

    flight = parser.add_argument_group("the flight (the first choice of each is the default)")
    add = flight.add_argument
    add("--model", **choice_of("model", MODELS), help="precise, bit-exact, or forgiving")
    add("--mode", **choice_of("mode", MODES), help="beginner eases the nose towards level")
    watching.add_looks(flight)
    add("--start", **choice_of("start", STARTS), help="where to begin")
    add("--invulnerable", action="store_true", help="for training: bounce instead of crashing")
    add(
        "--damage",
        **choice_of("damage", [name for name in DAMAGE_NAMES if name != "repair"]),
        action="append",
        default=[],
        help="begin with one hit there, or anywhere; repeat it for more",
    )
    add_pilot = flight.add_mutually_exclusive_group().add_argument
    add_pilot("--demo", action="store_true", help="watch a built-in pilot fly a circuit and land")
    add_pilot("--script", type=Path, metavar="FILE", help="a start and timed events, in YAML")
    watching.add_length(flight)
    watching.add_results(parser)


def run(options: argparse.Namespace) -> None:
    source = _own_flight(options) if options.source is None else _anothers_flight(options)
    watching.watch(source, options)


def _own_flight(options: argparse.Namespace) -> Source:
    if options.fast and not (options.demo or options.script or options.seconds):
        raise Mistake("with --fast, it needs an end. Add --seconds N, --script or --demo.")
    choices = Choices(**watching.chosen_for(Choices, options))
    return OwnFlight(choices, options.controls, options.demo, options.headless)


def _anothers_flight(options: argparse.Namespace) -> Source:
    for name in (*OF_OWN_FLIGHT, "fast"):
        if getattr(options, name):
            raise Mistake(f"with --source, the flight is another's. Leave out --{name}.")
    source = source_at(options.source, WallClock())
    if options.publish:
        source.check_no_echo(options.publish)
    source.settings = watching.looks_in(options)
    return source
