"""`cockpit test`"""

from contextlib import closing
from itertools import pairwise

import pytest
from blessed import Terminal

from cockpit.link.fleet import Fleet
from cockpit.link.simulated.device import Shaft
from cockpit.testing import Cable
from cockpit.workbench.exercise.page import ExercisePage
from cockpit.workbench.exercise.round import Round
from cockpit.workbench.widgets import Widgets
from flight import STEP_S
from panels import load_panel
from tests.console import DOWN, PATIENCE_S, RIGHT, Console

# All show one reading, and none would be lit or move if it went by that.
PANEL = """
boards: {main: {type: uno}}
instruments:
  needle: {reading: load_g, dial: {0: 0, 8: 170}, output: {kind: servo, pin: 9}}
  hard: {reading: load_g, above: 19, blink: true, output: {kind: lamp, pin: 11}}
  light: {reading: load_g, below: -19, output: {kind: lamp, pin: 12}}
  figure: {reading: load_g, digits: 3, decimals: 1, output: {kind: max7219, pins: [2, 3, 4]}}
  dial: {reading: load_g, dial: {0: 0, 8: 90}, output: {kind: step_dir, pins: [5, 6], sensor: 7}}
inputs:
  flaps: {control: flaps, kind: switch, pin: 8}
  lever: {kind: potentiometer, pin: A0}
"""


class Bench:
    def __init__(self, path, clock, *holds):
        self.round, self._clock = Round(load_panel(path), holds), clock
        self.cable, self.fleet = Cable("sim://uno?boot=0", clock), Fleet(clock)
        self.fleet.open(self.round.panel, {"main": self.cable})
        self.page = ExercisePage(self.round, self.fleet, Widgets(Terminal()), seconds=999)

    def watch(self, seconds, look=lambda board: None):
        seen = []
        for _ in range(round(seconds / STEP_S)):
            self._clock.sleep(STEP_S)
            self.page.step()
            seen.append(look(self.cable.board))
        return seen


@pytest.fixture
def bench(write, clock):
    return lambda *holds: Bench(write(PANEL), clock, *holds)


def test_needles_sweep_gently_lamps_take_turns_and_digits_count(bench):
    seen = bench().watch(
        6, lambda one: (one.pulse_us(9), one.is_lit(11), one.is_lit(12), one.digits(2))
    )
    pulses_us = [pulse_us for pulse_us, *_ in seen if pulse_us]
    assert (min(pulses_us), max(pulses_us)) == (1000, 2000)
    assert max(abs(a - b) for a, b in pairwise(pulses_us)) < 10
    assert {(hard, light) for _, hard, light, _ in seen} == {(0, 0), (1, 0), (0, 1)}
    assert {"11.1", "88.8", "99.9"} <= {digits for *_, digits in seen}


def test_one_is_held_while_the_rest_go_on(bench):
    held = bench("NEEDLE=2", "hard=on", "figure=-1.5")
    held.watch(1)
    seen = held.watch(
        2, lambda one: (one.pulse_us(9), one.is_lit(11), one.digits(2), one.is_lit(12))
    )
    assert set(seen) == {(1250, True, "-1.5", False), (1250, True, "-1.5", True)}


def test_the_keys_hold_move_and_free_a_needle(bench):
    held = bench("needle=4")
    for key in "KEY_RIGHT", "KEY_RIGHT", "KEY_RIGHT", "KEY_LEFT":
        held.page.press(key)
    assert held.watch(1, lambda board: board.pulse_us(9))[-1] == 1525
    assert "4.2 g  held" in next(held.page.body())
    held.page.press(" ")
    assert len(set(held.watch(1, lambda board: board.pulse_us(9)))) > 50


def test_inputs_show_as_they_are_worked(bench):
    live = bench()
    live.watch(0.2)
    live.cable.board.ground(8)
    live.cable.board.set_volts(14, 2.52)
    live.watch(0.1)
    *_, switch, lever = live.page.body()
    assert ("[closed], 1 flips" in switch, "50% of its track" in lever) == (True, True)


def test_a_motor_with_a_dead_sensor_is_named_and_the_rest_are_finished(bench):
    faulty = bench()
    faulty.cable.board.fit(5, Shaft())
    while faulty.round.is_under_way(faulty.fleet):
        faulty.watch(0.5)
    advice, needle, *_, dial, _, _ = faulty.page.summary()
    assert "The home sensor of 'dial' never fired" in advice
    assert (needle.endswith("swept from 0° to 170°"), dial.endswith("not reported")) == (True, True)


def test_off_a_terminal_it_goes_once_through(run):
    status, said = run("test", "sixpack", "--port", "sim://", "--fast", "--hold", "heading=359")
    assert (status, said.count("swept"), said.count("on and off")) == (0, 6, 4)
    assert "held at 359 degrees, 359.0°" in said


def test_a_board_that_is_not_well_is_told_of_with_status_1(run):
    status, said = run("test", "--port", "sim://mega", "--fast")
    assert (status, "It is no Uno" in said, said.count("not reported")) == (1, True, 4)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("fighter", "nothing to test"),
        ("--hold airspeed", "give a name and a value"),
        ("--hold airsped=3", "Did you mean 'airspeed'?"),
        ("--hold airspeed=401", "from 0 to 400"),
        ("--hold airspeed=nan", "from 0 to 400"),
        ("--hold gear=0.5", "a lamp is on or off"),
        ("--port loop:// --fast", "cannot keep up"),
    ],
)
def test_a_mistake_is_refused(run, options, words):
    status, said = run("test", *options.split())
    assert (status, words in said) == (2, True)


def test_the_command_on_a_terminal(tmp_path):
    with closing(
        Console(tmp_path, "test", "--port", "sim://?boot=0", "--hold", "temperature=50")
    ) as console:
        console.type(DOWN + RIGHT)
        console.see("102.0°  60 %  held")
        console.type("q")
        console.see("held at 60 %")
        assert console.process.wait(PATIENCE_S) == 0
