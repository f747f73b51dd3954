"""From what a model knows to the whole of the `Readings`, in the same way for every model."""

from math import atan2, degrees, hypot

from flight.controls import Controls
from flight.corncob.damage import EJECT_HITS, WORST_CONTROL, WORST_RUDDER, WORST_WING
from flight.corncob.gauges import CLEAR_VISION, FULL_SCALE
from flight.corncob.inputs import FULL_THROTTLE
from flight.corncob.state import Outcome, Systems
from flight.limits import limit
from flight.readings import CATALOGUE, Readings
from flight.units import KMH_PER_MPH, KT_PER_MPH, M_PER_FT, MPS_PER_MPH

type Floats = tuple[float, float, float]

VANES_COME_ALIVE_MPH = 30  # in less wind, they would swing with every bump
HEAVIEST_G = CATALOGUE["load_g"].high


def read_instruments(
    systems: Systems,
    controls: Controls,
    *,
    north_m: float,
    east_m: float,
    altitude_ft: float,
    attitude_deg: Floats,  # heading, pitch and roll, with a pilot's signs
    body_velocity_mph: Floats,  # forward, left and up
    velocity_mps: Floats,  # north, west and up
    turn_rate_dps: float,
    load_g: float,
    compressions_cm: tuple[float, float],  # negative for a wheel that hangs clear
    over_runway: bool,
    flaps_down: bool,
    autopilot_on: bool,
    stall_is_near: bool,
    stalled: bool,
    outcome: Outcome,
) -> Readings:
    rocket, gauges, damage = systems.rocket, systems.gauges, systems.damage
    forward, left, up = body_velocity_mph
    heading_deg, pitch_deg, roll_deg = attitude_deg
    north_mps, west_mps, climb_mps = velocity_mps
    left_cm, right_cm = compressions_cm

    heading_deg %= 360
    airspeed_mph = forward if forward > 0 else 0.0
    ground_speed_mph = hypot(north_mps, west_mps) / MPS_PER_MPH
    track_deg = degrees(atan2(-west_mps, north_mps)) % 360 if ground_speed_mph else heading_deg
    altitude_ft = altitude_ft if altitude_ft > 0 else 0.0
    liveliness = limit(hypot(forward, left, up) / VANES_COME_ALIVE_MPH, 1)
    pct_per_gauge = 100 / (FULL_SCALE * systems.edition.fineness)
    on_ground = left_cm >= 0 or right_cm >= 0
    is_flying = not (on_ground or outcome)
    is_dead = outcome is Outcome.DEAD
    is_damaged = damage.engine_hits or damage.wing or damage.control or damage.rudder

    return Readings(
        airspeed_mph=airspeed_mph,
        airspeed_kt=airspeed_mph * KT_PER_MPH,
        airspeed_kmh=airspeed_mph * KMH_PER_MPH,
        ground_speed_kt=ground_speed_mph * KT_PER_MPH,
        ground_speed_kmh=ground_speed_mph * KMH_PER_MPH,
        altitude_ft=altitude_ft,
        altitude_m=altitude_ft * M_PER_FT,
        vertical_speed_fpm=60 * climb_mps / M_PER_FT,
        vertical_speed_mps=climb_mps,
        heading_deg=heading_deg,
        track_deg=track_deg,
        pitch_deg=pitch_deg,
        roll_deg=roll_deg,
        turn_rate_dps=turn_rate_dps,
        slip_deg=liveliness * degrees(atan2(-left, hypot(forward, up))),
        angle_of_attack_deg=liveliness * degrees(atan2(-up, forward)),
        load_g=limit(load_g, HEAVIEST_G),
        north_m=north_m,
        east_m=east_m,
        engine_power_pct=0.0 if is_dead else gauges.engine_power * pct_per_gauge,
        temperature_pct=gauges.temperature * pct_per_gauge,
        rocket_reserve_pct=100 * rocket.reserve / rocket.capacity,
        rocket_ready=1 if rocket.reserve == rocket.capacity and not rocket.burning else 0,
        rocket_burning=1 if rocket.burning and not is_dead else 0,
        pitch_trim_pct=100 * limit(controls.pitch_trim, 1),
        flaps_down=1 if flaps_down else 0,
        brakes_on=1 if controls.brakes else 0,
        autopilot_on=1 if autopilot_on and not outcome else 0,
        gear_contact=1 if on_ground else 0,
        gear_left=1 if left_cm >= 0 else 0,
        gear_right=1 if right_cm >= 0 else 0,
        gear_left_compression_cm=left_cm if left_cm > 0 else 0,
        gear_right_compression_cm=right_cm if right_cm > 0 else 0,
        on_runway=1 if on_ground and over_runway else 0,
        low_altitude=1 if is_flying and gauges.low_altitude else 0,
        stall_warning=1 if is_flying and (stalled or stall_is_near) else 0,
        stalled=1 if is_flying and stalled else 0,
        vision_pct=100 * gauges.vision / CLEAR_VISION,
        damaged=1 if is_damaged or outcome else 0,
        damage_pct=damage.total_hits and _pct(damage.total_hits, EJECT_HITS),
        engine_damage_pct=100 - 100 * systems.engine.throttle_limit / FULL_THROTTLE,
        wing_damage_pct=damage.wing and _pct(damage.wing, WORST_WING),
        control_damage_pct=damage.control and _pct(damage.control, WORST_CONTROL),
        rudder_damage_pct=damage.rudder and _pct(damage.rudder, WORST_RUDDER),
        crashed=1 if outcome else 0,
        # The simulator replaces the rest when the pilot leaves, or when time is not normal.
        pilot_killed=1 if is_dead else 0,
        pilot_aboard=1,
        pilot_on_foot=0,
        parachute_open=0,
        remote_control_on=0,
        pilot_north_m=north_m,
        pilot_east_m=east_m,
        pilot_altitude_ft=altitude_ft,
        pilot_heading_deg=heading_deg,
        paused=0,
        time_advance_on=0,
    )


def _pct(amount: int, worst: int) -> float:
    return min(100 * abs(amount) / worst, 100)
