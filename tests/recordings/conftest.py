import pytest

from cockpit.cli.main import main


@pytest.fixture(scope="session")
def landing(tmp_path_factory):
    """The demo's approach, landing and stop."""
    path = tmp_path_factory.mktemp("recorded") / "landing.csv"
    options = ["--demo", "--start", "approach", "--headless", "--fast"]
    assert main([*options, "--record", str(path)]) == 0
    return path
