"""Whatever comes from the network, only sound readings get through."""

import json
import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cockpit.clock import SimulatedClock
from cockpit.columns import COLUMNS
from cockpit.sources.inbox import FLOOD_PACKETS, Drop, Inbox
from cockpit.sources.schemes import source_at
from flight import STEP_S
from flight.readings import CATALOGUE


@pytest.fixture
def inbox():
    return Inbox("Test", json.loads)


def send(inbox, at_s, sender="one", **values):
    inbox.receive(json.dumps(values).encode(), sender, at_s)


def is_sound(readings):
    return all(
        math.isnan(value) or (value in (0, 1) if kind.is_flag else kind.low <= value <= kind.high)
        for value, kind in zip(readings, CATALOGUE.values(), strict=True)
    )


def test_a_reading_comes_in_every_unit_and_the_rest_are_absent(inbox):
    send(inbox, 0, airspeed_kt=100, altitude_m=1000, vertical_speed_fpm=600, control_roll=-0.5)
    _, controls, now = inbox.step(0)
    assert (now.airspeed_mph, now.airspeed_kmh) == pytest.approx((115.08, 185.2), abs=0.01)
    assert (now.altitude_ft, now.vertical_speed_mps) == pytest.approx((3280.84, 3.048))
    assert (now.get("heading_deg"), controls.roll, controls.throttle) == (None, -0.5, 0)


def test_each_reading_goes_stale_by_itself(inbox):
    send(inbox, 0, airspeed_kt=100, heading_deg=90)
    send(inbox, 0.6, heading_deg=91)
    assert inbox.step(0.95).readings.airspeed_kt == 100
    now = inbox.step(1.05).readings
    assert (now.get("airspeed_kt"), now.get("airspeed_mph"), now.heading_deg) == (None, None, 91)
    assert inbox.step(1.65).readings.get("heading_deg") is None


def test_a_reading_that_the_sender_lacks_is_absent_at_once(inbox):
    send(inbox, 0, airspeed_kt=100)
    send(inbox, 0.01, airspeed_kt=None)
    assert (inbox.step(0.01).readings.get("airspeed_mph"), inbox.dropped) == (None, {})


@pytest.mark.parametrize("bad", [math.nan, math.inf, -math.inf, 1e30, -9000])
def test_a_bad_value_is_counted_and_moves_nothing_until_the_last_good_one_is_stale(inbox, bad):
    send(inbox, 0, airspeed_kt=100)
    send(inbox, 0.5, airspeed_kt=bad, heading_deg=10)
    now = inbox.step(0.9).readings
    assert (now.airspeed_kt, round(now.airspeed_mph), now.heading_deg) == (100, 115, 10)
    assert inbox.dropped == {Drop.BAD_VALUE: 1}
    assert inbox.step(1.1).readings.get("airspeed_kt") is None


def test_a_value_just_out_of_range_is_brought_into_it(inbox):
    send(inbox, 0, altitude_ft=-11, heading_deg=361, roll_deg=190, engine_power_pct=104)
    now = inbox.step(0).readings
    assert (now.altitude_ft, now.heading_deg, now.roll_deg) == (0, 1, -170)
    assert (now.engine_power_pct, inbox.dropped) == (100, {})


def test_a_flood_is_counted_and_told_once_and_then_all_is_well(inbox, caplog):
    for count in range(5000):
        send(inbox, count * 1e-5, altitude_ft=count)
    assert inbox.dropped == {Drop.FLOOD: 5000 - FLOOD_PACKETS}
    assert inbox.step(0.09).readings.altitude_ft == FLOOD_PACKETS - 1
    assert len(caplog.records) == 1
    send(inbox, 0.2, altitude_ft=7)
    assert inbox.step(0.5).readings.altitude_ft == 7


def test_oversized_and_garbled_packets_are_counted(inbox):
    send(inbox, 0, altitude_ft=5, padding=" " * 9000)
    inbox.receive(b'{"altitude_ft": 5', "one", 0)
    assert inbox.dropped == {Drop.OVERSIZED: 1, Drop.GARBLED: 1}
    assert (inbox.step(0).readings.get("altitude_ft"), inbox.is_fresh(0)) == (None, False)


def test_a_second_sender_cannot_crowd_out_the_first_and_is_heard_once_that_is_silent(inbox):
    send(inbox, 0, altitude_ft=1)
    for _ in range(1000):
        send(inbox, 0.01, "two", altitude_ft=9000)
    send(inbox, 0.02, altitude_ft=2)
    assert (inbox.step(0.5).readings.altitude_ft, inbox.dropped) == (2, {Drop.STRANGER: 1000})
    send(inbox, 1.1, "two", altitude_ft=9000)
    assert inbox.step(1.4).readings.altitude_ft == 9000


@pytest.mark.parametrize(("steps_per_packet", "most_lag_s"), [(1, 0), (5, 0.018), (15, 0.052)])
def test_a_turn_through_north_is_smooth_and_lags_by_under_a_packet(
    inbox, steps_per_packet, most_lag_s
):
    turned_deg = []
    for step in range(1500):
        if step % steps_per_packet == 0:
            send(inbox, step * STEP_S, heading_deg=(315 + 10 * step * STEP_S) % 360)
        turned_deg.append((inbox.step(step * STEP_S).readings.heading_deg - 315) % 360)
    rates_dps = [(later - earlier) / STEP_S for earlier, later in pairwise(turned_deg[1000:])]
    assert rates_dps == pytest.approx([10] * 499, rel=0.02)
    assert -1e-9 < 1499 * STEP_S - turned_deg[-1] / 10 < most_lag_s + 1e-9


ANYTHING = st.floats() | st.integers() | st.none() | st.booleans() | st.text(max_size=3)


@given(st.lists(st.dictionaries(st.sampled_from(COLUMNS), ANYTHING, max_size=8), max_size=5))
def test_any_json_gives_only_readings_that_are_in_range(messages):
    inbox = source_at("mqtt://", SimulatedClock()).inbox
    for count, message in enumerate(messages):
        send(inbox, count / 50, **message)
        assert is_sound(inbox.step(count / 50).readings)
    assert inbox.packets + inbox.dropped[Drop.GARBLED] == len(messages)


@pytest.mark.parametrize("url", ["mqtt://", "xplane://", "flightgear://"])
def test_any_bytes_are_taken_or_counted(url):
    inbox = source_at(url, SimulatedClock()).inbox

    @given(st.sampled_from([b"", b"RREF,", b"RREF,\1\0\0\0", b"[" * 4000]), st.binary(max_size=20))
    def try_one(start, rest):
        def count():
            return inbox.packets + inbox.dropped[Drop.GARBLED]

        inbox.receive(start + rest, "one", now_s := count())
        assert (count(), is_sound(inbox.step(now_s).readings)) == (now_s + 1, True)

    try_one()
