"""`cockpit replay`"""

import argparse
from contextlib import closing

from cockpit.cli import watching
from cockpit.cli.options import add_recording
from panels import Mistake
lazy from cockpit.recordings.recording import Recording
lazy from cockpit.sources.replay import Replay

SUMMARY = "play a recording on the window and the boards"
DESCRIPTION = (
    "Play a recording on the window and the boards. In the window, Space pauses, Left and Right "
    "seek, Up and Down change the speed, and R repeats."
)
SLOWEST, FASTEST = 0.01, 100


def add_options(parser: argparse.ArgumentParser) -> None:
    add_recording(parser)
    add = parser.add_argument
    add("--speed", type=_speed, default=1, metavar="N", help="2 is twice as fast, and 0.5 half")
    add("--repeat", action="store_true", help="at the end, begin again")
    watching.add_length(parser)
    watching.add_cockpit(parser)
    watching.add_window(parser)
    watching.add_looks(parser.add_argument_group("what the window draws"))
    watching.add_results(parser)


def run(options: argparse.Namespace) -> None:
    if options.fast and options.repeat and not options.seconds:
        raise Mistake("with --fast and --repeat, it needs an end. Add --seconds N.")
    with closing(Recording(options.file)) as recording:
        stretch = recording.stretch(options.from_s, options.to_s)
        replay = Replay(recording, stretch, options.speed, options.repeat, may_wait=options.fast)
        replay.settings = watching.looks_in(options)
        watching.watch(replay, options)


def _speed(text: str) -> float:
    try:
        if SLOWEST <= (speed := float(text.lower().rstrip("x×").replace(",", "."))) <= FASTEST:
            return speed
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number from {SLOWEST} to {FASTEST}, not '{text}'")
