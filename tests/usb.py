"""A desk of USB serial ports, in place of the computer's own. Each has a simulated board."""

import errno
from types import SimpleNamespace

import serial
from serial.tools.list_ports_common import ListPortInfo

from cockpit.link import ports
from cockpit.link.simulated.protocol_sim import SimulatedPort

CH340, UNO = (0x1A86, 0x7523), (0x2341, 0x0043)


class Usb:
    def __init__(self, monkeypatch, clock):
        self._clock = clock
        self._plugged = {}
        self.opened = []
        monkeypatch.setattr(ports, "comports", lambda: [one.info for one in self._plugged.values()])
        monkeypatch.setattr(serial, "serial_for_url", self._open)

    def board(self, name="", board_type="uno"):
        port = SimulatedPort(None, 115_200, timeout=0)
        port.port = f"sim://{board_type}?boot=0" + f"&name={name}" * bool(name)
        port.clock = self._clock
        return port

    def plug(self, board, device, socket, usb_id=CH340, serial_number=None):
        """In place of a board, there may be the error that opening its port gives."""
        info = ListPortInfo(device, skip_link_detection=True)
        info.vid, info.pid = usb_id
        info.description, info.location, info.serial_number = "USB Serial", socket, serial_number
        self._plugged[device] = SimpleNamespace(info=info, board=board)
        return board

    def unplug(self, device):
        board = self._plugged.pop(device).board
        board.unplug(0)
        return board

    def _open(self, url, *_, **__):
        self.opened.append(url)
        if url not in self._plugged:
            raise serial.SerialException(errno.ENOENT, "no such port")
        board = self._plugged[url].board
        if isinstance(board, Exception):
            raise board
        board.open()
        return board
