"""The game's own needles. Those for airspeed and climb are also in test_maths.py."""

import pytest

from flight.corncob.geometry import Attitude, Vector
from flight.corncob.motion_1992 import Motion1992
from flight.corncob.panel_1992 import read_panel
from flight.corncob.state import Flight


def flight_at(z=720, **attitude):
    return Flight(Motion1992(Vector(z=z), Attitude(**attitude)))


def test_the_altimeters_hands_at_1250_ft():
    assert read_panel(flight_at(z=720 + 38_125)).altitude == (32768, 16384, 8192)


@pytest.mark.parametrize(
    ("z", "lamps"), [(299_999, (False, False)), (300_000, (True, False)), (600_000, (True, True))]
)
def test_the_height_lamps(z, lamps):
    panel = read_panel(flight_at(z))
    assert (panel.above_10000_ft, panel.above_20000_ft) == lamps


def test_compass_bank_and_pitch_upright_and_inverted():
    upright = read_panel(flight_at(heading=16384, pitch=-2000, roll=-100))
    assert (upright.compass, upright.bank, upright.pitch) == (49152, 65436, 2000)
    assert read_panel(flight_at(pitch=-2000, roll=30000)).pitch == 30768


def test_the_engines_needles_and_the_ball_at_its_stops():
    flight = flight_at()
    flight.gauges.engine_power, flight.gauges.temperature = 32767, 3276
    flight.motion.body_velocity = Vector(1000, 3000, 3000)
    panel = read_panel(flight)
    assert (panel.engine_power, panel.temperature) == (16321, 61228)
    assert (panel.ball_right, panel.ball_down) == (5400, -5400)
