"""Weight, thrust, drag and lift, summed in body axes."""

from flight.corncob import atmosphere, drag, engine, wing
from flight.corncob.geometry import Vector
from flight.corncob.state import Flight


def apply(flight: Flight, dt: int) -> None:
    air, motion, world = flight.air, flight.motion, flight.settings.world
    on_ground = flight.gear.on_ground

    motion.resolve_velocity(on_ground)
    air.flow = motion.body_velocity.x >> 4
    up = motion.up()
    air.up_y, air.up_z = up.y, up.z

    thrust = engine.thrust(flight, dt)  # the engine still breathes the last pass's air
    air.density = atmosphere.density_at(world, motion.lagged_z)
    wing.meet_airflow(flight)
    side_drag = drag.sideways(flight)
    air.side_force = drag.felt_by_fin(side_drag)

    flight.force = Vector(
        world.gravity * up.x + thrust + drag.forward(flight),
        0 if on_ground else world.gravity * up.y + side_drag,
        world.gravity * up.z + wing.lift(flight),
    )
    motion.accelerate(flight.force, dt)
