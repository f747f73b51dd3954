"""Mistakes in what is wired to a board, and how lamps and digits show a reading."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cockpit.link.layout import capacity_problems
from flight import Readings
from panels import Instrument, Mistake, load_panel, shipped_panels

NEEDLE = "reading: airspeed_mph, dial: {0: 0, 400: 300}, output: "
COMPASS = "reading: heading_deg, dial: {0: 0, 360: 360}, output: "
ALTIMETER = "reading: altitude_ft, dial: {0: 0, 9000: 3240}, output: "
LAMP = "reading: stalled, output: "
DIGITS = "reading: altitude_ft, digits: 5, output: "
X27 = "kind: x27, pins: [4, 5, 6, 7]"
SERVO = NEEDLE + "{kind: servo, pin: 2}"


@pytest.fixture
def load(write):
    def load_lines(*instruments, inputs=(), board="type: uno"):
        lines = [f"boards: {{main: {{{board}}}}}", "instruments:"]
        lines += [f"  i{number}: {{{text}}}" for number, text in enumerate(instruments)]
        lines += ["inputs:", *(f"  k{number}: {{{text}}}" for number, text in enumerate(inputs))]
        return load_panel(write("\n".join(lines)), capacity_problems)

    return load_lines


@pytest.mark.parametrize(
    ("instruments", "words"),
    [
        ([NEEDLE + "{kind: x27, pins: [4, 5, 6]}"], "give 4 pins, as [contact 1,"),
        ([NEEDLE + "{kind: step_dir, pin: 4}"], "Did you mean 'pins'"),
        ([NEEDLE + "{kind: x27, pins: [4, 5, 6, 4]}"], "pin 4 is given twice"),
        ([NEEDLE + f"{{{X27}, sensor: 13}}"], "short-circuited"),
        ([NEEDLE + f"{{{X27}, travel_deg: 270}}"], "needs 300°, and the motor has 270°"),
        ([NEEDLE + f"{{{X27}, home_deg: -20}}"], "needs 320°"),
        ([NEEDLE + f"{{{X27}, home_deg: 20}}"], "beyond the dial's low end"),
        ([NEEDLE + f"{{{X27}, speed_dps: 5000}}"], "`speed_dps` must be from 4 to 800"),
        ([NEEDLE + f"{{{X27}, acceleration_dps2: 0}}"], "must be more than 0"),
        ([NEEDLE + f"{{{X27}, sensor: 8, travel_deg: 270}}"], "set `travel_deg: 360`"),
        ([COMPASS + f"{{{X27}, sensor: 8, travel_deg: 315}}"], "remove `travel_deg`"),
        ([NEEDLE + "{kind: 28byj48, pins: [4, 5, 6, 7]}"], "no stop of its own"),
        ([NEEDLE + "{kind: X27.168, pins: [4, 5, 6, 7]}"], "Did you mean 'x27'"),
        ([NEEDLE + "{kind: x27, pins: 4,5,6,7}"], "A list goes in [ ]"),
        ([COMPASS + f"{{{X27}}}"], "give it a home sensor"),
        ([ALTIMETER + f"{{{X27}}}"], "give it a home sensor"),
        ([ALTIMETER + f"{{{X27}, sensor: 8, steps_per_turn: 2e5}}"], "1,800,000 steps long"),
        ([ALTIMETER + "{kind: servo, pin: 9}"], "Use a stepper"),
        ([NEEDLE + "{kind: meter, pin: 4}"], "no pin 4 that can drive a meter. Pin 3 is free"),
        ([SERVO, NEEDLE + "{kind: meter, pin: 9}"], "'i0' needs its timer. Pin 3 is free"),
        ([LAMP + "{kind: max7219, pins: [2, 3, 4]}"], "this shows digits"),
        ([DIGITS + "{kind: max7219, pins: [2, 3, 4], last_digit: 4}"], "3 or less"),
        ([DIGITS + "{kind: max7219, pins: [2, 3, 4]}"] * 2, "'i0' has that digit"),
        ([LAMP + "{kind: 74hc595, pins: [2, 3, 4], bit: 1}"] * 2, "'i0' has that bit"),
        ([LAMP + "{kind: 74hc595, pins: [2, 3, 4], bit: 64}"], "must be less than 64"),
        (
            [LAMP + f"{{kind: 74hc595, pins: [2, 3, {n}], bit: {n}}}" for n in (4, 5)],
            "already used",
        ),
        ([SERVO + ", blink: true"], "goes only with a lamp"),
        (["reading: load_g, digits: 2, decimals: 2"], "fewer than the 2 digits"),
        (
            [NEEDLE + f"{{kind: step_dir, pins: [{n}, {n + 1}]}}" for n in (2, 4, 6, 8, 10, 14)],
            "memory is full",
        ),
    ],
)
def test_a_mistake_in_an_output_is_given_on_its_line(load, instruments, words):
    with pytest.raises(Mistake, match=rf"yaml:{2 + len(instruments)}: .*{re.escape(words)}"):
        load(*instruments)


@pytest.mark.parametrize(
    ("input_", "words"),
    [
        ("control: flapz, kind: switch, pin: 3", "Did you mean 'flaps'"),
        ("control: flaps, kind: lever, pin: 3", "Use one of: switch, button"),
        ("control: throttle, kind: switch, pin: 3", "needs a potentiometer or an encoder"),
        ("control: flaps, kind: potentiometer, pin: A0", "needs a switch or a button"),
        ("control: throttle, kind: potentiometer, pin: 3", "Pin A0 is free"),
        ("control: flaps, kind: switch, pin: 2", "already used by 'i0'"),
        ("control: eject, kind: button, pin: 3, toggle: true", "acts once"),
        ("control: rudder, kind: encoder, pins: [3, 4], steps_per_click: 3", "1, 2 or 4"),
    ],
)
def test_a_mistake_in_an_input_is_given_on_its_line(load, input_, words):
    with pytest.raises(Mistake, match=rf"yaml:5: inputs.k0.*{re.escape(words)}"):
        load(SERVO, inputs=[input_])


def test_each_board_has_its_own_pins(load):
    with pytest.raises(Mistake, match="pin 45 has no PWM"):
        load(SERVO, NEEDLE + "{kind: meter, pin: 45}", board="type: mega")
    with pytest.raises(Mistake, match="the Nano has no pin A6 that can drive"):
        load(LAMP + "{kind: lamp, pin: A6}", board="type: nano")
    knob = "control: throttle, kind: potentiometer, pin: A7"
    with pytest.raises(Mistake, match="already used"):  # on a Leonardo, A7 is pin 6
        load(LAMP + "{kind: lamp, pin: 6}", inputs=[knob], board="type: leonardo")
    assert load(NEEDLE + "{kind: meter, pin: 9}", inputs=[knob], board="type: nano").inputs


def test_a_mega_takes_eight_steppers_or_twelve_servos_but_no_more(load):
    steppers = [NEEDLE + f"{{kind: step_dir, pins: [{n}, {n + 1}]}}" for n in range(14, 32, 2)]
    servos = [NEEDLE + f"{{kind: servo, pin: {n}}}" for n in range(40, 53)]
    with pytest.raises(Mistake, match=r"^\S+ instruments.i8.output: .*not fast enough.*board.$"):
        load(*steppers, board="type: mega")
    with pytest.raises(Mistake, match=r"^\S+ instruments.i12.output: .*12 servos.*board.$"):
        load(*servos, board="type: mega")


@pytest.mark.parametrize("name", shipped_panels())
def test_the_shipped_panels_fit_their_boards(name):
    assert list(capacity_problems(load_panel(name))) == []


@pytest.mark.parametrize(
    ("limits", "lit_at"),
    [
        ({"above": 2}, [3, 4, 5]),
        ({"below": 2}, [0, 1]),
        ({"above": 1, "below": 4}, [2, 3]),
        ({"above": 4, "below": 1}, [0, 5]),
    ],
)
def test_a_lamp_is_lit_above_below_between_or_outside(limits, lit_at):
    lamp = Instrument(reading="load_g", **limits)
    assert [load_g for load_g in range(6) if lamp.is_lit(Readings(load_g=load_g), 0)] == lit_at
    assert not lamp.is_lit(Readings(), 0)


def test_north_is_always_zero():
    heading = Instrument(reading="heading_deg", digits=3, leading_zeros=True)
    assert {heading.figure(Readings(heading_deg=deg)) for deg in (359.7, 0.3)} == {"000"}


@given(st.floats(-1e9, 1e9), st.integers(1, 8), st.integers(0, 7), st.booleans())
def test_digits_show_the_value_or_no_number_at_all(value, digits, decimals, leading_zeros):
    decimals %= digits
    readout = Instrument(
        reading="load_g", digits=digits, decimals=decimals, leading_zeros=leading_zeros
    )
    figure = readout.figure(Readings(load_g=value))
    assert len(figure.replace(".", "")) == digits
    if figure[0] in "HL":
        assert figure[0] == "L" if value < 0 else value >= 10 ** (digits - decimals) - 0.5
    else:
        assert float(figure) == pytest.approx(value, abs=0.501 * 10**-decimals)
