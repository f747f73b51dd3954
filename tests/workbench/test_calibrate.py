"""A simulated builder, who sees only the real needle, at needles that are badly out."""

import codecs
from contextlib import closing

import pytest
from blessed import Terminal

from cockpit.clock import SimulatedClock
from cockpit.link.fleet import Fleet
from cockpit.link.simulated.device import Shaft
from cockpit.testing import Cable, Rig
from cockpit.workbench.calibration.jigs import jig_for
from cockpit.workbench.calibration.page import CalibrationPage, bare
from cockpit.workbench.widgets import Widgets
from flight import STEP_S
from panels import load_panel
from tests.console import DOWN, PATIENCE_S, UP, Console

PANEL = """\
# Größe: 80 mm
name:   Mine
boards: {main: {type: uno}}
instruments:
    speed:   # the big one
        reading: airspeed_mph
        dial: &scale {0: 0,    # at rest
                      4e2: 170}  # flat out
        output: { kind: servo,   pin: 09 }   # the blue wire
    spare: {reading: airspeed_kt, dial: *scale}
    heat:
        reading: temperature_pct
        dial: {0: 0, 100: 90}
        output: {kind: meter, pin: 3}
    climb:
        reading: vertical_speed_fpm
        dial:
            -2000: -130  # down
            0: 0
            2000: 130  # up
        output:
            kind: x27
            pins: [4, 5, 6, 7]  # coil by coil
    compass:
        reading: heading_deg
        dial: {0: 0, 360: 360}
        output: {kind: step_dir, pins: [10, 11], sensor: 12}
# the end
"""
SERVO_STOPS_US = 560, 2440


def servo_deg(board):
    """It runs backwards, and not quite evenly."""
    share = (2350 - board.pulse_us(9)) / 1700
    return 170 * (share + 0.12 * share * (1 - share))


def climb_deg(board, way=1):
    """Its needle was pressed on 12° too low."""
    position = board.shaft(4).position
    return (position if way > 0 else 945 - position) / 3 - 147


def compass_deg(board):
    """Its sensor is at 40°."""
    return (board.shaft(10).position / 12 + 40 + 180) % 360 - 180


class Builder:
    def __init__(self, path, name, marks=()):
        panel, self.clock = load_panel(path), SimulatedClock()
        self.cable, fleet = Cable("sim://uno?boot=0", self.clock), Fleet(self.clock)
        fleet.open(bare(panel), {"main": self.cable})
        self.cable.board.fit(4, Shaft(400, stops=(0, 945)))
        jigs = {name: jig_for(panel.instruments[name])}
        self.page = CalibrationPage(path, panel, jigs, marks, fleet, Widgets(Terminal()))
        self.pulses_us = set()
        self.wait(4)

    def wait(self, seconds):
        for _ in range(round(seconds / STEP_S)):
            self.clock.sleep(STEP_S)
            self.page.step()
            self.pulses_us.add(self.cable.board.pulse_us(9))

    def press(self, *keys):
        for key in keys:
            self.page.press(key)
            self.wait(0.15)

    def bring(self, needle_deg, to_deg):
        def off_deg():
            return abs(needle_deg(self.cable.board) - to_deg)

        self.wait(1)
        for more, less in ("KEY_UP", "KEY_DOWN"), ("KEY_RIGHT", "KEY_LEFT"):
            for key, back in (more, less), (less, more):
                before_deg = off_deg() + 1
                while off_deg() < before_deg:
                    before_deg = off_deg()
                    self.press(key)
                self.press(back)
        self.press("KEY_ENTER")

    def sees(self):
        return " ".join([*self.page.heading(), *self.page.body()])


def needle_at(path, needle_deg, **reading):
    rig = Rig(path)
    rig.pretend(**reading)
    rig.advance(1.5)
    return needle_deg(rig.cable().board)


@pytest.fixture
def path(write):
    return write(PANEL)


def test_a_servo_that_runs_backwards_and_unevenly_then_agrees_with_its_dial(path):
    builder = Builder(path, "speed", marks=[200])
    for mph, mark_deg in (0, 0), (400, 170), (200, 85):
        assert f"'speed' to {mph} mph" in builder.sees()
        builder.bring(servo_deg, mark_deg)
    assert builder.page.is_over
    assert SERVO_STOPS_US[0] < min(builder.pulses_us - {None})
    assert max(builder.pulses_us - {None}) < SERVO_STOPS_US[1]
    for mph in 0, 200, 400:
        assert needle_at(path, servo_deg, airspeed_mph=mph) == pytest.approx(mph * 0.425, abs=0.4)


def test_a_servo_whose_host_is_lost_in_mid_calibration_goes_to_no_stop(path):
    builder = Builder(path, "speed")
    builder.press(*["KEY_DOWN"] * 10)
    assert builder.cable.board.pulse_us(9) == 600
    builder.clock.sleep(0.9)
    assert builder.cable.board.pulse_us(9) == 1500


def test_a_meter_that_reads_high_gets_its_ends(path):
    builder = Builder(path, "heat")
    for mark_deg in 0, 90:
        builder.bring(lambda board: 120 * board.duty(3) - 6, mark_deg)
    assert load_panel(path).instruments["heat"].output.duty_pct == pytest.approx((5, 80), abs=0.3)


@pytest.mark.parametrize("way", [1, -1])
def test_a_stepper_measures_a_bought_dial_whichever_way_it_is_wired(path, way):
    builder = Builder(path, "climb", marks=[1000])
    if way < 0:
        builder.press("r")
        builder.wait(3)
    for mark_deg in -130, 140, 5, 95:
        builder.bring(lambda board: climb_deg(board, way), mark_deg)
    climb = load_panel(path).instruments["climb"]
    assert climb.dial.table == {-2000: -130, 0: 5, 1000: 95, 2000: 140}
    assert (climb.output.home_deg, climb.output.reverse) == (-147, way < 0)
    if way > 0:
        assert needle_at(path, climb_deg, vertical_speed_fpm=1000) == pytest.approx(95, abs=0.4)


def test_a_compass_has_only_its_north_set(path):
    Builder(path, "compass").bring(compass_deg, 0)
    assert needle_at(path, compass_deg, heading_deg=90) == pytest.approx(90, abs=0.3)


@pytest.mark.parametrize(("start", "line_end"), [(b"", "\n"), (codecs.BOM_UTF8, "\r\n")])
def test_every_other_key_and_comment_survives(write, start, line_end):
    path = write(start + PANEL.replace("\n", line_end).encode())
    Builder(path, "speed", marks=[200]).press(
        "KEY_UP", "KEY_ENTER", "KEY_ENTER", "KEY_UP", "KEY_ENTER"
    )
    expected = (
        PANEL.replace("pin: 09 }", "pin: 09, pulse_us: [1040, 2000] }")
        .replace("4e2", "200: 92.1, 4e2")
        .replace("*scale", "{0: 0, 4e2: 170}")
    )
    assert path.read_bytes() == start + expected.replace("\n", line_end).encode()


@pytest.mark.parametrize(
    ("old", "new", "why"), [("type: uno", "type: [", "not valid YAML"), ("09", "8", "meanwhile")]
)
def test_a_file_that_is_broken_or_rewired_meanwhile_is_not_overwritten(path, old, new, why):
    builder = Builder(path, "speed")
    path.write_text(edited := PANEL.replace(old, new))
    builder.press("KEY_UP", "KEY_ENTER", "KEY_ENTER")
    [outcome] = builder.page.outcomes
    assert path.read_text() == edited
    assert why in outcome
    assert "type in: pulse_us: [1040, 2000]" in outcome


def test_any_other_edit_meanwhile_is_kept(path):
    builder = Builder(path, "speed")
    path.write_text(PANEL.replace("Mine", "Ours"))
    builder.press("KEY_UP", "KEY_ENTER", "KEY_ENTER")
    panel = load_panel(path)
    assert (panel.name, panel.instruments["speed"].output.pulse_us) == ("Ours", (1040, 2000))


def test_a_mark_out_of_order_is_refused_and_backspace_goes_back(path):
    builder = Builder(path, "speed", marks=[200])
    builder.press("KEY_ENTER", "KEY_ENTER", *["KEY_UP"] * 14, "KEY_ENTER")
    assert "not between the marks" in builder.sees()
    builder.press("KEY_BACKSPACE")
    assert "to 400 mph" in builder.sees()
    builder.press("KEY_ESCAPE")
    assert (builder.page.is_over, path.read_text()) == (True, PANEL)


def test_keys_move_nothing_while_the_board_is_away(path):
    builder = Builder(path, "speed")
    builder.cable.unplug()
    builder.wait(0.2)
    builder.press("KEY_DOWN", "KEY_ENTER")
    assert "unplugged" in builder.sees()
    builder.cable.plug_in()
    builder.wait(1)
    assert (builder.cable.board.pulse_us(9), "to 0 mph" in builder.sees()) == (1000, True)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("sped --port sim://", "Did you mean 'speed'?"),
        ("", "the board 'main' is not adopted"),
        ("--port sim:// --marks 50", "--marks is for one needle"),
        ("speed --port sim:// --marks 500", "from 0 to 400"),
        ("compass --port sim:// --marks 90", "only its zero is set"),
        ("--port sim://", "needs a terminal"),
    ],
)
def test_a_mistake_is_refused(run, path, options, words):
    status, said = run("calibrate", path, *options.split())
    assert (status, words in said) == (2, True)


def test_neither_a_shipped_panel_nor_one_that_fails_to_load_is_touched(run, write):
    assert "cockpit new mine.yaml --from sixpack" in run("calibrate", "sixpack")[1]
    path = write(broken := PANEL.replace("airspeed_mph", "wind"))
    assert run("calibrate", path, "--port", "sim://")[0] == 2
    assert path.read_text() == broken


def test_the_command_on_a_terminal(path, tmp_path):
    with closing(
        Console(tmp_path, "calibrate", path, "heat", "--port", "sim://?boot=0")
    ) as console:
        console.see("The needle follows")
        console.type(f"{UP}\r{DOWN}{DOWN}\r")
        console.see("Saved 'heat'")
        assert console.process.wait(PATIENCE_S) == 0
    assert load_panel(path).instruments["heat"].output.duty_pct == (4, 92)
