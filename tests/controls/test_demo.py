import pytest

from cockpit.controls import demo
from cockpit.controls.demo import DemoPilot
from flight import MODELS, STEP_S, Settings, Simulator
from flight.units import shortest_turn_deg


@pytest.mark.parametrize("model_name", MODELS)
def test_the_demo_flies_a_circuit_and_stops_on_the_runway(model_name):
    settings = Settings(model_name)
    model, pilot = Simulator(settings), DemoPilot(settings)
    turned_deg, highest_ft = 0.0, 0.0
    for _ in range(round(6 * 60 / STEP_S)):
        before = model.readings
        now = model.step(pilot.controls(before))
        turned_deg += shortest_turn_deg(now.heading_deg - before.heading_deg)
        highest_ft = max(highest_ft, now.altitude_ft)
        assert not now.crashed
        assert now.on_runway == now.gear_contact
        if pilot.has_finished:
            break
    assert pilot.has_finished
    assert (now.airspeed_mph, now.on_runway) == (0, 1)
    assert turned_deg == pytest.approx(-360, abs=10)
    assert highest_ft > 400


def test_it_gives_up_a_flight_that_goes_nowhere(caplog, monkeypatch):
    monkeypatch.setattr(demo, "GIVE_UP_S", 10)
    caplog.set_level("INFO")
    pilot, stuck = DemoPilot(Settings()), Simulator().readings._replace(on_runway=0)
    for _ in range(round(11 / STEP_S)):
        pilot.controls(stuck)
    assert pilot.has_finished
    assert "beyond its pilot" in caplog.text
