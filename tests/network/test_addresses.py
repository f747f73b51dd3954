import socket
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cockpit.network.address import Address
from cockpit.passwords import without_password
from panels import Mistake


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--source flight.csv", "cockpit replay flight.csv"),
        ("--source mqtt:// --publish mqtt://localhost", "the source's topic"),
        ("--panel starter --port 127.0.0.1:3333", "write rfc2217://127.0.0.1:3333"),
        ("--source flightgear", "one of: flightgear://, xplane://, mqtt://, mqtts://"),
        ("--source=", "begin it with"),
        ("--publish xplane://", "one of: mqtt://, mqtts://"),
        ("--source xplane://localhost:99999", "a port from 1 to 65535"),
        ("--source xplane://localhost:0", "a port from 1 to 65535"),
        ("--source xplane://a..b", "its form is"),
        ("--source xplane://[::1]", "no IPv4 address"),
        ("--source xplane://localhost/49000", "only a host and a port"),
        ("--source flightgear://?tabel=x", "Did you mean 'table'"),
        ("--source flightgear://?table=gone.yaml", "cannot read gone.yaml"),
        ("--source mqtt:///cockpit/#", "with no + or #"),
        ("--publish mqtt:///a/+", "with no + or #"),
        ("--publish mqtt:///$SYS/a", "no $ at its start"),
        ("--publish mqtt://?rate=0", "from 2 to 292"),
        ("--publish mqtt://?ca=a.pem", "mqtts://"),
        ("--publish mqtts://?ca=gone.pem", "cannot read a PEM certificate"),
        ("--publish mqtt:// --fast", "cannot keep up"),
        ("--source xplane:// --demo", "Leave out --demo"),
        ("--source xplane:// --fast", "Leave out --fast"),
    ],
)
def test_a_mistake_gets_one_message(run, options, words):
    status, said = run("--headless", "--seconds", 0.01, *options.split())
    assert (status, said.count("\n")) == (2, 1)
    assert words in said


@pytest.mark.parametrize(
    "options",
    [
        "--source mqtt://me:hunter2@localhost:port",
        "--source mqtt://me:hunter2/hunter3@localhost",
        "--source mqtt://me:hunter2?hunter3@localhost",
        "--source mqtt://me:hunter2[hunter3@localhost",
        "--source mqtt://:hunter2@localhost",
        "--source mqtt://me@example.org:hunter2@localhost:0",
        "--publish mqtt://me@localhost?Password=hunter2",
        "--source mqqt://me:hunter2@localhost",
        "--source me:hunter2@localhost",
        "--source xplane://me:hunter2@localhost",
        "--publish=mqtt://me:hunter2@hunter3@localhost?rate=x",
        "--pubish mqtt://me:hunter2@localhost",
        "--model MQTT://Me:Hunter2@localhost",
        "--panel mqtt://me:hunter2@localhost",
        "--panel starter --port main=mqtt://me:hunter2@localhost",
        "mqtt://me:hunter2@localhost",
        "replay mqtt://me:hunter2@localhost",
    ],
)
def test_no_mistake_shows_a_password(run, options):
    status, said = run(*options.split(), "--headless", "--seconds", 0.01)
    assert (status, "hunter" in said.lower()) == (2, False)


@given(st.text("Xx9@:/?#[]%&= é", min_size=1, max_size=8))
def test_any_password_is_hidden_and_never_taken_for_the_host(password):
    url = f"mqtt://me:{password}@broker:1884/topic"
    assert without_password(url, url) == "mqtt://me:***@broker:1884/topic"
    try:
        address = Address("--source", url, ["mqtt"])
    except Mistake:
        assert set(password) & set("/?#[]")
    else:
        assert (address.host, address.port, address.path) == ("broker", 1884, "topic")


def test_a_flight_opens_no_socket_and_needs_no_broker(run, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    monkeypatch.setitem(sys.modules, "cockpit.network.broker", None)
    assert run(*["--demo", "--panel", "starter", "--headless", "--fast", "--seconds", "1"])[0] == 0


@pytest.mark.parametrize(
    ("command", "library", "extra"),
    [
        ("--source mqtt://", "paho.mqtt.client", "paho-mqtt"),
        ("plot a.csv", "matplotlib", "matplotlib"),
    ],
)
def test_a_missing_extra_is_named(run, monkeypatch, command, library, extra):
    monkeypatch.setitem(sys.modules, library, None)
    for name in list(sys.modules):
        if name.endswith((".broker", "sources.mqtt")) or ".plotting." in name:
            monkeypatch.delitem(sys.modules, name)
    status, said = run(*command.split())
    assert (status, f"-m pip install {extra}" in said) == (2, True)
