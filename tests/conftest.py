import pygame
import pytest
from hypothesis import settings

from cockpit.controls.sdl import start_sdl
from tests.firmware.toolchain import Toolchain
from tests.virtual_stick import VirtualStick

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def toolchain(tmp_path_factory):
    return Toolchain(tmp_path_factory.mktemp("avr"))


@pytest.fixture
def plug_in(monkeypatch):
    """Call it to plug in a virtual joystick."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    start_sdl()
    if pygame.joystick.get_count():
        pytest.skip("unplug the real joystick, which would take the bindings")
    yield VirtualStick
    pygame.joystick.quit()
    pygame.display.quit()


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="file.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file
