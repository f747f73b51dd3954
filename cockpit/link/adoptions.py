"""The boards that the user has adopted, and how to find each without opening any port."""

import logging
import sys
from pathlib import Path
from typing import Literal

import yaml

from cockpit.config import config_folder, save_atomically
from cockpit.link import ports
from cockpit.link.ports import UsbPort
from panels.boards import BoardType
from panels.section import Document, Section
from panels.yaml_file import YamlFile

log = logging.getLogger(__name__)

HEADING = "# Written by `cockpit adopt` and `cockpit flash`.\n"
# Bridges that are never programmed, or are counterfeit, all leave the factory with one of these.
SHARED_SERIAL_NUMBERS = ("", "1", "A50285BI")


class Adoption(Section):
    chip: str
    port: str  # as it was called then; without a `usb_id`, this is all that there is to go by
    usb_id: str | None = None
    serial_number: str | None = None
    socket: str | None = None
    not_at: list[str] = []  # sockets where, says the user, something else is

    @classmethod
    def at(cls, url: str, chip: str) -> Adoption:
        port = ports.usb_port_at(url)
        if port is None:
            is_path = sys.platform != "win32" and Path(url).is_char_device()  # which COM3 is not
            return cls(chip=chip, port=str(Path(url).absolute()) if is_path else url)
        twins = [other for other in ports.usb_ports() if other.serial_number == port.serial_number]
        is_own = (port.serial_number or "").lstrip("0") not in SHARED_SERIAL_NUMBERS
        if is_own and len(twins) == 1:
            return cls(chip=chip, port=url, usb_id=port.usb_id, serial_number=port.serial_number)
        return cls(chip=chip, port=port.device, usb_id=port.usb_id, socket=port.socket)

    def find(self) -> str | None:
        if self.usb_id is None:
            return self.port
        return next((port.device for port in ports.usb_ports() if self.is_at(port)), None)

    def is_at(self, port: UsbPort) -> bool:
        if self.serial_number:
            return (self.usb_id, self.serial_number) == (port.usb_id, port.serial_number)
        return (self.usb_id, self.socket) == (port.usb_id, port.socket)


class AdoptionsFile(Document):
    version: Literal["1"] = "1"
    boards: dict[str, Adoption] = {}


class Adoptions:
    """A file that fails to load is a mistake, so it is never overwritten."""

    def __init__(self) -> None:
        self.path = config_folder() / "boards.yaml"
        self.boards = YamlFile(self.path).load(AdoptionsFile).boards if self.path.exists() else {}

    def of(self, name: str, hardware: BoardType) -> Adoption | None:
        """A board of that name with another chip belongs to another panel."""
        adoption = self.boards.get(self.stored_name(name))
        if adoption and adoption.chip != hardware.chip:
            log.warning(
                "The adopted board '%s' is no %s, so it is left alone.", name, hardware.title
            )
            return None
        return adoption

    def stored_name(self, name: str) -> str:
        return next((known for known in self.boards if known.lower() == name.lower()), name)

    def put(self, name: str, adoption: Adoption) -> None:
        """In place of any of that name, and of any that leads to the same port."""
        self.boards.pop(self.stored_name(name), None)
        url = adoption.find()
        others = {
            key: other for key, other in self.boards.items() if not url or other.find() != url
        }
        self.boards = {**others, name: adoption}
        self._save()

    def forget(self, name: str) -> None:
        del self.boards[self.stored_name(name)]
        self._save()

    def _save(self) -> None:
        boards = {name: one.model_dump(exclude_defaults=True) for name, one in self.boards.items()}
        text = yaml.safe_dump({"version": 1, "boards": boards}, sort_keys=False, allow_unicode=True)
        save_atomically(self.path, HEADING + text)
