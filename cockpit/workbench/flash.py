"""Putting the firmware on a panel's boards, and adopting them."""

import shutil
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import firmware
from cockpit.link import naming, ports
from cockpit.link.adoptions import Adoptions
from cockpit.link.layout import checked_panel
from cockpit.link.outlets import named_ports, which_board
from cockpit.workbench.adopt import adopt, choose_port
from cockpit.workbench.toolchains import TARGETS, TOOLCHAINS, Toolchain, ToolError, find_toolchain
from panels import Mistake, Panel
from panels.schema import Board

EXPORT_FOLDER = Path("corncob-sketch")
REAPPEARS_S = 5.0

type Tell = Callable[[str], None]


def flash(panel_name: str, options: Sequence[str], export_to: Path | None, tell: Tell) -> None:
    """The boards named in the options or, with no option, all of the panel's."""
    panel = checked_panel(panel_name)
    if not panel.boards:
        raise Mistake(f"the panel '{panel.name}' has no board. Try: cockpit flash starter")
    urls, unlabelled = named_ports(panel, options)
    if unlabelled:
        raise which_board(panel, unlabelled[0])
    toolchain = None if export_to else find_toolchain()
    if toolchain is None:
        if export_to is None:
            tell(f"Nothing was uploaded. That takes {TOOLCHAINS}. To do it yourself:")
        tell(_export(export_to or EXPORT_FOLDER, panel, urls))
        return
    adoptions = Adoptions()
    for name in urls or panel.boards:
        board = panel.boards[name]
        adoption = None if name in urls else adoptions.of(name, board.hardware)
        url = urls.get(name) or (adoption and adoption.find()) or choose_port(name)
        tell(adopt(name, _upload(toolchain, board, url, tell)))


def _upload(toolchain: Toolchain, board: Board, url: str, tell: Tell) -> str:
    """Gives the port that the board is on afterwards."""
    if "://" in url:
        raise Mistake(f"cannot flash {url}. Give a port of this computer, such as COM3.")
    with naming.opened(url):  # for a clear word on a port that is missing, busy or not permitted
        listed = ports.usb_port_at(url)
    targets, title = TARGETS[board.type], board.hardware.title
    with TemporaryDirectory() as folder:
        tell(f"Building for the {title}, with {toolchain.name}.")
        try:
            toolchain.build(targets[0], Path(folder))
        except ToolError as error:
            raise Mistake(f"the sketch did not build. Try --export and the IDE.\n{error}") from None
        for target in targets:
            tell(f"Uploading to {url}, at {target.baud} baud.")
            try:
                toolchain.upload(target, Path(folder), url)
            except ToolError as error:
                said = str(error)
            else:
                return _port_again(listed) if listed and board.hardware.has_native_usb else url
    raise Mistake(
        f"the upload to {url} failed. Check that the board is of the panel's type ({title}), and "
        f"that nothing is wired to its pins 0 and 1.\n{said}"
    )


def _port_again(before: ports.UsbPort) -> str:
    """A board with USB of its own returns in the same socket, but maybe by another name."""
    time.sleep(1)  # for its bootloader to go
    device = ports.wait_for_usb_port(lambda port: port.socket == before.socket, REAPPEARS_S)
    return device or before.device


def _export(folder: Path, panel: Panel, urls: dict[str, str]) -> str:
    sketch = folder.resolve() / firmware.SKETCH_FOLDER.name / firmware.SKETCH.name
    if not _is_copy(sketch.parent):
        try:
            shutil.copytree(firmware.SKETCH_FOLDER, sketch.parent)
        except OSError as error:
            remedy = "Remove it, or choose another folder with --export."
            raise Mistake(f"cannot write {sketch.parent}: {error.strerror}. {remedy}") from None
    steps = [f"Open {sketch} in the Arduino IDE (https://www.arduino.cc/en/software)."]
    for name in urls or panel.boards:
        board, url = panel.boards[name], urls.get(name, "PORT")
        title = "Leonardo" if board.type == "pro_micro" else board.hardware.title
        steps.append(f"Under Tools, choose the {title} and its port, and upload.")
        steps.append(f"Close any serial monitor, and run: cockpit adopt {name} --port {url}")
    return "\n".join(f"{number}. {step}" for number, step in enumerate(steps, start=1))


def _is_copy(folder: Path) -> bool:
    def contents(root: Path) -> dict[Path, bytes]:
        return {path.relative_to(root): path.read_bytes() for path in root.rglob("*.*")}

    return folder.is_dir() and contents(folder) == contents(firmware.SKETCH_FOLDER)
