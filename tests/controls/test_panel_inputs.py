"""From a contact on a simulated board to the pilot's controls."""

import pytest

from cockpit.controls.bindings import BindingsFile
from cockpit.controls.human import HumanPilot
from cockpit.controls.panel_inputs import PanelInputs
from flight import STEP_S, Controls
from tests.conformance.test_inputs import A, B, click
from tests.link.bench import CRUISE, Host, Simulated, panel_of


class Desk:
    def __init__(self, input_, bindings_path=None, control=None, others=""):
        panel = panel_of(f"inputs: {{it: {{{input_}}}, {others}}}")
        self.board = Simulated()
        self._host = Host(self.board, panel)
        inputs = PanelInputs(
            panel.inputs, BindingsFile(bindings_path), lambda: self._host.board.inputs
        )
        self.pilot = HumanPilot([inputs])
        self._control = control or panel.inputs["it"].control

    def watch(self, seconds=0.1):
        """The control, at each step."""
        positions = []
        for _ in range(round(seconds / STEP_S)):
            self._host.show(CRUISE, STEP_S)
            positions.append(getattr(self.pilot.controls(CRUISE), self._control))
        return positions

    def press(self, pin=2):
        """Quickly, while the host is not listening."""
        for is_closed in True, False:
            self.board.ground(pin, is_closed)
            self.board.sleep(0.02)


def presses(positions):
    return sum(later > earlier for earlier, later in zip([0, *positions], positions, strict=False))


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.parametrize("invert", [False, True])
def test_a_switch_sets_its_control_from_the_start_and_holds_it_through_a_reset(is_closed, invert):
    desk, is_on = (
        Desk(f"control: flaps, kind: switch, pin: 2, invert: {invert}"),
        is_closed != invert,
    )
    desk.board.ground(2, is_closed)
    desk.pilot.set_levers(Controls(flaps=not is_on))
    assert desk.watch()[-1] == is_on
    desk.pilot.set_levers(Controls(flaps=not is_on))
    assert set(desk.watch()) == {is_on}
    desk.board.ground(2, not is_closed)
    assert desk.watch()[-1] != is_on


def test_a_switch_that_is_found_on_does_not_eject_the_pilot():
    desk = Desk("control: eject, kind: switch, pin: 2")
    desk.board.ground(2)
    assert presses(desk.watch()) == 0
    desk.board.ground(2, False)
    desk.watch()
    desk.board.ground(2)
    assert presses(desk.watch()) == 1


def test_a_button_that_is_found_held_does_not_act():
    desk = Desk("control: eject, kind: button, pin: 2")
    desk.board.ground(2)
    assert presses(desk.watch()) == 0


def test_no_press_is_lost_and_each_lasts_a_pass_of_the_slowest_model():
    desk = Desk("control: hit, kind: button, pin: 2")
    desk.watch()
    desk.press()
    desk.press()
    positions = desk.watch(0.3)
    assert (presses(positions), sum(positions) >= 20) == (2, True)


def test_a_button_can_toggle():
    desk = Desk("control: flaps, kind: button, pin: 2, toggle: true")
    desk.watch()
    for is_down in True, False:
        desk.press()
        assert desk.watch(0.2)[-1] == is_down


@pytest.mark.parametrize(("options", "moved"), [("", 0.06), (", per_click: 0.5, invert: true", -1)])
def test_an_encoder_nudges_its_control_within_its_range(options, moved):
    desk = Desk(f"control: pitch_trim, kind: encoder, pins: [{A}, {B}]{options}")
    desk.watch()
    for _ in range(3):
        click(desk.board, 1)
    assert desk.watch()[-1] == pytest.approx(moved)


@pytest.mark.parametrize(
    ("options", "volts", "position"),
    [
        ("control: throttle", 0, 0),
        ("control: throttle", 5, 1),
        ("control: throttle, invert: true", 5, 0),
        ("control: throttle, range_pct: [20, 40]", 1.5, 0.5),
        ("control: rudder", 2.5, 0),
        ("control: rudder", 0, -1),
    ],
)
def test_a_potentiometer_reaches_both_ends_of_its_control(options, volts, position):
    desk = Desk(f"kind: potentiometer, pin: A0, {options}")
    desk.board.set_volts(14, 2)
    desk.watch()
    desk.board.set_volts(14, volts)
    assert desk.watch()[-1] == pytest.approx(position, abs=0.02)


@pytest.mark.parametrize(("control", "left_at"), [("throttle", 1), ("rudder", 0)])
def test_when_its_board_is_lost_a_lever_holds_and_a_stick_centres(control, left_at):
    desk = Desk(f"control: {control}, kind: potentiometer, pin: A0")
    desk.board.set_volts(14, 5)
    assert desk.watch()[-1] == 1
    desk.board.port.stall(2)
    assert desk.watch(1)[-1] == left_at
    assert desk.watch(1.5)[-1] == 1


def test_the_bindings_file_gives_an_input_another_job(write):
    path = write("panel: {rocket: {switch: IT}}")
    for control, position in ("rocket", True), ("flaps", False):
        desk = Desk("control: flaps, kind: switch, pin: 2", path, control)
        desk.board.ground(2)
        assert desk.watch()[-1] == position


def test_two_buttons_with_no_control_of_their_own_can_be_a_rudder(write):
    path = write("panel: {rudder: {buttons: [it, Right]}}")
    desk = Desk("kind: button, pin: 2", path, "rudder", others="Right: {kind: button, pin: 3}")
    desk.board.ground(3)
    assert desk.watch(1.5)[-1] == 1


def test_a_binding_that_does_not_fit_this_panel_is_a_notice_and_the_input_keeps_its_job(
    write, caplog
):
    path = write("panel:\n  throttle: {axis: it}\n  rocket: {button: fire}")
    desk = Desk("control: flaps, kind: switch, pin: 2", path)
    desk.board.ground(2)
    assert desk.watch()[-1]
    assert "yaml:2: panel.throttle: in this panel, 'it' is a switch" in caplog.text
    assert "yaml:3: panel.rocket: in this panel, there is no input 'fire'" in caplog.text
