"""`cockpit check`: no mistake hides another, and none is made up."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cockpit.link.layout import checked_panel
from panels import Mistake
from tests.panels.large import large_panel

SOUND = """\
name: Test
boards:
  main: {type: uno}
instruments:
  airspeed:
    reading: airspeed_mph
    colour: red
    dial: {0: 0, 400: 300}
    unit: MPH
    arcs: {green: [100, 400]}
    output: {kind: x27, pins: [4, 5, 6, 7]}
  power:
    reading: engine_power_pct
    dial: {0: 0, 100: 170}
    output:
      kind: servo
      pin: 8
      pulse_us: [900, 2100]
  heat:
    reading: temperature_pct
    dial: {0: 0, 100: 90}
    output: {kind: meter, pin: 3}
  gear:
    reading: gear_contact
    label: GEAR
    output: {kind: lamp, pin: 12}
inputs:
  flaps: {control: flaps, kind: switch, pin: 2}
  lever: {control: throttle, kind: potentiometer, pin: A0}
"""
# What is typed for what, the line that is blamed, and the words. No two are on one line.
SLIPS = [
    ("name: Test", "nmae: Test", 1, "Did you mean 'name'?"),
    ("airspeed_mph", "wind", 6, "there is no reading 'wind'"),
    ("colour: red", "color: red", 7, "Did you mean 'colour'?"),
    ("400: 300", "400: 330", 11, "needs 330°, and the motor has 315°"),
    ("unit: MPH", "unit: #1", 9, "starts a comment"),
    ("reading: engine", "readng: engine", 13, "Did you mean 'reading'?"),
    ("100: 170", "100: 170,5", 14, "not 0,5"),
    ("pin: 8", "pin: 7", 17, "already used by 'airspeed'. Pin"),
    ("900, 2100", "90, 2100", 18, "at least 500"),
    ("temperature_pct", "temperatur_pct", 20, "Did you mean 'temperature_pct'?"),
    ("pin: 3", "pin: 9", 22, "'airspeed' needs its timer. Pin"),
    ("label: GEAR", "reading: stalled", 25, "written twice, first on line 24"),
    ("pin: 12", "pin: 1", 26, "carries the USB link. Pin"),
    ("control: flaps", "control: flap", 28, "Did you mean 'flaps'?"),
    ("pin: A0", "pin: 11", 29, "can read a potentiometer. Pin A"),
]


def mistakes_in(path):
    with pytest.raises(Mistake) as raised:
        checked_panel(path)
    found = [re.fullmatch(r".*?:(\d+): (.*)", line) for line in str(raised.value).splitlines()]
    return [(int(match[1]), match[2]) for match in found]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.just(SLIPS) | st.lists(st.sampled_from(SLIPS), min_size=1, unique=True))
def test_any_mistakes_together_are_each_given_once(write, slips):
    text = SOUND
    for right, wrong, _, _ in slips:
        text = text.replace(right, wrong)
    expected = sorted((line, words) for _, _, line, words in slips)
    found = mistakes_in(write(text))
    assert [line for line, _ in found] == [line for line, _ in expected]
    assert all(words in message for (_, message), (_, words) in zip(found, expected, strict=True))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("type: uno", "type: due"),
        ("type: uno", "tpye: uno"),
        ("boards:", "bords:"),
        ("dial: {0: 0, 400: 300}", "dail: {0: 0, 400: 300}"),
        ("400: 300", "400: far"),
        ("{0: 0, 400: 300}", "{0: 0, 200: 50, 400: far}"),
        ("{0: 0, 100: 90}", "{0: 0, 100: 90,0}"),
        ("[4, 5, 6, 7]", "[4, 5, 6, seven]"),
        ("100: 90", "100:90"),
        ("100: 90", "10,000: 90"),
        ("{type: uno}", "uno"),
        ("{type: uno}", "{}"),
        (
            "400: 300}\n    unit: MPH\n    arcs: {green: [100, 400]}\n    output: {",
            "400: 330}\n    output: {travel: 340, ",
        ),
        ("kind: servo", "kind: server"),
        ("    reading: gear_contact\n", ""),
    ],
)
def test_what_only_follows_from_a_mistake_is_not_given(write, right, wrong):
    assert len(mistakes_in(write(SOUND.replace(right, wrong)))) == 1


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (["uno}", "unoo}", "pin: 12", "pin: 3"], ["type of board", "already used by 'heat'"]),
        (["uno}", "due}", "pin: 12", "pin: 12, board: mian"], ["'due'", "Did you mean 'main'?"]),
        (["6, 7]", "6]", "pin: 12", "pin: 4"], ["give 4 pins", "by 'airspeed'. Pin 7 is free"]),
        (["400: 300", "400: 330", "x27", "x27, speed: 9"], ["Did you mean 'speed_dps'?", "330°"]),
        (["6, 7]", "6, 6]", "gear_contact", "gear"], ["given twice", "'gear_contact' or 'gear_l"]),
    ],
)
def test_one_mistake_does_not_hide_its_neighbour(write, changes, words):
    text = SOUND
    for right, wrong in zip(changes[::2], changes[1::2], strict=True):
        text = text.replace(right, wrong)
    found = mistakes_in(write(text))
    assert all(some in message for some, (_, message) in zip(words, found, strict=True))


def test_what_is_allowed_but_odd_gets_a_caution(run, write):
    odd = SOUND.replace("100: 170", "100: 270").replace("{0: 0, 100: 90}", "{200: 0, 300: 90}")
    status, said = run("check", write(odd).with_suffix(""))
    assert status == 0
    assert "file.yaml:14: instruments.power.dial: the dial needs 270°" in said
    assert "file.yaml:19: instruments.heat: temperature_pct stays from 0 to 100" in said
    assert "Caution" not in run("check", write(SOUND))[1]


def test_each_unknown_key_of_one_mapping_is_given(write):
    path = write(SOUND.replace("pin: 12}", "pin: 12, bord: main, colour: red}"))
    assert [words.split("'")[1] for _, words in mistakes_in(path)] == ["bord", "colour"]


def test_a_board_that_is_too_full_is_told_of_beside_other_mistakes(write):
    servos = "".join(
        f" s{pin}: {{reading: load_g, dial: {{0: 0, 1: 9}}, output: {{kind: servo, pin: {pin}}}}}\n"
        for pin in [0, *range(22, 35)]
    ).replace("load_g", "lod_g", 1)
    found = mistakes_in(write(f"boards: {{main: {{type: mega}}}}\ninstruments:\n{servos}"))
    assert [line for line, _ in found] == [3, 3, 15, 16]
    assert "at most 12 servos. Move this one" in found[-1][1]


def test_a_panel_that_is_too_big_for_its_link(write):
    chain = "{{reading: load_g, digits: 8, output: {{kind: max7219, pins: {}, chip: 3}}}}"
    lamps = "{{reading: stalled, output: {{kind: 74hc595, pins: {}, bit: 63}}}}"
    parts = [chain] * 5 + [lamps]
    lines = [
        f"p{n}: {part.format([3 * n + 22, 3 * n + 23, 3 * n + 24])}" for n, part in enumerate(parts)
    ]
    text = f"boards: {{main: {{type: mega}}}}\ninstruments: {{{', '.join(lines)}}}"
    [(_, words)] = mistakes_in(write(text))
    assert "p5.output: the link to the board is full" in words


def test_a_flood_of_mistakes_is_cut_short(write):
    with pytest.raises(Mistake, match=r"These are the first 500 mistakes\.$") as raised:
        checked_panel(write("".join(f"key{n}: 1\n" for n in range(5000))))
    assert len(str(raised.value).splitlines()) == 501


@pytest.mark.parametrize(("board_type", "pin", "free"), [("mega", 45, 3), ("uno", 9, 3)])
@pytest.mark.parametrize(
    "command", ["check", "fly --headless --port COM3 --panel", "test --port COM3"]
)
def test_a_meter_on_a_servos_timer_is_refused_before_a_port_opens(
    run, write, usb, command, board_type, pin, free
):
    usb.plug(usb.board("main", board_type), "COM3", "1-1")
    path = write(f"""
boards: {{main: {{type: {board_type}}}}}
instruments:
  power: {{reading: engine_power_pct, dial: {{0: 0, 100: 90}}, output: {{kind: servo, pin: 2}}}}
  heat: {{reading: temperature_pct, dial: {{0: 0, 100: 90}}, output: {{kind: meter, pin: {pin}}}}}
""")
    status, said = run(*command.split(), path)
    assert (status, usb.opened) == (2, [])
    assert f"{path}:5: instruments.heat.output.pin: pin {pin} has no PWM" in said
    assert f"Pin {free} is free." in said


def test_a_sound_panel_is_summed_up(run, write):
    status, said = run("check", write(large_panel(boards=16, instruments=200)))
    assert (status, len(said.splitlines())) == (0, 17)
    assert "no mistakes: 200 instruments, 0 inputs, 16 boards." in said
    assert (
        "Board main (Uno) uses 4 pins, 74 of 570 bytes, 6% of its processor (the limit is 66%)"
        in run("check")[1]
    )
