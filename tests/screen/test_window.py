"""The real window, in its own process, on a virtual X display."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial

import numpy as np
import pytest

from tests import running
from tests.display import virtual_display
from tests.firmware.cable import pseudo_terminal
from tests.link.bench import Simulated
from tests.needs import need, need_programs

PATIENCE_S = 30
DISPLAY_SETTINGS = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def environment(**settings):
    kept = {name: value for name, value in os.environ.items() if name not in DISPLAY_SETTINGS}
    return {**kept, **settings}


wait_for = partial(running.wait_for, patience_s=PATIENCE_S)


@pytest.fixture(scope="module")
def display():
    need_programs("xdotool", "ps")
    with virtual_display() as name:
        yield environment(DISPLAY=name)


class Flight:
    def __init__(self, display, recording, options):
        self._display, self._recording = display, recording
        self.process = subprocess.Popen(
            [sys.executable, "-m", "cockpit", "--json", "--record", recording, *options],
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
        assert self.xdotool("getwindowfocus getwindowname").startswith("Corncob Cockpit: ")
        self.window_pid = int(self.xdotool("getwindowfocus getwindowpid"))

    def rows(self):
        return running.rows_so_far(self._recording)

    def living_processes(self):
        command = ["ps", "-o", "stat=", "--sid", str(self.process.pid)]
        states = subprocess.run(command, capture_output=True, text=True).stdout.split()
        return [state for state in states if not state.startswith("Z")]

    def end(self):
        out, self.notices = self.process.communicate(timeout=PATIENCE_S)
        wait_for(lambda: not self.living_processes())
        assert "Traceback" not in self.notices
        return self.process.returncode, out


@pytest.fixture
def start(display, tmp_path):
    flights = []

    def start_flight(*options, **settings):
        flights.append(Flight({**display, **settings}, tmp_path / "flight.csv", options))
        flights[-1].find_window()
        return flights[-1]

    yield start_flight
    for flight in flights:
        with suppress(ProcessLookupError):
            os.killpg(flight.process.pid, signal.SIGKILL)
        flight.process.communicate()


@pytest.fixture
def flight(start):
    return start()


def test_real_keys_fly_it_with_sound_and_escape_ends_it(start, tmp_path):
    sound = tmp_path / "sound.raw"
    flight = start(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))
    assert flight.window_pid != flight.process.pid
    flight.xdotool("key f keydown w")
    wait_for(lambda: float(flight.rows()[-1]["airspeed_mph"]) > 1)
    flight.xdotool("keyup w key Escape")
    status, out = flight.end()
    assert (status, json.loads(out)["readings"]["flaps_down"]) == (0, 1)
    assert np.fromfile(sound, np.int16).std() > 500


def test_the_menu_a_switch_and_a_resize_work_in_the_real_window(flight, tmp_path):
    flight.xdotool("key Return Down Right Right Return")
    wait_for(lambda: flight.rows()[-1]["paused"] == "1")
    flight.xdotool("key Escape getwindowfocus windowsize %1 640 360")
    wait_for(lambda: flight.rows()[-1]["paused"] == "0")
    rows_before = len(flight.rows())
    wait_for(lambda: len(flight.rows()) > rows_before + 20)  # for it to be drawn at that size
    flight.xdotool("getwindowfocus mousemove --window %1 113 333 click 1")
    wait_for(lambda: flight.rows()[-1]["flaps_down"] == "1")
    flight.xdotool("key Escape")
    assert json.loads(flight.end()[1])["flight"]["model"] == "arcade"


def test_a_right_click_gives_the_stick_to_the_mouse_and_escape_takes_it_back(flight):
    def controls(*names):
        return tuple(float(flight.rows()[-1][f"control_{name}"]) for name in names)

    flight.xdotool("getwindowfocus mousemove --window %1 900 500 click 4 click 3")
    wait_for(lambda: flight.xdotool("getmouselocation").startswith("x:700 y:270"))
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
    ],
    ids=["ctrl-c", "terminated"],
)
def test_every_stop_is_orderly_and_leaves_no_process(flight, stop):
    stop(flight)
    status, out = flight.end()
    assert status == 0
    assert json.loads(out)["seconds"] > 0


def test_the_window_does_not_outlive_a_killed_loop(flight):
    flight.process.kill()
    assert flight.end() == (-signal.SIGKILL, "")


@pytest.mark.parametrize(
    ("mishap", "seconds"), [(signal.SIGSTOP, 3), (signal.SIGTERM, 1)], ids=["frozen", "killed"]
)
def test_the_board_misses_nothing_whatever_befalls_the_window(start, mishap, seconds):
    with pseudo_terminal(Simulated()) as port:
        flight = start("--panel", "starter", "--port", port)
        flight.xdotool("keydown Right")
        wait_for(lambda: float(flight.rows()[-1]["control_roll"]) > 0)
        os.kill(flight.window_pid, mishap)
        flight.xdotool("keyup Right")
        end_s = float(flight.rows()[-1]["time_s"]) + seconds
        wait_for(lambda: float(flight.rows()[-1]["time_s"]) > end_s)
        flight.process.send_signal(signal.SIGINT)
        status, out = flight.end()
    summary = json.loads(out)
    board = summary["boards"]["main"]
    assert (status, board["state"], float(flight.rows()[-1]["control_roll"])) == (0, "connected", 0)
    assert board["frames"] > 60 * summary["seconds"]  # of the 110 a second that a quick host sends
    assert flight.notices.count("Board main") == 1  # when it connected
    assert ("The window has gone" in flight.notices) == (mishap == signal.SIGTERM)


def test_a_saved_panel_reaches_the_window_its_switches_and_a_real_port(start, write):
    lamp = "{reading: gear_contact, hidden: true, output: {kind: lamp, pin: 12}}"
    text = f"boards: {{main: {{type: uno}}}}\ninstruments: {{gear: {lamp}}}\n"
    board = Simulated()
    with pseudo_terminal(board) as port:
        flight = start("--panel", write(text), "--port", port, "--view", "panel")
        write(text.replace("gear:", "wheels:") + "name: Saved\ninputs: {a: {control: flaps}}")
        wait_for(lambda: "Saved" in flight.xdotool("getwindowfocus getwindowname"))
        flight.xdotool("getwindowfocus mousemove --window %1 640 360 click 1")
        wait_for(lambda: flight.rows()[-1]["flaps_down"] == "1")
        flight.xdotool("key Escape")
        assert json.loads(flight.end()[1])["boards"]["main"]["instruments"] == {"wheels": 1}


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


def test_a_monitor_that_is_not_there_is_a_mistake(display):
    command = [sys.executable, "-m", "cockpit", "--monitor", "2"]
    done = subprocess.run(command, env=display, capture_output=True, text=True, timeout=PATIENCE_S)
    assert (done.returncode, "no such monitor" in done.stderr) == (2, True)
