"""A Corncob aircraft put straight into a state, in either edition."""

from flight import Controls, Settings
from flight.corncob import atmosphere, forces
from flight.corncob.conversions import to_inputs
from flight.corncob.geometry import Attitude, Vector
from flight.corncob.state import Flight, Gear
from flight.corncob.steps import fly_step
from flight.models import MODELS

UNITS_PER_DEG = 65536 / 360


def in_state(model, body_velocity, attitude=(0, 0, 0), z=100_000, power=200, flaps=False, **more):
    """With the forces found, and not yet applied."""
    kind = MODELS[model]
    motion = kind.motion(Vector(z=z), Attitude(*attitude), Vector(*map(round, body_velocity)))
    flight = Flight(motion, settings=Settings(**{"beginner": False, **more}), edition=kind.edition)
    flight.gear = Gear(on_ground=False, parked=False)
    flight.engine.power_setting, flight.wing.flaps_down = power, flaps
    flight.air.density = atmosphere.density_at(flight.settings.world, z)
    forces.find(flight, dt=5)
    flight.wing.previous_angle_of_attack = flight.wing.angle_of_attack
    return flight


def passes(flight, count=1, **controls):
    """The same time in either edition."""
    held = {"throttle": (flight.engine.power_setting - 20) / 180, "flaps": flight.wing.flaps_down}
    for _ in range(count * flight.edition.steps_per_pass):
        fly_step(flight, to_inputs(Controls(**{**held, **controls}), flight))
    return flight


def responses_of(flight):
    return flight.responses.roll, flight.responses.pitch, flight.responses.yaw
