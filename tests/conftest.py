import os

import pygame
import pytest
from hypothesis import settings
from pygame._sdl2 import controller

from cockpit.cli.main import main
from cockpit.clock import SimulatedClock
from cockpit.controls.sdl import start_sdl
from tests.firmware.toolchain import Toolchain
from tests.usb import Usb
from tests.virtual_stick import VirtualStick

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One to spare, since some tests wait in real time."""
    return min(os.process_cpu_count() + 1, 8)


@pytest.fixture(scope="session")
def toolchain(tmp_path_factory, worker_id):
    """The workers of one run share their builds."""
    own = tmp_path_factory.getbasetemp()
    return Toolchain((own if worker_id == "master" else own.parent) / "builds")


@pytest.fixture(autouse=True)
def _own_config_folder(monkeypatch, tmp_path_factory):
    """Or a test would open the boards that its user has adopted."""
    monkeypatch.setenv("COCKPIT_CONFIG", str(tmp_path_factory.mktemp("config")))


@pytest.fixture
def clock():
    return SimulatedClock()


@pytest.fixture
def usb(monkeypatch, clock):
    return Usb(monkeypatch, clock)


@pytest.fixture
def plug_in(monkeypatch):
    """Call it to plug in a virtual joystick."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    start_sdl()
    if pygame.joystick.get_count():
        pytest.skip("unplug the real joystick, which would take the bindings")
    yield VirtualStick
    controller.quit()
    pygame.joystick.quit()
    pygame.display.quit()


@pytest.fixture
def run(capsys):
    """The command, in this process. It gives the exit status, and all that was printed."""

    def run_command(*words):
        status = main([str(word) for word in words])
        return status, "".join(capsys.readouterr())

    return run_command


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="file.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file
