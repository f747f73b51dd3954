"""The command in real time, with its window, a recording and a board on a pseudo-terminal.

The baseline is a loop that only sleeps. The window needs a display: try `xvfb-run`.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cockpit.clock import Metronome, WallClock
from flight import STEP_S
from tests.firmware.cable import pseudo_terminal
from tests.link.bench import Simulated

SECONDS = 30


def measure():
    bare = Metronome(WallClock(), STEP_S)
    next(time_s for time_s in bare if time_s > SECONDS)
    with TemporaryDirectory() as folder, pseudo_terminal(Simulated()) as port:
        options = f"--demo --panel starter --port {port} --seconds {SECONDS} --json".split()
        command = [sys.executable, "-m", "cockpit", *options, "--record", Path(folder, "f.csv")]
        summary = json.loads(subprocess.check_output(command))
    return {
        **summary["loop"],
        "bare_late_p99_ms": bare.late_p99_ms,
        "frames_per_s": summary["boards"]["main"]["frames"] / SECONDS,
    }
