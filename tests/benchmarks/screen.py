"""What a frame costs on one core, how soon the first shows, and how evenly the picture moves.

With no display, SDL's dummy one stands in, and nothing is copied to a screen. Try `xvfb-run`.
"""

import json
import os
import pickle
import subprocess
import sys
import time
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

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
STEPS_PER_FRAME = 291  # a frame for each second of the circuit
REPEATS = 3


def measure():
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
        if not os.environ.get("DISPLAY"):
            os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    flights = [_watch(model) for model in MODELS]
    figures, scenes = {}, list(_circuit())
    for name, size in SIZES.items():
        by_view = {view: _frames_ms(view, size, scenes) for view in View}
        busiest = max(by_view.values(), key=mean)
        figures[f"frame_{name}_ms"] = mean(busiest)
        figures[f"frame_{name}_p99_ms"] = max(quantiles(ms, n=100)[98] for ms in by_view.values())
        figures |= {f"{view}_{name}_ms": mean(ms) for view, ms in by_view.items()}
    figures["first_frame_s"] = median(flight["first_frame_s"] for flight in flights)
    for model, flight in zip(MODELS, flights, strict=True):
        figures[f"judder_{model}_ms"] = flight["judder_ms"]
    return figures


def _circuit():
    simulator, pilot, arrivals = Simulator(), DemoPilot(Settings()), Arrivals()
    steps = 0
    while not pilot.has_finished:
        steps += 1
        controls = pilot.controls(simulator.readings)
        arrivals.show(step := Step(steps * STEP_S, controls, simulator.step(controls)))
        if steps % STEPS_PER_FRAME == 0:
            yield Scene(controls, step.readings, step.time_s, arrival=arrivals.last)


def _frames_ms(view, size, scenes):
    """Each frame is timed in several laps, so that the machine's other work does not count."""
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

    laps = [[time_ms(pickle.dumps(scene)) for scene in scenes] for _ in range(REPEATS)]
    window.destroy()
    return [median(frame) for frame in zip(*laps, strict=True)]


def _watch(model):
    command = [sys.executable, "-m", "tests.benchmarks.watched", "--model", model]
    with TemporaryDirectory() as folder:
        environment = {**os.environ, "COCKPIT_CONFIG": folder, "STARTED_S": str(time.time())}
        arguments = ["--start", "air", "--seconds", "5"]
        printed = subprocess.check_output(
            [*command, *arguments], env=environment, text=True, stderr=subprocess.DEVNULL
        )
    return json.loads(next(line for line in printed.splitlines() if line.startswith("{")))
