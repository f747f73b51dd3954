"""One flight, whatever its source: set everything up, run the loop, and take it all down again."""

import gc
import logging
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cockpit import loop
from cockpit.clock import Metronome, SimulatedClock, WallClock
from cockpit.link.fleet import find_outlets, open_fleet
from cockpit.link.layout import checked_panel
from cockpit.link.ports import is_simulated
from cockpit.link.status import Status
from cockpit.notices import collecting_notices
from cockpit.reloading import Change, Reloader
from cockpit.scenes import Scenes
from cockpit.screen.outlook import Outlook
from cockpit.screen.scene import Wishes
from cockpit.screen.views import View
from cockpit.sources.source import Source
from cockpit.stopping import Stop
from flight import STEP_S, Readings
from panels import Mistake
from panels.loading import panel_path
lazy from cockpit.network.publisher import Publisher  # which needs an extra
lazy from cockpit.recordings.recorder import Recorder
lazy from cockpit.screen.screenshot import Screenshot
lazy from cockpit.screen.window import Window

log = logging.getLogger(__name__)

GIL_SWITCH_S = 0.0002  # the longest that another thread can keep the loop waiting


@dataclass(frozen=True, kw_only=True)
class Options:
    panel: str
    ports: Sequence[str]
    headless: bool
    seconds: float | None
    fast: bool
    record: Path | None
    publish: str | None
    screenshot: Path | None
    view: str | None
    size: tuple[int, int]
    monitor: int
    full_screen: bool
    mute: bool

    def __post_init__(self) -> None:
        if self.fast and self.publish:
            raise Mistake("a broker cannot keep up with --fast. Leave out --fast or --publish.")
        if self.record and self.screenshot and self.record.resolve() == self.screenshot.resolve():
            raise Mistake("--record and --screenshot name the same file. Give each its own.")

    def outlook_on(self, source: Source) -> Outlook:
        """A simulator that has its own scenery has its own sound too."""
        view = View(self.view or (View.PANEL if source.has_own_scenery else View.COCKPIT))
        has_sound = not (self.mute or source.has_own_scenery)
        return Outlook(view, self.size, self.monitor, self.full_screen, has_sound)

    def end_flight(self, time_s: float, has_source_finished: bool) -> bool:
        if self.seconds is not None:
            return time_s + STEP_S / 2 > self.seconds
        return has_source_finished and (self.headless or self.fast)


class Summary(NamedTuple):
    seconds: float
    readings: Readings
    rate_hz: float
    late_p99_ms: float
    boards: dict[str, Status]
    facts: dict[str, Any]  # of the source and the publisher
    accounts: list[str]  # the same, in words


def fly(source: Source, options: Options) -> Summary:
    path = panel_path(options.panel)
    reloader = Reloader(path)
    panel = checked_panel(path)
    screenshot = options.screenshot and Screenshot(options.screenshot)
    publisher = Publisher(options.publish) if options.publish else None
    clock = SimulatedClock() if options.fast else WallClock()
    metronome = Metronome(clock, STEP_S)
    outlets = find_outlets(panel, options.ports, clock)
    outlook = options.outlook_on(source)

    with Stop() as stop, collecting_notices(clock) as notices, ExitStack() as parts:
        fleet = parts.enter_context(open_fleet(panel, outlets, clock))
        if options.fast and not all(is_simulated(outlet.url) for outlet in outlets.values()):
            log.warning("A real board cannot keep up with --fast. To test, add --port sim://")
        source.fit_panel(panel, fleet.inputs)
        scenes = Scenes(source, fleet, notices, clock)
        displays: list[loop.Display] = [fleet, scenes.arrivals, reloader]

        def hear(wishes: Wishes) -> None:
            source.hear(wishes)
            outlook.view = wishes.view
            if wishes.has_quit:
                stop.ask()

        def is_over(step: loop.Step) -> bool:
            return stop.is_asked or options.end_flight(step.time_s, source.has_finished)

        def prepare_reload() -> Change:
            saved = checked_panel(path)
            change_boards = fleet.prepare(saved)

            def change() -> None:
                nonlocal panel
                panel = saved
                change_boards()
                source.fit_panel(saved, fleet.inputs)
                if not options.headless:
                    window.panel = saved

            return change

        if not options.headless:
            window = Window(panel, outlook, lambda step: scenes.of(step, outlook.view), hear)
            displays.append(parts.enter_context(closing(window)))
        parts.enter_context(source.running())
        if options.record:  # late, so that no other mistake leaves an empty file behind
            displays.append(parts.enter_context(closing(Recorder(options.record))))
        if publisher:
            parts.enter_context(publisher.broker.connecting())
            displays.append(publisher)
        source.introduce()
        parts.enter_context(reloader.watching(prepare_reload))

        sys.setswitchinterval(GIL_SWITCH_S)
        gc.freeze()  # or a full collection would walk every module, for milliseconds
        last = loop.fly(metronome, source, source, displays, is_over)
        last_scene = scenes.of(last, outlook.view)
        reporters: list[Source | Publisher] = [source, publisher] if publisher else [source]
        summary = Summary(
            last.time_s,
            last.readings,
            metronome.rate_hz,
            metronome.late_p99_ms,
            fleet.statuses,
            {**one.facts() for one in reporters},
            [one.account(last.time_s) for one in reporters],
        )

    if screenshot:
        screenshot.save(panel, last_scene, outlook)
    return summary
