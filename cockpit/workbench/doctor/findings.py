"""What the doctor looks at. A port is opened only if it is adopted or named."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from cockpit.controls.bindings import SHIPPED_PATH, BindingsFile
from cockpit.controls.joysticks import Joysticks
from cockpit.controls.mixer import Mixer
from cockpit.link import naming, ports, protocol
from cockpit.link.adoptions import Adoptions
from cockpit.link.outlets import label_and_url
from cockpit.workbench.doctor import linux
from cockpit.workbench.toolchains import TOOLCHAINS, ToolError, find_toolchain
from panels import Mistake
from panels.boards import BOARD_TYPES
from panels.mistake import MistakeAbout

# By how a USB identity begins.
USB_MAKES = {
    "2341:": "an Arduino",
    "2a03:": "an Arduino",
    "1b4f:9206": "a Pro Micro",
    "1a86:": "a CH340, as on most clones",
    "0403:6001": "an FT232, as on a Nano",
    "10c4:ea60": "a CP210x",
}
NO_PORT = (
    "If a board is plugged in, try another cable: many carry only power. A clone with a CH340 "
    "chip may need WCH's driver on Windows and macOS."
)


class Finding(NamedTuple):
    text: str
    remedy: str = ""
    is_fault: bool = False


def fault(text: str, remedy: str = "") -> Finding:
    return Finding(text, remedy, is_fault=True)


def joysticks() -> Iterator[Finding]:
    try:
        bindings = BindingsFile()
    except Mistake as mistake:
        yield fault("Your bindings cannot be read, so no flight will start.", str(mistake))
        bindings = BindingsFile(SHIPPED_PATH)
    found = Joysticks(bindings)
    mixer = Mixer([found])
    mixer.set()
    for joystick in found.present:
        controls = dict.fromkeys(one.control for one in mixer.active if one.device is joystick)
        remedy = "" if controls else "Set it up with: cockpit controls"
        yield Finding(f"{joystick.title}: {', '.join(controls) or 'bound to nothing'}", remedy)
    if not found.present:
        yield Finding("None is plugged in. The keyboard and the mouse can fly.")
    if found.problems:
        yield fault("A binding does not fit its joystick.", str(bindings.mistake(found.problems)))
    for complaint in filter(None, (*found.failures, *found.absences(), found.seating.question)):
        yield fault(*complaint.split("\n", 1))


def usb_ports() -> Iterator[Finding]:
    listed, portless = ports.usb_ports(), list(linux.portless(_make_of))
    for port in listed:
        text = f"{port}: {_make_of(port.usb_id) or 'no known board'}, {port.usb_id}"
        if advice := linux.why_not_permitted(port.device):
            yield fault(f"{text}. You may not open it.", advice)
        elif holders := linux.holders(port.device):
            yield fault(f"{text}. It is busy.", f"Close what has it open: {', '.join(holders)}.")
        else:
            yield Finding(text)
    for make, advice in portless:
        yield fault(f"One device has no port: {make}.", advice)
    if listed and (advice := linux.modem_manager()):
        yield Finding("ModemManager is running.", advice)
    if not (listed or portless):
        yield Finding("There is none.", NO_PORT)


def boards(named_ports: Sequence[str]) -> Iterator[Finding]:
    wanted: dict[str, str | None] = {url: name for name, url in map(label_and_url, named_ports)}
    adopted = Adoptions().boards
    for name, adoption in adopted.items():
        if url := adoption.find():
            wanted[url] = name
        else:
            remedy = f"Plug it in or, if it has moved, run: cockpit adopt {name}"
            yield fault(f"{name}: it is not where it was adopted.", remedy)
    with ThreadPoolExecutor(max(len(wanted), 1)) as pool:
        yield from pool.map(_board_on, wanted, wanted.values())
    for port in ports.usb_ports():
        if port.device not in wanted and _make_of(port.usb_id):
            remedy = f"To ask whether it has the firmware: cockpit doctor --port {port.device}"
            yield Finding(f"{port.device} is not adopted, so it was left alone.", remedy)
    if not (wanted or adopted):
        yield Finding("None is adopted.", "`cockpit flash` loads the firmware, and adopts it.")


def toolchain() -> Iterator[Finding]:
    if (found := find_toolchain()) is None:
        remedy = f"Install {TOOLCHAINS}. A board that has the firmware needs none."
        yield fault("There is none, so `cockpit flash` cannot upload.", remedy)
        return
    try:
        found.check()
    except (Mistake, ToolError) as error:
        yield fault(f"{found.name} cannot build the firmware.", str(error))
    else:
        yield Finding(found.name)


def _board_on(url: str, wanted: str | None) -> Finding:
    where = f"{wanted} on {url}" if wanted else url
    if holders := linux.holders(url):  # some take no lock, and opening it would reset their board
        return fault(f"{where}: it was not asked.", f"Close {', '.join(holders)}, and try again.")
    try:
        with naming.opened(url) as port:
            identity = naming.identify(port)
    except MistakeAbout as mistake:
        return fault(f"{where}: it cannot be used.", mistake.advice)
    name, chip = protocol.name_in(identity), protocol.CHIPS[identity.chip]
    types = " or ".join(key for key, board in BOARD_TYPES.items() if board.chip == chip)
    text = f"{where}: type {types or chip}, current firmware, " + (
        f"named '{name}'." if name else "no name."
    )
    if wanted and name and name.lower() != wanted.lower():
        remedy = f"If it is wired as '{wanted}', run: cockpit adopt {wanted} --port {url}"
        return fault(text, remedy)
    return Finding(text)


def _make_of(usb_id: str) -> str | None:
    return next((make for start, make in USB_MAKES.items() if usb_id.startswith(start)), None)
