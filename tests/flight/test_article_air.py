"""In both Corncob models, what Lost Engines' "Keeping Corncob in the air" says of the air."""

import math

import pytest

from flight import WORLDS, Controls
from flight.corncob import autopilot, drag, engine, handling, wing
from flight.corncob.conversions import to_inputs
from tests.flight.flying import CORNCOBS, begin, fly, log, press, until
from tests.flight.states import UNITS_PER_DEG, in_state, passes, responses_of


@pytest.fixture(params=CORNCOBS)
def model(request):
    return request.param


def at_angle(model, degrees, speed=6000, **more):
    angle = math.radians(degrees)
    return in_state(model, (speed * math.cos(angle), 0, -speed * math.sin(angle)), **more)


def thrust(model, speed=5000, **more):
    return engine.thrust(in_state(model, (speed, 0, 0), **more), dt=5)


def test_beginner_eases_the_nose_towards_level_and_advanced_does_not(model):
    def pitch_after_a_pull(beginner):
        simulator = begin(model, beginner=beginner)
        fly(simulator, 1, pitch=0.4, throttle=1)
        return fly(simulator, 6, throttle=1).pitch_deg

    assert pitch_after_a_pull(beginner=True) < 8
    assert pitch_after_a_pull(beginner=False) > 20


def test_beginner_corrects_with_a_quarter_of_the_autopilots_strength(model):
    def correction(is_autopilot):
        flight = in_state(model, (8000, 0, -730), (0, -6000, 0), beginner=not is_autopilot)
        flight.autopilot.engaged, flight.air.up_z = is_autopilot, 32767
        autopilot.hold_pitch(flight, stick=0)
        return flight.responses.pitch

    assert correction(is_autopilot=False) / correction(is_autopilot=True) == pytest.approx(
        0.25, 1e-3
    )


@pytest.mark.parametrize(("flaps", "limit_deg"), [(False, 16), (True, 21.3)])
@pytest.mark.parametrize("speed", [3000, 12000])
def test_the_stall_is_at_an_angle_whatever_the_speed(model, flaps, limit_deg, speed):
    below, above = (at_angle(model, limit_deg + by, speed, flaps=flaps) for by in (-0.2, 0.2))
    assert (below.wing.stalled, above.wing.stalled) == (False, True)


def test_flaps_double_the_lift_and_a_stall_leaves_a_fourteenth(model):
    def lift(forward, flaps=False):
        return wing.lift(in_state(model, (forward, 0, -4000), flaps=flaps))

    assert lift(20000, flaps=True) / lift(20000) == pytest.approx(2, rel=0.01)
    assert lift(20000) / lift(5000) == pytest.approx(14, rel=0.02)
    assert lift(20000, flaps=True) / lift(5000, flaps=True) == pytest.approx(28, rel=0.02)


def test_flaps_quadruple_the_drag(model):
    clean, flaps = (drag.forward(at_angle(model, 0, flaps=down)) for down in (False, True))
    assert flaps / clean == pytest.approx(4, rel=0.01)


@pytest.mark.parametrize("beginner", [True, False])
def test_protection_begins_at_88_5_percent_of_the_stall_angle(model, beginner):
    def pull(degrees, z=0):
        flight = at_angle(model, degrees, z=z, beginner=beginner)
        handling.apply(flight, to_inputs(Controls(pitch=1), flight))
        return flight

    safe, protected = pull(0.875 * 16), pull(0.895 * 16)
    assert (safe.protection.active, protected.protection.active) == (False, True)
    assert pull(0.99 * 16).responses.pitch < 0.92 * safe.responses.pitch
    assert pull(0.7 * 16, z=500_000).protection.active  # it comes earlier in thin air


def test_a_stall_is_warned_of_drops_the_nose_and_can_be_flown_out_of(model):
    simulator = begin(model, altitude_ft=6000, beginner=False)
    until(simulator, lambda now: now.stall_warning, pitch=0.08, throttle=0)
    assert not simulator.readings.stalled
    until(simulator, lambda now: now.stalled, pitch=0.3, throttle=0)
    stalled_deg = simulator.readings.pitch_deg
    until(simulator, lambda now: now.pitch_deg < stalled_deg - 10, limit_s=10, throttle=0)
    until(simulator, lambda now: now.airspeed_mph > 150 and not now.stalled, throttle=1)
    until(simulator, lambda now: now.vertical_speed_fpm > 0, pitch=0.25, throttle=1)
    assert simulator.readings.altitude_ft > 1000


def test_thrust_is_level_when_slow_and_then_falls_with_speed(model):
    assert thrust(model, 0) == thrust(model, 4700)
    assert thrust(model, 6400) / thrust(model, 12800) == pytest.approx(2, rel=0.01)
    assert thrust(model, power=20) == 0


def test_power_is_92_7_percent_at_sea_level_full_at_2_km_and_gone_above_10(model):
    best = thrust(model, z=200_000)
    assert thrust(model, z=0) / best == pytest.approx(0.927, abs=0.001)
    assert thrust(model, z=100_000) < best > thrust(model, z=300_000)
    assert thrust(model, z=1_000_000) > 0 == thrust(model, z=1_030_000)


def test_the_air_ends_at_15_25_km(model):
    densities = [in_state(model, (0, 0, 0), z=100 * m).air.density for m in (0, 7625, 15240, 15250)]
    assert densities == pytest.approx([5957, 5957 / 2, 4, 0], abs=1)


@pytest.mark.parametrize("beginner", [True, False])
def test_the_engine_has_no_torque(model, beginner):
    def handled(power):
        flight = in_state(model, (5000, 300, -1000), power=power, beginner=beginner)
        handling.apply(flight, to_inputs(Controls(0.1, 0.2, 0.3, throttle=power / 200), flight))
        return responses_of(flight)

    assert handled(20) == handled(100) == handled(200)
    assert abs(fly(begin(model), 5, throttle=1).roll_deg) < 0.1


def test_reverse_airflow_reverses_pitch_and_rudder_but_not_roll(model):
    def signs(forward):
        pushed, centred = (
            responses_of(passes(in_state(model, (forward, 0, 0)), roll=by, pitch=by, rudder=-by))
            for by in (1, 0)
        )
        return [more > less for more, less in zip(pushed, centred, strict=True)]

    assert (signs(4000), signs(-4000)) == ([True, True, True], [True, False, False])


def test_a_bank_yaws_the_nose_towards_the_low_wing(model):
    banked = passes(in_state(model, (8000, 0, -730), (0, 0, round(45 * UNITS_PER_DEG))), 2)
    assert banked.responses.yaw < -3 * 65536
    assert banked.air.up_z / 32767 == pytest.approx(0.71, abs=0.01)


def test_the_rocket_burns_for_about_15_seconds_and_recharges_in_two_minutes(model):
    simulator = begin(model)
    until(simulator, lambda now: now.rocket_burning, limit_s=0.1, rocket=True)
    burn_s = until(simulator, lambda now: not now.rocket_burning)
    assert 15 <= burn_s < 17.5  # the manual's 15 leaves out what recharges meanwhile
    assert simulator.readings.airspeed_mph > 400
    assert fly(simulator, 0.5, rocket=True).rocket_burning == 0
    quick_s = until(simulator, lambda now: now.rocket_ready, time_advance=True, autopilot=True)
    assert 0.5 + 10 * quick_s == pytest.approx(120, abs=0.5)


def test_the_rocket_replaces_the_engine_and_needs_air_too(model):
    def burning(**conditions):
        flight = in_state(model, (5000, 0, 0), **conditions)
        flight.rocket.burning = True
        return engine.thrust(flight, dt=5)

    assert burning(power=20) == burning(power=200) > 3 * thrust(model)
    assert burning(z=1_100_000) == 0


def test_each_engine_hit_takes_five_percent_and_repair_gives_it_back(model):
    simulator = begin(model)
    press(simulator, "damage_engine", times=3)
    assert fly(simulator, 0.1).engine_damage_pct == pytest.approx(100 - 100 * 0.95**3, abs=1)
    assert fly(simulator, 8, throttle=1).engine_power_pct == pytest.approx(81 * 0.98, abs=5)
    press(simulator, "repair")
    assert (fly(simulator, 0.1).damaged, simulator.readings.engine_damage_pct) == (0, 0)


@pytest.mark.parametrize(
    ("channel", "reading"), [("wing", "roll_deg"), ("rudder", "turn_rate_dps")]
)
def test_wing_damage_rolls_and_rudder_damage_yaws(model, channel, reading):
    simulator = begin(model)
    press(simulator, f"damage_{channel}", times=5)
    now = fly(simulator, 1.5)
    assert abs(now.get(reading)) > 1.5
    assert now.get(f"{channel}_damage_pct") > 0


def test_control_damage_shakes_with_the_airflow_and_alike_in_both_models():
    def shaking(model, speed):
        flight = in_state(model, (speed, 0, 0))
        flight.damage.control = 150
        flight.motion.turn = flight.motion.accelerate = lambda *change: None
        return math.hypot(*(passes(flight).responses.roll for _ in range(150)))

    assert shaking("corncob", 6000) == pytest.approx(shaking("corncob-1992", 6000), rel=0.15)
    for model in CORNCOBS:
        assert shaking(model, 6000) > 3 * shaking(model, 1200)


def test_the_autopilot_levels_the_aircraft_and_has_a_speed_floor(model):
    simulator = begin(model)
    fly(simulator, 1, roll=0.2, pitch=0.3, throttle=1)
    level = fly(simulator, 15, autopilot=True, throttle=0.8)
    assert abs(level.roll_deg) < 1
    assert abs(level.vertical_speed_fpm) < 600
    slowing = log(simulator, 6, autopilot=True, throttle=0, time_advance=True)
    dropped_out = next(now for now in slowing if not now.autopilot_on)
    assert 85 < dropped_out.airspeed_mph < 100


@pytest.mark.parametrize(("hits", "is_allowed"), [(15, True), (16, False)])
def test_relocation_gives_a_place_and_a_speed_unless_badly_damaged(model, hits, is_allowed):
    news = []
    simulator = begin(model, "sky-strip", tell=news.append)
    press(simulator, "hit", times=hits)
    fly(simulator, 0.1)
    now = simulator.step(Controls(relocate=True))
    assert (round(now.altitude_ft, -1), round(now.airspeed_mph)) == (
        (3000, 127) if is_allowed else (2000, 0)
    )
    assert (simulator.levers.throttle, now.damage_pct) == (is_allowed, 2 * hits)
    assert news == ([] if is_allowed else ["The aircraft is too damaged to relocate."])


def test_the_spare_has_78_percent_of_the_thrust(model):
    simulators = (begin(model, aircraft=name) for name in ("spare", "standard"))
    spare, standard = (thrust(model, aircraft=each.settings.aircraft) for each in simulators)
    assert spare / standard == pytest.approx(0.78, abs=0.005)


def test_the_experimental_moves_and_reads_four_times_as_much_on_the_same_forces(model):
    standard, experimental = (begin(model, aircraft=name) for name in ("standard", "experimental"))
    first = standard.readings
    slow, fast = (fly(each, 2, pitch=0.2, throttle=1) for each in (standard, experimental))
    for reading in ("north_m", "altitude_ft"):
        moved = (fast.get(reading) - first.get(reading)) / (slow.get(reading) - first.get(reading))
        assert moved == pytest.approx(4, rel=0.03)
    assert fast.airspeed_mph / slow.airspeed_mph == pytest.approx(4, rel=0.01)


@pytest.mark.parametrize(
    ("world", "gravity", "density", "is_taller"),
    [("quari", 2, 1.68, True), ("thin", 1, 1 / 6, False), ("ice", 1 / 3, 1, True)],
)
def test_other_worlds_change_gravity_density_and_ceiling(model, world, gravity, density, is_taller):
    def compared(measure, velocity, z=0):
        there, here = (
            in_state(model, velocity, z=z, world=WORLDS[name]) for name in (world, "earth")
        )
        return measure(there) / measure(here)

    assert compared(lambda flight: flight.force[2], (0, 0, 0)) == pytest.approx(gravity)
    assert compared(wing.lift, (12000, 0, -3000)) == pytest.approx(density, rel=0.01)
    assert (compared(wing.lift, (12000, 0, -3000), z=450_000) > density) == is_taller
