"""Weight, thrust, drag and lift, summed in body axes."""

from flight.corncob import atmosphere, drag, engine, wing
from flight.corncob.state import Flight


def apply(flight: Flight, dt: int) -> None:
    find(flight, dt)
    flight.motion.accelerate(flight.force, dt)


def find(flight: Flight, dt: int) -> None:
    air, motion, world = flight.air, flight.motion, flight.settings.world
    on_ground = flight.gear.on_ground

    motion.resolve_velocity(on_ground)
    air.flow = motion.body_velocity[0] >> 4
    up_x, air.up_y, air.up_z = motion.up()

    thrust = engine.thrust(flight, dt)  # the engine still breathes the last step's air
    air.density = atmosphere.density_at(world, motion.lagged_z)
    wing.meet_airflow(flight)
    side_drag = drag.sideways(flight)
    air.side_force = drag.felt_by_fin(flight, side_drag)

    flight.force = (
        world.gravity * up_x + thrust + drag.forward(flight),
        0 if on_ground else world.gravity * air.up_y + side_drag,
        world.gravity * air.up_z + wing.lift(flight),
    )
