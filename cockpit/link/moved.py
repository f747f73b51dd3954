"""A board with no serial number that is in another USB socket. Only the user can say so."""

import sys
from collections.abc import Iterator, Mapping

from cockpit.asking import ask
from cockpit.link import naming, ports, protocol
from cockpit.link.adoptions import Adoption, Adoptions
from cockpit.link.outlets import AdoptedOutlet, Outlet
from cockpit.link.ports import UsbPort
from panels import Mistake


def ask_about_moved_boards(outlets: Mapping[str, Outlet]) -> None:
    """Either answer is kept, so no question comes twice."""
    for outlet in outlets.values():
        if isinstance(outlet, AdoptedOutlet) and not outlet.adoption.find():
            _ask_about(outlet)


def _ask_about(outlet: AdoptedOutlet) -> None:
    adoptions = Adoptions()
    for port in _lookalikes(outlet.adoption, adoptions):
        answer = ask(f"Board {outlet.name} is not in its USB socket. Is it on {port}? [y/N]")
        if answer is None:
            return
        is_found = answer.lower().startswith("y") and _is_named(port, outlet.name)
        if is_found:
            outlet.adoption = Adoption.at(port.device, outlet.adoption.chip)
        else:
            not_at = [*outlet.adoption.not_at, port.socket]
            outlet.adoption = outlet.adoption.model_copy(update={"not_at": not_at})
        adoptions.put(outlet.name, outlet.adoption)
        if is_found:
            return


def _lookalikes(adoption: Adoption, adoptions: Adoptions) -> Iterator[UsbPort]:
    for port in ports.usb_ports() if adoption.socket else ():
        is_spoken_for = any(other.is_at(port) for other in adoptions.boards.values())
        is_ruled_out = port.socket in adoption.not_at
        if port.usb_id == adoption.usb_id and not is_spoken_for and not is_ruled_out:
            yield port


def _is_named(port: UsbPort, name: str) -> bool:
    try:
        with naming.opened(port.device) as opened:
            stored = protocol.name_in(naming.identify(opened))
    except Mistake as mistake:
        print(mistake, file=sys.stderr)
        return False
    if stored.lower() != name.lower():
        print(f"No: that board is named '{stored}'.", file=sys.stderr)
    return stored.lower() == name.lower()
