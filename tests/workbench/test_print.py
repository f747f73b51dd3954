"""`cockpit print`, read back as a browser would."""

import cmath
import math
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cockpit.testing import Rig
from cockpit.workbench.printing.kits import KITS
from cockpit.workbench.printing.page import page_of
from panels import load_panel
from panels.kinds import INPUTS, OUTPUTS
from tests.panels.large import large_panel

WIRING_PICTURE = Path(__file__).parents[2] / "docs" / "starter-wiring.svg"
CHAINS = """
boards: {main: {type: nano}}
instruments:
  flaps: {reading: flaps_down, output: {kind: 74hc595, pins: [2, 3, 4], bit: 0}}
  brakes: {reading: brakes_on, output: {kind: 74hc595, pins: [2, 3, 4], bit: 17}}
  height: {reading: altitude_ft, digits: 5, output: {kind: max7219, pins: [5, 6, 7], chip: 1}}
"""


def sources(page, tag, kind):
    return re.findall(f'<{tag} [^>]*class="{kind}".*?</{tag}>', page, re.DOTALL)


def elements(page, tag, kind):
    return [ElementTree.fromstring(source) for source in sources(page, tag, kind)]


def rows(page, kind):
    return [
        tuple(cell.text for cell in row) for one in elements(page, "table", kind) for row in one
    ]


def texts(drawing):
    return [text.text for text in drawing.findall(".//{*}text")]


def tick_angles_deg(face):
    """Of the long ones, clockwise from twelve o'clock."""
    for polygon in face.findall("polygon"):
        corners = [complex(*map(float, xy.split(","))) for xy in polygon.get("points").split()]
        if len(corners) == 4 and abs(corners[1] - corners[2]) > 0.06 * float(face[0].get("r")) * 2:
            yield math.degrees(cmath.phase(1j * sum(corners)))


def test_a_face_is_at_true_size_with_its_marks_where_the_real_needle_points(write):
    path = write("""
boards: {main: {type: uno}}
instruments:
  climb:
    reading: vertical_speed_mps
    size_mm: 57
    dial: {-10: -150, 0: -20, 10: 45}
    output: {kind: x27, pins: [4, 5, 6, 7]}
""")
    [face] = elements(page_of(load_panel(path)), "svg", "face")
    assert (face.get("width"), face.get("viewBox")) == ("57mm", "-28.5 -28.5 57 57")
    numerals = [float(text.replace("−", "-")) for text in texts(face) if text[-1].isdigit()]
    assert numerals == [-10, -5, 0, 5, 10]
    rig = Rig(path)
    for value, mark_deg in zip(numerals, tick_angles_deg(face), strict=True):
        rig.pretend(vertical_speed_mps=value)
        rig.advance(1)
        assert rig.needle("climb") == pytest.approx(mark_deg, abs=0.25)


def test_every_real_needle_has_a_face_and_a_picture_on_the_screen_has_none():
    assert len(sources(page_of(load_panel("sixpack")), "svg", "face")) == 7
    assert len(sources(page_of(load_panel("fighter")), "svg", "face")) == 8


def test_the_starters_pins_parts_and_power():
    page = page_of(load_panel("starter"))
    assert rows(page, "pins")[2:] == [
        ("11", "Hobby servo, signal", "airspeed"),
        ("12", "LED, long leg, through 330 Ω", "gear"),
    ]
    assert {("3", "Hobby servo"), ("1", "5 V supply, 3 A or more")} < {*rows(page, "parts")}
    assert "up to 90 mA from USB" in page


def test_the_manuals_picture_is_the_starters_diagram():
    [diagram] = sources(page_of(load_panel("starter")), "svg", "wiring")
    assert WIRING_PICTURE.read_text().strip() == diagram, "copy it from the page"


def test_chains_are_counted_in_chips(write):
    page = page_of(load_panel(write(CHAINS)))
    parts = {part: count for count, part in rows(page, "parts")}
    assert (parts["74HC595"], parts["LED"], parts["MAX7219 module"]) == ("3", "2", "2")
    assert (None, "On pin 2: chip 2, Q1", "brakes") in rows(page, "pins")


def test_each_pin_of_each_board_is_in_a_diagram_that_fits_a_page(write):
    panel = load_panel(write(large_panel(boards=2, instruments=56)))
    page = page_of(panel)
    diagrams = elements(page, "svg", "wiring")
    pins = [
        wire.pin
        for name in panel.boards
        for one in panel.parts_on(name)
        for wire in one.part.wires()
    ]
    assert [text for one in diagrams for text in texts(one) if text.isdigit()] == pins
    assert sorted(pin for pin, _, _ in rows(page, "pins")) == sorted(pins)
    assert all(float(one.get("height").removesuffix("mm")) < 245 for one in diagrams)
    assert "the chip is rated for 200" in page


def test_every_kind_of_part_has_a_kit():
    assert KITS.keys() == {*OUTPUTS, *INPUTS}


def test_the_page_needs_nothing_else_and_users_text_stays_text(write):
    word = "<script>&"
    page = page_of(
        load_panel(
            write(f"""
name: </title>{word}
boards: {{'{word}': {{type: uno}}}}
instruments:
  '{word}':
    reading: load_g
    unit: '{word}'
    dial: {{0: 0, 1: 90}}
    output: {{kind: servo, pin: 9}}
""")
        )
    )
    assert not re.search(r"<script|href=|src=|url\((?!data:)", page)
    assert word in texts(elements(page, "svg", "face")[0])
    assert word in texts(elements(page, "svg", "wiring")[0])


def test_it_replaces_its_own_page_and_no_other(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("print", "sixpack")[0] == run("print", "-o", "sixpack.html")[0] == 0
    assert "<title>Starter" in Path("sixpack.html").read_text()
    Path("starter.html").write_text("my blog")
    assert (run("print")[0], Path("starter.html").read_text()) == (2, "my blog")
    assert "end the name with .html" in run("print", "-o", "faces.pdf")[1]
