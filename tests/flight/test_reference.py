"""The model against flights recorded from the original game's own instructions."""

import os
from pathlib import Path

import pytest

from flight.corncob.steps import fly_step
from tests.flight.columns import flight_from, inputs_from, model_state, read_rows, recorded_state

FOLDER = Path(os.environ.get("REFERENCE_FLIGHTS", Path(__file__).with_name("reference")))
RECORDINGS = sorted(FOLDER.glob("*.csv.gz"))
assert RECORDINGS, f"REFERENCE_FLIGHTS: there is no *.csv.gz in {FOLDER}"


@pytest.mark.reference
@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.name.removesuffix(".csv.gz"))
def test_every_column_matches_on_every_pass(path):
    start, *passes = read_rows(path)
    flight = flight_from(start)
    assert passes
    for row in passes:
        fly_step(flight, inputs_from(row))
        assert model_state(flight) == recorded_state(row), f"pass {row['pass']}"
