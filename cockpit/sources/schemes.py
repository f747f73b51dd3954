"""The sources that --source can name. Each is imported only if it is used."""

from pkgutil import resolve_name

from cockpit.clock import Clock
from cockpit.network.address import Address
from cockpit.sources.live import LiveSource
from panels import Mistake

SOURCES = {
    "flightgear": "cockpit.sources.flightgear:FlightGear",
    "xplane": "cockpit.sources.xplane:XPlane",
    "mqtt": "cockpit.sources.mqtt:Mqtt",
    "mqtts": "cockpit.sources.mqtt:Mqtt",
}


def source_at(url: str, clock: Clock) -> LiveSource:
    if "://" not in url and url.lower().endswith((".csv", ".gz")):
        raise Mistake(f"--source is for a URL. To play a recording: cockpit replay {url}")
    address = Address("--source", url, SOURCES)
    kind: type[LiveSource] = resolve_name(SOURCES[address.scheme])
    return kind(address, clock)
