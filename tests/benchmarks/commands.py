"""Every command, timed whole, from the shell's point of view."""

import os
import statistics
import subprocess
import sys
import time
from contextlib import chdir, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.console import Console
from tests.firmware.cable import pseudo_terminal
from tests.firmware.chip import Chip
from tests.firmware.toolchain import Toolchain
from tests.panels.large import large_panel

ROOT = Path(__file__).parents[2]
FLY = "--headless --fast"
# Each run of one has a number of its own for {n}.
COMMANDS = {
    "help": "--help",
    "version": "--version",
    "new": "new mine{n}.yaml",
    "check": "check",
    "check_200": "check 200.yaml",
    "print": "print",
    "print_200": "print 200.yaml",
    "flash_export": "flash --export sketch{n}",
    "adopt": "adopt",
    "doctor": "doctor",
    "controls": "controls",
    "test_sixpack": "test sixpack --fast",
    "one_step": f"{FLY} --seconds 0.01",
    "one_step_6000_events": f"{FLY} --seconds 0.01 --script 6000.yaml",
    "screenshot": f"{FLY} --seconds 0.01 --screenshot a.png",
    "demo": f"{FLY} --demo",
    "demo_recorded": f"{FLY} --demo --record {{n}}.csv",
    "demo_starter": f"{FLY} --demo --panel starter",
    "demo_sixpack": f"{FLY} --demo --panel sixpack",
    "demo_30_s_100_instruments": f"{FLY} --demo --seconds 30 --panel 100.yaml",
    "replay": f"replay 0.csv {FLY}",
    "plot": "plot 0.csv",
}


def command(*words):
    return [sys.executable, "-m", "cockpit", *map(str, words)]


def seconds_of(line, status=0, runs=3):
    def once(number):
        started_s = time.perf_counter()
        done = subprocess.run(command(*line.format(n=number).split()), capture_output=True)
        assert done.returncode == status, done.stderr
        return time.perf_counter() - started_s

    return statistics.median(map(once, range(runs)))


def _calibrate_s(folder):
    """Until it asks for the first mark."""
    started_s = time.perf_counter()
    words = "calibrate", Path("mine0.yaml").absolute(), "--port", "sim://?boot=0"
    with chdir(ROOT), closing(Console(folder, *words)) as console:
        console.see("Enter")
        return time.perf_counter() - started_s


def _flash_s():
    """A blank Uno in simavr, from the build to its adoption."""
    toolchain = Toolchain(Path.cwd())
    chip = Chip(toolchain, "uno", dict([toolchain.bootloader("optiboot")]))
    with pseudo_terminal(chip, on_open=chip.reset) as port:
        return seconds_of(f"flash --port {port}", runs=1)


def measure():
    with TemporaryDirectory() as folder, chdir(folder):
        os.environ["COCKPIT_CONFIG"] = folder
        Path("100.yaml").write_text(large_panel(boards=10, instruments=100))
        Path("200.yaml").write_text(large_panel(boards=16, instruments=200))
        events = "".join(f"- {{at: {second}, throttle: 0.5}}\n" for second in range(6000))
        Path("6000.yaml").write_text(f"events:\n{events}")
        figures = {f"{name}_s": seconds_of(line) for name, line in COMMANDS.items()}
        return {**figures, "calibrate_s": _calibrate_s(Path(folder)), "flash_s": _flash_s()}
