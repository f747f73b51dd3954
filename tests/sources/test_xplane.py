"""The sockets and the thread are real, and the clock is simulated."""

import math
import struct

import pytest

from cockpit.sources.inbox import Drop
from cockpit.sources.schemes import source_at
from tests.running import wait_for
from tests.sources.mocks import XPlane, loopback_udp

GAUGES = "sim/cockpit2/gauges/indicators/"
AIRSPEED = f"{GAUGES}airspeed_kts_pilot"
TURNING_RIGHT = {
    AIRSPEED: 100,
    f"{GAUGES}altitude_ft_pilot": 3000,
    f"{GAUGES}vvi_fpm_pilot": -500,
    f"{GAUGES}heading_vacuum_deg_mag_pilot": 270,
    f"{GAUGES}pitch_vacuum_deg_pilot": -3,
    f"{GAUGES}roll_vacuum_deg_pilot": 15,
    f"{GAUGES}turn_rate_roll_deg_pilot": 20,
    "sim/flightmodel/position/groundspeed": 50,
    "sim/cockpit2/engine/indicators/engine_speed_rpm[0]": 1350,
    "sim/cockpit2/engine/indicators/oil_temperature_deg_C[0]": 100,
    "sim/cockpit2/controls/left_brake_ratio": 0,
    "sim/cockpit2/controls/parking_brake_ratio": 1,
    "sim/cockpit2/controls/right_brake_ratio": 0,
}


@pytest.fixture
def xplane():
    with loopback_udp() as ear, loopback_udp() as mouth:
        yield XPlane(ear, mouth, dict(TURNING_RIGHT))


def wait_for_subscriptions(xplane):
    wait_for(lambda: set(xplane.listen().values()) >= TURNING_RIGHT.keys())


@pytest.fixture
def source(xplane, clock):
    with (source := source_at(xplane.url, clock)).running():
        wait_for_subscriptions(xplane)
        yield source


def answer(xplane, source, per_packet=100):
    expected = source.inbox.packets + math.ceil(len(xplane.datarefs) / per_packet)
    xplane.answer(per_packet)
    wait_for(lambda: source.inbox.packets == expected)


@pytest.mark.parametrize("per_packet", [100, 1])
def test_datarefs_become_readings_however_they_are_packed(xplane, source, shown, per_packet):
    answer(xplane, source, per_packet)
    now = shown(source)
    expected = {
        "airspeed_kmh": 185.2,
        "ground_speed_kmh": 180,
        "altitude_m": 914.4,
        "vertical_speed_mps": -2.54,
        "heading_deg": 270,
        "pitch_deg": -3,
        "roll_deg": 15,
        "turn_rate_dps": 3,
        "engine_power_pct": 50,
        "temperature_pct": 80,
        "brakes_on": 1,
    }
    assert {name: now.get(name) for name in expected} == pytest.approx(expected, rel=1e-4)
    assert now.get("load_g") is None


def test_one_dataref_that_stops_coming_goes_to_rest(xplane, source, shown):
    answer(xplane, source)
    del xplane.datarefs[AIRSPEED]
    for _ in range(4):
        shown(source, 0.3)
        answer(xplane, source)
    assert (shown(source).get("airspeed_kt"), source.readings.heading_deg) == (None, 270)


def test_it_subscribes_again_when_x_plane_has_restarted(xplane, source, shown):
    answer(xplane, source)
    xplane.subscriptions.clear()
    assert (shown(source, 1.1).get("airspeed_kt"), source.state) == (None, "silent")
    assert not source.banner.is_well
    wait_for_subscriptions(xplane)
    answer(xplane, source)
    assert (shown(source).airspeed_kt, source.state) == (100, "receiving")


def test_it_cancels_on_exit(xplane, clock):
    with source_at(xplane.url, clock).running():
        wait_for_subscriptions(xplane)
    assert xplane.listen() == {}


def test_bad_packets_and_other_hosts_are_counted_and_move_nothing(xplane, source, shown):
    answer(xplane, source)
    number = next(number for number, name in xplane.subscriptions.items() if name == AIRSPEED)
    fast = struct.pack("<if", number, 300)
    for body in (b"", fast[:-1], fast + struct.pack("<if", 999, 1), fast * 2000):
        xplane.send(b"RREF," + body)
    xplane.send(b"DATA," + fast)
    xplane.send(b"RREF," + struct.pack("<if", number, math.nan))
    with loopback_udp("127.0.0.2") as stranger:
        stranger.sendto(b"RREF," + fast, xplane.client)
    drops = {Drop.GARBLED: 4, Drop.OVERSIZED: 1, Drop.BAD_VALUE: 1, Drop.STRANGER: 1}
    wait_for(lambda: source.inbox.dropped == drops)
    assert shown(source).airspeed_kt == 100
