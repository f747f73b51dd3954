"""The usual design: one pygame loop reads the sticks, steps, writes to the boards, and draws.

It is made of the product's own parts, and is given every advantage: it wakes for each step, and
not only for each frame, and all of its boards keep reading.
"""

import csv
import json
import sys
from pathlib import Path

import pygame

from cockpit import loop
from cockpit.clock import Metronome, WallClock
from cockpit.columns import row_of
from cockpit.link.board import Board
from cockpit.link.feed import Feed
from cockpit.link.layout import Layout, checked_panel
from cockpit.link.outlets import assign_outlets
from cockpit.link.roster import Roster, Seat
from cockpit.recordings.recorder import STEPS_PER_ROW
from cockpit.scenario.loading import Choices
from cockpit.screen.outlook import Outlook
from cockpit.screen.picture import Picture
from cockpit.screen.scene import Scene
from cockpit.screen.window_process import FRAME_S, open_window, settle_memory
from cockpit.sources.own import OwnFlight
from flight import STEP_S
from tests.benchmarks.weighed import plug_in_sticks, weighing


class Everything:
    def __init__(self, panel, ports, settings, recording):
        self._clock, self._rows = WallClock(), csv.writer(recording)
        self._feeds = [
            Feed(Board(outlet, Seat(Roster(), Layout(panel, name)), self._clock))
            for name, outlet in assign_outlets(panel, ports, self._clock).items()
        ]
        self._window = open_window("Baseline", Outlook())
        self._picture = Picture(panel, settings, Outlook())
        self._frame_due_s = 0

    def show(self, step):
        for feed in self._feeds:
            feed.offer(step.readings)
        if round(step.time_s / STEP_S) % STEPS_PER_ROW == 0:
            self._rows.writerow(row_of(step))
        if (now_s := self._clock.now_s()) >= self._frame_due_s:
            self._frame_due_s = max(self._frame_due_s + FRAME_S, now_s)
            self._picture.draw(self._window.get_surface(), Scene(step.controls, step.readings))
            self._window.flip()


def fly(seconds, panel, recording_path, *ports):
    stick, *_ = plug_in_sticks()
    flight = OwnFlight(Choices(start="air", invulnerable=True), None, False, False)
    metronome = Metronome(WallClock(), STEP_S)
    with Path(recording_path).open("w", newline="") as recording, weighing(stick) as costs:
        everything = Everything(checked_panel(panel), ports, flight.settings, recording)
        settle_memory()
        loop.fly(metronome, flight, flight, [everything], lambda step: step.time_s > float(seconds))
    pygame.quit()
    return {"rate_hz": metronome.rate_hz, "late_p99_ms": metronome.late_p99_ms, **costs}


if __name__ == "__main__":
    print(json.dumps(fly(*sys.argv[1:])))
