"""From a contact on a simulated board to the pilot's controls."""

import pytest

from cockpit.testing import Rig
from flight import STEP_S


@pytest.fixture
def rig_with(write):
    """Its input is named `it`."""

    def make(input_, others="", bindings="", **options):
        text = f"boards: {{main: {{type: uno}}}}\ninputs: {{it: {{{input_}}}, {others}}}"
        return Rig(write(text), bindings=write(bindings, "controls.yaml"), **options)

    return make


def watch(rig, control, seconds=0.1):
    """The control, at each step."""
    positions = []
    for _ in range(round(seconds / STEP_S)):
        rig.advance(STEP_S)
        positions.append(getattr(rig.controls, control))
    return positions


def restart_board(rig):
    """So that it is found with its input as that is now."""
    rig.cable().unplug()
    rig.cable().plug_in()
    rig.advance_until(lambda: rig.status().state != "connected")
    rig.advance_until(lambda: rig.status().inputs)


def presses(positions):
    return sum(later > earlier for earlier, later in zip([0, *positions], positions, strict=False))


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.parametrize("invert", [False, True])
@pytest.mark.parametrize("start", ["runway", "approach"])  # with the flaps up, and down
def test_a_switch_sets_its_control_from_the_start_and_holds_it_through_a_reset(
    rig_with, is_closed, invert, start
):
    rig = rig_with(f"control: flaps, kind: switch, pin: 2, invert: {invert}", start=start)
    is_on = is_closed != invert
    rig.switch("it", is_closed)
    restart_board(rig)
    assert watch(rig, "flaps")[-1] == is_on
    rig.set(reset=True)
    assert set(watch(rig, "flaps")) == {is_on}
    rig.switch("it", not is_closed)
    assert watch(rig, "flaps")[-1] != is_on


@pytest.mark.parametrize("kind", ["switch", "button"])
def test_a_contact_that_is_found_closed_does_not_eject_the_pilot(rig_with, kind):
    rig = rig_with(f"control: eject, kind: {kind}, pin: 2")
    rig.switch("it")
    restart_board(rig)
    rig.advance(0.1)
    assert rig.readings.pilot_aboard
    rig.switch("it", False)
    rig.advance(0.1)
    rig.press("it")
    assert not rig.readings.pilot_aboard


def test_no_press_is_lost_and_each_lasts_a_pass_of_the_slowest_model(rig_with):
    rig = rig_with("control: hit, kind: button, pin: 2")
    rig.advance(0.1)
    for is_closed in [True, False] * 2:
        rig.switch("it", is_closed)
        rig.freeze_host(0.02)
    positions = watch(rig, "hit", 0.3)
    assert (presses(positions), sum(positions) >= 20) == (2, True)


def test_a_button_can_toggle(rig_with):
    rig = rig_with("control: flaps, kind: button, pin: 2, toggle: true")
    for is_down in True, False:
        rig.press("it")
        assert rig.controls.flaps == is_down


@pytest.mark.parametrize(
    ("options", "moved"),
    [("", 0.06), (", steps_per_click: 1", 0.06), (", per_click: 0.5, invert: true", -1)],
)
def test_an_encoder_nudges_its_control_within_its_range(rig_with, options, moved):
    rig = rig_with(f"control: pitch_trim, kind: encoder, pins: [4, 5]{options}")
    rig.turn("it", 5)
    rig.turn("it", -2)
    assert watch(rig, "pitch_trim")[-1] == pytest.approx(moved)


@pytest.mark.parametrize(
    ("control", "options", "share", "position"),
    [
        ("throttle", "", 0, 0),
        ("throttle", "", 1, 1),
        ("throttle", "invert: true", 1, 0),
        ("throttle", "range_pct: [20, 40]", 0.3, 0.5),
        ("rudder", "", 0.5, 0),
        ("rudder", "", 0, -1),
    ],
)
def test_a_potentiometer_reaches_both_ends_of_its_control(
    rig_with, control, options, share, position
):
    rig = rig_with(f"control: {control}, kind: potentiometer, pin: A0, {options}")
    rig.slide("it", 0.4)
    rig.advance(0.1)
    rig.slide("it", share)
    assert watch(rig, control)[-1] == pytest.approx(position, abs=0.02)


@pytest.mark.parametrize(("control", "left_at"), [("throttle", 1), ("rudder", 0)])
def test_when_its_board_is_lost_a_lever_holds_and_a_stick_centres(rig_with, control, left_at):
    rig = rig_with(f"control: {control}, kind: potentiometer, pin: A0")
    rig.slide("it", 1)
    restart_board(rig)
    assert watch(rig, control)[-1] == 1
    rig.cable().board.stall(2)
    assert watch(rig, control, 1)[-1] == left_at
    assert watch(rig, control, 1.5)[-1] == 1


def test_the_bindings_file_gives_an_input_another_job(rig_with):
    rig = rig_with("control: flaps, kind: switch, pin: 2", bindings="panel: {rocket: {switch: IT}}")
    rig.switch("it")
    rig.advance(0.1)
    assert (rig.controls.rocket, rig.controls.flaps) == (True, False)


def test_two_buttons_with_no_control_of_their_own_can_be_a_rudder(rig_with):
    rig = rig_with(
        "kind: button, pin: 2",
        others="Right: {kind: button, pin: 3}",
        bindings="panel: {rudder: {buttons: [it, Right]}}",
    )
    rig.switch("right")
    assert watch(rig, "rudder", 1.5)[-1] == 1


def test_a_binding_that_does_not_fit_this_panel_is_a_notice_and_the_input_keeps_its_job(
    rig_with, caplog
):
    bindings = "panel:\n  throttle: {axis: it}\n  rocket: {button: fire}"
    rig = rig_with("control: flaps, kind: switch, pin: 2", bindings=bindings)
    rig.switch("it")
    assert watch(rig, "flaps")[-1]
    assert "yaml:2: panel.throttle: in this panel, 'it' is a switch" in caplog.text
    assert "yaml:3: panel.rocket: in this panel, there is no input 'fire'" in caplog.text
