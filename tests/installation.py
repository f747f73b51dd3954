"""Installs the product as its users do, away from the checkout, and uses it.

`python -m tests.installation [INSTALLER-ORIGIN ...]`, as in `uv-git`. By default it tries them all.
The git origin is the last commit.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.firmware.cable import pseudo_terminal
from tests.firmware.chip import Chip
from tests.firmware.toolchain import Toolchain

ROOT = Path(__file__).parents[1]
TOOLS = Path(sys.executable).parent
WAYS = [f"{tool}-{origin}" for tool in ("pip", "pipx", "uv") for origin in ("wheel", "git")]
FAST_WIRE_BAUD = 500_000

# The presets are found by a virtual stick, which needs the installed Python.
WITH_A_STICK = f"""
import sys
from cockpit.cli.main import main
from cockpit.controls.sdl import start_sdl
sys.path.append({str(ROOT)!r})
from tests.virtual_stick import STICK, VirtualStick
start_sdl()
VirtualStick(**STICK)
sys.exit(main(["--headless", "--fast", "--seconds", "1"]))
"""


class Home:
    def __init__(self, folder):
        self.folder = folder
        self._environment = {
            **{name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
            "PATH": f"{os.environ['PATH']}{os.pathsep}{TOOLS}",
            "COCKPIT_CONFIG": str(folder / "config"),
            **dict.fromkeys(("PIPX_HOME", "UV_TOOL_DIR"), str(folder / "tools")),
            **dict.fromkeys(("PIPX_BIN_DIR", "UV_TOOL_BIN_DIR"), str(folder / "bin")),
            "PIPX_MAN_DIR": str(folder / "man"),
        }

    def run(self, *command, status=0):
        done = subprocess.run(
            command, cwd=self.folder, env=self._environment, capture_output=True, text=True
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def cockpit(self, words, status=0):
        return self.run(self.folder / "bin" / "cockpit", *words.split(), status=status)


def install(home, way):
    """Gives the Python that it has been installed for."""
    tool, origin = way.split("-")
    package = f"git+{ROOT.as_uri()}"
    if origin == "wheel":
        home.run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)
        [package] = home.folder.glob("dist/*.whl")
    if tool == "pip":
        home.run(sys.executable, "-m", "venv", ".")
        home.run("bin/pip", "install", package)
        return home.folder / "bin" / "python"
    home.run(*{"pipx": ["pipx"], "uv": ["uv", "tool"]}[tool], "install", package)
    [python] = home.folder.glob("tools/**/corncob-cockpit/bin/python")
    return python


def use(home, python, toolchain):
    assert "corncob-cockpit" in home.cockpit("--version")
    for panel in "fighter", "starter", "sixpack":
        home.cockpit(f"new {panel}.yaml --from {panel}")
        home.cockpit(f"check {panel}.yaml")
    home.cockpit("print sixpack")
    assert "<svg" in (home.folder / "sixpack.html").read_text()
    home.cockpit("--source flightgear://127.0.0.1:45917 --headless --seconds 0.1")
    assert "throttle on axis 3" in home.run(python, "-c", WITH_A_STICK)

    flight = "--demo --headless --fast --seconds 30 --panel sixpack --record a.csv"
    printed = home.cockpit(f"{flight} --screenshot a.png --json")
    [summary] = [json.loads(line) for line in printed.splitlines() if line.startswith("{")]
    assert summary["boards"]["main"]["state"] == "connected"

    remedy = home.cockpit("plot a.csv -o plot.png", status=2).partition("Install it with: ")[2]
    home.run("sh", "-c", remedy)
    home.cockpit("plot a.csv -o plot.png")

    chip = Chip(toolchain, "uno", dict([toolchain.bootloader("optiboot")]), FAST_WIRE_BAUD)
    with pseudo_terminal(chip, on_open=chip.reset) as port:
        home.cockpit(f"flash starter --port {port}")
    assert "main" in home.cockpit("adopt")


if __name__ == "__main__":
    for way in sys.argv[1:] or WAYS:
        with TemporaryDirectory() as name, TemporaryDirectory() as build_folder:
            home = Home(Path(name))
            use(home, install(home, way), Toolchain(Path(build_folder)))
        print(f"{way}: all works", flush=True)
