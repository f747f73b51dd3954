import re

import pygame
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cockpit.controls.binding import OPTIONS
from cockpit.controls.bindings import BindingsFile, saved_path
from cockpit.keys import KEY_NAMES
from flight.controls import TRAVEL
from panels import Mistake
from tests.controls.desk import Desk

ENTRY = "joysticks:\n- controls:\n    "


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("keybord: {}", 1, "Did you mean 'keyboard'?"),
        ("keyboard:\n  throtle: {keys: [s, w]}", 2, "Did you mean 'throttle'?"),
        ("keyboard:\n  brakes: {key: spacebar}", 2, "Did you mean 'space'?"),
        ("keyboard:\n  brakes: {key: Esc}", 2, "Escape is kept"),
        ("keyboard:\n  brakes: {key: ''}", 2, "name of the part is missing"),
        ("keyboard:\n  roll: {keys: [a, pgup]}\n  reset: {key: pageup}", 3, "bound to roll"),
        ("keyboard:\n  roll: {key: a}", 2, "as [less, more]"),
        ("keyboard:\n  roll: {keys: [a]}", 2, "expected two values"),
        ("keyboard:\n  roll: {axis: a}", 2, "a keyboard has only keys"),
        ("keyboard:\n  flaps: f", 2, "expected the likes of {key: b}"),
        ("mouse:\n  roll: {axis: wheel}", 2, "bind 'wheel' with `encoder`"),
        ("mouse:\n  brakes: {button: right}", 2, "takes and leaves the stick"),
        ("joysticks:\n  name: x", 1, "expected a list"),
        ("joysticks:\n- name: x", 2, "`controls` is missing"),
        ("joysticks:\n- usb: 46d-c215\n  controls: {}", 2, "the likes of 046d:c215"),
        ("joysticks: [" + "{controls: {}}, " * 65 + "]", 1, "at most 64"),
        (ENTRY + "roll: [" + "{axis: 0}, " * 17 + "]", 3, "at most 16"),
        (ENTRY + "roll: {axis: -1}", 3, "a whole number from 0"),
        (ENTRY + "roll: {axis: left stick x}", 3, "there is no part"),
        (ENTRY + "roll: {axes: [1, 01]}", 3, "must differ"),
        (ENTRY + "roll: {axis: 0, toggle: yes}", 3, "roll is not a switch"),
        (ENTRY + "roll: {axis: 0, relative: yes}", 3, "for throttle and pitch_trim"),
        (ENTRY + "roll: {axis: 0, range: [1, -1]}", 3, "[low, high]"),
        (ENTRY + "roll: {axis: 0, range: [0, 1], centre: 0}", 3, "between 0 and 1"),
        (ENTRY + "eject: {button: 0, toggle: yes}", 3, "acts once"),
        (ENTRY + "flaps: {button: 0, curve: 1}", 3, "only with `axis` or `axes`"),
        (ENTRY + "flaps: {button: 0, axis: 1}", 3, "bind flaps with one of"),
        (ENTRY + "flaps: {buttons: [0, 1], per_click: 0.1}", 3, "flaps is on or off"),
        (ENTRY + "brakes:\n    - {axis: 0}\n    - {axis: 1, dead_zone: 2}", 5, "at most 0.5"),
        (ENTRY + "roll: {axis: 0, curve: 0,5}", 3, "0.5, not 0,5"),
        (ENTRY + "roll:\n      curve: 0,5", 4, "has a comma"),
        (ENTRY + "roll:\n      axis: 0\n      toggle: true", 5, "not a switch"),
    ],
)
def test_a_mistake_is_given_with_line_and_remedy(write, text, line, words):
    with pytest.raises(Mistake, match=rf"yaml:{line}: .*{re.escape(words)}"):
        BindingsFile(write(text))


@pytest.mark.usefixtures("plug_in")
def test_every_key_name_is_one_that_the_window_reports():
    codes = map(pygame.key.key_code, KEY_NAMES)
    assert tuple(pygame.key.name(code, use_compat=False).lower() for code in codes) == KEY_NAMES


def test_the_saved_file_applies_unless_another_is_named(write):
    saved_path().write_text("keyboard: {rocket: {key: k}}")
    assert BindingsFile().keyboard["rocket"][0].parts == ("k",)
    assert BindingsFile(write("# nothing yet")).keyboard["rocket"][0].parts == ("space",)


parts = st.sampled_from([0, 1, 2, "hat up"])
levels = st.floats(-1, 1)
bindings = st.builds(
    lambda kind, pair, options: {
        kind: [*pair] if kind in ("axes", "buttons") else pair[0],
        **options,
    },
    st.sampled_from(list(OPTIONS)),
    st.tuples(parts, parts),
    st.lists(
        st.tuples(st.sampled_from(["invert", "toggle", "relative"]), st.booleans())
        | st.tuples(st.sampled_from(["dead_zone", "curve", "centre", "per_click"]), levels)
        | st.tuples(st.just("range"), st.lists(levels, min_size=2, max_size=2)),
        max_size=1,
    ).map(dict),
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([*list(TRAVEL)[:8], "hit"]), bindings, st.lists(levels, max_size=4))
def test_any_binding_is_refused_by_line_or_keeps_its_control_in_range(
    plug_in, write, control, binding, moves
):
    path = write(yaml.dump({"joysticks": [{"controls": {control: binding}}]}))
    try:
        desk = Desk(path)
    except Mistake as mistake:
        assert re.match(rf".*yaml:\d+: joysticks.controls.{control}", str(mistake))  # noqa: PT017
        return
    stick = plug_in(hats=1)
    for index, level in enumerate(moves):
        stick.move(index % 3, level)
        stick.hold(index % 3, level > 0)
        assert TRAVEL[control].lowest <= getattr(desk.after(0.05), control) <= 1
    stick.unplug()
