"""What only the real firmware can show. The rest is in link/test_conformance.py."""

from itertools import pairwise

import pytest

import firmware
from cockpit.link import header
from cockpit.link.protocol import Clear
from panels.boards import BOARD_TYPES, LED_PIN
from tests.firmware.chip import Chip
from tests.link.bench import AIRSPEED_PIN, CRUISE, POWER_PIN, Host, ask


def test_the_generated_header_is_current():
    assert header.PATH.read_text() == header.header_text(), "run python -m cockpit.link.header"


@pytest.mark.parametrize("board_type", BOARD_TYPES)
def test_the_sketch_builds_without_a_warning(toolchain, board_type):
    log = toolchain.build_log(board_type)
    ours = [line for line in log.splitlines() if "/corncob/" in line or "/sketch/" in line]
    assert "Sketch uses" in log
    assert not ours
    assert firmware.SKETCH.stem == firmware.SKETCH_FOLDER.name  # or the IDE will not open it


@pytest.mark.parametrize("board_type", ["uno", "mega"])
def test_pulses_are_steady_while_the_link_is_busy(toolchain, write, board_type):
    starter = (firmware.SKETCH_FOLDER.parents[1] / "panels" / "starter.yaml").read_text()
    chip = Chip(toolchain, board_type)
    Host(chip, write(starter.replace("type: uno", f"type: {board_type}"))).show(CRUISE, 1.5)

    pulses = chip.pulses(AIRSPEED_PIN, since_s=0.5)
    assert [pulse.width_us for pulse in pulses] == pytest.approx([1250] * 50, abs=0.6)
    periods_s = [later.time_s - earlier.time_s for earlier, later in pairwise(pulses)]
    assert periods_s == pytest.approx([0.02] * 49, abs=2e-6)


def test_a_servo_starts_from_rest_and_never_jumps(toolchain):
    chip = Chip(toolchain)
    Host(chip).show(CRUISE._replace(engine_power_pct=100), 0.4)
    widths_us = [1000, *(pulse.width_us for pulse in chip.pulses(POWER_PIN))]
    assert max(later - earlier for earlier, later in pairwise(widths_us)) < 110
    assert widths_us[-1] == pytest.approx(2000, abs=1)


def test_clearing_never_cuts_a_pulse_short(toolchain):
    chip = Chip(toolchain)
    for wait_ms in range(20):
        Host(chip).show(CRUISE, 0.1)
        chip.sleep(wait_ms / 1000)
        ask(chip, Clear())
    assert min(pulse.width_us for pulse in chip.pulses(POWER_PIN)) > 999


def test_the_led_blinks_only_while_there_is_no_host(toolchain):
    chip = Chip(toolchain)
    Host(chip).show(CRUISE, 0.7)
    assert chip.edges_s[LED_PIN] == []
    chip.sleep(1.3)
    assert len(chip.edges_s[LED_PIN]) >= 3
