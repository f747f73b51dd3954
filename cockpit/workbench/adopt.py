"""Adopting a board: storing a name on it, and remembering where it is plugged in."""

from cockpit.asking import ask
from cockpit.link import naming, ports, protocol
from cockpit.link.adoptions import Adoption, Adoptions
from panels import Mistake
from panels.boards import board_name
from panels.mistake import unknown


def adopt(name: str, url: str | None) -> str:
    """Gives what was done, in words."""
    try:
        board_name(name)
    except ValueError as error:
        raise Mistake(f"'{name}' will not do: {error}") from None
    adoptions = Adoptions()
    url = url or choose_port(name)
    with naming.opened(url) as port:
        earlier = protocol.name_in(naming.identify(port))
        identity = naming.identify(port, new_name=name)
    done = f"The board on {url} is named '{name}'"
    done += f", in place of '{earlier}'." if earlier not in ("", name) else "."
    if ports.is_simulated(url):
        return f"{done} It is simulated, so it is not remembered."
    adoption = Adoption.at(url, protocol.CHIPS[identity.chip])
    adoptions.put(name, adoption)
    return f"{done} It needs no --port from now on, and is found by {_found_by(adoption)}."


def forget(name: str) -> str:
    adoptions = Adoptions()
    if adoptions.stored_name(name) not in adoptions.boards:
        why = unknown("adopted board", name, adoptions.boards)
        raise Mistake(why if adoptions.boards else "no board has been adopted.")
    adoptions.forget(name)
    return f"The board '{name}' is forgotten, and its port will be left alone."


def listing() -> str:
    found = {name: (one, one.find()) for name, one in Adoptions().boards.items()}
    lines = [
        f"{name}: {url or 'not plugged in'}, found by {_found_by(adoption)}"
        for name, (adoption, url) in found.items()
    ] or ["No board has been adopted. Adopt one with: cockpit adopt NAME --port PORT"]
    taken = [url for _, url in found.values()]
    lines += [f"Not adopted: {port}" for port in ports.usb_ports() if port.device not in taken]
    return "\n".join(lines)


def choose_port(name: str) -> str:
    """Even if there is only one, since that one may be a 3D printer."""
    found = {str(number): port for number, port in enumerate(ports.usb_ports(), start=1)}
    menu = "".join(f"  {number}. {port}\n" for number, port in found.items())
    answer = ask(f"{menu}Which is the board '{name}'? Type its number:") if found else None
    if answer not in found:
        here = ", ".join(map(str, found.values())) or "none, so check the board's cable"
        raise Mistake(f"say where the board '{name}' is, with --port. USB serial ports: {here}.")
    return found[answer].device


def _found_by(adoption: Adoption) -> str:
    if adoption.serial_number:
        return f"its USB serial number, {adoption.serial_number}"
    return f"its USB socket, {adoption.socket}" if adoption.socket else "the name of its port"
