import re

import pygame
import pytest

from cockpit.controls.bindings import BindingsFile
from cockpit.keys import KEY_NAMES
from panels import Mistake


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "this binds nothing"),
        ("keybord: {}", 1, "Did you mean 'keyboard'?"),
        ("keyboard:\n  throtle: {keys: [s, w]}", 2, "Did you mean 'throttle'?"),
        ("keyboard:\n  brakes: {key: spacebar}", 2, "Did you mean 'space'?"),
        ("keyboard:\n  brakes: {key: Esc}", 2, "Escape always quits"),
        ("keyboard:\n  roll: {keys: [a, pgup]}\n  reset: {key: pageup}", 3, "bound to roll"),
        ("keyboard:\n  roll: {key: a}", 2, "Give keys as [less, more]"),
        ("keyboard:\n  roll: {keys: [a]}", 2, "expected two values"),
        ("keyboard:\n  flaps: {keys: [a, b]}", 2, "bind flaps with `key`"),
        ("keyboard:\n  flaps: f", 2, "expected `key: value` pairs"),
        ("joysticks:\n  name: x", 1, "expected a list"),
        ("joysticks:\n- name: x", 2, "`controls` is missing"),
        ("joysticks:\n- controls:\n    roll: {axis: -1}", 3, "must be at least 0"),
        ("joysticks:\n- controls:\n    roll: {axis: 0, toggle: yes}", 3, "only with a key or"),
        ("joysticks:\n- controls:\n    flaps: {button: 0, curve: 1}", 3, "only with an axis"),
        ("joysticks:\n- controls:\n    flaps: {button: 0, axis: 1}", 3, "one thing only"),
        ("joysticks:\n- controls:\n    roll: {axis: 0, curve: 0,5}", 3, "0.5, not 0,5"),
        ("joysticks:\n- controls:\n    roll:\n      curve: 0,5", 4, "has a comma"),
    ],
)
def test_a_mistake_is_given_with_line_and_remedy(write, text, line, words):
    with pytest.raises(Mistake, match=rf"yaml:{line}: .*{re.escape(words)}"):
        BindingsFile(write(text))


@pytest.mark.usefixtures("plug_in")
def test_every_key_name_is_one_that_the_window_reports():
    codes = map(pygame.key.key_code, KEY_NAMES)
    assert tuple(pygame.key.name(code, use_compat=False).lower() for code in codes) == KEY_NAMES
