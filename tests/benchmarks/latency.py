"""The command with a stopwatch at the model and at the port, and four virtual joysticks.

`loop` runs it as a process of its own. It prints the two delays as JSON, after the summary.
"""

import json
import random
import sys
import threading
import time
from bisect import bisect
from statistics import median, quantiles
from unittest.mock import patch

from cockpit.cli.main import main
from cockpit.link.prompt_port import PromptPort
from flight import Simulator
from tests.benchmarks.weighed import SETTLING_S, plug_in_sticks
from tests.link.bench import Simulated

BRAKE_BUTTON, LAMP_PIN = 0, 5


def work(stick, moves, presses, end_s):
    """At random moments, so that every phase of the loop is met."""
    dice = random.Random(0)
    time.sleep(SETTLING_S)
    while time.perf_counter() < end_s:
        for is_right in True, False:
            time.sleep(dice.uniform(0.02, 0.03))
            moves.append((time.perf_counter(), is_right))
            stick.move(0, 0.3 if is_right else -0.3)
        time.sleep(dice.uniform(0, 0.01))
        presses.append((time.perf_counter(), is_down := len(presses) % 2 == 0))
        stick.hold(BRAKE_BUTTON, is_down)


def lamp_after_each(writes):
    """Found by playing the very bytes to a simulated board."""
    board = Simulated("mega")
    for time_s, data in writes:
        board.write(data)
        board.sleep(0.01)
        board.read(4096)
        yield time_s, board.is_lit(LAMP_PIN)


def figures(name, causes, effects):
    delays_ms = []
    for time_s, wanted in causes:
        later = range(bisect(effects, (time_s,)), len(effects))
        delays_ms.append(
            1000 * next(effects[i][0] - time_s for i in later if effects[i][1] == wanted)
        )
    return {
        f"{name}_median_ms": median(delays_ms),
        f"{name}_p99_ms": quantiles(delays_ms, n=100)[-1],
        f"{name}_samples": len(delays_ms),
    }


def measure(seconds, options):
    stick, *_ = plug_in_sticks()
    moves, presses, steps, writes = [], [], [], []
    step, write = Simulator.step, PromptPort.write

    def timed_step(simulator, controls):
        steps.append((time.perf_counter(), controls.roll > 0))
        return step(simulator, controls)

    def timed_write(port, data):
        write(port, data)
        writes.append((time.perf_counter(), data))

    end_s = time.perf_counter() + seconds - 1
    threading.Thread(target=work, args=(stick, moves, presses, end_s), daemon=True).start()
    with (
        patch.object(Simulator, "step", timed_step),
        patch.object(PromptPort, "write", timed_write),
    ):
        assert main(["--seconds", str(seconds), *options]) == 0
    return {
        **figures("stick_to_model", moves, steps),
        **figures("button_to_wire", presses, list(lamp_after_each(writes))),
    }


if __name__ == "__main__":
    print(json.dumps(measure(float(sys.argv[1]), sys.argv[2:])))
