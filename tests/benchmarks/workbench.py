"""Hostile panels, a panel that is saved in flight, and a rig."""

import json
import os
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from cockpit.testing import Rig
from panels import shipped_panels
from tests.benchmarks.commands import command, seconds_of
from tests.panels.large import large_panel

SAVES = 20
HOSTILE = {
    "huge": "#" * 50_000_000,
    "nested": "[" * 200_000,
    "aliases": "a0: &a0 x\n"
    + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30)),
    "keys": "".join(f"k{n}: 1\n" for n in range(25_000)),
    "mistakes": large_panel(boards=32, instruments=400).replace("reading: ", "reading: x"),
}


def reloading(path):
    """From each save to its notice, and the loop's lateness meanwhile."""
    text = shipped_panels()["sixpack"].read_text()
    path.write_text(text)
    words = command("--headless", "--json", "--start", "air", "--panel", path)
    pipe, delays_ms = subprocess.PIPE, []
    with subprocess.Popen(words, stdout=pipe, stderr=pipe, text=True) as flight:
        next(line for line in flight.stderr if "connected" in line)
        for save in range(SAVES):
            time.sleep(0.5 + save / 100)
            saved_s = time.perf_counter()
            path.write_text(text.replace("200: 160", f"200: {100 + save}"))
            next(line for line in flight.stderr if "reloaded" in line)
            delays_ms.append(1000 * (time.perf_counter() - saved_s))
        flight.terminate()
        late_ms = json.loads(flight.communicate()[0])["loop"]["late_p99_ms"]
    return {"reload_worst_ms": max(delays_ms), "reloading_late_p99_ms": late_ms}


def rig_hour_s():
    rig = Rig(start="air")
    rig.set(autopilot=True)
    started_s = time.perf_counter()
    rig.advance(3600)
    return time.perf_counter() - started_s


def measure():
    with TemporaryDirectory() as folder:
        os.environ["COCKPIT_CONFIG"] = folder
        path, figures = Path(folder, "panel.yaml"), {}
        for name, text in HOSTILE.items():
            path.write_text(text)
            figures[f"refuse_{name}_s"] = seconds_of(f"check {path}", status=2)
        return {**figures, **reloading(path), "rig_hour_s": rig_hour_s()}
