"""Stand-ins for the other simulators, on loopback."""

import socket
import struct
from contextlib import suppress
from xml.etree import ElementTree


def flightgear_packet(protocol_xml, properties):
    """As FlightGear writes one. A property that it lacks is empty."""
    output = ElementTree.fromstring(protocol_xml).find("generic/output")
    fields = [
        chunk.findtext("format") % properties.get(chunk.findtext("node"), "")
        for chunk in output.iter("chunk")
    ]
    line = output.findtext("var_separator").join(fields) + output.findtext("line_separator")
    return line.encode()


def loopback_udp(host="127.0.0.1"):
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    udp.bind((host, 0))
    udp.setblocking(False)
    return udp


class XPlane:
    """It answers from another port than it listens on, and only for the datarefs that it has."""

    def __init__(self, ear, mouth, datarefs):
        self._ear, self._mouth, self.datarefs = ear, mouth, datarefs
        self.url = f"xplane://127.0.0.1:{ear.getsockname()[1]}"
        self.subscriptions = {}

    def listen(self):
        with suppress(BlockingIOError):
            while True:
                request, self.client = self._ear.recvfrom(1000)
                mark, rate_hz, number, name = struct.unpack("<5sii400s", request)
                assert mark == b"RREF\0"
                self.subscriptions[number] = name.rstrip(b"\0").decode()
                if not rate_hz:
                    del self.subscriptions[number]
        return self.subscriptions

    def answer(self, per_packet=100):
        values = [
            struct.pack("<if", number, self.datarefs[name])
            for number, name in self.listen().items()
            if name in self.datarefs
        ]
        for start in range(0, len(values), per_packet):
            self.send(b"RREF," + b"".join(values[start : start + per_packet]))

    def send(self, packet):
        self._mouth.sendto(packet, self.client)
