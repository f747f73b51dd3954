"""Case 3: on Windows, SDL's event pump can block with the GIL held. This one runs in real time."""

import csv
import ctypes
import json
import sys
from itertools import count, pairwise

import pygame
import pytest

from cockpit.cli.main import main
from cockpit.link.simulated.device import Shaft
from tests.firmware.cable import pseudo_terminal
from tests.link.bench import Simulated
from tests.needs import need

BLOCKED_AT_STEP = 450
PANEL = """\
boards: {main: {type: uno}}
instruments:
  needle:
    reading: airspeed_mph
    dial: {0: 0, 400: 40}
    output: {kind: x27, pins: [4, 5, 6, 7], travel_deg: 50}
"""


@pytest.mark.usefixtures("plug_in")
def test_the_aircraft_does_not_jump_and_the_needle_is_not_homed_again(
    monkeypatch, write, tmp_path, capsys
):
    need(sys.platform != "win32", "the C library's sleep")
    board, shaft, positions = Simulated(), Shaft(100, stops=(0, 150)), []
    board.fit_motor("x27", [4], shaft)
    pump, pumps = pygame.event.get, count()

    def blocking_pump():
        if next(pumps) == BLOCKED_AT_STEP:
            positions.clear()
            ctypes.PyDLL(None).sleep(3)  # a PyDLL keeps the GIL
        return pump()

    monkeypatch.setattr(pygame.event, "get", blocking_pump)
    recording = tmp_path / "flight.csv"
    with pseudo_terminal(board, lambda: positions.append(shaft.position)) as port:
        options = f"--start air --headless --json --seconds 3 --port {port}".split()
        assert main([*options, "--panel", str(write(PANEL)), "--record", str(recording)]) == 0
    summary = json.loads(capsys.readouterr().out)
    with recording.open() as file:
        north_m = [float(row["north_m"]) for row in csv.DictReader(file)]

    assert summary["loop"]["rate_hz"] < 200
    strides_m = [later - earlier for earlier, later in pairwise(north_m)]
    assert max(strides_m) < 1.05 * min(strides_m)
    assert min(positions) >= 15  # its rest is 5° clear of the stop
    needle_deg = summary["boards"]["main"]["instruments"]["needle"]
    assert needle_deg == pytest.approx(summary["readings"]["airspeed_mph"] / 10, abs=0.5)
