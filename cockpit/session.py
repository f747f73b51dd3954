"""One flight: set everything up, run the loop, and take everything down again."""

import gc
import logging
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from cockpit import loop
from cockpit.clock import Metronome, SimulatedClock, WallClock
from cockpit.controls.bindings import BindingsFile
from cockpit.controls.demo import DemoPilot
from cockpit.controls.desk import Desk
from cockpit.controls.human import HumanPilot
from cockpit.controls.script import Script
from cockpit.link.feed import Feed, open_feed
from cockpit.link.layout import Layout, capacity_problems
from cockpit.link.moved import ask_about_moved_boards
from cockpit.link.outlets import assign_outlets
from cockpit.link.ports import is_simulated
from cockpit.link.roster import Roster
from cockpit.link.status import State, Status
from cockpit.notices import RecentNotices, collecting_notices
from cockpit.recorder import Recorder
from cockpit.scenario.loading import Choices, load_scenario
from cockpit.screen.scene import BoardLabel, Scene
from cockpit.screen.screenshot import Screenshot
from cockpit.screen.window import Window
from cockpit.stopping import Stop
from flight import STEP_S, Readings, Settings, Simulator
from panels import Mistake, load_panel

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

    def __post_init__(self) -> None:
        if self.fast and not (self.demo or self.script or self.seconds):
            raise Mistake("with --fast, it needs an end. Add --seconds N, --script or --demo.")
        if self.record and self.screenshot and self.record.resolve() == self.screenshot.resolve():
            raise Mistake("--record and --screenshot name the same file. Give each its own.")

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
    panel = load_panel(options.panel, capacity_problems)
    settings, cues = load_scenario(options)
    bindings = BindingsFile(options.controls)
    desk = None if options.demo else Desk(bindings)
    key_help = desk.window.help if desk else {}
    screenshot = options.screenshot and Screenshot(options.screenshot, panel, key_help)
    clock = SimulatedClock() if options.fast else WallClock()
    metronome = Metronome(clock, STEP_S)
    outlets = assign_outlets(panel, options.ports, clock)
    ask_about_moved_boards(outlets)

    with Stop() as stop, collecting_notices(clock) as notices, ExitStack() as parts:
        roster = Roster()
        feeds = [
            parts.enter_context(closing(open_feed(Layout(panel, name), outlet, roster, clock)))
            for name, outlet in outlets.items()
        ]
        if options.fast and not all(is_simulated(feed.board.url) for feed in feeds):
            log.warning("A real board cannot keep up with --fast. To test, add --port sim://")
        displays: list[loop.Display] = [*feeds]

        def scene_of(step: loop.Step) -> Scene:
            return _scene(step, feeds, notices, desk.joysticks.seating.question if desk else "")

        if not options.headless:
            on_touches = desk.window.report if desk else lambda touches: None
            window = Window(panel, key_help, scene_of, on_touches, stop.ask)
            displays.append(parts.enter_context(closing(window)))
        if options.record:  # last, so that no other mistake leaves an empty file behind
            displays.append(parts.enter_context(closing(Recorder(options.record))))

        pilot: DemoPilot | HumanPilot
        if desk:
            # Nobody can touch a board that only stands in for a missing one.
            wired = list(compress(feeds, (outlet.is_chosen for outlet in outlets.values())))
            desk.add_panel(panel.inputs, partial(_inputs, wired))
            pilot = HumanPilot(desk.sources, Script(cues) if options.script else None)
            if not (options.script and options.headless):
                desk.introduce()
        else:
            pilot = DemoPilot(settings)
        simulator = Simulator(settings, tell=log.info, set_levers=pilot.set_levers)

        def is_over(step: loop.Step) -> bool:
            return stop.is_asked or options.end_flight(step.time_s, pilot.has_finished)

        sys.setswitchinterval(GIL_SWITCH_S)
        gc.freeze()  # or a full collection would walk every module, for milliseconds
        last = loop.fly(metronome, pilot, simulator, displays, is_over)
        boards = {feed.board.layout.name: feed.board.status for feed in feeds}
        last_scene = scene_of(last)

    if screenshot:
        screenshot.save(last_scene)
    timing = metronome.rate_hz, metronome.late_p99_ms
    return Summary(last.time_s, simulator.settings, last.readings, *timing, boards)


def _inputs(feeds: list[Feed]) -> dict[str, float]:
    return {name: value for feed in feeds for name, value in feed.board.inputs.items()}


def _scene(step: loop.Step, feeds: list[Feed], notices: RecentNotices, question: str) -> Scene:
    boards = []
    for feed in feeds:
        board = feed.board
        state, advice = board.condition
        where = "simulated" if is_simulated(board.url) else f"{state}, {board.url}"
        is_well = state is State.CONNECTED and not advice
        boards.append(BoardLabel(f"{board.layout.name}: {where}", is_well))
    return Scene(step.controls, step.readings, boards, notices.current(), step.time_s, question)
