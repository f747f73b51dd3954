"""What every board does: the simulated one, and the firmware on the PC and in simavr."""

import pytest

from tests.firmware.chip import Chip
from tests.firmware.pc import PcBuild
from tests.link.bench import Simulated


@pytest.fixture(params=["simulated", "pc", "simavr"])
def make_board(request, toolchain):
    if request.param == "simulated":
        return Simulated
    build = {"pc": PcBuild, "simavr": Chip}[request.param]
    return lambda board_type="uno": build(toolchain, board_type)


@pytest.fixture
def board(make_board):
    return make_board()


# For minutes of motion, which simavr would take as long to run.
quick_boards = pytest.mark.parametrize("make_board", ["simulated", "pc"], indirect=True)
