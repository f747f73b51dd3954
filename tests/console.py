"""The command on a pseudo-terminal, with virtual joysticks. It runs in real time."""

import json
import os
import select
import subprocess
import sys
import time

import pyte

from tests.needs import need

LEFT, RIGHT, UP, DOWN = "\x1b[D", "\x1b[C", "\x1b[A", "\x1b[B"
PATIENCE_S = 30


class Console:
    def __init__(self, folder, *words, columns=80, lines=24):
        need(hasattr(os, "openpty"), "pseudo-terminals")
        import termios

        self.screen = pyte.Screen(columns, lines)
        self.screen.write_process_input = self.type  # its answers to queries
        self._stream = pyte.ByteStream(self.screen)
        self._master, slave = os.openpty()
        termios.tcsetwinsize(slave, (lines, columns))
        os.mkfifo(folder / "strings")
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.puppet", folder / "strings", *words],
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
