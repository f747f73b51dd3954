"""What the window says: hints, the debrief, help, the map and the bench."""

from itertools import groupby

import numpy as np
import pygame
import pytest

from cockpit.arrivals import Arrivals
from cockpit.controls.demo import DemoPilot
from cockpit.keys import Guide
from cockpit.loop import Step
from cockpit.screen.cards import chart
from cockpit.screen.cards.advice import Coach
from cockpit.screen.cards.bench import Bench
from cockpit.screen.cards.debrief import debrief_of
from cockpit.screen.cards.help import control_rows, window_rows
from cockpit.screen.cards.words import Key
from cockpit.screen.outlook import Outlook
from cockpit.screen.paint.canvas import Canvas
from cockpit.screen.paint.inks import AMBER
from cockpit.screen.scene import BoardNews, Scene
from flight import MODELS, STARTS, STEP_S, Controls, Settings, Simulator, Start, airfield
from panels import load_panel
from tests.controls.desk import Desk
from tests.screen.looking import PARKED, scene_of, where
from tests.virtual_stick import STICK

KEYS = Guide({"reset": ["r"], "throttle": ["s", "w"], "pitch": ["up", "down"]}, {})


class Flight:
    def __init__(self, **settings):
        self.simulator, self._arrivals, self._time_s = (
            Simulator(Settings(**settings)),
            Arrivals(),
            0,
        )

    def step(self, controls):
        self._time_s += STEP_S
        self._arrivals.show(step := Step(self._time_s, controls, self.simulator.step(controls)))
        now = self.simulator.settings
        return Scene(controls, step.readings, self._time_s, 0, now, self._arrivals.last, guide=KEYS)

    def until(self, is_over, fly):
        for _ in range(round(90 / STEP_S)):
            if is_over(scene := self.step(fly(self.simulator.readings))):
                return scene
        raise AssertionError("it never happened")


def text(words):
    return " ".join(f"[{word.legend}]" if isinstance(word, Key) else word for word in words)


@pytest.mark.parametrize("model", MODELS)
def test_a_pilot_who_does_just_as_the_hints_say_takes_off(model):
    flight, coach, heard = Flight(model=model), Coach(), [""]

    def obey(now):
        is_pulling = "hold the stick back" in heard[-1] or (
            "Climb" in heard[-1] and now.pitch_deg < 8
        )
        return Controls(pitch=0.3 * is_pulling, throttle=float(len(heard) > 2))

    def listen(scene):
        heard.append(text(coach.advice(scene)))
        return not heard[-1]

    last = flight.until(listen, obey)
    told = list(dict.fromkeys(words.split()[0] for words, _ in groupby(heard) if words))
    assert told == ["To", "Keep", "Now", "Climb,", "You"]
    assert heard[1] == "To take off, open the throttle fully [W]"
    assert (last.readings.altitude_ft > 300, last.readings.crashed) == (True, 0)
    assert coach.advice(scene_of()._replace(time_s=999, guide=KEYS)) == ()


@pytest.mark.parametrize("model", MODELS)
def test_a_landing_is_told_with_its_sink_rate_and_forgotten_at_a_reset(model):
    settings = {"model": model, "start": STARTS["approach"]}
    flight, pilot = Flight(**settings), DemoPilot(Settings(**settings))
    low = flight.until(lambda scene: scene.readings.altitude_ft < 3, pilot.controls).readings
    debrief = debrief_of(flight.until(debrief_of, pilot.controls))
    sink_fpm = int(dict(debrief.facts)["SINK RATE"].split()[0].replace(",", ""))
    assert sink_fpm == pytest.approx(-low.vertical_speed_fpm, abs=100)
    assert debrief.cause.startswith("On the runway")
    assert text(debrief.next_step) == "[R] Fly again"
    assert debrief_of(flight.step(Controls(reset=True))) is None


UNDER_THE_STRIP = Start("", airfield.SKY_STRIP_NORTH_M - 1700, airfield.SKY_STRIP_EAST_M, 0, 1850)


@pytest.mark.parametrize(
    ("start", "controls", "title", "cause"),
    [
        (Start("", 0, 900, 0, 150), Controls(roll=1), "Crashed", "A wing struck the grass."),
        (
            Start("", 0, 900, 0, 60),
            Controls(pitch=-0.25),
            "Crash landing",
            "You sank too fast onto the grass.",
        ),
        (
            UNDER_THE_STRIP,
            Controls(throttle=0.7),
            "Crashed",
            "You flew into the rock under the airstrip.",
        ),
    ],
)
def test_a_crash_is_told_with_its_cause(start, controls, title, cause):
    debrief = debrief_of(Flight(start=start).until(debrief_of, lambda _: controls))
    assert (debrief.title, debrief.cause) == (title, cause)


def test_a_start_on_the_ground_is_no_landing():
    flight = Flight(start=STARTS["air"])
    flight.step(Controls())
    flight.simulator.choose("start", STARTS["runway"])
    assert flight.step(Controls()).arrival is None


def test_help_follows_the_bindings_and_the_devices(plug_in, write):
    desk = Desk(write("keyboard: {flaps: {key: n, toggle: true}}"))

    def rows():
        desk.after(0.05)
        return {row.title: row for row in control_rows(desk.guide, Controls._fields)}

    assert rows()["Flaps"].keys == ["n"]
    assert "Map" not in [row.title for row in window_rows(desk.guide)]
    assert rows()["Bank"].devices == "Mouse: x"
    plug_in(**STICK)
    assert rows()["Bank"].devices.endswith("axis 0;  Mouse: x")


@pytest.mark.parametrize(("heading_deg", "clock_deg"), [(0, -90), (270, 0), (180, 90)])
def test_the_pointer_leads_back_to_the_airfield(heading_deg, clock_deg):
    canvas = Canvas.over(pygame.Surface((188, 220), depth=32))
    far_east = {"pilot_north_m": 1, "pilot_east_m": 40_000, "pilot_heading_deg": heading_deg}
    chart.draw_chart(canvas, PARKED._replace(**far_east), em=20)
    pointer = where(pygame.surfarray.array3d(canvas.finished())[:, :182].astype(int), AMBER)
    assert np.degrees(np.angle((pointer.mean() - 94 - 94j) * 1j)) == pytest.approx(clock_deg, abs=2)


def test_the_bench_sets_each_report_beside_its_command():
    panel = load_panel("sixpack")
    reports = {"airspeed": 70.0, "heading": 359.5, "gear": 1, "altitude": float("nan")}
    board = BoardNews("main", "COM3", "silent", "Gone. Look.", False, 220, 7, reports)
    scene = scene_of(airspeed_kt=100, heading_deg=0.5)._replace(boards=(board,), time_s=2)
    bench, surface = Bench(panel, Outlook()), pygame.Surface((640, 200), depth=32)
    bench.draw(surface, surface.get_rect(), scene, em=8)
    rows = {name: [cell for cell, _ in cells] for (name, _), *cells in bench.instrument_rows(scene)}
    assert rows["airspeed"] == ["main", "80.0°", "70.0°", "-10.0°"]
    assert rows["heading"] == ["main", "0.5°", "359.5°", "-1.0°"]
    assert (rows["gear"][1:3], rows["altitude"][2]) == (["on", "on"], "homing")
    assert rows["climb"][2] == "–"
    told = [[cell for cell, _ in row] for row in bench.board_rows(scene)]
    assert told[:2] == [["main", "COM3", "silent", "110", "7"], ["Gone. Look."]]
