"""The short version. `python -m tests.benchmarks soak` is the whole night."""

import logging
from unittest.mock import patch

import pytest

from cockpit.link import framing
from tests.soak.gremlin import DEEDS
from tests.soak.night import Night


@pytest.fixture
def night(toolchain, tmp_path, plug_in, monkeypatch):
    monkeypatch.setattr(logging.getLogger("cockpit"), "propagate", False)  # pytest keeps records
    with Night(toolchain, tmp_path, seed=1, mean_gap_s=0.7) as night:
        yield night


def test_storms_of_faults_leave_every_needle_right_and_nothing_behind(night):
    blocks = []
    for _ in range(3):
        night.storm(40)
        blocks.append(night.calm())
    assert blocks[-1] - blocks[0] < 1000  # a leak of one in each step would be 30,000
    assert min(night.gremlin.deeds[deed.__name__] for deed in DEEDS) >= 5
    assert min(tap.damaged_count for tap in night.wiretaps) > 100


def test_the_soak_notices_a_link_without_its_checksum(night, monkeypatch):
    unchecked = patch.object(framing, "_seal", lambda stuffed: b"")(framing._payload_of)
    monkeypatch.setattr(framing, "_payload_of", unchecked)
    with pytest.raises(AssertionError, match="passed for a sound one"):
        night.storm(40)
    night.gremlin.calm_down()  # for the sake of closing


def test_the_soak_notices_a_motor_that_has_lost_steps(night):
    night.ports["firmware"].board.shaft(4).turn(-6)
    with pytest.raises(AssertionError, match="climb"):
        night.calm()
