"""The doctor's report, line by line, since a silent board takes seconds."""

import platform
import textwrap
from collections.abc import Iterator, Sequence

from cockpit import __version__
from cockpit.config import config_folder
from cockpit.workbench.doctor import findings
from cockpit.workbench.doctor.findings import Finding
from cockpit.workbench.terminal import quiet_terminal
from cockpit.workbench.widgets import Widgets
from panels import Mistake


def report(named_ports: Sequence[str]) -> Iterator[str]:
    widgets, faults = Widgets(quiet_terminal()), 0
    python = f"Python {platform.python_version()} on {platform.system()}"
    yield f"Corncob Cockpit {__version__}, with {python}"
    yield f"Settings are in {config_folder()}"
    for title, section in {
        "Joysticks": findings.joysticks(),
        "USB serial ports": findings.usb_ports(),
        "Boards": findings.boards(named_ports),
        "Toolchain": findings.toolchain(),
    }.items():
        yield from ("", widgets.term.bold(title))
        for text, remedy, is_fault in _to_the_end(section):
            faults += is_fault
            yield widgets.term.yellow(f"! {text}") if is_fault else f"  {text}"
            for line in remedy.splitlines():
                is_command = "==" in line or not widgets.term.is_a_tty  # to be copied whole
                pieces = [line] if is_command else textwrap.wrap(line, widgets.term.width - 5)
                yield from (f"    {piece}" for piece in pieces)
    yield ""
    yield f"Faults found: {faults}, marked with !" if faults else "No fault was found."


def _to_the_end(section: Iterator[Finding]) -> Iterator[Finding]:
    """A broken file of settings is one more finding."""
    try:
        yield from section
    except Mistake as mistake:
        yield Finding("A file of settings has a mistake.", str(mistake), is_fault=True)
