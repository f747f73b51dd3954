import json
import re
import socket
import threading
from pathlib import Path

import pytest

from cockpit.config import config_folder
from cockpit.sources.inbox import Drop
from cockpit.sources.schemes import source_at
from panels import Mistake
from tests.network.servers import free_port
from tests.running import wait_for
from tests.sources.mocks import flightgear_packet, loopback_udp

CAPTURED = Path(__file__).with_name("captured")
THEIR_PROTOCOL = (CAPTURED / "protocol.xml").read_text()
MOMENTS = json.loads((CAPTURED / "packets.json").read_text())["moments"]
AIRSPEED = "/instrumentation/airspeed-indicator/indicated-speed-kt"


def properties_at(moment):
    fields = MOMENTS[moment]["packet"].partition(";")[0].split(",")
    return dict(zip(re.findall("<node>(.*)</node>", THEIR_PROTOCOL), fields, strict=True))


@pytest.fixture
def source(clock):
    return source_at("flightgear://", clock)


def tell(source, properties):
    packet = flightgear_packet(source.protocol_xml(), properties)
    source.inbox.receive(packet, "fgfs", source.clock.now_s())


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_real_packet_agrees_with_what_flightgear_knew_at_that_moment(source, shown, moment):
    properties, truth = properties_at(moment), MOMENTS[moment]["truth"]
    assert flightgear_packet(THEIR_PROTOCOL, properties).decode() == MOMENTS[moment]["packet"]
    tell(source, properties)
    now = shown(source)
    # Its instruments have errors and lag of their own.
    assert now.airspeed_kt == pytest.approx(truth["/velocities/airspeed-kt"], abs=6)
    assert now.altitude_ft == pytest.approx(truth["/position/altitude-ft"], abs=90)
    assert now.heading_deg == pytest.approx(truth["/orientation/heading-magnetic-deg"], abs=0.3)
    assert now.pitch_deg == pytest.approx(truth["/orientation/pitch-deg"], abs=0.1)
    assert now.roll_deg == pytest.approx(truth["/orientation/roll-deg"], rel=0.25)
    assert now.engine_power_pct == pytest.approx(truth["/engines/engine/rpm"] / 27, abs=0.01)
    oil_c = (truth["/engines/engine/oil-temperature-degf"] - 32) / 1.8
    assert now.temperature_pct == pytest.approx(oil_c / 1.25, abs=0.01)
    assert now.slip_deg * truth["/orientation/side-slip-deg"] > 0
    assert now.turn_rate_dps * truth["/orientation/yaw-rate-degps"] > 0
    assert (now.paused, now.gear_contact, now.stall_warning) == (1, 0, moment == "stalling")
    assert source.inbox.dropped == {}


def test_the_stick_and_the_trim_held_back_are_nose_up(source, shown):
    tell(source, properties_at("stalling"))
    assert (shown(source).pitch_trim_pct, source.held.pitch) == pytest.approx((30, 0.9))


def test_a_property_that_the_aircraft_lacks_is_absent_and_not_zero(source, shown):
    tell(source, {AIRSPEED: 0, "/gear/gear[2]/wow": "true"})
    now = shown(source)
    assert (now.airspeed_kt, now.get("engine_power_pct")) == (0, None)
    assert (now.gear_contact, now.gear_right, now.get("gear_left")) == (1, 1, None)


@pytest.mark.parametrize("spoilt", ["nan", "-inf", "words"])
def test_a_spoilt_property_spoils_only_its_own_reading(source, shown, spoilt):
    tell(source, {AIRSPEED: 80, "/gear/gear[1]/wow": spoilt})
    now = shown(source)
    assert (now.airspeed_kt, now.get("gear_left"), now.get("gear_contact")) == (80, None, None)
    assert source.inbox.dropped == {Drop.BAD_VALUE: 2}


def test_every_part_of_a_packet_is_dropped(source):
    packet = flightgear_packet(source.protocol_xml(), properties_at("climbing"))
    for cut in range(1, len(packet)):
        source.inbox.receive(packet[:cut], "fgfs", cut)
    source.inbox.receive(packet.partition(b",")[2], "fgfs", len(packet))
    assert (source.inbox.packets, source.inbox.dropped) == (0, {Drop.GARBLED: len(packet)})


def test_packets_under_an_older_table_are_dropped(source, clock, write):
    table = write("readings: {altitude_ft: {flightgear: /position/altitude-agl-ft}}")
    changed = source_at(f"flightgear://?table={table}", clock)
    changed.inbox.receive(flightgear_packet(source.protocol_xml(), {AIRSPEED: 80}), "fgfs", 0)
    assert (changed.inbox.packets, "Start FlightGear again" in changed.trouble) == (0, True)


def test_it_listens_on_loopback_alone_and_refuses_a_port_in_use(clock):
    port = free_port(socket.SOCK_DGRAM)
    with source_at(f"flightgear://:{port}", clock).running():
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as other:
            other.bind(("127.0.0.2", port))  # which fails if it listens everywhere
        again = source_at(f"flightgear://localhost:{port}", clock)
        with pytest.raises(Mistake, match="another program has port"), again.running():
            pass


def test_the_command_prints_the_option_and_drives_a_board(run):
    port, is_over = free_port(socket.SOCK_DGRAM), threading.Event()
    protocol = config_folder() / "flightgear" / "Protocol" / "corncob.xml"

    def fly():
        wait_for(protocol.exists)
        packet = flightgear_packet(protocol.read_text(), {AIRSPEED: 100})
        with loopback_udp() as udp:
            while not is_over.wait(0.02):
                udp.sendto(packet, ("127.0.0.1", port))

    (thread := threading.Thread(target=fly)).start()
    options = "--panel starter --port sim://?boot=0 --headless --seconds 1.5 --json"
    status, said = run("--source", f"flightgear://127.0.0.1:{port}", *options.split())
    is_over.set()
    thread.join()
    summary = json.loads(said.splitlines()[0])
    assert (status, summary["source"]["state"]) == (0, "receiving")
    assert summary["readings"]["engine_power_pct"] is None
    at_rest = {"power": 0, "temperature": 0, "gear": 0}
    shown = summary["boards"]["main"]["instruments"]
    assert shown == pytest.approx({"airspeed": 0.425 * 115.08, **at_rest}, abs=0.2)
    option = f"--generic=socket,out,60,127.0.0.1,{port},udp,corncob"
    assert f'fgfs --data="{protocol.parent.parent}" {option}' in said
