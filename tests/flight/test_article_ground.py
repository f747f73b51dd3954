"""In both Corncob models, what Lost Engines' "Keeping Corncob in the air" says of the ground."""

import math
from itertools import pairwise

import pytest

from flight import Controls, airfield
from flight.corncob import gear, handling
from flight.corncob.conversions import to_inputs
from flight.corncob.inputs import Inputs
from flight.corncob.state import Outcome
from tests.flight.flying import CORNCOBS, begin, fly, log, press, until
from tests.flight.states import UNITS_PER_DEG, in_state, passes


@pytest.fixture(params=CORNCOBS)
def model(request):
    return request.param


def pressed(model, compression_cm, surface=airfield.RUNWAY, bank_deg=30, heading=0, **inputs):
    """Banked, so that the aircraft itself is still above the surface."""
    flight = in_state(model, (5000, 0, 0), (heading, 0, round(bank_deg * UNITS_PER_DEG)))
    flight.motion.lagged_z = flight.motion.depth_of(gear.RIGHT_WHEEL) + 90 - compression_cm
    gear.touch_ground(flight, Inputs(surface=surface, **inputs))
    return flight


def test_it_parks_8_2_degrees_nose_up(model):
    assert begin(model, "runway").readings.pitch_deg == pytest.approx(8.2, abs=0.05)


def test_the_wheels_are_1560_cm_out_and_720_down_and_the_lower_touches_first(model):
    flight = pressed(model, 100, bank_deg=10)
    out, down = 1560 * math.sin(math.radians(10)), 720 * math.cos(math.radians(10))
    depths_cm = flight.gear.left_depth_cm, flight.gear.right_depth_cm
    assert depths_cm == pytest.approx((down - out, down + out), abs=3)
    left_cm, right_cm = gear.wheel_compressions_cm(flight.gear)
    assert left_cm < 0 < right_cm == 100
    assert flight.responses.roll < 0


@pytest.mark.parametrize(("surface", "limit_cm"), [(airfield.RUNWAY, 540), (airfield.GRASS, 270)])
def test_540_cm_is_a_crash_landing_1080_is_fatal_and_grass_halves_both(model, surface, limit_cm):
    def verdict(compression_cm):
        crash = pressed(model, compression_cm, surface).crash
        return "fatal" if crash.fatality else "crash landing" if crash.sliding else "landing"

    edges_cm = (limit_cm - 1, limit_cm, 2 * limit_cm - 1, 2 * limit_cm)
    assert list(map(verdict, edges_cm)) == ["landing", "crash landing", "crash landing", "fatal"]


@pytest.mark.parametrize(
    ("sink", "outcome"), [(600, Outcome.FLYING), (1700, Outcome.CRASH_LANDED), (5000, Outcome.DEAD)]
)
def test_the_same_arrival_ends_the_same_way(model, sink, outcome):
    flight = in_state(model, (0, 0, -sink), z=1200, power=20)
    worst = max(
        passes(flight).crash.outcome for _ in range(30) if flight.crash.outcome < Outcome.DEAD
    )
    assert worst is outcome


def test_too_much_bank_near_the_ground_is_fatal(model):
    assert not pressed(model, -50, bank_deg=54).crash.fatality
    assert pressed(model, -50, bank_deg=56).crash.fatality


def test_the_spring_has_no_damper_and_bounces(model):
    flown = log(begin(model, north_m=0, altitude_ft=12, airspeed_mph=60), 5, throttle=0.2)
    lift_offs = [now for before, now in pairwise(flown) if before.gear_contact > now.gear_contact]
    assert lift_offs
    assert not flown[-1].crashed


def test_a_crash_landing_idles_levels_spins_and_stops_with_the_pilot_alive(model):
    simulator = begin(model, north_m=0, altitude_ft=60, airspeed_mph=30)
    until(simulator, lambda now: now.crashed, throttle=0)
    until(simulator, lambda now: now.airspeed_mph == 0 == now.ground_speed_kt, throttle=1)
    wreck = fly(simulator, 5, throttle=1)
    assert (wreck.pitch_deg, wreck.roll_deg) == pytest.approx((0, 0), abs=2.5)
    assert not wreck.pilot_killed
    assert 10 < wreck.heading_deg < 350
    assert wreck.engine_power_pct < 11
    assert press(simulator, "eject").pilot_on_foot


def test_a_trainee_bounces_instead(model):
    simulator = begin(model, altitude_ft=300, invulnerable=True)
    until(simulator, lambda now: now.altitude_ft < 60, pitch=-0.5)
    flown = log(simulator, 1.5)
    assert not any(now.crashed for now in flown)
    assert max(now.vertical_speed_fpm for now in flown) > 2000


def test_slow_steering_has_four_times_the_rudder(model):
    def yaw(on_ground):
        flight = in_state(model, (1400, 0, 0))
        flight.gear.on_ground = on_ground
        handling.apply(flight, to_inputs(Controls(rudder=1), flight))
        return flight.responses.yaw

    assert yaw(on_ground=True) / yaw(on_ground=False) == pytest.approx(4, rel=0.01)


def test_grass_shakes_the_aircraft_and_a_runway_does_not(model):
    def worst_bank_deg(start):
        return max(abs(now.roll_deg) for now in log(begin(model, start), 4, throttle=0.6))

    assert worst_bank_deg("runway") < 0.1
    assert worst_bank_deg("grass") > 0.8


@pytest.mark.parametrize(("heading", "loss_1992"), [(0, 15), (16384, 30)])
def test_brakes_take_15_a_pass_and_in_1992_twice_that_across(model, heading, loss_1992):
    def speed(brakes_pct):
        flight = pressed(model, 100, bank_deg=0, heading=heading, brakes_pct=brakes_pct)
        return math.hypot(*flight.motion.in_full()[1][:2]) / 65536 * flight.edition.steps_per_pass

    loss = speed(brakes_pct=0) - speed(brakes_pct=100)
    assert loss == pytest.approx(loss_1992 if model == "corncob-1992" else 15, abs=2.1)


def test_brakes_do_nothing_in_the_air_and_an_idle_engine_stops_it_on_the_ground(model):
    assert fly(begin(model), 1, brakes=True) == fly(begin(model), 1)._replace(brakes_on=1)
    rolling = begin(model, "runway")
    fly(rolling, 3, throttle=1)
    assert 4 < until(rolling, lambda now: now.airspeed_mph == 0) < 12


def test_the_airstrip_in_the_sky_can_be_landed_on_but_not_flown_through(model):
    place = {"north_m": airfield.SKY_STRIP_NORTH_M - 2000, "east_m": airfield.SKY_STRIP_EAST_M}
    landing = begin(model, "approach", altitude_ft=2150, **place)
    until(landing, lambda now: now.gear_contact)
    until(landing, lambda now: now.airspeed_mph == 0, throttle=0, brakes=True)
    assert (landing.readings.on_runway, round(landing.readings.altitude_ft, -1)) == (1, 2000)
    assert fly(begin(model, altitude_ft=1850, **place), 5).pilot_killed
    assert not fly(begin(model, altitude_ft=1600, **place), 5).crashed
    trainee = fly(begin(model, altitude_ft=1850, invulnerable=True, **place), 5)
    assert trainee.altitude_ft == pytest.approx(1850, abs=20)
