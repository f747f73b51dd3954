"""The command in a process of its own, in real time, watched through its recording."""

import csv
import json
import signal
import subprocess
import sys

from tests.network.servers import PATIENCE_S


class Running:
    def __init__(self, recording, *options):
        self._recording, self._notices = recording, recording.with_suffix(".log")
        command = [sys.executable, "-m", "cockpit", *map(str, options)]
        with self._notices.open("w") as notices:
            self.process = subprocess.Popen(
                [*command, "--headless", "--json", "--record", recording],
                stdout=subprocess.PIPE,
                stderr=notices,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    @property
    def notices(self):
        return self._notices.read_text()

    def rows(self):
        lines = self._recording.read_text().splitlines() if self._recording.exists() else []
        return list(csv.DictReader(lines[:-1]))

    def latest(self, column):
        rows = self.rows()
        return float(rows[-1][column]) if rows and rows[-1][column] else None

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        summary = json.loads(self.process.communicate(timeout=PATIENCE_S)[0])
        assert (self.process.returncode, "Traceback" in self.notices) == (0, False)
        return summary
