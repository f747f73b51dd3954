"""One step of the flight model. Each stage sees what those before it left, so order matters.

A step of the original is a whole pass. A step of the precise edition is a tenth of one.
"""

from flight.corncob import crash, damage, engine, forces, gauges, gear, handling, rocket, wing
from flight.corncob.inputs import Inputs
from flight.corncob.state import Fatality, Flight


def fly_step(flight: Flight, inputs: Inputs) -> None:
    flight.crash.fatality = Fatality.NONE
    engine.set_throttle(flight.engine, inputs.throttle)
    flight.gear.parked &= engine.is_idling(flight.engine)
    wing.set_flaps(flight, inputs.flaps)
    flight.autopilot.engaged ^= inputs.autopilot_toggle
    for event in inputs.damage:
        damage.suffer(flight, event, inputs.dt)
    gauges.follow_power(flight)

    flight.motion.begin_step()
    if flight.gear.parked:
        flight.force = 0, 0, flight.force[2]  # the pilot still feels the last load
    else:
        gauges.follow_temperature(flight)
        _move(flight, inputs)
    flight.motion.end_step()

    gauges.follow_load(flight, inputs.dt)
    gauges.warn_of_ground(flight.gauges, flight.motion.lagged_z, flight.gear.on_ground)
    rocket.recharge_or_ignite(flight, inputs.rocket, inputs.dt)
    crash.judge(flight, inputs.surface)
    flight.count_step()


def _move(flight: Flight, inputs: Inputs) -> None:
    crash.spin(flight, inputs.surface)
    handling.apply(flight, inputs)
    forces.apply(flight, inputs.dt)
    crash.slide(flight)
    gear.touch_ground(flight, inputs)
    crash.wreck(flight, inputs.surface)
    if not flight.gear.parked:
        flight.motion.advance(inputs.dt, flight.settings.aircraft.speed_factor)
