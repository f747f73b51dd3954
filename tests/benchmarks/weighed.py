"""The command with four virtual joysticks. After its summary, it prints what its process cost."""

import json
import re
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from cockpit.cli.main import main
from cockpit.controls.sdl import start_sdl
from tests.virtual_stick import PAD, PEDALS, STICK, THROTTLE, VirtualStick

SETTLING_S = 3


def plug_in_sticks():
    start_sdl()
    return [VirtualStick(**device) for device in (STICK, THROTTLE, PEDALS, PAD)]


def peak_memory_mb(status):
    """From the text of /proc/self/status."""
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


@contextmanager
def weighing():
    """Its share of a core leaves out the start-up, and the last second."""
    costs, samples, is_over = {}, [], threading.Event()

    def sample():
        while not is_over.wait(1):
            samples.append((time.perf_counter(), time.process_time()))

    threading.Thread(target=sample, daemon=True).start()
    yield costs
    is_over.set()
    (from_s, busy_from_s), (to_s, busy_to_s) = samples[SETTLING_S - 1], samples[-2]
    costs["core_pct"] = 100 * (busy_to_s - busy_from_s) / (to_s - from_s)
    costs["memory_mb"] = peak_memory_mb(Path("/proc/self/status").read_text())


if __name__ == "__main__":
    plug_in_sticks()
    with weighing() as costs:
        assert main(sys.argv[1:]) == 0
    print(json.dumps(costs))
