"""The guided set-up, from what the pilot moves to what then flies."""

import pytest

from cockpit.controls.bindings import saved_path
from flight import Controls
from panels import Mistake
from tests.controls.desk import Desk
from tests.controls.rehearsal import Rehearsal
from tests.virtual_stick import PAD, PEDALS, STICK, THROTTLE


def saved():
    return saved_path().read_text()


def test_three_unknown_devices_are_set_up_in_under_a_minute_and_then_fly(plug_in):
    stick = plug_in("Acme Yoke", axes=5, hats=1, usb="1234:0001", rest=(1, 0, 0, 0.1, 0))
    quadrant = plug_in("Acme Quadrant", axes=3, usb="1234:0002", rest=(0.3, -0.6, 1))
    pedals = plug_in("Acme Pedals", axes=4, buttons=0, rest=(-1, 0, -1, 0))
    quadrant.hold(7)

    person = Rehearsal(meanwhile=lambda dice: stick.move(1, dice.uniform(-1, 1)))
    person.read("fully right").swing(stick, 3, -0.7, rest=0.1, also=[4])
    person.read("fully left").swing(stick, 3, 0.9, rest=0.1)
    person.read("fully back").swing(stick, 4, 1)
    person.read("fully forward").swing(stick, 4, -1)
    person.read("right rudder").swing(pedals, 1, 1)
    person.read("left rudder").swing(pedals, 1, -1)
    person.read("throttle fully forward").move(quadrant, -0.6, 0.8, 1).key()
    person.read("fully back").move(quadrant, 0.8, -0.6, 1).key()
    person.read("toe brake").swing(pedals, 0, 1, rest=-1)
    person.read("other toe").swing(pedals, 2, 1, rest=-1)
    person.read("flaps").tap(quadrant, 2)
    person.read("nose-up trim").point(stick, "down")
    person.read("nose down").point(stick, "up")
    person.read("Saved")
    assert person.elapsed_s < 45
    assert "roll: {axis: 3, invert: true, curve: 0.5, range: [-0.7, 0.9], centre: 0.1}" in saved()

    desk = Desk()
    assert desk.after() == Controls()
    for device, axis, level in (stick, 3, -0.7), (stick, 4, -1), (pedals, 1, 1), (pedals, 2, 1):
        device.move(axis, level)
    quadrant.move(1, 0.8)
    quadrant.hold(2)
    stick.point_hat("down")
    assert desk.after(1) == pytest.approx(Controls(1, -1, 1, 1, 0.4, True, 1), abs=0.005)


def test_case_6_held_buttons_and_a_resting_axis_are_not_learnt(plug_in):
    box = plug_in("Box", buttons=35, rest=[-1])
    box.hold(12)
    box.hold(30)
    person = Rehearsal(["eject"])
    person.read("eject").tap(box, 5)
    person.read("Saved eject")
    assert saved().endswith("    controls:\n      eject: {button: 5}\n")


def wild(box, dice):
    box.move(0, dice.uniform(-1, 1))


def spiky(box, dice):
    box.move(0, 1 if dice.random() < 0.01 else 0.1)


def chattering(box, dice):
    box.hold(3, dice.random() < 0.5)


@pytest.mark.parametrize("fault", [wild, spiky, chattering])
def test_noise_is_never_learnt(plug_in, fault):
    box = plug_in("Box")
    person = Rehearsal(["roll", "throttle", "rocket"], meanwhile=lambda dice: fault(box, dice))
    person.read("fully right").wait(3)
    assert ("never rest" in "".join(person.bench.heading())) == (fault is not spiky)
    person.read("fully right").key()
    person.read("throttle").key().key()
    person.read("rocket").wait(3)
    person.key().read("Nothing was learnt")
    assert not saved_path().exists()


def test_a_levers_first_report_is_no_movement(plug_in):
    stick = plug_in("Box")
    person = Rehearsal(["roll"])
    person.read("fully right")
    stick.move(3, 1)
    person.wait(2)
    person.read("fully right").swing(stick, 0, 1)
    person.read("fully left").swing(stick, 0, -1)
    person.read("Saved")
    assert "roll: {axis: 0, curve: 0.5}" in saved()


def test_a_throttle_that_is_forward_already_and_has_not_reported_is_learnt(plug_in):
    box = plug_in("Box")
    person = Rehearsal(["throttle"])
    person.read("fully forward").key()
    person.read("fully back").move(box, -1, 1, 2).key().read("Saved")
    desk = Desk()
    assert desk.after().throttle == 0
    box.move(2, -1)
    assert desk.after().throttle == 1


def test_a_jittery_stick_gets_a_dead_zone_that_holds_it_still(plug_in):
    stick, level = plug_in("Box"), 0
    person = Rehearsal(
        ["roll"], meanwhile=lambda dice: stick.move(0, level + dice.uniform(-0.05, 0.05))
    )
    for prompt, peak in ("fully right", 0.9), ("fully left", -0.9):
        person.read(prompt)
        level = peak
        person.wait(0.5)
        level = 0
    person.read("Saved")
    desk = Desk()
    for level in -0.05, 0.05:
        stick.move(0, level)
        assert desk.after().roll == 0


def test_a_pad_gets_triggers_as_a_rudder_and_a_stick_that_winds_the_throttle(plug_in):
    pad = plug_in(**PAD)
    person = Rehearsal(["rudder", "throttle"])
    person.read("right rudder").swing(pad, 5, 1, rest=-1)
    person.read("left rudder").swing(pad, 4, 1, rest=-1)
    person.read("fully forward").move(pad, 0, -1, 3).key()
    person.read("fully back").move(pad, -1, 1, 3).key().read("Saved")
    assert "rudder: {axes: [left trigger, right trigger]," in saved()
    assert "throttle: {axis: right y, invert: true, dead_zone: 0.25, relative: true}" in saved()
    assert "preset: true" in saved()


@pytest.mark.parametrize(
    ("before", "after", "binding"),
    [
        ([], [4], "{switch: 4}"),
        ([4], [], "{switch: 4, invert: true}"),
        ([4], [5], "{buttons: [4, 5]}"),
    ],
)
def test_a_switch_that_stays_is_learnt_as_one(plug_in, before, after, binding):
    box = plug_in("Box")
    for button in before:
        box.hold(button)
    person = Rehearsal(["flaps"]).read("flaps")
    for button in 4, 5:
        box.hold(button, button in after)
    person.read("Saved")
    assert f"flaps: {binding}" in saved()
    assert Desk().after().flaps


def test_a_trim_wheel_is_learnt_whether_it_is_an_axis_or_pulses_two_buttons(plug_in):
    box = plug_in("Box")
    person = Rehearsal(["pitch_trim"])
    person.read("trim").tap(box, 1, times=5)
    person.read("nose down").tap(box, 2, times=5)
    person.read("Saved")
    assert "pitch_trim: {buttons: [2, 1], per_click: 0.02}" in saved()

    person = Rehearsal(["pitch_trim"])
    person.read("trim").move(box, 0, 1, 2).key()
    person.read("nose down").move(box, 1, -1, 2).key().read("Saved")
    assert "pitch_trim: {axis: 2}" in saved()


def test_a_slip_is_asked_again_and_backspace_goes_back(plug_in):
    box = plug_in("Box")
    person = Rehearsal(["roll", "rocket"])
    person.read("fully right").swing(box, 1, 1)
    person.read("fully left").key("BACKSPACE")
    person.read("fully right").swing(box, 0, 1)
    person.read("fully left").swing(box, 0, 1)
    person.read("not the opposite").swing(box, 0, -1)
    person.read("rocket").key("BACKSPACE")
    person.read("fully right").swing(box, 0, -1)
    person.read("fully left").swing(box, 0, 1)
    person.read("rocket").key().read("Saved roll to")
    assert "roll: {axis: 0, invert: true" in saved()


def test_a_hand_that_lets_go_late_and_sweeps_both_ways_at_once_is_understood(plug_in):
    box = plug_in("Box", rest=[0.8])
    person = Rehearsal(["roll"]).move(box, 0.8, 0, 0)
    person.read("fully right").move(box, 0, 0.9, 0).move(box, 0.9, -1, 0).move(box, -1, 0, 0)
    person.read("fully left").swing(box, 0, -1)
    person.read("Saved")
    assert "roll: {axis: 0, curve: 0.5, range: [-1.0, 0.8" in saved()


def test_escape_saves_nothing(plug_in):
    box = plug_in("Box")
    person = Rehearsal(["rocket", "jump"])
    person.read("rocket").tap(box, 1)
    person.read("jump").key("ESCAPE").read("nothing was saved")
    assert not saved_path().exists()


def test_what_was_learnt_outlasts_a_bumped_cable(plug_in):
    box = plug_in("Box")
    person = Rehearsal(["rocket", "jump"])
    person.read("rocket").tap(box, 1)
    person.read("jump")
    box.unplug()
    box = plug_in("Box")
    person.read("jump").tap(box, 2)
    person.read("Saved rocket, jump")
    assert saved().count("name: Box") == 1


def test_a_preset_keeps_all_that_was_not_learnt_and_still_yields_to_better_devices(plug_in):
    stick = plug_in(**STICK)
    person = Rehearsal(["eject"])
    person.read("eject").tap(stick, 2)
    person.read("eject has taken button 2 from rocket")
    throttle, pedals, desk = plug_in(**THROTTLE), plug_in(**PEDALS), Desk()
    stick.move(0, -1)
    stick.hold(2)
    throttle.move(2, -1)
    pedals.move(2, -1)
    assert desk.after() == Controls(roll=-1, rudder=-1, throttle=1, eject=True)


def test_a_toe_that_presses_along_is_not_taken_for_the_rudder(plug_in):
    pedals = plug_in(**PEDALS)
    person = Rehearsal(["rudder"])
    for prompt, toe, side in ("right rudder", 0, 1), ("left rudder", 1, -1):
        person.read(prompt)
        for share in 1, 0:
            pedals.move(2, side * share)
            pedals.move(toe, 1 - 1.8 * share)
            person.wait(0.5)
    person.read("Saved")
    assert "rudder: {axis: 2, curve: 0.5}" in saved()


def test_half_a_swing_is_asked_for_once_more(plug_in):
    box = plug_in("Box")
    person = Rehearsal(["roll"])
    for prompt in "fully right", "once more":
        person.read(prompt).swing(box, 0, 1)
        person.read("fully left").swing(box, 0, -0.45)
    person.read("Saved")
    assert "range: [-0.45, 1.0]" in saved()


OWN = """\
# My cockpit
Keyboard:
  rocket: {key: k}  # by my thumb
JOYSTICKS:
  # In the cupboard
  - name: Yoke
    controls:
      rudder: {axis: 2}
  - name: t.16000m
    Controls:
      roll: {axis: 0, curve: 0.20}  # just right
      Rudder: {axis: 2}  # the twist grip
"""


def learn_rudder(pedals, path):
    person = Rehearsal(["rudder"], path)
    person.read("right rudder").swing(pedals, 2, 1)
    person.read("left rudder").swing(pedals, 2, -1)
    return person


@pytest.mark.parametrize("saved_as", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_all_else_in_the_users_file_survives(plug_in, write, saved_as):
    plug_in(**STICK)
    path = write(saved_as(OWN))
    learn_rudder(plug_in(**PEDALS), path).read("Saved")
    kept, added = path.read_text().split("  - name: T-Rudder\n")
    assert kept.replace(" ", "") == OWN.replace("Rudder: {axis: 2}", "Rudder: []").replace(" ", "")
    assert "rudder: {axis: 2, curve: 0.5}" in added


def test_an_entry_that_shares_its_bindings_is_changed_alone(plug_in, write):
    path = write(
        OWN.replace("Controls:", "Controls: &shared") + "  - {name: T-Rudder, controls: *shared}\n"
    )
    learn_rudder(plug_in(**PEDALS), path).read("Saved")
    assert path.read_text().count("curve: 0.5") == 1


def test_a_file_that_is_broken_or_changed_meanwhile_is_never_overwritten(plug_in, write):
    path = write(OWN)
    person = learn_rudder(plug_in(**PEDALS), path)
    path.write_text(OWN + "# more\n")
    with pytest.raises(Mistake, match="changed meanwhile"):
        person.wait(1)
    assert path.read_text().endswith("# more\n")
    assert "T-Rudder" in path.with_suffix(".unsaved.yaml").read_text()
    path.write_text(broken := OWN.replace("curve", "curv"))
    with pytest.raises(Mistake, match=r"yaml:11: .*Did you mean 'curve'"):
        Rehearsal(path=path)
    assert path.read_text() == broken


def test_case_2_twins_each_get_an_entry(plug_in):
    right, left = plug_in(**STICK), plug_in(**STICK)
    person = Rehearsal(["throttle"])
    person.read("its twin").tap(right, 7)
    person.read("fully forward").move(left, 1, -1, 3).key()
    person.read("fully back").move(left, -1, 1, 3).key().read("Saved")
    desk = Desk()
    desk.press(right, 7)
    for twin, level in (right, -1), (left, 0.5):
        twin.move(0, level)
        twin.move(3, level)
    assert desk.after() == pytest.approx(Controls(roll=-1, throttle=0.25), abs=0.01)


def test_home_made_devices_with_one_name_are_told_apart_by_their_parts(plug_in):
    box = {"name": "Arduino: #1", "axes": 0, "usb": "2341:8036"}
    first = plug_in(**box, buttons=8)
    person = Rehearsal(["rocket"])
    person.read("rocket").tap(first, 1)
    person.read("Saved")
    first.unplug()
    second, desk = plug_in(**box, buttons=16), Desk()
    second.hold(1)
    assert not desk.after().rocket
    plug_in(**box, buttons=8).hold(1)
    assert desk.after().rocket
