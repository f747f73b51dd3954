"""From a stick to a needle, with nothing faked in between. This one test runs in real time."""

import csv
import json
import signal

import pytest

from cockpit.cli.main import main
from tests.firmware.cable import pseudo_terminal
from tests.firmware.chip import Chip
from tests.link.bench import AIRSPEED_PIN, GEAR_PIN, POWER_PIN, TEMPERATURE_PIN

PITCH_AXIS, THROTTLE_AXIS = 1, 3
GAUGES = {  # pin: its reading, and the value at the top of its dial
    POWER_PIN: ("engine_power_pct", 100),
    TEMPERATURE_PIN: ("temperature_pct", 100),
    AIRSPEED_PIN: ("airspeed_mph", 400),
}


class Pilot:
    """Sees nothing but the board's pins, and touches nothing but the stick."""

    def __init__(self, chip, stick):
        self._chip, self._stick = chip, stick
        self.glances = []
        self._next_glance_s = 0.0
        self.has_quit = False
        stick.move(THROTTLE_AXIS, 1)  # idle

    def fly(self):
        if self._chip.now_s() < self._next_glance_s or self.has_quit:
            return
        self._next_glance_s += 0.1
        if not all(self._chip.pulse_us(pin) for pin in GAUGES):
            return
        glance = {
            reading: (self._chip.pulse_us(pin) - 1000) / 1000 * top
            for pin, (reading, top) in GAUGES.items()
        }
        self.glances.append({**glance, "gear_contact": self._chip.is_lit(GEAR_PIN)})
        self._stick.move(THROTTLE_AXIS, -1)
        if glance["airspeed_mph"] > 135:
            self._stick.move(PITCH_AXIS, 0.5)
        if sum(not glance["gear_contact"] for glance in self.glances) > 10:
            self.has_quit = True
            signal.raise_signal(signal.SIGINT)


def test_the_stick_flies_the_aircraft_off_and_the_needles_follow(
    toolchain, plug_in, tmp_path, capsys
):
    chip = Chip(toolchain)
    pilot = Pilot(chip, plug_in())
    recording = tmp_path / "flight.csv"
    with pseudo_terminal(chip, pilot.fly) as port:
        options = f"--panel starter --headless --json --seconds 60 --port {port}".split()
        assert main([*options, "--record", str(recording)]) == 0
    summary = json.loads(capsys.readouterr().out)
    with recording.open() as file:
        rows = [{name: float(cell) for name, cell in row.items()} for row in csv.DictReader(file)]

    assert pilot.has_quit
    assert summary["readings"]["altitude_ft"] > 3
    assert summary["readings"]["crashed"] == 0
    assert summary["boards"]["main"]["state"] == "connected"
    assert summary["boards"]["main"]["bad_frames"] == 0

    # The speed only rises, so it says which moment of the recording a glance belongs to.
    rolling = [glance for glance in pilot.glances if glance["airspeed_mph"] > 5]
    assert len(rolling) > 50
    for glance in rolling:
        then = [row for row in rows if abs(row["airspeed_mph"] - glance["airspeed_mph"]) < 2]
        for reading, shown in glance.items():
            recorded = [row[reading] for row in then]
            tolerance = 0 if reading == "gear_contact" else 1.5
            assert min(recorded) - tolerance <= shown <= max(recorded) + tolerance, glance
    first, last = pilot.glances[1], pilot.glances[-1]
    assert (first["gear_contact"], last["gear_contact"]) == (True, False)
    for reading, _ in GAUGES.values():
        assert last[reading] == pytest.approx(summary["readings"][reading], abs=5)
        assert last[reading] > first[reading] + 20

    chip.sleep(0.025)
    assert [chip.pulse_us(pin) for pin in GAUGES] == pytest.approx([1000] * 3, abs=1)
