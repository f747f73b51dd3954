"""Storms of faults, each followed by a calm in which every needle must come right."""

import gc
import random
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from cockpit import loop
from cockpit.clock import Metronome, SimulatedClock
from cockpit.link.fleet import open_fleet
from cockpit.link.layout import checked_panel
from cockpit.link.outlets import SimulatedOutlet
from cockpit.notices import collecting_notices
from cockpit.recordings.recorder import Recorder
from cockpit.scenario.loading import Choices
from cockpit.scenes import Scenes
from cockpit.screen.scene import Wishes
from cockpit.screen.views import View
from cockpit.sources.own import OwnFlight
from flight import STEP_S
from tests.link.bench import BenchOutlet
from tests.soak.firmware_port import FirmwarePort
from tests.soak.gremlin import LONGEST_OUTAGE_S, Gremlin
from tests.soak.witness import Wiretap, Witness

PANEL = Path(__file__).with_name("panel.yaml")
LONGEST_HOMING_S = 90
SETTLING_S = 8


class Night(ExitStack):
    def __init__(self, toolchain, folder, seed, mean_gap_s):
        super().__init__()
        self.clock = clock = SimulatedClock()
        panel = checked_panel(PANEL)
        simulated = SimulatedOutlet(f"sim://mega?seed={seed}", clock)
        firmware = FirmwarePort(toolchain, clock, x27_pins=[4, 5, 6, 7], seed=seed)
        outlets = {"simulated": simulated, "firmware": BenchOutlet(firmware.open)}
        self.ports = ports = {"simulated": simulated.port, "firmware": firmware}
        outlets["firmware"].url = "sim://"  # so that it is fed on the simulated clock

        notices = self.enter_context(collecting_notices(clock))
        self._flight = flight = OwnFlight(Choices(start="air"), None, False, True)
        self._fleet = fleet = self.enter_context(open_fleet(panel, outlets, clock))
        flight.fit_panel(panel, fleet.inputs)
        self._scenes = Scenes(flight, fleet, notices, clock)
        recorder = self.enter_context(closing(Recorder(folder / "night.csv")))
        self.gremlin = Gremlin(random.Random(seed), mean_gap_s, ports.values(), flight, clock)
        self.witness = Witness(panel, ports, clock)
        self.wiretaps = [Wiretap(port.faults) for port in ports.values()]
        self._displays = [fleet, self._scenes.arrivals, recorder, self.witness, self.gremlin]
        self._beats_s = iter(Metronome(clock, STEP_S))
        self.calm()

    def storm(self, seconds):
        self._flight.hear(Wishes(None))
        self.gremlin.is_calm = False
        self._fly(seconds)

    def calm(self):
        """Gives the number of blocks of memory that are then in use."""
        self.gremlin.calm_down()
        self._flight.hear(Wishes(None, is_holding=True))
        self._fly(LONGEST_OUTAGE_S + 1)
        boards = self._fleet.boards.values()
        self._fly(LONGEST_HOMING_S, until=lambda: all(board.is_well for board in boards))
        self._fly(SETTLING_S)
        self.witness.check_needles(self._fleet.statuses)
        gc.collect()
        return sys.getallocatedblocks()

    def _fly(self, seconds, until=lambda: False):
        end_s = self.clock.now_s() + seconds

        def is_over(step):
            assert step.readings.pilot_aboard, "noise has passed for the eject button"
            if round(step.time_s / STEP_S) % 30 == 0:
                self._scenes.of(step, View.BENCH)
            return self.clock.now_s() >= end_s or until()

        loop.fly(self._beats_s, self._flight, self._flight, self._displays, is_over)
