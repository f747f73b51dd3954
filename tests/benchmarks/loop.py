"""The real-time loop, beside one that only sleeps and one that does everything itself."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from cockpit.clock import Metronome, WallClock
from flight import STEP_S
from panels import shipped_panels
from tests.benchmarks.far_ends import far_ends
from tests.display import virtual_display
from tests.panels.large import large_panel

SECONDS = 30
PER_BOARD = 10  # instruments


def measure():
    with TemporaryDirectory() as name, ExitStack() as display:
        folder, os.environ["COCKPIT_CONFIG"] = Path(name), name
        if not os.environ.get("DISPLAY"):
            os.environ["DISPLAY"] = display.enter_context(virtual_display())
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        bare = _bare()
        baseline = _baseline(folder, boards=4)
        product = _product(folder, boards=4, is_last_deaf=True)
        usual, tenfold = _product(folder, boards=1), _product(folder, boards=10)
        return {
            **product,
            **_named("bare", bare),
            **_named("baseline", baseline),
            "times_better_than_baseline": baseline["late_p99_ms"] / product["late_p99_ms"],
            **_named("usual", usual),
            **_named("tenfold", tenfold),
            "tenfold_cost_ratio": tenfold["core_pct"] / usual["core_pct"],
            **_delays(folder),
        }


def _named(prefix, figures):
    return {f"{prefix}_{name}": value for name, value in figures.items()}


def _bare():
    metronome, busy_from_s = Metronome(WallClock(), STEP_S), os.times()
    next(time_s for time_s in metronome if time_s > SECONDS)
    busy_s = sum(os.times()[:2]) - sum(busy_from_s[:2])
    return {"late_p99_ms": metronome.late_p99_ms, "core_pct": 100 * busy_s / SECONDS}


def _baseline(folder, boards):
    with far_ends(boards) as ports:
        panel = _panel(folder, large_panel(boards, PER_BOARD * boards))
        return _run("one_loop", SECONDS, panel, folder / "baseline.csv", *ports)[-1]


def _product(folder, boards, is_last_deaf=False):
    with far_ends(boards, is_last_deaf) as ports:
        panel = _panel(folder, large_panel(boards, PER_BOARD * boards))
        *_, summary, costs = _run("weighed", "--seconds", SECONDS, *_options(folder, panel, ports))
    statuses = [*summary["boards"].values()]
    if is_last_deaf:
        assert statuses.pop()["state"] != "connected"
    assert all(status["state"] == "connected" for status in statuses)
    frames_per_s = min(status["frames"] for status in statuses) / SECONDS
    return {**summary["loop"], **costs, "frames_per_s": frames_per_s}


def _delays(folder):
    sixpack = shipped_panels()["sixpack"].read_text()
    with far_ends(1) as ports:
        panel = _panel(folder, sixpack.replace("flaps_down", "brakes_on"))
        return _run("latency", 2 * SECONDS, *_options(folder, panel, ports))[-1]


def _panel(folder, text):
    path = folder / "panel.yaml"
    path.write_text(text)
    return path


def _options(folder, panel, ports):
    flight = "--json", "--start", "air", "--invulnerable", "--record", folder / f"{uuid4()}.csv"
    if len(ports) > 1:
        ports = [f"b{number}={port}" for number, port in enumerate(ports)]
    return *flight, "--panel", panel, *(f"--port={port}" for port in ports)


def _run(module, *words):
    """Gives the JSON objects that it prints."""
    command = [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
