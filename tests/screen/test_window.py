"""The real window, in its own process, on a virtual X display."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from tests.needs import need, need_programs

PATIENCE_S = 30
DISPLAY_SETTINGS = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def environment(**settings):
    kept = {name: value for name, value in os.environ.items() if name not in DISPLAY_SETTINGS}
    return {**kept, **settings}


def wait_for(condition):
    deadline_s = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline_s
        time.sleep(0.02)


@pytest.fixture(scope="module")
def display():
    need_programs("Xvfb", "xdotool", "ps")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield environment(DISPLAY=f":{server.stdout.readline().strip()}")
        server.terminate()


class Flight:
    def __init__(self, display, recording):
        self._display, self._recording = display, recording
        self.process = subprocess.Popen(
            [sys.executable, "-m", "cockpit", "--json", "--record", recording],
            env=display,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def xdotool(self, command):
        arguments = ["xdotool", *command.split()]
        return subprocess.check_output(arguments, env=self._display, timeout=PATIENCE_S, text=True)

    def find_window(self):
        wait_for(self.rows)
        assert self.xdotool("getwindowfocus getwindowname") == "Corncob Cockpit: Fighter\n"
        self.window_pid = int(self.xdotool("getwindowfocus getwindowpid"))

    def rows(self):
        lines = self._recording.read_text().splitlines() if self._recording.exists() else []
        return list(csv.DictReader(lines[:-1]))

    def living_processes(self):
        command = ["ps", "-o", "stat=", "--sid", str(self.process.pid)]
        states = subprocess.run(command, capture_output=True, text=True).stdout.split()
        return [state for state in states if not state.startswith("Z")]

    def end(self):
        out, err = self.process.communicate(timeout=PATIENCE_S)
        wait_for(lambda: not self.living_processes())
        assert "Traceback" not in err
        return self.process.returncode, out


@pytest.fixture
def flight(display, tmp_path):
    flight = Flight(display, tmp_path / "flight.csv")
    try:
        flight.find_window()
        yield flight
    finally:
        with suppress(ProcessLookupError):
            os.killpg(flight.process.pid, signal.SIGKILL)
        flight.process.communicate()


def test_real_keys_fly_it_and_escape_ends_it(flight):
    assert flight.window_pid != flight.process.pid
    flight.xdotool("key f keydown w")
    wait_for(lambda: float(flight.rows()[-1]["airspeed_mph"]) > 1)
    flight.xdotool("keyup w key Escape")
    status, out = flight.end()
    assert (status, json.loads(out)["readings"]["flaps_down"]) == (0, 1)


def test_a_right_click_gives_the_stick_to_the_mouse_and_escape_takes_it_back(flight):
    def controls(*names):
        return tuple(float(flight.rows()[-1][f"control_{name}"]) for name in names)

    flight.xdotool("getwindowfocus mousemove --window %1 900 500 click 4 click 3")
    wait_for(lambda: flight.xdotool("getmouselocation").startswith("x:700 y:262"))
    flight.xdotool("mousemove_relative -- 400 -400 click 4 click 4 mousedown 1")
    wait_for(lambda: controls("roll", "pitch", "throttle", "brakes") == (1, -1, 0.1, 1))
    flight.xdotool("key Escape")
    wait_for(lambda: controls("roll", "pitch", "throttle", "brakes") == (0, 0, 0.1, 0))
    flight.xdotool("mouseup 1 key Escape")
    assert flight.end()[0] == 0


@pytest.mark.parametrize(
    "stop",
    [
        lambda flight: os.killpg(flight.process.pid, signal.SIGINT),
        lambda flight: flight.process.terminate(),
        lambda flight: os.kill(flight.window_pid, signal.SIGTERM),  # SDL takes it for a close
        lambda flight: os.kill(flight.window_pid, signal.SIGKILL),
    ],
    ids=["ctrl-c", "terminated", "window closed", "window killed"],
)
def test_every_stop_is_orderly_and_leaves_no_process(flight, stop):
    stop(flight)
    status, out = flight.end()
    assert status == 0
    assert json.loads(out)["seconds"] > 0


def test_the_window_does_not_outlive_a_killed_loop(flight):
    flight.process.kill()
    assert flight.end() == (-signal.SIGKILL, "")


def test_a_frozen_window_holds_up_neither_the_flight_nor_its_end(flight):
    os.kill(flight.window_pid, signal.SIGSTOP)
    rows_before = len(flight.rows())
    wait_for(lambda: len(flight.rows()) > rows_before + 50)
    flight.process.send_signal(signal.SIGINT)
    assert flight.end()[0] == 0


def test_with_no_display_the_message_points_to_headless():
    need(sys.platform == "linux", "a system that can be without a display")
    done = subprocess.run(
        [sys.executable, "-m", "cockpit", "--seconds", "1"],
        env=environment(XDG_RUNTIME_DIR=os.devnull),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert done.stderr == (
        "cockpit: cannot open a window: there is no display. To fly without one, add --headless.\n"
    )
