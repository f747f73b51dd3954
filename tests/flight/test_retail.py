"""Single stages against Lost Engines' measurements of the retail game.

The file is theirs and is not part of the project: name it in RETAIL_SAMPLES.
"""

import json
import math
import os
from pathlib import Path

import pytest

from flight.corncob import atmosphere, forces, gear, handling
from flight.corncob.geometry import Attitude, Vector
from flight.corncob.inputs import Inputs
from flight.corncob.motion_1992 import Motion1992
from flight.corncob.state import Air, Engine, Flight, Gear
from flight.settings import EARTH, Settings

DIAGONAL = (32767, 0, 0), (0, 32767, 0), (0, 0, 32767)


@pytest.fixture(scope="module")
def samples():
    if "RETAIL_SAMPLES" not in os.environ:
        pytest.skip("RETAIL_SAMPLES does not name Lost Engines' measurements")
    return json.loads(Path(os.environ["RETAIL_SAMPLES"]).read_text())


def airborne(velocity, attitude=(0, 0, 0), z=0, density=5957, power=200, beginner=False):
    motion = Motion1992(Vector(z=z), Attitude(*attitude))
    motion.velocity = motion.body_velocity = Vector(*velocity)
    return Flight(
        motion,
        settings=Settings(beginner=beginner),
        air=Air(density=density, flow=velocity[0] >> 4, up_z=32766),
        engine=Engine(power_setting=power),
        gear=Gear(on_ground=False, parked=False),
    )


def force_run(velocity, flaps=False, **conditions):
    flight = airborne(velocity, **conditions)
    flight.wing.flaps_down = flaps
    flight.motion.to_body = flight.motion.to_world = DIAGONAL
    forces.apply(flight, dt=5)
    return flight


def control_run(speed, stick_roll=0, **conditions):
    flight = airborne((speed, 0, -1000), **conditions)
    handling.apply(flight, Inputs(stick_roll=stick_roll))
    return flight


@pytest.mark.parametrize("wing", ["clean", "flaps"])
def test_lift(samples, wing):
    weight = force_run((5000, 0, 0)).force[2]
    for sample in samples["lift"]:
        angle = math.radians(sample["degrees"])
        velocity = round(5000 * math.cos(angle)), 0, round(-5000 * math.sin(angle))
        flight = force_run(velocity, flaps=wing == "flaps")
        assert sample[wing] == {
            "force": flight.force[2] - weight,
            "stalled": flight.wing.stalled,
            "alpha": flight.wing.angle_of_attack,
        }


def test_atmosphere(samples):
    for sample in samples["atmosphere"]:
        z = 100 * sample["metres"]
        flight = force_run((0, 0, 0), z=z, density=atmosphere.density_at(EARTH, z))
        assert flight.air.density == sample["density"]
        assert flight.engine.power_factor == sample["power"]


def test_thrust_against_speed(samples):
    for sample in samples["thrust_speed"]:
        full, idle = (force_run((sample["speed"], 0, 0), power=power) for power in (200, 20))
        assert full.force[0] - idle.force[0] == sample["thrust"]


def test_basic_forces(samples):
    conditions = [{}, {"power": 20}, {"flaps": True}, {"z": 1_000_000}]
    for sample, condition in zip(samples["basic_forces"], conditions, strict=True):
        flight = force_run((5000, 0, -1000), **condition)
        assert sample == {
            "label": sample["label"],
            "force": list(flight.force),
            "velocity": list(flight.motion.velocity),
            "density": flight.air.density,
            "power": flight.engine.power_factor,
            "alpha": flight.wing.angle_of_attack,
            "stalled": flight.wing.stalled,
        }


@pytest.mark.parametrize(("air", "density"), [("sea", 5957), ("thin", 3000)])
def test_roll_response_against_speed(samples, air, density):
    for sample in samples["control_speed"]:
        flight = control_run(sample["speed"], stick_roll=128, density=density)
        assert flight.responses.roll == sample[air]


def test_the_engine_has_no_torque(samples):
    for probe in samples["engine_torque_probe"]:
        for row in probe["rows"]:
            flight = control_run(probe["speed"], power=row["throttle"], beginner=probe["beginner"])
            assert row["response"] == {
                "roll": flight.responses.roll,
                "pitch": flight.responses.pitch,
                "yaw": flight.responses.yaw,
                "attitude": list(flight.motion.attitude),
            }


def test_wheels(samples):
    for sample in samples["wheels"]:
        flight = airborne((0, 0, 0), attitude=(0, 0, round(sample["roll"] * 65536 / 360)), z=2000)
        gear.touch_ground(flight, Inputs())
        assert [flight.gear.left_depth_cm, flight.gear.right_depth_cm] == sample["wheels"]
        assert flight.gear.clearance_cm == sample["clearance"]


def test_brakes(samples):
    for sample in samples["brakes"]:
        flight = airborne((5000, 0, 0), attitude=(sample["heading"], 0, 0), power=20)
        flight.motion.grip()
        assert list(flight.motion.velocity) == sample["before"]
        flight.motion.lagged_z = flight.motion.depth_of(gear.LEFT_WHEEL) + 90 - 100
        gear.touch_ground(flight, Inputs(brakes_pct=100))
        assert flight.gear.compression_cm == 100
        assert list(flight.motion.velocity) == sample["after"]
