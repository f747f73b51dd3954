"""`arcade` against the figures of "Arcade Flight Physics", and each cheat switched off."""

import math
from dataclasses import replace

import pytest

from flight import AIRCRAFT, STEP_S, WORLDS, Aircraft, Tuning
from flight.arcade import cheats, forces
from flight.arcade.vectors import Axes, Vec
from tests.flight.flying import begin, fly, log, press, until


def tuned(start="air", altitude_ft=3000, **tuning):
    aircraft = Aircraft(arcade=Tuning(**tuning))
    return begin("arcade", start, aircraft, altitude_ft=altitude_ft)


def moving(velocity_mps, pitch_deg=0, bank_deg=0, height_m=500, **tuning):
    simulator = tuned(**tuning)
    plane = simulator.model.state
    plane.velocity_mps, plane.position_m.z = Vec(*velocity_mps), height_m
    plane.axes = Axes.of(0, math.radians(pitch_deg), math.radians(bank_deg))
    return simulator, plane


def acceleration(velocity_mps, **tuning):
    _, plane = moving(velocity_mps, **tuning)
    plane.engine.power_setting = 0
    forces.accelerate(plane)
    return (plane.velocity_mps - Vec(*velocity_mps)) * (1 / STEP_S)


@pytest.mark.parametrize("speed", [10, 60])
def test_lift_grows_with_speed_and_drag_has_two_parts(speed):
    felt = acceleration((speed, 0, 0))
    assert (felt.z, -felt.x) == pytest.approx((0.34 * speed - 16, 0.0075 * speed**2 + 0.05 * speed))


def test_the_soft_stall_keeps_the_lift_of_65_percent_of_stall_speed():
    assert acceleration((1, 0, 0)).z == pytest.approx(0.34 * 0.65 * 9 - 16)
    assert acceleration((1, 0, 0), soft_stall=0).z == pytest.approx(0.34 - 16)


def test_the_stall_shows_below_9_mps():
    assert [fly(moving((speed, 0, 0))[0], STEP_S).stalled for speed in (8.8, 9.2)] == [1, 0]


@pytest.mark.parametrize("grip", [2.6, 0])
def test_grip_bleeds_off_sideways_speed(grip):
    _, plane = moving((50, 10, 0), **({} if grip else {"grip_per_s": 0}))
    for _ in range(round(1 / STEP_S)):
        cheats.grip(plane)
    assert plane.velocity_mps.y == pytest.approx(10 * math.exp(-grip), rel=0.02)


@pytest.mark.parametrize(("height_m", "urgency"), [(15, 0), (13, 1 / 14), (1, 13 / 14)])
def test_the_ground_assist_fights_harder_the_lower_it_is(height_m, urgency):
    _, plane = moving((40, 0, -6), height_m=height_m)
    cheats.assist_near_ground(plane)
    assert (plane.velocity_mps.z + 6) / STEP_S == pytest.approx((4 + 6) * 6 * urgency)
    assert plane.axes.pitch / STEP_S == pytest.approx(2.2 * urgency, rel=1e-3)


@pytest.mark.parametrize(
    ("flaps", "tuning", "lands"),
    [(False, {}, 0), (True, {}, 1), (False, {"ground_assist_m": 0}, 1)],
)
def test_only_flaps_or_switching_the_assist_off_let_it_land(flaps, tuning, lands):
    flown = log(tuned(altitude_ft=50, **tuning), 2.5, throttle=0, flaps=flaps, time_advance=True)
    assert max(now.gear_contact for now in flown) == lands
    assert not flown[-1].crashed


@pytest.mark.parametrize(
    ("aircraft", "power_pct"),
    [("standard", 30), ("spare", 35), (Aircraft(arcade=Tuning(throttle_floor=0)), 0)],
)
def test_the_throttle_has_a_floor_in_the_air_only(aircraft, power_pct):
    airborne, parked = (begin("arcade", start, aircraft) for start in ("air", "runway"))
    assert fly(airborne, 1, throttle=0, time_advance=True).engine_power_pct == pytest.approx(
        power_pct, abs=0.1
    )
    assert fly(parked, 1).engine_power_pct == 0


@pytest.mark.parametrize("rate", [1.45, 0])
def test_a_bank_swings_the_nose_towards_the_low_wing(rate):
    tuning = {} if rate else {"coordinated_turn_per_s": 0}
    simulator, _ = moving((50, 0, 0), bank_deg=20, level_roll_per_s=0, **tuning)
    assert fly(simulator, 1, pitch_trim=0).heading_deg == pytest.approx(20 * rate, abs=0.3)


@pytest.mark.parametrize(
    ("angle", "reading", "cheat", "rate"),
    [
        ("bank_deg", "roll_deg", "level_roll_per_s", 3.6),
        ("pitch_deg", "pitch_deg", "level_pitch_per_s", 1.8),
    ],
)
def test_on_release_it_levels_itself(angle, reading, cheat, rate):
    def after_half_a_second(**tuning):
        return fly(moving((50, 0, 0), **{angle: 30}, **tuning)[0], 0.5, pitch_trim=0).get(reading)

    assert after_half_a_second() == pytest.approx(30 * math.exp(-rate / 2), rel=0.03)
    assert after_half_a_second(**{cheat: 0}) == pytest.approx(30, rel=0.01)


def test_half_a_stick_holds_a_bank_and_a_whole_one_rolls_right_round():
    assert fly(tuned(), 3, roll=0.5).roll_deg == pytest.approx(33, abs=2)
    assert min(now.roll_deg for now in log(tuned(), 3, roll=1)) < -170


@pytest.mark.parametrize("throttle", [0, 0.35, 0.42, 0.6, 1])
@pytest.mark.parametrize("aircraft", AIRCRAFT)
def test_hands_off_with_flaps_up_it_never_touches_the_ground(aircraft, throttle):
    simulator = begin("arcade", "approach", aircraft, altitude_ft=60)
    flown = log(simulator, 2, throttle=throttle, flaps=False, time_advance=True)
    assert min(now.altitude_ft for now in flown) > 10


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize(("pitch", "crashes"), [(0, 0), (-0.5, 1)])
def test_letting_go_saves_even_a_dive_from_which_there_is_no_pulling_out(world, pitch, crashes):
    simulator = begin("arcade", world=world, altitude_ft=400)
    until(simulator, lambda now: now.altitude_ft < 15, pitch=-0.6, throttle=1)
    assert fly(simulator, 3, pitch=pitch, throttle=1).crashed == crashes


def test_a_hard_arrival_is_a_crash_unless_invulnerable():
    for invulnerable in (False, True):
        simulator = begin("arcade", altitude_ft=100, invulnerable=invulnerable)
        until(simulator, lambda now: now.altitude_ft == 0, pitch=-0.4, flaps=True)
        assert fly(simulator, 3, flaps=True).crashed != invulnerable


def test_its_autopilot_holds_an_altitude_and_its_rocket_and_damage_are_felt():
    simulator = begin("arcade")
    boosted = fly(simulator, 8, autopilot=True, rocket=True)
    assert boosted.airspeed_mph > 250
    assert boosted.altitude_ft == pytest.approx(3000, abs=50)
    press(simulator, "damage_wing")
    assert abs(fly(simulator, 2).roll_deg) > 1


def test_tuning_out_of_bounds_is_refused():
    with pytest.raises(ValueError, match="grip_per_s must be from 0 to 20"):
        replace(Tuning(), grip_per_s=-1)
