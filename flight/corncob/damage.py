"""Four kinds of damage, and how each is felt. None of them reduces lift."""

from flight.corncob.arithmetic import ONE, fill, trunc, wrap32
from flight.corncob.inputs import FULL_THROTTLE, IDLE
from flight.corncob.state import Damage, Flight, Systems
from flight.settings import DamageEvent

MOST_HITS = 200
EJECT_HITS = 50
MOST_HITS_TO_RELOCATE = 15
THROTTLE_KEPT_PER_MILLE = 950

# What one hit does, before it is divided by dt.
WING_HIT = 200
CONTROL_HIT = 75
RUDDER_HIT = 25

WORST_WING = 1600
WORST_RUDDER = 300
WORST_CONTROL = 1600  # on its gauge only: the shaking has no limit
RATED_AIRFLOW = 300  # at which damage is felt in full


def suffer(systems: Systems, event: DamageEvent, dt: int) -> None:
    damage, engine, dice = systems.damage, systems.engine, systems.dice
    is_invulnerable = systems.settings.invulnerable
    match event:
        case DamageEvent.ENGINE:
            damage.engine_hits += 1
            throttle_limit = THROTTLE_KEPT_PER_MILLE * engine.throttle_limit // 1000
            if throttle_limit >= IDLE:
                engine.throttle_limit = throttle_limit
                engine.power_setting = min(engine.power_setting, throttle_limit)
        case DamageEvent.WING if abs(damage.wing) <= WORST_WING:
            damage.wing += dice.sign() * (WING_HIT // dt)
        case DamageEvent.CONTROL:
            damage.control += CONTROL_HIT // dt
        case DamageEvent.RUDDER if abs(damage.rudder) <= WORST_RUDDER:
            side = dice.sign()  # drawn even when the rudder is already bent one way
            if damage.rudder:
                side = 1 if damage.rudder > 0 else -1
            damage.rudder += side * (RUDDER_HIT // dt)
        case DamageEvent.HIT if not is_invulnerable and damage.total_hits <= MOST_HITS:
            damage.total_hits += 1
            suffer(systems, DamageEvent(DamageEvent.ENGINE + dice.below(4)), dt)
        case DamageEvent.REPAIR:
            systems.damage = Damage()
            engine.throttle_limit = FULL_THROTTLE


def roll_bias(flight: Flight, airflow: int) -> int:
    if not flight.damage.wing:
        return 0
    pull = (fill(flight.damage.wing) >> 3) * airflow
    # Slip: beyond a damage of 873 the product overflows, and the wing pulls the other way.
    return trunc(pull if flight.edition.has_room_in_damage else wrap32(pull), RATED_AIRFLOW)


def yaw_bias(damage: Damage, airflow: int) -> int:
    return trunc((fill(damage.rudder) >> 3) * airflow, RATED_AIRFLOW) if damage.rudder else 0


def draw_shake(systems: Systems, airflow: int) -> None:
    if systems.step_in_pass == 0:
        spread = abs(trunc(systems.damage.control * airflow, RATED_AIRFLOW)) + 2
        pitch, yaw, roll = (systems.dice.below(spread) - spread // 2 for _ in range(3))
        systems.damage.shake = pitch, yaw, roll


def shake_controls(flight: Flight, airflow: int) -> None:
    if not flight.damage.control:
        return
    draw_shake(flight, airflow)
    responses, (pitch, yaw, roll) = flight.responses, flight.damage.shake
    responses.pitch = wrap32(responses.pitch + ONE * pitch)
    responses.yaw = wrap32(responses.yaw + ONE * yaw)
    responses.roll = wrap32(responses.roll + ONE * roll)
