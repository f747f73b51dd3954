"""Against a real mosquitto."""

import json
import signal
import subprocess
from contextlib import ExitStack

import pytest

from cockpit.clock import WallClock
from cockpit.loop import Step
from cockpit.network.publisher import Publisher
from cockpit.sources.inbox import Drop
from cockpit.sources.schemes import source_at
from flight import STEP_S, Controls, Readings, Simulator
from tests.network.servers import free_port, mosquitto, program
from tests.running import Running, wait_for

PARKED = Simulator().readings
PASSWORD = "hunter2@:/"
ESCAPED = "hunter2@:%2F"


@pytest.fixture
def broker(tmp_path):
    with mosquitto(tmp_path) as server:
        server.url = f"mqtt://127.0.0.1:{server.port}"
        yield server


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """It wants TLS and a password."""
    folder = tmp_path_factory.mktemp("guarded")
    certificate, key, users = folder / "ca.pem", folder / "key.pem", folder / "users"
    making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=broker"
    named = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([program("openssl"), *making.split(), *named], check=True, capture_output=True)
    subprocess.run([program("mosquitto_passwd"), "-b", "-c", users, "me", PASSWORD], check=True)
    settings = f"certfile {certificate}", f"keyfile {key}", f"password_file {users}"
    with mosquitto(folder, *settings) as server:
        yield {"port": server.port, "ca": certificate, "dead": free_port()}


@pytest.fixture
def connect():
    with ExitStack() as stack:

        def both(url, query=""):
            source, publisher = source_at(url, WallClock()), Publisher(url + query)
            stack.enter_context(source.running())
            stack.enter_context(publisher.broker.connecting())
            return source, publisher

        yield both


def deliver(source, publisher, readings, controls=Controls()):  # noqa: B008
    def has_arrived():
        publisher.show(Step(source.clock.now_s(), controls, readings))
        source.controls(source.readings)
        return source.readings.altitude_ft == readings.altitude_ft

    wait_for(has_arrived)


def test_every_reading_and_lever_arrives_and_what_is_absent_stays_so(broker, connect):
    source, publisher = connect(f"{broker.url}/my/plane")
    sent = PARKED._replace(altitude_ft=1234.5678, load_g=Readings().load_g)
    held = Controls(roll=-0.25, throttle=1, flaps=True)
    deliver(source, publisher, sent, held)
    assert source.controls(source.readings) == held
    assert source.readings == pytest.approx(sent, nan_ok=True)
    assert source.inbox.dropped == {}


def test_a_retained_message_and_a_second_publisher_are_not_shown(broker, connect):
    with (earlier := Publisher(broker.url).broker).connecting():
        wait_for(lambda: earlier.is_connected)
        stale = earlier._client.publish(earlier.topic, b'{"crashed": 1}', qos=1, retain=True)
        stale.wait_for_publish()
        source, publisher = connect(broker.url)
        deliver(source, publisher, Readings(altitude_ft=5))
        assert source.inbox.dropped == {}
        earlier.send(b'{"altitude_ft": 9000}')
        wait_for(lambda: source.inbox.dropped == {Drop.STRANGER: 1})


def test_a_rate_thins_the_messages(broker, connect):
    _, publisher = connect(broker.url, "?rate=10")
    for step in range(round(2.95 / STEP_S)):
        wait_for(lambda: publisher.broker.can_send)
        publisher.show(Step(step * STEP_S, Controls(), PARKED))
    assert publisher.facts()["publish"]["messages"] == 30


def test_nothing_queues_up_for_a_frozen_broker(broker, connect):
    source, publisher = connect(broker.url)
    deliver(source, publisher, PARKED)
    broker.process.send_signal(signal.SIGSTOP)
    for step in range(20_000):
        publisher.show(Step(1e9 + step, Controls(), PARKED))
    assert len(publisher.broker._client._out_packet) <= 2


@pytest.mark.parametrize("is_in_url", [True, False])
def test_tls_and_a_password(guarded, connect, monkeypatch, caplog, is_in_url):
    caplog.set_level("INFO", "cockpit")
    monkeypatch.setenv("COCKPIT_MQTT_PASSWORD", "wrong" if is_in_url else PASSWORD)
    login = f"me:{ESCAPED}" if is_in_url else "me"
    source, publisher = connect("mqtts://{}@127.0.0.1:{port}?ca={ca}".format(login, **guarded))
    deliver(source, publisher, PARKED)
    told = [source.facts(), publisher.facts(), source.account(1), publisher.account(1), caplog.text]
    assert ("connected" in caplog.text, "hunter" in str(told)) == (True, False)


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("mqtts://me:hunter3@127.0.0.1:{port}?ca={ca}", "It refuses: not authorized"),
        ("mqtts://me:hunter3@127.0.0.1:{port}", "certificate is not trusted"),
        ("mqtts://me:hunter3@localhost:{port}?ca={ca}", "Hostname mismatch"),
        ("mqtt://me:hunter3@127.0.0.1:{port}", "whether it needs mqtts://"),
        ("mqtt://me:hunter3@127.0.0.1:{dead}", "Is the broker running"),
    ],
)
def test_a_broker_that_will_not_have_us_is_explained(guarded, connect, caplog, url, words):
    source, _ = connect(url.format(**guarded))
    assert words in wait_for(lambda: source.broker.advice)
    assert words in source.banner.text
    assert "hunter" not in caplog.text + json.dumps(source.facts())


def test_two_commands_go_on_through_a_restart_of_the_broker(broker, tmp_path):
    flying = "--demo", "--start", "air", "--publish", broker.url
    following = "--source", broker.url, "--panel", "starter", "--port", "sim://?boot=0"
    with (
        Running(tmp_path / "pilot.csv", *flying) as pilot,
        Running(tmp_path / "panel.csv", *following) as panel,
    ):
        assert wait_for(lambda: panel.latest("altitude_ft")) == pytest.approx(3000, abs=200)
        broker.kill()
        wait_for(lambda: panel.latest("altitude_ft") is None)
        assert panel.latest("control_throttle") is None
        broker.start()
        wait_for(lambda: panel.latest("altitude_ft"))
        back_s = panel.latest("time_s")
        wait_for(lambda: panel.latest("time_s") > back_s + 0.7)  # for the servos to get there
        followed, flown = panel.stop(), pilot.stop()

    assert (followed["source"]["state"], flown["publish"]["state"]) == ("receiving", "connected")
    airspeed_deg = followed["boards"]["main"]["instruments"]["airspeed"]
    assert airspeed_deg == pytest.approx(0.425 * followed["readings"]["airspeed_mph"], abs=1)
    flown_mph = [float(row["airspeed_mph"]) for row in pilot.rows()]
    assert min(flown_mph) - 1 < followed["readings"]["airspeed_mph"] < max(flown_mph) + 1
    assert "The connection is lost" in pilot.notices
    assert "MQTT: silent" in panel.notices
