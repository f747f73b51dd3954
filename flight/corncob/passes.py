"""One pass of the flight model. Each stage sees what those before it left, so order matters."""

from flight.corncob import crash, damage, engine, forces, gauges, gear, handling, wing
from flight.corncob.inputs import Inputs
from flight.corncob.state import Fatality, Flight


def fly_pass(flight: Flight, inputs: Inputs) -> None:
    flight.crash.fatality = Fatality.NONE
    engine.set_throttle(flight, inputs.throttle)
    wing.set_flaps(flight, inputs.flaps)
    flight.autopilot.engaged ^= inputs.autopilot_toggle
    damage.suffer(flight, inputs.damage_event, inputs.dt)
    gauges.follow_power(flight)

    flight.motion.begin_pass()
    if flight.gear.parked:
        flight.force = flight.force._replace(x=0, y=0)  # the pilot still feels the last load
    else:
        gauges.follow_temperature(flight)
        _move(flight, inputs)
    flight.motion.end_pass()

    gauges.follow_load(flight, inputs.dt)
    gauges.warn_of_ground(flight)
    engine.recharge_or_ignite(flight.rocket, inputs.rocket, inputs.dt)
    crash.judge(flight)


def _move(flight: Flight, inputs: Inputs) -> None:
    crash.spin(flight, inputs.surface)
    handling.apply(flight, inputs)
    forces.apply(flight, inputs.dt)
    crash.slide(flight)
    gear.touch_ground(flight, inputs)
    crash.wreck(flight)
    if not flight.gear.parked:
        flight.motion.advance(inputs.dt, flight.settings.aircraft.position_shift)
