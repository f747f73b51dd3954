"""`cockpit controls` itself, on a pseudo-terminal. It runs in real time."""

import json
import os
import select
import subprocess
import sys
import time

import pyte
import pytest

from cockpit.cli.main import main
from cockpit.controls.bindings import saved_path
from tests.needs import need
from tests.virtual_stick import PEDALS, STICK

PATIENCE_S = 30


class Console:
    def __init__(self, folder, *words, columns=80, lines=24):
        import termios

        self.screen = pyte.Screen(columns, lines)
        self.screen.write_process_input = self.type  # its answers to queries
        self._stream = pyte.ByteStream(self.screen)
        self._master, slave = os.openpty()
        termios.tcsetwinsize(slave, (lines, columns))
        os.mkfifo(folder / "strings")
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.puppet", folder / "strings", "controls", *words],
            env={**os.environ, "TERM": "xterm-256color", "SDL_VIDEODRIVER": "dummy"},
            stdin=slave,
            stdout=slave,
            stderr=slave,
        )
        self._strings = (folder / "strings").open("w")

    def pull(self, *line):
        print(json.dumps(line), file=self._strings, flush=True)

    def type(self, keys):
        os.write(self._master, keys.encode())

    def wait_for(self, is_shown):
        deadline_s = time.monotonic() + PATIENCE_S
        while not is_shown(text := "\n".join(self.screen.display)):
            assert time.monotonic() < deadline_s, text
            if select.select([self._master], [], [], 0.05)[0]:
                self._stream.feed(os.read(self._master, 65536))

    def see(self, words):
        self.wait_for(lambda text: words in text)

    def close(self):
        self.process.kill()
        self.process.wait()
        self._strings.close()
        os.close(self._master)


@pytest.fixture
def console(tmp_path):
    need(hasattr(os, "openpty"), "pseudo-terminals")
    console = Console(tmp_path)
    yield console
    console.close()


def test_it_shows_devices_live_and_saves_what_it_is_taught(console):
    console.see("No joystick found")
    console.pull("stick", "plug", STICK)
    console.pull("stick", "move", 3, -1)
    console.see("●━━━━━━────── -1.00 throttle")
    console.see("throttle   ━━━━━━━━━━━━● +1.00")

    console.type("\r")
    console.see("Move the stick fully right")
    for prompt in (
        "fully back",
        "right rudder",
        "fully forward",
        "fully back",
        "toe brake",
        "flaps,",
    ):
        console.type("\r")
        console.see(prompt)
    console.pull("stick", "hold", 9)
    console.see("nose-up trim")
    console.type("\r")
    console.see("Saved flaps")
    console.see("9:flaps")
    console.type("q")
    assert console.process.wait(PATIENCE_S) == 0
    assert "flaps: {switch: 9}" in saved_path().read_text()


def test_off_a_terminal_it_takes_one_look(plug_in, capsys):
    plug_in(**STICK).hold(5)
    plug_in(**PEDALS)
    assert main(["controls"]) == 0
    out = capsys.readouterr().out
    for words in "T.16000M  044f:b10a, preset", "axis 3 +1.00 throttle", " [5] ", "T-Rudder":
        assert words in out


@pytest.mark.usefixtures("plug_in")
@pytest.mark.parametrize(
    ("word", "message"), [("throtle", "Did you mean 'throttle'?"), ("eject", "needs a terminal")]
)
def test_a_mistake_is_refused(word, message, capsys):
    assert main(["controls", word]) == 2
    assert message in capsys.readouterr().err
