"""The arithmetic against samples measured from the original game's routines."""

import gzip
import json
from pathlib import Path

import pytest

from flight.corncob import geometry, panel_1992, rotations_1992
from flight.corncob.geometry import Attitude, Vector

MEASURED = json.loads(
    gzip.decompress((Path(__file__).with_name("reference") / "maths.json.gz").read_bytes())
)


def matrix(numbers):
    return tuple(numbers[0:3]), tuple(numbers[3:6]), tuple(numbers[6:9])


def flat(result):
    return [result] if isinstance(result, int) else [*flat(part) for part in result]


ROUTINES = {
    "sine": geometry.sin,
    "cosine": geometry.cos,
    "cosine_magnitude": lambda angle: geometry.sine_magnitude(angle + geometry.QUARTER_TURN),
    "arctangent": geometry.direction,
    "square_root": geometry.root,
    "magnitude": lambda *xyz: geometry.length(Vector(*xyz)),
    "world_to_body_matrix": lambda *angles: rotations_1992.world_to_body(Attitude(*angles)),
    "body_to_world_matrix": lambda *angles: rotations_1992.body_to_world(Attitude(*angles)),
    "angles_from_matrix": lambda *n: rotations_1992.attitude_of(matrix(n)),
    "matrix_times_vector": lambda *n: rotations_1992.rotate(matrix(n), Vector(*n[9:])),
    "rotate_matrix": lambda *n: rotations_1992.compose(
        matrix(n), rotations_1992.body_to_world(Attitude(*n[9:]))
    ),
    "airspeed_needle": lambda speed, is_fast: panel_1992.airspeed_needle(speed, 4**is_fast),
    "climb_needle": panel_1992.climb_needle,
}


@pytest.mark.parametrize("name", MEASURED)
def test_routine_matches_every_sample(name):
    count = len(MEASURED[name]["in"])
    for sample in MEASURED[name]["samples"]:
        assert flat(ROUTINES[name](*sample[:count])) == sample[count:], sample[:count]


def test_a_matrix_element_near_minus_one_flips_its_sign():
    assert rotations_1992.world_to_body(Attitude(374, -16384, -374))[2][0] == 32766
