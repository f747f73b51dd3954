"""One flight: set everything up, run the loop, and take everything down again."""

import gc
import logging
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cockpit import loop
from cockpit.clock import Metronome, SimulatedClock, WallClock
from cockpit.controls.bindings import BindingsFile
from cockpit.controls.demo import DemoPilot
from cockpit.controls.desk import Desk
from cockpit.controls.script import Script
from cockpit.link.fleet import find_outlets, open_fleet
from cockpit.link.layout import checked_panel
from cockpit.link.ports import is_simulated
from cockpit.link.status import Status
from cockpit.notices import collecting_notices
from cockpit.recorder import Recorder
from cockpit.reloading import Change, Reloader
from cockpit.scenario.loading import Choices, load_scenario
from cockpit.scenes import Scenes
from cockpit.screen.outlook import Outlook
from cockpit.screen.scene import Wishes
from cockpit.screen.screenshot import Screenshot
from cockpit.screen.steward import Steward
from cockpit.screen.views import View
from cockpit.screen.window import Window
from cockpit.stopping import Stop
from flight import STEP_S, Readings, Settings, Simulator
from panels import Mistake
from panels.loading import panel_path

log = logging.getLogger(__name__)

GIL_SWITCH_S = 0.0002  # the longest that another thread can keep the loop waiting


@dataclass(frozen=True, kw_only=True)
class Options(Choices):
    panel: str
    controls: Path | None
    ports: Sequence[str]
    demo: bool
    headless: bool
    seconds: float | None
    fast: bool
    record: Path | None
    screenshot: Path | None
    view: str
    size: tuple[int, int]
    monitor: int
    full_screen: bool
    mute: bool

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.fast and not (self.demo or self.script or self.seconds):
            raise Mistake("with --fast, it needs an end. Add --seconds N, --script or --demo.")
        if self.record and self.screenshot and self.record.resolve() == self.screenshot.resolve():
            raise Mistake("--record and --screenshot name the same file. Give each its own.")

    @property
    def outlook(self) -> Outlook:
        return Outlook(View(self.view), self.size, self.monitor, self.full_screen, not self.mute)

    def end_flight(self, time_s: float, has_pilot_finished: bool) -> bool:
        if self.seconds is not None:
            return time_s + STEP_S / 2 > self.seconds
        return has_pilot_finished and (self.headless or self.fast)


class Summary(NamedTuple):
    seconds: float
    settings: Settings
    readings: Readings
    rate_hz: float
    late_p99_ms: float
    boards: dict[str, Status]


def fly(options: Options) -> Summary:
    path = panel_path(options.panel)
    reloader = Reloader(path)
    panel = checked_panel(path)
    settings, cues = load_scenario(options)
    bindings = BindingsFile(options.controls)
    desk = None if options.demo else Desk(bindings, Script(cues) if options.script else None)
    screenshot = options.screenshot and Screenshot(options.screenshot)
    clock = SimulatedClock() if options.fast else WallClock()
    metronome = Metronome(clock, STEP_S)
    outlets = find_outlets(panel, options.ports, clock)
    outlook = options.outlook

    with Stop() as stop, collecting_notices(clock) as notices, ExitStack() as parts:
        fleet = parts.enter_context(open_fleet(panel, outlets, clock))
        if options.fast and not all(is_simulated(outlet.url) for outlet in outlets.values()):
            log.warning("A real board cannot keep up with --fast. To test, add --port sim://")
        if desk:
            desk.fit_panel(panel, fleet.inputs)

        pilot = desk.pilot if desk else DemoPilot(settings)
        simulator = Simulator(settings, tell=log.info, set_levers=pilot.set_levers)
        steward = Steward(pilot, simulator)
        scenes = Scenes(simulator, fleet, desk, notices, clock)
        displays: list[loop.Display] = [fleet, scenes.arrivals, reloader]

        def hear(wishes: Wishes) -> None:
            steward.hear(wishes)
            outlook.view = wishes.view
            if desk:
                desk.window.report(wishes.touches)
            if wishes.has_quit:
                stop.ask()

        def is_over(step: loop.Step) -> bool:
            return stop.is_asked or options.end_flight(step.time_s, pilot.has_finished)

        def prepare_reload() -> Change:
            saved = checked_panel(path)
            change_boards = fleet.prepare(saved)

            def change() -> None:
                nonlocal panel
                panel = saved
                change_boards()
                if desk:
                    desk.fit_panel(saved, fleet.inputs)
                if not options.headless:
                    window.panel = saved

            return change

        if not options.headless:
            window = Window(panel, outlook, lambda step: scenes.of(step, outlook.view), hear)
            displays.append(parts.enter_context(closing(window)))
        if options.record:  # last, so that no other mistake leaves an empty file behind
            displays.append(parts.enter_context(closing(Recorder(options.record))))
        if desk and not (options.script and options.headless):
            desk.introduce()
        parts.enter_context(reloader.watching(prepare_reload))

        sys.setswitchinterval(GIL_SWITCH_S)
        gc.freeze()  # or a full collection would walk every module, for milliseconds
        last = loop.fly(metronome, steward, simulator, displays, is_over)
        statuses = fleet.statuses
        last_scene = scenes.of(last, outlook.view)

    if screenshot:
        screenshot.save(panel, last_scene, outlook)
    timing = metronome.rate_hz, metronome.late_p99_ms
    return Summary(last.time_s, simulator.settings, last.readings, *timing, statuses)
