"""What a frame costs on one core, how soon the first shows, and how evenly the picture moves.

With no display, SDL's dummy one stands in, and nothing is copied to a screen. Try `xvfb-run`.
"""

import json
import os
import pickle
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import pygame

from cockpit.arrivals import Arrivals
from cockpit.controls.demo import DemoPilot
from cockpit.loop import Step
from cockpit.screen.outlook import Outlook
from cockpit.screen.picture import Picture
from cockpit.screen.scene import Scene
from cockpit.screen.sound.speaker import Speaker
from cockpit.screen.views import View
from cockpit.screen.window_process import open_window, settle_memory
from flight import MODELS, STEP_S, Settings, Simulator
from panels import load_panel

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080)}
# Every two seconds of the circuit, a burst of frames. The first only catches up.
STEPS_PER_FRAME, FRAMES_APART, BURST = 5, 117, 4
LAPS = 3  # each frame counts at its best, so that other work on the machine does not


def measure():
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
        if not os.environ.get("DISPLAY"):
            os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    flights = [_watch(model) for model in MODELS]
    figures, scenes = {}, list(_circuit())
    cases = [(name, view) for name in SIZES for view in View]
    laps = [[_frames_ms(view, SIZES[name], scenes) for name, view in cases] for _ in range(LAPS)]
    best_ms = dict(zip(cases, np.min(laps, axis=0), strict=True))
    for name in SIZES:
        means = {f"{view}_{name}_ms": best_ms[name, view].mean() for view in View}
        figures[f"frame_{name}_ms"] = max(means.values())
        figures[f"frame_{name}_p99_ms"] = max(np.percentile(best_ms[name, v], 99) for v in View)
        figures |= means
    figures["first_frame_s"] = median(flight["first_frame_s"] for flight in flights)
    for model, flight in zip(MODELS, flights, strict=True):
        figures[f"judder_{model}_ms"] = flight["judder_ms"]
    return figures


def _circuit():
    simulator, pilot, arrivals = Simulator(), DemoPilot(Settings()), Arrivals()
    steps = -1
    while not pilot.has_finished:
        steps += 1
        controls = pilot.controls(simulator.readings)
        arrivals.show(step := Step(steps * STEP_S, controls, simulator.step(controls)))
        if steps % STEPS_PER_FRAME == 0 and steps // STEPS_PER_FRAME % FRAMES_APART < BURST:
            yield Scene(controls, step.readings, step.time_s, arrival=arrivals.last)


def _frames_ms(view, size, scenes):
    outlook = Outlook(view)
    window = open_window("Benchmark", outlook)
    window.size = size
    pygame.event.pump()
    assert window.get_surface().size == size
    picture, speaker = Picture(load_panel("fighter"), Settings(), outlook), Speaker()
    settle_memory()

    def time_ms(message):
        started_s = time.perf_counter()
        pygame.event.get()
        picture.draw(window.get_surface(), scene := pickle.loads(message))
        window.flip()
        speaker.play(scene)
        return 1000 * (time.perf_counter() - started_s)

    times_ms = [time_ms(pickle.dumps(scene)) for scene in scenes]
    window.destroy()
    return [ms for index, ms in enumerate(times_ms) if index % BURST]


def _watch(model):
    command = [sys.executable, "-m", "tests.benchmarks.watched", "--model", model]
    with TemporaryDirectory() as folder:
        environment = {**os.environ, "COCKPIT_CONFIG": folder, "STARTED_S": str(time.time())}
        arguments = ["--start", "air", "--seconds", "5"]
        printed = subprocess.check_output(
            [*command, *arguments], env=environment, text=True, stderr=subprocess.DEVNULL
        )
    return json.loads(next(line for line in printed.splitlines() if line.startswith("{")))
