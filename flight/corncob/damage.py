"""Four kinds of damage, and how each is felt. None of them reduces lift."""

from flight.corncob.arithmetic import ONE, fill, trunc, wrap32
from flight.corncob.inputs import FULL_THROTTLE, IDLE, DamageEvent
from flight.corncob.state import Damage, Flight

MOST_HITS = 200
THROTTLE_KEPT_PER_MILLE = 950

# What one hit does, before it is divided by dt.
WING_HIT = 200
CONTROL_HIT = 75
RUDDER_HIT = 25

WORST_WING = 1600
WORST_RUDDER = 300
RATED_AIRFLOW = 300  # at which damage is felt in full


def suffer(flight: Flight, event: DamageEvent, dt: int) -> None:
    damage, engine, dice = flight.damage, flight.engine, flight.dice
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
        case DamageEvent.HIT if not flight.settings.invulnerable and damage.total_hits <= MOST_HITS:
            damage.total_hits += 1
            suffer(flight, DamageEvent(DamageEvent.ENGINE + dice.below(4)), dt)
        case DamageEvent.REPAIR:
            flight.damage = Damage()
            engine.throttle_limit = FULL_THROTTLE


def roll_bias(damage: Damage, airflow: int) -> int:
    # Slip: beyond a damage of 873 the product overflows, and the wing pulls the other way.
    return trunc(wrap32((fill(damage.wing) >> 3) * airflow), RATED_AIRFLOW)


def yaw_bias(damage: Damage, airflow: int) -> int:
    return trunc((fill(damage.rudder) >> 3) * airflow, RATED_AIRFLOW)


def shake_controls(flight: Flight, airflow: int) -> None:
    if not flight.damage.control:
        return
    spread = abs(trunc(flight.damage.control * airflow, RATED_AIRFLOW)) + 2

    def shaken(response: int) -> int:
        return wrap32(response + ONE * (flight.dice.below(spread) - spread // 2))

    responses = flight.responses
    responses.pitch = shaken(responses.pitch)
    responses.yaw = shaken(responses.yaw)
    responses.roll = shaken(responses.roll)
