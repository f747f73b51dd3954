"""FlightGear, by its generic protocol: a line of text in each UDP packet."""

import logging
import socket
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from xml.etree import ElementTree

from cockpit.clock import Clock
from cockpit.config import config_folder, save_atomically
from cockpit.network.address import Address
from cockpit.sources import udp
from cockpit.sources.live import LiveSource
from cockpit.sources.table import Table

log = logging.getLogger(__name__)

USUAL_PORT = 5500
RATE_HZ = 60
EVERYWHERE = "0.0.0.0"
SEPARATOR = ","
WORDS = {"true": "1", "false": "0"}


class FlightGear(LiveSource):
    NAME = "FlightGear"
    has_own_scenery = True

    def __init__(self, address: Address, clock: Clock) -> None:
        super().__init__(address, clock)
        self._here = udp.resolved(address, USUAL_PORT)
        self._table = Table(address)
        # Values are known by their place alone, so each packet ends with a mark of their order.
        self._end = f";{zlib.crc32(' '.join(self._table.names).encode()):08x}"
        self._protocol = config_folder().absolute() / "flightgear" / "Protocol" / "corncob.xml"

    @contextmanager
    def running(self) -> Iterator[None]:
        with udp.bound(self.address, self._here) as opened, udp.listening(opened, self._take):
            save_atomically(self._protocol, self.protocol_xml())
            yield

    def introduce(self) -> None:
        host, port = self._here
        host = socket.gethostname() if host == EVERYWHERE else host
        generic = f"--generic=socket,out,{RATE_HZ},{host},{port},udp,{self._protocol.stem}"
        command = f'fgfs --data="{self._protocol.parent.parent}" {generic}'
        log.info("FlightGear's protocol file is written.\nStart it with:  %s", command)

    @property
    def advice(self) -> str:
        return "Start it with the options that were printed on the console."

    def protocol_xml(self) -> bytes:
        """As a string, a property that the aircraft lacks is empty. As a number it would be 0."""
        root, add = ElementTree.Element("PropertyList"), ElementTree.SubElement
        output = add(add(root, "generic"), "output")
        add(output, "var_separator").text = SEPARATOR
        add(output, "line_separator").text = self._end
        for name in self._table.names:
            chunk = add(output, "chunk")
            for key, text in {"node": name, "type": "string", "format": "%s"}.items():
                add(chunk, key).text = text
        ElementTree.indent(root)
        return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))

    def decode(self, packet: bytes) -> Mapping[str, float | None]:
        text, names = packet.decode("ascii", "replace").rstrip(), self._table.names
        fields = text.removesuffix(self._end).split(SEPARATOR)
        if not text.endswith(self._end) or len(fields) != len(names):
            raise ValueError("it does not fit the protocol file. Start FlightGear again")
        told = {name: _number(field) for name, field in zip(names, fields, strict=True) if field}
        return self._table.columns_from(told, news=set(names))

    def _take(self, packet: bytes, sender: tuple[str, int]) -> None:
        self.inbox.receive(packet, sender, self.clock.now_s())


def _number(field: str) -> float:
    """A property that holds words spoils only its own reading."""
    try:
        return float(WORDS.get(field, field))
    except ValueError:
        return float("nan")
