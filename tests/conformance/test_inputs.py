import random

import pytest

from tests.link.bench import CRUISE, GEAR_PIN, Host, panel_of

SWITCH, A, B, KNOB = 2, 3, 4, 14
PANEL = f"""
instruments: {{gear: {{reading: gear_contact, output: {{kind: lamp, pin: {GEAR_PIN}}}}}}}
inputs:
  switch: {{control: flaps, kind: switch, pin: {SWITCH}}}
  wheel: {{control: pitch_trim, kind: encoder, pins: [{A}, {B}], steps_per_click: %d}}
  lever: {{control: throttle, kind: potentiometer, pin: A0}}
"""


def connected(board, steps_per_click=4):
    host = Host(board, panel_of(PANEL % steps_per_click))
    while not host.status.inputs:
        host.show(CRUISE, 0.0035)
        assert board.now_s() < 1
    return host


def bounce(board, pin, is_closed, bounce_s):
    for level in (is_closed, not is_closed) * 2 + (is_closed,):
        board.ground(pin, level)
        board.sleep(bounce_s)


def click(board, way):
    first, second = (A, B)[::way]
    for pin, is_closed in (first, True), (second, True), (first, False), (second, False):
        bounce(board, pin, is_closed, 0.00015)


def test_inputs_are_right_from_the_first_report(board):
    board.ground(SWITCH)
    board.ground(A)
    board.set_volts(KNOB, 4)
    inputs = connected(board).status.inputs
    assert inputs == pytest.approx({"switch": 1, "wheel": 0, "lever": 0.8}, abs=0.002)


def test_a_bouncing_switch_flips_once_and_a_glitch_not_at_all(board):
    host = connected(board)
    bounce(board, SWITCH, True, 0.002)
    host.show(CRUISE, 0.04)
    assert host.status.inputs["switch"] == 1
    bounce(board, SWITCH, True, 0.003)
    host.show(CRUISE, 0.04)
    assert host.status.inputs["switch"] == 1


def test_presses_made_between_two_reports_are_all_counted(board):
    host = connected(board)
    for is_closed in (True, False) * 3:
        board.ground(SWITCH, is_closed)
        board.sleep(0.02)
    host.show(CRUISE, 0.04)
    assert host.status.inputs["switch"] == 6


@pytest.mark.parametrize("steps_per_click", [4, 2, 1])
def test_after_a_fast_spin_the_first_click_back_counts_back(board, steps_per_click):
    host = connected(board, steps_per_click)
    for _ in range(20):
        click(board, 1)
    host.show(CRUISE, 0.2)
    assert host.status.inputs["wheel"] == 20 * 4 // steps_per_click
    click(board, -1)
    host.show(CRUISE, 0.04)
    assert host.status.inputs["wheel"] == 19 * 4 // steps_per_click


def test_an_encoder_that_is_nudged_and_let_go_counts_nothing(board):
    host = connected(board)
    for pin, is_closed in (A, True), (B, True), (B, False), (A, False):
        board.ground(pin, is_closed)
        host.show(CRUISE, 0.03)
        assert host.status.inputs["wheel"] == 0


def test_a_noisy_potentiometer_neither_moves_nor_floods_the_link(board):
    dice, read, reports = random.Random(9), board.read, []
    board.set_volts(KNOB, 2.5)
    host = connected(board)
    board.read = lambda size: (reports.append(data := read(size)), data)[1]
    frames, levels = host.status.frames, set()
    for step in range(150):
        for _ in range(3):
            board.set_volts(KNOB, 2.5 + dice.randint(-3, 3) * 5 / 1023)
            board.sleep(0.001)
        host.show(CRUISE._replace(gear_contact=step % 2), 0.0035)
        assert board.is_lit(GEAR_PIN) == step % 2
        levels.add(host.status.inputs["lever"])
    assert (len(levels), host.status.bad_frames) == (1, 0)
    assert b"".join(reports).count(0) <= host.status.frames - frames + 1

    board.set_volts(KNOB, 1)
    host.show(CRUISE, 0.04)
    assert host.status.inputs["lever"] == pytest.approx(0.2, abs=0.006)
