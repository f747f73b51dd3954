import csv
import json
import threading
from collections import Counter
from contextlib import ExitStack, closing

import pytest

from cockpit.keys import Touches
from cockpit.recordings.recording import Recording
from cockpit.screen.scene import Choice, Wishes
from cockpit.sources.replay import Replay
from flight import STEP_S
from tests.running import wait_for

# An hour, in which the altitude is the time. It takes several pages.
CLIMB = "time_s,altitude_ft\n" + "".join(f"{half / 2},{half / 2}\n" for half in range(7201))


class Player:
    def __init__(self, replay):
        self.replay, self._flips = replay, Counter()

    def press(self, *keys):
        self._flips.update(keys * 2)
        self.replay.hear(Wishes(Touches(dict(self._flips))))
        return self

    def after(self, seconds):
        for _ in range(max(round(seconds / STEP_S), 1)):
            self.held = self.replay.controls(self.replay.readings)
        return self.replay.readings

    def is_at(self, time_s, seconds=0):
        return self.after(seconds).altitude_ft == pytest.approx(time_s, abs=0.05)


@pytest.fixture
def play(write):
    with ExitStack() as stack:

        def start(text=CLIMB, from_s=None, to_s=None, repeats=False, may_wait=True):
            opened = stack.enter_context(closing(Recording(write(text, "a.csv"))))
            replay = Replay(opened, opened.stretch(from_s, to_s), 1, repeats, may_wait)
            stack.enter_context(replay.running())
            return Player(replay)

        yield start


def test_needles_move_between_rows_and_flags_and_controls_wait_for_theirs(play):
    player = play("time_s,heading_deg,flaps_down,control_roll\n5,350,0,1\n7,10,1,0\n9,,1,0")
    now = player.after(1.5)
    assert (round(now.heading_deg), now.flaps_down, player.held.roll) == (5, 0, 1)
    now = player.after(1)
    assert (now.heading_deg, now.flaps_down, player.held.roll) == (10, 1, 0)
    assert player.after(2).get("heading_deg") is None


def test_keys_pause_seek_and_change_the_speed(play):
    player = play()
    assert player.is_at(2, seconds=2)
    assert player.press("space").is_at(2, seconds=1)
    assert (player.replay.readings.paused, "paused" in player.replay.banner.text) == (1, True)
    assert player.press("pagedown", "pagedown", "left").is_at(592)
    assert player.press("pageup", "right").is_at(302)
    assert player.press("p", "up", "up").is_at(306, seconds=1)
    assert player.replay.banner.text == "5:05 of 1:00:00  ·  4×"
    assert player.press("home", "left", "down", "down", "down").is_at(1, seconds=2)


def test_a_click_seeks_and_the_menu_holds(play):
    player = play()
    player.replay.hear(Wishes(None, (Choice("share", 0.75),), is_holding=True))
    assert player.is_at(2700, seconds=1)
    assert player.replay.banner.share == 0.75


def test_it_stops_at_the_end_and_plays_again_at_a_key(play):
    player = play(from_s=10, to_s=12)
    assert player.is_at(12, seconds=3)
    assert (player.replay.has_finished, player.replay.readings.paused) == (True, 1)
    assert player.press("space").is_at(11, seconds=1)
    assert player.press("r").is_at(10.5, seconds=3.5)
    assert not player.replay.has_finished


def test_on_a_real_clock_a_slow_disk_holds_the_flight_and_not_the_loop(play, monkeypatch):
    player, is_read = play(may_wait=False), threading.Event()
    slow = lambda *page, rows=Recording.rows: is_read.wait() and rows(*page)  # noqa: E731
    monkeypatch.setattr(Recording, "rows", slow)
    player.replay.hear(Wishes(None, (Choice("share", 1),)))
    player.replay._tape._pages.clear()  # as if they lay far apart
    assert player.is_at(0, seconds=1)
    is_read.set()
    wait_for(lambda: player.is_at(3600))


def test_the_command_shows_on_the_boards_what_was_recorded(run, landing):
    with landing.open() as file:
        row = next(row for row in csv.DictReader(file) if float(row["time_s"]) >= 20)
    options = "--from 0:05 --speed 2 --panel sixpack --headless --fast --json"
    status, said = run("replay", landing, "--to", row["time_s"], *options.split())
    summary = json.loads(said.splitlines()[0])
    times_s = summary["seconds"], summary["replay"]["at_s"]
    assert (status, times_s) == (0, pytest.approx((7.5, 20), abs=0.02))
    recorded = {name: float(row[name]) for name in summary["readings"]}
    assert summary["readings"] == pytest.approx(recorded, abs=0.006)
    shown = summary["boards"]["main"]["instruments"]
    assert shown["airspeed"] == pytest.approx(0.8 * recorded["airspeed_kt"], abs=0.5)


def test_a_missing_column_rests_its_needle_and_a_misspelt_one_is_told(run, write):
    path = write("time_s,airspeed_mph,engine_powr_pct\n0,200,50\n5,200,50\n", "a.csv")
    said = run("replay", path, *["--panel", "starter", "--headless", "--fast", "--json"])[1]
    shown = json.loads(said.splitlines()[0])["boards"]["main"]["instruments"]
    assert (shown["airspeed"], shown["power"]) == pytest.approx((85, 0), abs=0.2)
    assert "left out: 'engine_powr_pct'" in said


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--from 2:00:00", "runs from 0:00 to 1:00:00"),
        ("--from soon", "the likes of 187, 3:07"),
        ("--speed 0", "from 0.01 to 100"),
        ("--repeat", "Add --seconds"),
        ("--speed 100", "a.csv:4002: altitude_ft is 'high'"),
    ],
)
def test_a_mistake_gets_one_message(run, write, options, words):
    path = write(CLIMB.replace(",2000.0\n", ",high\n"), "a.csv")
    status, said = run("replay", path, "--headless", "--fast", *options.split())
    assert (status, said.count("\n"), words in said) == (2, 1, True)
