"""The command with four virtual joysticks. After its summary, it prints what its process cost."""

import json
import math
import sys
import threading
import time
from contextlib import contextmanager

from cockpit.cli.main import main
from cockpit.controls.sdl import start_sdl
from tests.benchmarks.memory import PEAK, memory_mb
from tests.virtual_stick import PAD, PEDALS, STICK, THROTTLE, VirtualStick

SETTLING_S = 3
MOVES_PER_S = 60


def plug_in_sticks():
    start_sdl()
    return [VirtualStick(**device) for device in (STICK, THROTTLE, PEDALS, PAD)]


@contextmanager
def weighing(stick):
    """A hand stirs the stick. The costs leave out that hand, the start-up and the last second."""
    costs, samples, is_over = {}, [], threading.Event()

    def stir():
        while not is_over.wait(1 / MOVES_PER_S):
            now_s = time.perf_counter()
            stick.move(0, 0.3 * math.sin(2 * now_s))
            stick.move(1, 0.1 * math.sin(3 * now_s))
            samples.append((now_s, time.process_time() - time.thread_time()))

    threading.Thread(target=stir, daemon=True).start()
    yield costs
    is_over.set()
    (from_s, busy_from_s), (to_s, busy_to_s) = (
        samples[SETTLING_S * MOVES_PER_S],
        samples[-MOVES_PER_S],
    )
    costs["core_pct"] = 100 * (busy_to_s - busy_from_s) / (to_s - from_s)
    costs["memory_mb"] = memory_mb(PEAK)


if __name__ == "__main__":
    with weighing(plug_in_sticks()[0]) as costs:
        assert main(sys.argv[1:]) == 0
    print(json.dumps(costs))
