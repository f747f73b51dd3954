"""What holds for every model, as a caller sees it: Controls in, Readings out."""

from itertools import pairwise

import pytest

from flight import MODELS, WORLDS, Aircraft, Controls, Readings, Settings, Simulator, World
from tests.flight.flying import begin, fly, log, press, take_off, until


@pytest.fixture(params=MODELS)
def model(request):
    return request.param


@pytest.mark.parametrize(
    ("start", "altitude_ft", "on_runway"),
    [("runway", 0, 1), ("sky-strip", 2000, 1), ("grass", 0, 0)],
)
def test_it_stays_parked_and_then_takes_off(model, start, altitude_ft, on_runway):
    simulator = begin(model, start)
    now = fly(simulator, 2)
    assert (now.airspeed_mph, now.heading_deg, now.load_g) == pytest.approx((0, 0, 1))
    assert now.altitude_ft == pytest.approx(altitude_ft, abs=1.5)
    assert (now.gear_left, now.gear_right, now.on_runway, now.crashed) == (1, 1, on_runway, 0)
    assert now.gear_left_compression_cm == now.gear_right_compression_cm > 50
    assert take_off(simulator).gear_contact == 0


@pytest.mark.parametrize("world", WORLDS)
def test_an_air_start_is_in_trimmed_level_flight(model, world):
    simulator = begin(model, world=world, heading_deg=90, altitude_ft=4000, beginner=False)
    first, last = simulator.readings, fly(simulator, 10)
    assert (first.heading_deg, first.altitude_ft) == pytest.approx((90, 4000))
    assert last.altitude_ft == pytest.approx(4000, abs=40 if model == "corncob-1992" else 3)
    assert last.airspeed_mph == pytest.approx(first.airspeed_mph, rel=0.03)


def test_an_approach_leads_to_the_runway_hands_off(model):
    simulator = begin(model, "approach")
    until(simulator, lambda now: now.altitude_ft < 1, limit_s=90)
    assert -1500 < simulator.readings.north_m < -1000
    until(simulator, lambda now: now.airspeed_mph == 0, throttle=0, brakes=True)
    assert (simulator.readings.on_runway, simulator.readings.crashed) == (1, 0)


@pytest.mark.parametrize(
    ("control", "readings"),
    [
        ("roll", ["roll_deg", "turn_rate_dps"]),
        ("pitch", ["pitch_deg", "angle_of_attack_deg", "load_g", "vertical_speed_mps"]),
        ("pitch_trim", ["pitch_deg", "pitch_trim_pct"]),
        ("rudder", ["heading_deg", "turn_rate_dps"]),
    ],
)
def test_controls_and_readings_have_a_pilots_signs(model, control, readings):
    less, more = (fly(begin(model, heading_deg=90), 0.7, **{control: push}) for push in (-0.3, 0.3))
    for reading in readings:
        assert more.get(reading) > less.get(reading), reading


def test_right_rudder_sends_the_ball_left(model):
    assert fly(begin(model), 1, rudder=0.5).slip_deg < -1


def test_the_turn_rate_is_that_of_the_compass(model):
    simulator = begin(model)
    until(simulator, lambda now: now.roll_deg > 12, roll=0.3)
    first, *_, last = turning = log(simulator, 4, roll=0.2 * (model == "arcade"))[300:]
    mean_dps = sum(now.turn_rate_dps for now in turning) / len(turning)
    turned_dps = (last.heading_deg - first.heading_deg) / (4 - 300 / 291.3)
    assert mean_dps == pytest.approx(turned_dps, rel=0.4 if model == "corncob-1992" else 0.02)


def test_metric_readings_agree_with_the_others(model):
    now = fly(begin(model), 1, pitch=0.2)
    assert now.airspeed_kmh == pytest.approx(1.852 * now.airspeed_kt, rel=1e-5)
    assert now.ground_speed_kmh == pytest.approx(1.852 * now.ground_speed_kt, rel=1e-5)
    assert now.altitude_ft == pytest.approx(3.28084 * now.altitude_m)
    assert now.vertical_speed_fpm == pytest.approx(196.85 * now.vertical_speed_mps, rel=1e-5)


def test_ground_speed_is_the_true_one(model):
    simulator = begin(model)
    first, last = simulator.readings, fly(simulator, 3.6)
    assert last.north_m - first.north_m == pytest.approx(last.ground_speed_kmh, rel=0.01)


def test_readings_move_in_every_step_and_not_in_jumps(model):
    altitudes_ft = [now.altitude_ft for now in log(begin(model, "approach"), 1)]
    falls_ft = [earlier - later for earlier, later in pairwise(altitudes_ft)]
    assert 0 < max(falls_ft) < 1.5 * min(falls_ft)


def test_a_dive_into_the_ground_is_a_crash_until_reset(model):
    simulator = begin(model, altitude_ft=500)
    first = simulator.readings
    wreck = fly(simulator, 10, pitch=-0.5, throttle=1, flaps=True)
    assert (wreck.crashed, wreck.damaged, wreck.altitude_ft) == (1, 1, 0)
    assert simulator.step(Controls(reset=True)) == first


def test_relocating_from_an_approach_leaves_the_flaps_and_trim_behind(model):
    simulator = begin(model, "approach")
    fly(simulator, 2)
    press(simulator, "relocate")
    assert fly(simulator, 10).altitude_ft > 500


def test_a_pause_loses_nothing_of_the_flight(model):
    paused, unbroken = begin(model), begin(model)
    before = fly(paused, 0.5, roll=0.2)
    assert fly(paused, 1, roll=-1, pause=True) == before._replace(paused=1)
    fly(unbroken, 0.5, roll=0.2)
    assert fly(paused, 0.5) == fly(unbroken, 0.5)


def test_time_advance_flies_the_same_flight_ten_times_as_fast(model):
    quick = log(begin(model), 0.343, pitch=0.1, time_advance=True)
    normal = log(begin(model), 3.433, pitch=0.1)
    assert (len(quick), len(normal)) == (100, 1000)
    assert quick[-1] == normal[-1]._replace(time_advance_on=1)


def test_buttons_step_through_every_choice_and_back_to_the_users_own():
    news = []
    simulator = begin(world=World("Mars", gravity=-18), tell=news.append)
    press(simulator, "next_world", times=5)
    press(simulator, "next_aircraft")
    press(simulator, "next_model", times=2)
    press(simulator, "next_start")
    assert news == [
        *(f"World: {name}" for name in ("earth", "quari", "thin", "ice", "Mars")),
        *("Aircraft: spare", "Model: corncob-1992", "Model: arcade", "Start: approach"),
    ]
    assert simulator.readings.airspeed_mph == pytest.approx(90, abs=1)


def test_mode_and_invulnerability_change_in_flight():
    simulator = begin()
    north_m = fly(simulator, 1).north_m
    press(simulator, "switch_mode")
    press(simulator, "switch_invulnerable")
    assert press(simulator, "hit", times=5).damaged == 0
    assert simulator.readings.north_m > north_m
    assert not simulator.model.state.settings.beginner


@pytest.mark.parametrize(
    "make",
    [
        lambda: World(gravity=48),
        lambda: Aircraft(speed_factor=3),
        lambda: Settings(world="ice"),
        lambda: Simulator(Settings(model="cessna")),
    ],
)
def test_the_library_refuses_settings_that_it_cannot_fly(make):
    with pytest.raises(ValueError, match="must be"):
        make()


def test_angles_glide_the_short_way_and_flags_change_at_once():
    before = Readings(heading_deg=359, roll_deg=-179, gear_contact=1)
    between = before.towards(Readings(heading_deg=3, roll_deg=177, gear_contact=0), 0.5)
    assert (between.heading_deg, between.roll_deg, between.gear_contact) == (1, 179, 0)
    assert between.get("airspeed_mph") is None


def test_the_harder_the_brakes_are_pressed_the_sooner_it_slows(model):
    def speed_mph(brakes):
        simulator = begin(model, "runway")
        until(simulator, lambda now: now.airspeed_mph > 100, throttle=1)
        return fly(simulator, 3, throttle=0.3, brakes=brakes).airspeed_mph

    assert speed_mph(1) + 3 < speed_mph(0.5) < speed_mph(0) - 3
