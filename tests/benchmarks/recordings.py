"""Recording, replaying and plotting: the demo's circuit, and ten hours of it over and over."""

import gzip
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.memory import PEAK, memory_mb

HOURS = 10
FLIGHT_S, ROUNDS = 10, 3
WEIGHED = """
import sys
from cockpit.cli.main import main
assert main() == 0
print(open("/proc/self/status").read(), file=sys.stderr)
"""


def measure():
    with TemporaryDirectory() as name:
        folder = Path(name)
        circuit, long, packed = (folder / name for name in ("a.csv", "long.csv", "long.csv.gz"))
        _run("--demo", "--headless", "--fast", "--record", circuit)
        _repeat(circuit, long)
        with long.open("rb") as plain, gzip.open(packed, "wb", compresslevel=1) as file:
            shutil.copyfileobj(plain, file)

        figures = {"ten_hours_mb": long.stat().st_size / 1e6}
        once = "--headless", "--fast", "--seconds", "1"
        commands = {
            "open_circuit": ("replay", circuit, *once),
            "open_ten_hours": ("replay", long, "--from", "9:00:00", *once),
            "open_ten_hours_gz": ("replay", packed, "--from", "9:00:00", *once),
            "plot_circuit": ("plot", circuit, "-o", folder / "a.png"),
            "plot_ten_hours": ("plot", long, "-o", folder / "long.png"),
        }
        for name, words in commands.items():
            _, figures[f"{name}_s"], figures[f"{name}_mb"] = _run(*words)

        def late_ms(*words):
            printed = _run(*words, "--headless", "--json", "--seconds", FLIGHT_S)[0]
            return json.loads(printed)["loop"]["late_p99_ms"]

        rounds = [
            {
                "flying": late_ms("--demo"),
                "recording": late_ms("--demo", "--record", folder / f"{count}.csv.gz"),
                "replaying": late_ms("replay", long),
                "at_64x": late_ms("replay", long, "--speed", "64"),
            }
            for count in range(ROUNDS)
        ]
    return figures | {
        f"{name}_late_p99_ms": median(one[name] for one in rounds) for name in rounds[0]
    }


def _repeat(circuit, long):
    header, *lines = circuit.read_text().splitlines(keepends=True)
    rows = [(float(time_s), rest) for time_s, rest in (line.split(",", 1) for line in lines)]
    with long.open("w") as file:
        file.write(header)
        for start_s in range(0, HOURS * 3600, int(rows[-1][0]) + 1):
            file.writelines(f"{start_s + time_s:.4f},{rest}" for time_s, rest in rows)


def _run(*words):
    """What it printed, its seconds, and the most memory that it took, in MB."""
    command, started_s = [sys.executable, "-c", WEIGHED, *map(str, words)], time.perf_counter()
    ran = subprocess.run(command, capture_output=True, check=True, text=True)
    return ran.stdout, time.perf_counter() - started_s, memory_mb(PEAK, ran.stderr)
