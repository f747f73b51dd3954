"""The `rig` fixture. pytest loads this wherever the package is installed, so it imports little."""

import pytest

lazy from cockpit.testing import Rig


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "rig(panel, **options): what the rig fixture is made with")


@pytest.fixture
def rig(request: pytest.FixtureRequest) -> Rig:
    """A cockpit.testing.Rig, made with the arguments of the nearest `rig` mark."""
    mark = request.node.get_closest_marker("rig")
    return Rig(*mark.args, **mark.kwargs) if mark else Rig()
