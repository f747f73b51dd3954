"""MQTT through a real mosquitto on loopback, and the loop's lateness when the network is unwell."""

import json
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Timer

from cockpit.clock import Metronome, WallClock
from cockpit.controls.demo import DemoPilot
from cockpit.loop import fly
from cockpit.network.publisher import Publisher
from cockpit.session import GIL_SWITCH_S
from cockpit.sources.schemes import source_at
from flight import STEP_S, Settings, Simulator
from tests.network.servers import free_port, mosquitto
from tests.running import wait_for

SUBSCRIBERS = 8
SECONDS = 30
FLIGHT_S, ROUNDS = 8, 3


def measure():
    with TemporaryDirectory() as folder, mosquitto(Path(folder)) as broker:
        url = f"mqtt://127.0.0.1:{broker.port}"
        figures = _delays(url)
        cases = {
            "alone": _late_ms,
            "publishing": lambda: _late_ms("--publish", url),
            "dead_broker": lambda: _late_ms("--publish", f"mqtt://127.0.0.1:{free_port()}"),
            "frozen_broker": lambda: _late_ms_when_frozen(broker, url),
            "flooded": lambda: _late_ms_when_flooded(folder),
        }
        rounds = [{name: run() for name, run in cases.items()} for _ in range(ROUNDS)]
    return figures | {f"{name}_late_p99_ms": median(one[name] for one in rounds) for name in cases}


def _delays(url):
    """Each message has the time of its step by the machine's clock, which all processes share."""
    sys.setswitchinterval(GIL_SWITCH_S)
    publisher, clock = Publisher(url), WallClock()

    class Stamping:
        def show(self, step):
            publisher.show(step._replace(time_s=clock.now_s()))

    with multiprocessing.get_context("spawn").Pool(SUBSCRIBERS) as pool:
        heard = pool.map_async(_subscribe, [url] * SUBSCRIBERS, chunksize=1)
        with publisher.broker.connecting():
            wait_for(lambda: publisher.broker.is_connected)
            beats, pilot = Metronome(clock, STEP_S), DemoPilot(Settings())
            fly(beats, pilot, Simulator(), [Stamping()], lambda _: heard.ready())
        delays, ages, shares = zip(*heard.get(), strict=True)
    delays_s, ages_s = ([*each for each in times] for times in (delays, ages))
    return {
        "mqtt_median_ms": 1000 * median(delays_s),
        "mqtt_p99_ms": 1000 * quantiles(delays_s, n=100)[98],
        "age_at_step_median_ms": 1000 * median(ages_s),
        "age_at_step_p99_ms": 1000 * quantiles(ages_s, n=100)[98],
        "messages_per_s": len(delays_s) / SUBSCRIBERS / SECONDS,
        "subscriber_cpu_pct": 100 * median(shares),
    }


def _subscribe(url):
    """The delay of each message until it is checked and ready, and its age at each step."""
    sys.setswitchinterval(GIL_SWITCH_S)
    source, delays_s, ages_s = source_at(url, clock := WallClock()), [], []
    inbox, receive = source.inbox, source.inbox.receive

    def timing(*arguments):
        receive(*arguments)
        delays_s.append(clock.now_s() - inbox._latest.row[0])

    with source.running():
        time.sleep(4)  # until all the others have started
        inbox.receive, started_s = timing, time.process_time()
        for time_s in Metronome(clock, STEP_S):
            sent_s = inbox.step(clock.now_s()).time_s
            ages_s.append(clock.now_s() - sent_s)
            if time_s > SECONDS:
                break
        return delays_s, ages_s, (time.process_time() - started_s) / SECONDS


def _summary(*options, config=os.devnull):
    command = [sys.executable, "-m", "cockpit", "--headless", "--json", "--seconds", str(FLIGHT_S)]
    environment = {**os.environ, "COCKPIT_CONFIG": config}
    ran = subprocess.run([*command, *options], capture_output=True, check=True, env=environment)
    return json.loads(ran.stdout)


def _late_ms(*options):
    return _summary("--demo", *options)["loop"]["late_p99_ms"]


def _late_ms_when_frozen(broker, url):
    Timer(1.5, broker.process.send_signal, [signal.SIGSTOP]).start()
    late_ms = _late_ms("--publish", url)
    broker.process.send_signal(signal.SIGCONT)
    return late_ms


def _late_ms_when_flooded(config):
    port = free_port(socket.SOCK_DGRAM)
    flood = multiprocessing.get_context("spawn").Process(target=_flood, args=[port])
    flood.start()
    try:
        summary = _summary("--source", f"flightgear://:{port}", config=config)
    finally:
        flood.kill()
    assert summary["source"]["dropped"]["flood"] > 10_000 * FLIGHT_S
    return summary["loop"]["late_p99_ms"]


def _flood(port):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as udp:
        while True:
            udp.sendto(b"1.5," * 100, ("127.0.0.1", port))
