import re
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from panels import Mistake, load_panel, shipped_panels

CLEAN = """\
name: Test
boards:
  main: {type: uno}
instruments:
  airspeed:
    reading: airspeed_mph
    dial: {0: 0, 100: 50, 1000: 170}
    output: {kind: servo, pin: 9}
  gear:
    reading: gear_contact
    output: {kind: lamp, pin: 12}
"""


@pytest.mark.parametrize("name", shipped_panels())
def test_shipped_panels_load_by_name(name):
    assert load_panel(name).name.lower() == name


def test_the_starter_panel_is_three_servos_and_a_lamp_on_an_uno():
    panel = load_panel("starter")
    outputs = panel.parts_on("main")
    assert panel.boards["main"].type == "uno"
    assert {output.display.reading: output.part.kind for output in outputs} == {
        "engine_power_pct": "servo",
        "temperature_pct": "servo",
        "airspeed_mph": "servo",
        "gear_contact": "lamp",
    }


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name", "\ufeffname"),
        ("\n", "\r\n"),
        (" ", "\N{NO-BREAK SPACE}"),
        ("\n", "  \n\n"),
        ("reading: airspeed_mph", "Reading: AIRSPEED_MPH"),
        ("kind: servo", "KIND: Servo"),
        ("uno", "UNO"),
        ("pin: 9", "pin: d9"),
        ("pin: 9", "pin: ~9"),
        ("pin: 12", "pin: 012"),
        ("1000", "1e3"),
        ("{0: 0, 100: 50, 1000: 170}", "{1000: 170, 0: 0, '100': 50.0}"),
        ("    reading: gear_contact", "    label:\n    reading: gear_contact"),
        ("{kind: lamp, pin: 12}", "{<<: {kind: lamp, pin: 3}, pin: 12}"),
    ],
)
def test_other_ways_to_type_the_same_panel(write, old, new):
    assert load_panel(write(CLEAN.replace(old, new), "typed.yaml")) == load_panel(write(CLEAN))


@pytest.mark.parametrize("name", ["on", "1992", "Höhe"])
def test_any_name_stays_as_typed(write, name):
    assert name in load_panel(write(CLEAN.replace("gear:", f"{name}:"))).instruments


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("airspeed_mph", "airsped_mph", 6, "Did you mean 'airspeed_mph'?"),
        ("dial:", "dail:", 7, "Did you mean 'dial'?"),
        ("uno", "esp32", 3, "Use one of: uno, nano, mega, leonardo"),
        ("kind: lamp", "kind: laser", 11, "Use one of: servo, x27"),
        ("kind: lamp, ", "", 11, "give a kind and a pin"),
        (", pin: 12", "", 11, "`pin` is missing"),
        ("pin: 12", "pin: 9", 11, "already used by 'airspeed'. Pin 2 is free"),
        ("pin: 12", "pin: 1", 11, "carries the USB link"),
        ("pin: 12", "pin: A6", 11, "the Uno has no pin A6"),
        ("pin: 12", "pin: twelve", 11, "9, D9 or A0"),
        ("pin: 9", "pin: 13", 8, "would drive a servo into its stop"),
        ("pin: 9", "pin: 9, pulse_us: [100, 2000]", 8, "must be at least 500, not 100"),
        ("pin: 9", "pin: 9, pulse_us: [1500]", 8, "expected two values"),
        ("pin: 9", "pin: 9, pulse_us: [1500, 1500]", 8, "must differ"),
        ("pin: 9", "pin: 9, board: mian", 8, "Did you mean 'main'?"),
        ("  main: {type: uno}", "", 8, "this needs a board"),
        ("type: uno}", "type: uno}\n  other: {type: uno}", 9, "say which board"),
        ("100: 50", "100: 200", 7, "turns back between 100 and 1000"),
        ("100: 50", "100: 50,5", 7, "0.5, not 0,5"),
        ("100: 50", "100:50", 7, "in '100:50', put a space after the colon"),
        ("reading: gear", "reading:gear", 10, "put a space after the colon"),
        ("{type: uno}", "uno", 3, "The keys are: type"),
        ("{0: 0, 100: 50, 1000: 170}", "[0, 170]", 7, "as in {0: 0, 100: 170}"),
        ("100: 50", "100: .nan", 7, "expected a number"),
        ("100: 50", "100: 50, 100.0: 60", 7, "written twice"),
        (", 100: 50, 1000: 170", "", 7, "give 2 to 200 marks"),
        ("    dial: {0: 0, 100: 50, 1000: 170}\n", "", 5, "a needle needs a dial"),
        ("gear_contact", "altitude_ft", 9, "a lamp needs `above:` or `below:`"),
        ("  gear:", "  airspeed:", 9, "written twice, first on line 5"),
        ("    reading: gear", "\treading: gear", 10, "Indent with spaces"),
        ("pin: 9}", "pin: 9", 9, "starts on line 8"),
        ("name", "```yaml\nname", 1, "Markdown"),
        (CLEAN, "", 1, "`instruments` is missing"),
        (CLEAN, "- a list", 1, "expected `key: value` pairs"),
    ],
)
def test_a_mistake_is_given_with_file_line_and_remedy(write, old, new, line, words):
    path = write(CLEAN.replace(old, new))
    with pytest.raises(Mistake, match=rf"^{re.escape(str(path))}:{line}: .*{re.escape(words)}"):
        load_panel(path)


def test_several_mistakes_are_given_at_once(write):
    with pytest.raises(Mistake, match=r":3: .*\n.*:10: "):
        load_panel(write(CLEAN.replace("uno", "due").replace("gear_contact", "wheels")))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (CLEAN.encode("utf-16"), "Save the file as UTF-8"),
        (CLEAN.replace("Test", "Höhe").encode("cp1252"), "Save the file as UTF-8"),
        (CLEAN.encode("utf-16-le"), "control characters"),
        ("#" * 300_000, "over the limit of 256 KB"),
        ("- " * 100_000, "nested more than 16 deep"),
        ("[" * 200_000, "nested more than 16 deep|maximum nesting depth"),
        ("name: &loop [*loop]", "nested more than 16 deep"),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
            "over 50,000 values",
        ),
    ],
    ids=["utf-16", "cp1252", "utf-16 unmarked", "huge", "deep", "brackets", "endless", "exploding"],
)
def test_files_that_are_refused_whole(write, content, words):
    with pytest.raises(Mistake, match=words):
        load_panel(write(content))


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([match.span() for match in re.finditer(r"\w+|\{.*\}|\W", CLEAN)]),
    st.text(max_size=4) | st.sampled_from(["[]", "{}", "[[1]]", "~", "*x", "!!set", "1e999", "-1"]),
)
def test_any_slip_of_the_fingers_gives_a_panel_or_a_mistake(write, span, typed):
    with suppress(Mistake):
        assert load_panel(write(CLEAN[: span[0]] + typed + CLEAN[span[1] :])).instruments
