"""Leaving the aircraft: ejecting, the parachute, walking, remote control and boarding."""

import math

import pytest

from flight import MODELS, airfield
from flight.units import shortest_turn_deg
from tests.flight.flying import begin, fly, log, press, take_off, until

FT_PER_S_PER_UNIT = 1.8206 / 30.5


@pytest.fixture(params=MODELS)
def model(request):
    return request.param


def fall_speed(simulator):
    """In the game's units."""
    first, last = simulator.readings, fly(simulator, 1)
    return (first.pilot_altitude_ft - last.pilot_altitude_ft) / FT_PER_S_PER_UNIT


def walk_to(simulator, north_m, east_m):
    for _ in range(400):
        now = simulator.readings
        if (
            now.pilot_aboard
            or math.dist((north_m, east_m), (now.pilot_north_m, now.pilot_east_m)) < 3
        ):
            return now
        way_deg = math.degrees(math.atan2(east_m - now.pilot_east_m, north_m - now.pilot_north_m))
        turn_deg = shortest_turn_deg(way_deg - now.pilot_heading_deg)
        until_aboard(simulator, roll=turn_deg / 10, pitch=-1 if abs(turn_deg) < 20 else 0)
    raise AssertionError("never got there")


def until_aboard(simulator, **controls):
    for _ in range(29):
        if not simulator.readings.pilot_aboard:
            simulator.step(simulator.levers._replace(**controls))


def test_the_pilot_falls_at_4800_and_at_900_under_the_parachute(model):
    simulator = begin(model, altitude_ft=6000)
    ejected = press(simulator, "eject")
    assert (ejected.pilot_aboard, ejected.pilot_on_foot) == (0, 0)
    assert fly(simulator, 1.6, time_advance=True).pilot_north_m > ejected.pilot_north_m + 50
    assert fall_speed(simulator) == pytest.approx(4800, rel=0.02)
    assert press(simulator, "parachute").parachute_open
    fly(simulator, 5)
    assert fall_speed(simulator) == pytest.approx(900, rel=0.02)


@pytest.mark.parametrize(
    ("opens", "invulnerable", "killed"), [(True, False, 0), (False, False, 1), (False, True, 0)]
)
def test_a_fall_kills_unless_under_the_parachute_or_invulnerable(opens, invulnerable, killed):
    simulator = begin(altitude_ft=800, invulnerable=invulnerable)
    press(simulator, "eject")
    until(simulator, lambda now: now.pilot_altitude_ft == 0, parachute=opens, time_advance=True)
    now = simulator.readings
    assert (now.pilot_killed, now.pilot_on_foot, now.parachute_open) == (killed, 1 - killed, 0)


def test_the_empty_aircraft_flies_on_and_only_the_rudder_reaches_it(model):
    simulator, flown = begin(model), begin(model)
    press(simulator, "eject")
    fly(flown, 2 / 291.3)
    empty = fly(simulator, 2, roll=1, pitch=-1, throttle=0, rocket=True, rudder=0.2)
    assert empty[:25] == fly(flown, 2, rudder=0.2)[:25]


def test_remote_control_flies_it_from_the_ground(model):
    simulator = begin(model, "runway")
    standing = press(simulator, "eject")
    until(simulator, lambda now: now.airspeed_mph > 100, remote_control=True, throttle=1)
    until(simulator, lambda now: now.altitude_ft > 50, remote_control=True, throttle=1, pitch=0.3)
    now = simulator.readings
    assert (now.remote_control_on, now.pilot_north_m) == (1, standing.pilot_north_m)
    assert fly(simulator, 3).engine_power_pct > 85  # it keeps its last throttle


def test_the_empty_experimental_loses_its_speed_and_a_crash_spares_the_pilot(model):
    simulator = begin(model, aircraft="experimental", altitude_ft=300, invulnerable=True)
    fast_mph = simulator.readings.airspeed_mph
    press(simulator, "eject")
    assert fly(simulator, 0.1, parachute=True).airspeed_mph == pytest.approx(fast_mph / 4, rel=0.01)
    until(simulator, lambda now: now.crashed, remote_control=True, pitch=-0.5, flaps=True)
    assert not simulator.readings.pilot_killed


def test_on_the_ground_the_pilot_steps_20_m_aside_walks_and_comes_back(model):
    simulator = begin(model, "sky-strip")
    out = press(simulator, "eject")
    assert (out.pilot_on_foot, out.east_m - out.pilot_east_m) == (1, pytest.approx(20))
    assert fly(simulator, 1).pilot_aboard == 0
    away = fly(simulator, 3, pitch=-1)
    assert away.pilot_north_m - out.pilot_north_m == pytest.approx(3 * 14.2, rel=0.01)
    assert away.pilot_altitude_ft == 2000
    assert walk_to(simulator, out.north_m, out.east_m).pilot_aboard
    assert take_off(simulator).pilot_altitude_ft > 2010


def test_another_aircraft_is_boarded_whole_parked_and_at_idle(model):
    news = []
    simulator = begin(model, "runway", tell=news.append)
    press(simulator, "hit", times=9)
    fly(simulator, 0.1, flaps=True)
    press(simulator, "eject", flaps=True)
    walk_to(simulator, -1290, -40)
    boarded = walk_to(simulator, *airfield.STANDS_M["spare"])
    assert (boarded.north_m, boarded.east_m) == airfield.STANDS_M["spare"]
    assert (boarded.damaged, boarded.flaps_down, boarded.airspeed_mph) == (0, 0, 0)
    assert news == ["You have boarded the spare aircraft."]
    assert simulator.model.state.settings.aircraft.engine_coefficient == 350
    assert press(simulator, "reset").on_runway


def test_a_jump_is_higher_the_longer_it_is_charged_and_never_deadly():
    def highest_ft(held_s):
        simulator = begin(start="runway")
        press(simulator, "eject")
        fly(simulator, 1, pitch=1)  # or it would come down in the cockpit
        fly(simulator, held_s, jump=True)
        flown = log(simulator, 0.7, time_advance=True)
        assert flown[-1].pilot_on_foot
        return max(now.pilot_altitude_ft for now in flown)

    assert 3 < highest_ft(0.1) < highest_ft(0.5) < highest_ft(1) == highest_ft(2)


def test_a_walk_off_the_airstrip_in_the_sky_is_a_fall():
    simulator = begin(start="sky-strip")
    press(simulator, "eject")
    until(simulator, lambda now: not now.pilot_on_foot, limit_s=3, pitch=1)
    assert fly(simulator, 3).pilot_altitude_ft < 1800
