"""Each command of "Your first panel", on a blank Uno in simavr. It runs in real time."""

import re
from contextlib import closing

import pytest

from cockpit.workbench import flash, toolchains
from tests.console import DOWN, PATIENCE_S, UP, Console
from tests.firmware.cable import pseudo_terminal
from tests.firmware.chip import Chip
from tests.link.bench import GEAR_PIN, POWER_PIN
from tests.needs import need_programs
from tests.test_docs import page
from tests.workbench.test_flash import FAST_WIRE_BAUD


@pytest.mark.usefixtures("plug_in")
def test_from_a_blank_board_to_a_calibrated_needle(toolchain, run, tmp_path, monkeypatch):
    need_programs("avrdude")
    monkeypatch.setattr(flash, "find_toolchain", toolchains.BuilderAndAvrdude)
    chip = Chip(toolchain, "uno", dict([toolchain.bootloader("optiboot")]), FAST_WIRE_BAUD)
    seen = []

    def watch():
        seen.append((round(chip.pulse_us(POWER_PIN) or 0, -1), chip.is_lit(GEAR_PIN)))

    def typed(command):
        """Gives the pulses and the lamp that were seen meanwhile."""
        seen.clear()
        with monkeypatch.context() as folder:
            folder.chdir(tmp_path)
            status, said = run(*command.replace("COM3", port).split())
        assert (status, "simulated" in said) == (0, False), said
        return set(seen)

    *first, sweep, hold, calibrate, fly = re.findall("^cockpit (.*)", page("first-panel.md"), re.M)
    with pseudo_terminal(chip, watch, on_open=chip.reset) as port:
        for command in first:
            typed(command)
        swept = typed(sweep)
        assert ({1000, 2000} < dict(swept).keys(), any(lit for _, lit in swept)) == (True, True)
        assert max(typed(hold))[0] == 1500

        words = calibrate.replace("mine.yaml", str(tmp_path / "mine.yaml")).split()
        with closing(Console(tmp_path, *words)) as console:
            console.see("The needle follows")
            for keys, pulse_us in (30 * UP, 2200), (f"\r{5 * DOWN}", 800):  # it runs backwards
                console.type(keys)
                console.wait_for(lambda _, pulse_us=pulse_us: seen[-1][0] == pulse_us)
            console.type("\rq")
            assert console.process.wait(PATIENCE_S) == 0
        assert any(
            pulse_us > 2000 for pulse_us, _ in typed(f"{fly} --headless --seconds 2")
        )  # idle
    assert (tmp_path / "mine.html").exists()
