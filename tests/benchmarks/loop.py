"""The command in real time, with its window, a recording, four joysticks and a board.

The baseline is a loop that only sleeps. The window needs a display: try `xvfb-run`.
"""

import json
import os
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from cockpit.clock import Metronome, WallClock
from flight import STEP_S
from tests.firmware.cable import pseudo_terminal
from tests.link.bench import Simulated

SECONDS = 60


def measure():
    bare = Metronome(WallClock(), STEP_S)
    next(time_s for time_s in bare if time_s > SECONDS / 2)
    with TemporaryDirectory() as folder, pseudo_terminal(Simulated("mega")) as port:
        panel, sixpack = Path(folder, "panel.yaml"), files("panels") / "sixpack.yaml"
        panel.write_text(sixpack.read_text("utf-8").replace("flaps_down", "brakes_on"), "utf-8")
        command = [sys.executable, "-m", "tests.benchmarks.latency", str(SECONDS), "--json"]
        command += ["--start", "air", "--invulnerable", "--panel", panel, "--port", port]
        command += ["--record", Path(folder, "flight.csv")]
        printed = subprocess.check_output(command, env={**os.environ, "COCKPIT_CONFIG": folder})
    summary, delays = map(json.loads, printed.splitlines()[-2:])
    return {
        **summary["loop"],
        "bare_late_p99_ms": bare.late_p99_ms,
        "frames_per_s": summary["boards"]["main"]["frames"] / SECONDS,
        **delays,
    }
