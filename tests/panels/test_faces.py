"""Faces, places, and the keys of a panel file that give them."""

import cmath
import math
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cockpit.screen.paint.lettering import lettering
from panels import Instrument, Mistake, Panel, load_panel
from panels.arrangement import arrange, bounds
from panels.dial import Dial
from panels.face import face_of
from panels.legends import numerals_of
from panels.scale import scale_of
from tests.panels.test_dials import dials


def face(**keys):
    instrument = Instrument.model_validate(keys)
    return face_of("CAPTION", instrument, instrument.dial)


def clock_deg(point):
    return math.degrees(cmath.phase(point * 1j))


@given(dials())
def test_every_mark_and_legend_lies_on_the_face(dial):
    drawn = face(reading="altitude_ft", dial=dict(zip(dial.values, dial.angles_deg, strict=True)))
    assert all(abs(point) < 1 for mark in drawn.marks for point in mark.outline)
    assert all(abs(legend.at) + legend.height / 2 < 1 for legend in drawn.legends)


@given(dials())
@example(Dial.of({-2000: 100, 0: 270, 2000: 440}))
@example(Dial.of({0: 0, 300: 90}))
def test_no_two_numerals_touch_once_they_are_set_in_type(dial):
    numerals = numerals_of(scale_of(dial).ticks)
    boxes = [
        lettering(text, 100 * height, (0, 0, 0), 100 * widest).get_rect()
        for text, _, height, widest in numerals
    ]
    for box, numeral in zip(boxes, numerals, strict=True):
        box.height, box.center = 70 * numeral.height, (100 * numeral.at.real, 100 * numeral.at.imag)
    assert not any(one.inflate(-1, -1).colliderect(other) for one, other in combinations(boxes, 2))


def test_a_long_caption_takes_two_lines_and_the_unit_can_be_renamed():
    instrument = Instrument(reading="airspeed_kmh", dial={0: 0, 9: 90}, unit="км/ч")
    legends = face_of("MANIFOLD AIR PRESSURE", instrument, instrument.dial).legends
    assert {"MANIFOLD AIR", "PRESSURE", "км/ч"} <= {legend.text for legend in legends}


def test_an_arc_runs_between_its_values():
    marks = face(reading="airspeed_mph", dial={0: 0, 400: 160}, arcs={"Red": [300, 400]}).marks
    (arc,) = (mark.outline for mark in marks if mark.ink == "red")
    assert (min(map(clock_deg, arc)), max(map(clock_deg, arc))) == pytest.approx((40, 80))


@pytest.mark.parametrize(
    ("turns", "gearings"), [(1, [1]), (10, [0.1, 1]), (100, [0.01, 0.1, 1])], ids=str
)
def test_each_ten_turns_bring_another_hand(turns, gearings):
    altimeter = face(reading="altitude_ft", dial={0: 0, 1000 * turns: 360 * turns})
    assert [hand.gearing for hand in altimeter.hands] == gearings
    assert {legend.text for legend in altimeter.legends} >= {"0", "FEET"}


def test_long_numerals_lose_their_zeros_and_the_face_says_so():
    legends = face(reading="vertical_speed_fpm", dial={-4000: 0, 4000: 300}).legends
    assert {"−4", "0", "4", "× 1000", "FT/MIN"} <= {legend.text for legend in legends}


ITEMS = [
    ("instruments", {"reading": "altitude_ft", "dial": {0: 0, 9: 9}}),
    ("instruments", {"reading": "altitude_ft", "dial": {0: 0, 9: 9}, "size_mm": 50}),
    ("instruments", {"reading": "stalled"}),
    ("instruments", {"reading": "altitude_ft", "digits": 8}),
    ("inputs", {"control": "flaps"}),
]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(ITEMS), min_size=1, max_size=30), st.floats(0.3, 6), st.booleans())
def test_a_panel_lays_itself_out_with_no_overlap(items, aspect, is_first_placed):
    sections = {"instruments": {}, "inputs": {}}
    for index, (section, keys) in enumerate(items):
        place = {"at_mm": [70, -30]} if is_first_placed and index == 0 else {}
        sections[section][f"item{index}"] = {**keys, **place}
    cells = {cell.name: cell for cell in arrange(Panel.model_validate(sections), aspect)}
    assert len(cells) == len(items)
    assert not is_first_placed or cells["item0"].at == 70 - 30j
    for one, other in combinations(cells.values(), 2):
        apart, reach = one.at - other.at, (one.size + other.size) / 2
        assert abs(apart.real) >= reach.real or abs(apart.imag) >= reach.imag


def test_the_layout_follows_the_shape_of_the_space():
    wide, tall = (bounds(arrange(load_panel("sixpack"), aspect))[1] for aspect in (5, 0.5))
    assert wide.real > 3 * wide.imag
    assert tall.real < tall.imag


def test_an_input_with_no_kind_or_pin_needs_no_board(write):
    panel = load_panel(write("inputs: {lever: {control: Flaps}}"))
    assert [name for _, name, _ in panel.on_screen()] == ["lever"]
    assert panel.wired_inputs == {}


def test_a_face_brings_its_reading_and_what_is_hidden_is_left_out():
    shown = {name: item for _, name, item in load_panel("sixpack").on_screen()}
    assert "pitch" not in shown
    assert load_panel("fighter").instruments["attitude"].readings == ("roll_deg", "pitch_deg")


GAUGE = "reading: load_g, dial: {0: 0, 9: 90}"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("instruments: {a: {face: horizon}}", "no face 'horizon'"),
        ("instruments: {a: {face: attitude, reading: load_g}}", "is for roll_deg"),
        (f"instruments: {{a: {{{GAUGE}, arcs: {{red: [5, 12]}}}}}}", "within the face's 0 to 9"),
        (f"instruments: {{a: {{{GAUGE}, arcs: {{red: [[1, 2], [5, 3]]}}}}}}", r"\[low, high\]"),
        (f"instruments: {{a: {{{GAUGE}, arcs: {{pink: [1, 2]}}}}}}", "no colour 'pink'"),
        (f"instruments: {{a: {{{GAUGE}, arcs: {{red: 5}}}}}}", "two values"),
        ("instruments: {a: {reading: stalled, arcs: {red: [0, 1]}}}", "only with a needle"),
        ("instruments: {a: {reading: stalled, at_mm: 5}}", "two values"),
        ("instruments: {a: {reading: stalled, size_mm: 0}}", "at least 5"),
        ("monitor_mm: [300, 200]\ninstruments: {a: {reading: stalled}}", r"to \[300, 200\]"),
        ("inputs: {a: {label: A}}", "give it a `control`"),
        ("inputs: {a: {control: flaps, board: main}}", "with a `kind` and a pin"),
        ("inputs: {a: {control: flaps, pin: 2}}", "give a kind and a pin"),
    ],
)
def test_mistakes_are_explained(write, text, told):
    with pytest.raises(Mistake, match=rf"file.yaml:\d: .*{told}"):
        load_panel(write(text))


def test_a_dial_that_is_alike_on_both_sides_of_zero_is_marked_alike():
    ticks = scale_of(Dial.of({-6000: -170, -1000: -60, 0: 0, 1000: 60, 6000: 170})).ticks
    marks = {(round(clock_deg, 6), numeral.lstrip("-")) for clock_deg, numeral in ticks}
    assert marks == {(-clock_deg, numeral) for clock_deg, numeral in marks}
