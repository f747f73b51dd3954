"""Saving a panel in flight. The command runs on its simulated clock, and waits for each save."""

import json
import logging
import threading

import pytest

from cockpit import loop, reloading
from cockpit.link import fleet

PANEL = """
boards: {main: {type: uno}}
instruments:
  bank:
    reading: roll_deg
    dial: {-100: 0, 0: 50, 100: 100}
    output: {kind: x27, pins: [4, 5, 6, 7]}
  gear: {reading: gear_contact, output: {kind: lamp, pin: 12}}
inputs:
  button: {control: hit, kind: button, pin: 2}
"""
SAVED_AT_S = 4
PATIENCE_S = 30

pytestmark = pytest.mark.usefixtures("plug_in")


class Editor(logging.Handler):
    """It saves each text in turn, a second apart, and notes what the first board shows."""

    def __init__(self, path, texts):
        super().__init__()
        self.path, self.texts, self.boards, self.needle_deg = path, list(texts), [], []
        self._due_s, self._has_news = SAVED_AT_S, threading.Event()

    def emit(self, record):
        if "reloaded" in record.getMessage() or "stays as it was" in record.getMessage():
            self._has_news.set()

    def show(self, step, reloader):
        board = self.boards[0].outlet.port.board
        board.ground(2, step.time_s > SAVED_AT_S - 0.5 or step.time_s < 0.1)
        if step.time_s > SAVED_AT_S - 0.1:
            self.needle_deg.append(board.shaft(4).position / 3 - 5)
        if self.texts and step.time_s > self._due_s:
            self._due_s += 1
            self._has_news.clear()
            text = self.texts.pop(0)
            self.path.unlink() if text is None else self.path.write_text(text)
            for _ in range(1000 * PATIENCE_S):
                reloader.show(step)
                if self._has_news.wait(0.001):
                    break


@pytest.fixture
def fly(run, write, monkeypatch):
    def fly_and_save(*texts, seconds=8):
        editor = Editor(write(PANEL), texts)

        def open_feed(*arguments, real=fleet.open_feed):
            editor.boards.append((feed := real(*arguments)).board)
            return feed

        def fly_with_editor(beats_s, pilot, simulator, displays, is_over, real=loop.fly):
            [reloader] = [one for one in displays if isinstance(one, reloading.Reloader)]
            return real(
                beats_s,
                pilot,
                simulator,
                displays,
                lambda step: editor.show(step, reloader) or is_over(step),
            )

        monkeypatch.setattr(fleet, "open_feed", open_feed)
        monkeypatch.setattr(loop, "fly", fly_with_editor)
        monkeypatch.setattr(logging.getLogger("cockpit"), "handlers", [editor])
        options = f"--port sim:// --headless --fast --json --seconds {seconds}"
        status, said = run("--panel", editor.path, *options.split())
        assert status == 0
        summary, _, editor.notices = said.partition("\n")
        return json.loads(summary), editor

    return fly_and_save


def test_a_new_dial_shows_at_once_with_no_homing_and_no_press_of_a_held_button(fly):
    summary, editor = fly(PANEL.replace("0: 50", "0: 80"), seconds=SAVED_AT_S + 0.4)
    assert summary["boards"]["main"]["instruments"]["bank"] == pytest.approx(80, abs=0.4)
    assert min(editor.needle_deg) == 50
    assert summary["readings"]["damage_pct"] == fly(seconds=SAVED_AT_S)[0]["readings"]["damage_pct"]


def test_new_pins_and_inputs_are_set_up(fly):
    rewired = PANEL.replace("pin: 12", "pin: 11").replace(
        "hit, kind: button", "flaps, kind: switch"
    )
    summary, editor = fly(rewired.replace("button:", "lever:"))
    assert summary["boards"]["main"]["instruments"] == {"bank": 50, "gear": 1}
    assert summary["readings"]["flaps_down"] == 1
    assert len(editor.boards) == 1


@pytest.mark.parametrize(
    ("broken", "words"),
    [
        (PANEL.replace("pin: 12", "pin: 4"), "file.yaml:8: instruments.gear.output.pin: pin 4 is"),
        ("", "`instruments` is missing"),
        (None, "there is no panel"),
    ],
)
def test_a_broken_save_is_reported_once_and_the_last_good_panel_stays(fly, broken, words):
    summary, editor = fly(PANEL.replace("0: 50", "0: 80"), broken)
    assert summary["boards"]["main"]["instruments"] == {"bank": 80, "gear": 1}
    assert (editor.notices.count("The panel stays as it was."), words in editor.notices) == (
        1,
        True,
    )


def test_a_good_save_follows_a_broken_one(fly):
    summary, _ = fly("[", PANEL.replace("gear:", "wheels:"))
    assert "wheels" in summary["boards"]["main"]["instruments"]


def test_boards_come_go_and_change_their_type(fly):
    def on(boards, board):
        return PANEL.replace("main: {type: uno}", boards).replace("kind", f"board: {board}, kind")

    two = on("main: {type: uno}, other: {type: uno}", "main")
    summary, editor = fly(two, on("other: {type: mega}", "other"), seconds=9)
    [(name, board)] = summary["boards"].items()
    assert (name, board["port"], board["instruments"]["bank"]) == ("other", "sim://mega", 50)
    assert editor.needle_deg[-1] == 0
